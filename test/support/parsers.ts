// The functions under fuzz test.
export { verify } from "../../src/index.ts";
export { parseBoard } from "../../src/notation/parse-board.ts";
export { decodeTable, encodeTable } from "../../src/tables/file.ts";
