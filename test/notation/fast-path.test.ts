import { expect, test } from "vitest";
import { parseCleanBoard } from "../../src/notation/fast-path.ts";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { formatBoard } from "../../src/puzzle/board.ts";
import { getSize } from "../../src/puzzle/size.ts";
import { formatRows } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

const random = new SeededRandom(17);

const sampleSide = () => 2 + random.nextInt(random.pick([3, 9]));

const FORMS = [
  formatRows,
  (rows) => rows,
  (rows) => rows.flat(),
  (rows) => rows.flat().join(" "),
  (rows) => rows.flat().join(),
  (rows) => rows.map((row) => row.join()).join("/"),
  (rows) => rows.map((row) => row.join(" ")).join("\n"),
];

/** A `blank` setting bypasses the fast path. */
const parseWithoutFastPath = (input, size) => parseBoard(input, { size, blank: 0 });

test("parseCleanBoard parses every clean form", () => {
  for (let run = 0; run < 200; run++) {
    const rows = random.sampleRows(sampleSide(), sampleSide());
    const size = getSize(rows.length, rows[0].length);
    for (const form of FORMS) {
      expect(parseCleanBoard(form(rows), size)).toMatchObject({ size, tiles: rows.flat() });
    }
  }
});

test("parseCleanBoard agrees with the general parser on whatever it accepts", () => {
  let acceptedCount = 0;
  for (let run = 0; run < 20_000; run++) {
    const clean = random.pick(FORMS)(random.sampleRows(sampleSide(), sampleSide()));
    const input = typeof clean === "string" && random.nextInt(2) ? random.mutateText(clean) : clean;
    const size = random.nextInt(2) ? getSize(sampleSide(), sampleSide()) : undefined;
    const board = parseCleanBoard(input, size);
    if (!board || board.size !== (size ?? board.size)) continue;
    const expected = parseWithoutFastPath(input, size);
    expect(board, String(input)).toMatchObject(expected);
    expect(formatBoard(board)).toBe(formatBoard(expected));
    acceptedCount++;
  }
  expect(acceptedCount).toBeGreaterThan(2000);
});

test.each([
  [[]],
  [[[]]],
  [[1, 2, 3, 0.5]],
  [[1, 2, 3, 128]],
  [[1, 2, 3, -1]],
  [[1, 2, 3, 2 ** 32]],
  [[1, 2, 3, Number.NaN]],
  [[1, 2, 3, "0"]],
  [[1, 2, 3, 0n]],
  [[[1, 2], [3], [0]]],
  [[[1, 2], 3, 0]],
  [[[1], [2], [3], [0]]],
  ["1,2 3,0"],
])("parseCleanBoard leaves %o to the general parser", (input) => {
  expect(parseCleanBoard(input)).toBeUndefined();
});

test("parseCleanBoard copies its input array", () => {
  const cells = [1, 2, 3, 0];
  const { tiles } = parseCleanBoard(cells);
  cells.reverse();
  expect(tiles).toEqual([1, 2, 3, 0]);
});
