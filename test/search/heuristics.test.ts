import { expect, test } from "vitest";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { computeLowerBound } from "../../src/search/heuristics.ts";
import {
  createLastGoal,
  enumerateStates,
  listNextRows,
  listNextRuns,
} from "../support/reference-solver.ts";
import { ALL_SIZES, generateArray, SeededRandom } from "../support/seeded-random.ts";

test.each([
  ["stm", listNextRows],
  ["mtm", listNextRuns],
])(
  "computeLowerBound in %s is admissible on every board of 2x3, 3x2, 2x4 and 4x2",
  (metric, listSuccessors) => {
    const random = new SeededRandom(20);
    for (const goal of [
      random.sampleRows(2, 3, 1),
      random.sampleRows(3, 2, 0),
      createLastGoal(2, 4),
      random.sampleRows(4, 2, 3),
    ]) {
      const gaps = Array.from(
        enumerateStates(goal, listSuccessors).values(),
        ({ board, distance }) =>
          distance - computeLowerBound(parsePosition(board, { goal }), metric),
      );
      expect(gaps.filter((gap) => gap < 0)).toEqual([]);
      expect(gaps.filter((gap) => gap === 0).length).toBeGreaterThan(10);
    }
  },
);

test("computeLowerBound in mtm never exceeds the length of a walk of runs, on every size", () => {
  const random = new SeededRandom(21);
  for (const [rows, cols] of ALL_SIZES) {
    for (const goal of generateArray(5, () => random.sampleRows(rows, cols))) {
      for (let runCount = 0, board = goal; runCount <= 12; runCount++) {
        expect(computeLowerBound(parsePosition(board, { goal }), "mtm")).toBeLessThanOrEqual(
          runCount,
        );
        [, board] = random.pick(listNextRuns(board));
      }
    }
  }
});
