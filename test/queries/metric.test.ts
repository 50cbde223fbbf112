import { describe, expect, test } from "vitest";
// The built library, since the test runner's module wrappers make long searches several times slower.
import { solve, verify } from "../../dist/lib/index.js";
import {
  applyToRows,
  countRuns,
  createLastGoal,
  enumerateStates,
  listNextRuns,
} from "../support/reference-solver.ts";
import { ALL_SIZES, generateArray, SeededRandom } from "../support/seeded-random.ts";

const MTM = { metric: "mtm" };

describe("solve with metric=mtm", () => {
  test.each([
    [2, 2, [0, 1, 2, 3]],
    [2, 3, [0, 1, 2, 3, 4, 5]],
    [3, 2, [0, 1, 2, 3, 4, 5]],
    [2, 4, [1, 7]],
    [4, 2, [0, 5]],
    [3, 3, [3]],
  ])(
    "matches the reference solver on every %ix%i board, for goals with the blank at %j",
    (rows, cols, blankIndexes) => {
      const random = new SeededRandom(50);
      for (const goal of blankIndexes.map((blankIndex) =>
        random.sampleRows(rows, cols, blankIndex),
      )) {
        const mismatches = enumerateStates(goal, listNextRuns)
          .values()
          .filter(({ board, distance, moves }) => {
            const result = solve(board, { goal, ...MTM });
            return result.moves !== moves || result.mtmLength !== distance || !result.optimal;
          });
        expect(mismatches.take(3).toArray()).toEqual([]);
      }
    },
  );

  // These sizes are too large for the reference solver, so this checks the Bellman equation.
  test.each([
    [2, 5, 2],
    [5, 2, 9],
  ])("takes the first run that reduces the distance on %ix%i", (rows, cols, blankIndex) => {
    const random = new SeededRandom(51);
    const goal = random.sampleRows(rows, cols, blankIndex);
    const options = { goal, ...MTM };
    for (const board of generateArray(500, () => random.sampleSolvable(goal))) {
      const { moves, mtmLength } = solve(board, options);
      const successors = listNextRuns(board).map(([run, next]) => ({
        run,
        ...solve(next, options),
      }));
      const minLength = Math.min(...successors.map((next) => next.mtmLength));
      const best = successors.find((next) => next.mtmLength === minLength);
      expect([moves, mtmLength]).toEqual([best.run + best.moves, minLength + 1]);
      expect(applyToRows(board, moves)).toEqual(goal);
    }
  });

  test("solves x84671352 in 14 runs, where the single-tile solution has 24", () => {
    const result = solve("x84671352", MTM);
    expect(result).toMatchObject({
      mtmLength: 14,
      optimal: true,
      method: "table",
      length: result.moves.length,
    });
    expect(result.tiles).toHaveLength(result.length);
    expect(countRuns(solve("x84671352").moves)).toBe(24);
    expect(solve("x84671352")).not.toHaveProperty("mtmLength");
  });

  test("solves every larger size by beam search, with a valid lower bound", () => {
    const random = new SeededRandom(52);
    for (const [rows, cols] of ALL_SIZES.filter(([rows, cols]) => rows * cols > 10)) {
      const goal = random.sampleRows(rows, cols);
      const board = random.sampleSolvable(goal);
      const result = solve(board, { goal, ...MTM, budget: 100_000 });
      expect(applyToRows(board, result.moves)).toEqual(goal);
      expect(result).toMatchObject({
        method: "beam",
        optimal: false,
        mtmLength: countRuns(result.moves),
      });
      expect(result.lowerBound).toBeLessThan(result.mtmLength);
    }
  });

  test("is optimal on a larger size if the solution meets the lower bound", () => {
    const board = applyToRows(createLastGoal(5, 5), "lllluuuu");
    expect(solve(board, MTM)).toMatchObject({ moves: "ddddrrrr", mtmLength: 2, optimal: true });
  });

  test.each([
    [3, { method: "ida" }],
    [3, { method: "bidirectional" }],
    [4, { method: "ida" }],
    [4, { method: "table" }],
    [4, { optimal: true }],
  ])("rejects a board of side %i with %j", (side, options) => {
    expect(() => solve(createLastGoal(side, side), { ...MTM, ...options })).toThrow(
      expect.objectContaining({ code: "bad-parameter" }),
    );
  });
});

describe("verify with metric=mtm", () => {
  test("compares the number of runs with the multi-tile distance", () => {
    const [singleTile, multiTile] = [{}, MTM].map((options) => solve("x84671352", options));
    expect(verify("x84671352", multiTile.moves, MTM)).toMatchObject({
      length: multiTile.length,
      mtmLength: 14,
      distance: 14,
      optimal: true,
    });
    expect(verify("x84671352", singleTile.moves, MTM)).toMatchObject({
      solved: true,
      mtmLength: 24,
      distance: 14,
      optimal: false,
    });
    expect(verify("x84671352", singleTile.moves)).not.toHaveProperty("mtmLength");
  });

  test.each([
    ["dd", {}],
    ["uu", { direction: "tile" }],
    [[3, 6], {}],
    ["6", { notation: "runs" }],
  ])("counts %j with %j as one run", (moves, options) => {
    expect(verify("12x453786", moves, { ...MTM, ...options })).toMatchObject({
      length: 2,
      mtmLength: 1,
      optimal: true,
    });
  });

  test("knows the distance on a larger size only if the moves meet the lower bound", () => {
    const board = applyToRows(createLastGoal(4, 4), "llluuu");
    expect(verify(board, "dddrrr", MTM)).toMatchObject({ distance: 2, optimal: true });
    expect(verify(board, "dddrrrlr", MTM)).toMatchObject({
      solved: true,
      distance: null,
      optimal: null,
    });
    expect(verify(board, "ddd", MTM)).toMatchObject({
      solved: false,
      distance: null,
      optimal: false,
    });
  });
});
