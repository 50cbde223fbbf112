import { expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { listDistanceTables } from "../../src/tables/distance/distance-table.ts";
import { getEntryDistance } from "../../src/tables/distance/entry.ts";
import { finishComputation } from "../../src/util/task.ts";
import { createLastGoal, enumerateStates, formatRows } from "../support/reference-solver.ts";

const listTables = (size, metric) => listDistanceTables(parseSize(size), metric);
const buildTable = (table) => finishComputation(table.build());
const findMaxDistance = (entries) => getEntryDistance(entries.reduce((a, b) => Math.max(a, b)));

// The greatest distances are OEIS A151944.
test.each([
  ["2x2", 12, 6],
  ["2x3", 360, 21],
  ["3x2", 360, 21],
  ["2x4", 20_160, 36],
  ["4x2", 20_160, 36],
  ["3x3", 181_440, 31],
  ["2x5", 1_814_400, 55],
  ["5x2", 1_814_400, 55],
])(
  "the distance table of %s has %i entries, up to distance %i",
  (size, entryCount, maxDistance) => {
    const entries = buildTable(listTables(size).at(-1));
    expect(entries.length).toBe(entryCount);
    expect(findMaxDistance(entries)).toBe(maxDistance);
  },
);

test("the multi-tile table of 3x3 has the published greatest distance, 24", () => {
  expect(findMaxDistance(buildTable(listTables("3x3", "mtm").at(-1)))).toBe(24);
});

test.each(
  ["3x3", "2x5", "5x2"].flatMap((size) => [
    ["stm", size],
    ["mtm", size],
  ]),
)("each %s table of %s has an entry for every board", (metric, size) => {
  expect(listTables(size, metric).filter((table) => buildTable(table).includes(0))).toEqual([]);
});

test("solve matches the reference solver on all 362,880 boards of 3x3", () => {
  const states = [...enumerateStates(createLastGoal(3, 3)).values()];
  const swapTwoTiles = (text) => text.replace(/[12]/g, (tile) => 3 - tile);
  const mismatches = states.filter(
    ({ board, moves }) =>
      solve(formatRows(board)).moves !== moves || solve(swapTwoTiles(formatRows(board))).solvable,
  );
  expect([states.length, mismatches]).toEqual([181_440, []]);
});

test("the 3x3 distance tables of all goals take under 2 MB", () => {
  const lengths = listTables("3x3").map((table) => buildTable(table).length);
  expect(lengths.reduce((a, b) => a + b)).toBeLessThan(2_000_000);
});
