import { expect, test } from "vitest";
import { parseSize } from "../../src/puzzle/size.ts";
import { listTables } from "../../src/tables/catalog.ts";
import { decodeTable, encodeTable, getTableKey } from "../../src/tables/file.ts";
import { finishComputation } from "../../src/util/task.ts";

const SAMPLE_TABLE = { name: "sample" };
const BYTES = new TextEncoder().encode("abc");
const readHeader = (file) => new TextDecoder().decode(file.subarray(0, 128));

/** The first example of FIPS 180. */
const SHA_256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

test("encodeTable writes a header line of 128 bytes, then the table", async () => {
  const file = await encodeTable(SAMPLE_TABLE, BYTES);
  expect(readHeader(file)).toBe(`${`slidebase 1 sample ${SHA_256}`.padEnd(127)}\n`);
  expect(await decodeTable(SAMPLE_TABLE, file)).toEqual(BYTES);
  expect(getTableKey(SAMPLE_TABLE)).toBe("v1-sample");
});

test("decodeTable rejects the file of another table", async () => {
  expect(
    await decodeTable({ name: "other" }, await encodeTable(SAMPLE_TABLE, BYTES)),
  ).toBeUndefined();
});

test.each([
  ["has a flipped bit", (file) => file.with(129, file[129] ^ 4)],
  ["has another version", (file) => file.with(10, 57)],
  ["is truncated", (file) => file.slice(0, -1)],
  ["is empty", () => new Uint8Array()],
])("decodeTable rejects a file that %s", async (_, corruptFile) => {
  const file = corruptFile(await encodeTable(SAMPLE_TABLE, BYTES));
  expect(await decodeTable(SAMPLE_TABLE, file)).toBeUndefined();
});

// A stored file of an older layout would pass its checksum and give wrong results.
test("a table's checksum changes only with its name or the format's version", async () => {
  const tables = new Set([
    ...["2x2", "2x3", "4x2", "3x3", "2x5"].map((size) =>
      listTables(parseSize(size), "small").at(-1),
    ),
    ...["2x6", "6x2", "2x7", "3x4", "4x3", "3x5", "5x3", "4x4"].flatMap((size) =>
      listTables(parseSize(size), "small"),
    ),
    ...listTables(parseSize("4x4"), "large"),
    ...["2x3", "3x3", "2x5"].map((size) => listTables(parseSize(size), "small", "mtm").at(-1)),
  ]);
  const headers = [];
  for (const table of tables)
    headers.push(
      readHeader(await encodeTable(table, finishComputation(table.build())))
        .trim()
        .slice(0, -48),
    );
  expect(headers).toMatchInlineSnapshot(`
    [
      "slidebase 1 distance-2x2-3 3fbcdb30376f3a23",
      "slidebase 1 distance-2x3-5 c94ce8fa45907500",
      "slidebase 1 distance-4x2-7 73026390577ebd0e",
      "slidebase 1 distance-3x3-8 187c192478f211cc",
      "slidebase 1 distance-2x5-9 d7b9f8d47f2cc9a0",
      "slidebase 1 pattern-6x2-6-12345 c0b653a40dae41fd",
      "slidebase 1 pattern-6x2-6-6789ab f5ee8f9aafc68b8f",
      "slidebase 1 moves-2x6-12 f74f86c27e7f5803",
      "slidebase 1 moves-6x2-12 1f9ff440fb72f8e6",
      "slidebase 1 pattern-7x2-6-123456 ea0d902707d0c2a1",
      "slidebase 1 pattern-7x2-6-789abc 8ac9e9f6d45b4c3f",
      "slidebase 1 pattern-7x2-6-d 3e4f465c52eda447",
      "slidebase 1 moves-2x7-12 1717d312af0e8b60",
      "slidebase 1 pattern-4x3-6-12345 a38782bc93a95191",
      "slidebase 1 pattern-4x3-6-6789ab c2064ba02c4dc2d7",
      "slidebase 1 moves-3x4-12 a54b0b92f69a2d78",
      "slidebase 1 moves-4x3-12 77229e97229568b3",
      "slidebase 1 pattern-5x3-6-123456 de905d8b1758e189",
      "slidebase 1 pattern-5x3-6-9abcde 2f9d31fdceb2dd4b",
      "slidebase 1 pattern-5x3-6-78 22e5f9d22d271502",
      "slidebase 1 moves-3x5-12 6ee83259accbf350",
      "slidebase 1 moves-5x3-12 a7c92d4a7528cd76",
      "slidebase 1 pattern-4x4-6-123456 82640a9de48787db",
      "slidebase 1 pattern-4x4-6-89acde a85870ee1d137202",
      "slidebase 1 pattern-4x4-6-7bf 39b5406fd67341d4",
      "slidebase 1 moves-4x4-12 838a8f1d1f785e57",
      "slidebase 1 pattern-4x4-7-1234567 f3f760456f4c8ac2",
      "slidebase 1 pattern-4x4-7-89abdef 3fa242a0559ca554",
      "slidebase 1 pattern-4x4-7-c ba8c59d4d307b690",
      "slidebase 1 mtm-2x3-5 0bc181240174307a",
      "slidebase 1 mtm-3x3-8 ae779a1c35a77fd0",
      "slidebase 1 mtm-2x5-9 f77763a02a58759d",
    ]
  `);
});
