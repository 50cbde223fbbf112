import { describe, expect, test } from "vitest";
// The built library, since the test runner's module wrappers make long searches several times slower.
import { analyze, drawSolution, scramble, solve, verify } from "../../dist/lib/index.js";
import { DEFAULT_BUDGET } from "../../src/queries/budget.ts";
import { KORF } from "../support/korf.ts";
import { applyToRows, createLastGoal, findOptimalSolutions } from "../support/reference-solver.ts";
import { ALL_SIZES, generateArray, SeededRandom } from "../support/seeded-random.ts";

const sampleBoard = (side) => new SeededRandom(12).sampleSolvable(createLastGoal(side, side));

test("solve with optimal=try is never longer than with optimal=false, on every size", () => {
  const random = new SeededRandom(12);
  for (const [rows, cols] of ALL_SIZES) {
    const goal = random.sampleRows(rows, cols);
    const board = random.sampleSolvable(goal);
    const [unmetered, metered] = [false, "try"].map((optimal) =>
      solve(board, { goal, optimal, budget: 300_000 }),
    );
    expect(metered.length).toBeLessThanOrEqual(unmetered.length);
    for (const result of [unmetered, metered]) {
      expect(applyToRows(board, result.moves)).toEqual(goal);
      expect(result.optimal).toBe(result.method !== "beam");
      expect(result.lowerBound ?? 0).toBeLessThanOrEqual(metered.length);
    }
    // The table of a ten-cell size is now cached, and needs no budget.
    const expected = rows * cols === 10 ? metered : unmetered;
    expect(solve(board, { goal, optimal: "try", budget: 0 }).moves).toBe(expected.moves);
  }
});

test.each([false, "try"])(
  "solve with optimal=%s is optimal on an easy board of any size",
  (optimal) => {
    const random = new SeededRandom(13);
    for (const goal of [
      createLastGoal(4, 4),
      random.sampleRows(6, 6),
      random.sampleRows(2, 9),
      random.sampleRows(10, 10),
    ]) {
      const board = random.sampleWalk(goal, 16);
      const [moves] = findOptimalSolutions(board, goal, 1);
      expect(solve(board, { goal, optimal })).toMatchObject({ moves, optimal: true });
    }
  },
);

describe("solve with optimal=try", () => {
  test("is optimal on Korf's instances, with a pattern database", () => {
    for (const [board, length] of KORF) {
      expect(solve(board, { goal: "first", optimal: "try" })).toMatchObject({
        length,
        optimal: true,
      });
    }
  });

  test("is optimal on a small budget that suffices for optimal=true", () => {
    const [board, length] = KORF[2];
    const options = { goal: "first", budget: 30_000 };
    expect(solve(board, { ...options, optimal: false }).optimal).toBe(false);
    expect(solve(board, options).length).toBe(length);
    expect(solve(board, { ...options, optimal: "try" })).toMatchObject({ length, optimal: true });
  });

  test("is optimal without a pattern database, even where the probe fails", () => {
    const random = new SeededRandom(14);
    const boards = generateArray(10, () => random.sampleWalk(createLastGoal(5, 5), 50));
    const expected = boards.map((board) => solve(board, { budget: Infinity }));
    expect(boards.map((board) => solve(board, { optimal: "try" }))).toEqual(expected);
    expect(Math.max(...expected.map(({ expanded }) => expanded))).toBeGreaterThan(250_000);
  });

  test("gives an infeasible optimal search 1/32 of the budget, and the beam the rest", () => {
    const board = sampleBoard(7);
    const maxExpanded = { search: 0, beam: 0 };
    const onProgress = ({ stage, expanded }) => {
      maxExpanded[stage] = Math.max(maxExpanded[stage], expanded);
    };
    const result = solve(board, { optimal: "try", budget: Infinity, onProgress });
    // Without a pattern database a node costs 2, and progress is reported every 25,000 nodes.
    const maxProbeNodes = DEFAULT_BUDGET / 32 / 2;
    expect(maxExpanded.search).toBeLessThanOrEqual(maxProbeNodes);
    expect(maxExpanded.search).toBeGreaterThan(maxProbeNodes - 26_000);
    expect(maxExpanded.beam).toBeGreaterThan(5_000_000);
    expect(maxExpanded.beam).toBeLessThan(1.05 * DEFAULT_BUDGET);
    expect(result).toEqual(solve(board, { optimal: "try" }));
    expect(result.length).toBeLessThan(solve(board, { optimal: "try", budget: 200_000 }).length);
  });

  test("is the default of drawSolution", () => {
    expect(drawSolution(sampleBoard(5), { budget: 100_000 })).toMatch(/at most \d+ moves/);
  });
});

describe("a too-hard error", () => {
  test("suggests optimal=try only for solve", () => {
    expect(() => solve(sampleBoard(5), { budget: 1000 })).toThrow(
      /budget of 1000 nodes.*optimal: "try"/,
    );
    expect(() => analyze(sampleBoard(5), { budget: 1000 })).toThrow(/^(?!.*optimal:).*1000 nodes/);
    expect(() => scramble({ size: 4, distance: 50, budget: 0 })).toThrow(
      /^(?!.*optimal:).*metered search/,
    );
  });

  test.each([
    ["search-disabled", 0],
    ["budget-exceeded", 1000],
  ])("has the reason %s with a budget of %i", (reason, budget) => {
    for (const call of [
      () => solve(sampleBoard(5), { budget }),
      () => analyze(sampleBoard(5), { budget }),
      () => analyze("8672543x1", { budget, expansions: true }),
      () => scramble({ size: 4, distance: 60, seed: "a", budget }),
    ]) {
      expect(call).toThrow(expect.objectContaining({ code: "too-hard", reason }));
    }
  });
});

describe("fallbackReason", () => {
  const [hardBoard] = KORF[0];

  test("is search-disabled if a budget of 0 made the result worse", () => {
    const options = { goal: "first", budget: 0 };
    for (const result of [
      solve(hardBoard, { ...options, optimal: "try" }),
      solve(hardBoard, { ...options, metric: "mtm" }),
      verify(hardBoard, "u", options),
    ]) {
      expect(result.fallbackReason).toBe("search-disabled");
    }
  });

  test("is absent if the result is final, or the search used its budget", () => {
    for (const result of [
      solve(hardBoard, { goal: "first", optimal: false, budget: 0 }),
      solve(sampleBoard(5), { optimal: "try", budget: 100_000 }),
      solve(new SeededRandom(1).sampleWalk(createLastGoal(5, 5), 8), { optimal: "try", budget: 0 }),
      verify(hardBoard, "u", { goal: "first", budget: 1000 }),
      verify(sampleBoard(5), "u", { budget: 0 }),
    ]) {
      expect(result).not.toHaveProperty("fallbackReason");
    }
  });
});

test("solve with notation=runs writes capitals and counts, in either direction", () => {
  expect(solve("413726x58", { notation: "runs" })).toMatchObject({
    moves: "U2RD2R",
    length: 6,
    tiles: [7, 4, 1, 2, 5, 8],
  });
  expect(solve("413726x58", { notation: "runs", direction: "tile" }).moves).toBe("D2LU2L");
});

test.each(["table", "bidirectional"])("solve rejects method=%s above ten cells", (method) => {
  expect(() => solve(sampleBoard(4), { method })).toThrow(
    expect.objectContaining({ code: "bad-parameter" }),
  );
});
