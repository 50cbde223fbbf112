import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createBoard } from "../../src/puzzle/board.ts";
import { createGoal } from "../../src/puzzle/goal.ts";
import { countMoves, METRICS } from "../../src/puzzle/metric.ts";
import { getSize } from "../../src/puzzle/size.ts";
import { getNarrowBeamCost, runBeamSearch } from "../../src/search/beam/beam.ts";
import { finishComputation, SLICE_COST } from "../../src/util/task.ts";
import {
  applyToRows,
  createLastGoal,
  enumerateStates,
  findOptimalSolutions,
} from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

const ALL_SIZES = generateArray(81, (index) => [2 + Math.floor(index / 9), 2 + (index % 9)]);

const getMean = (values) => values.reduce((a, b) => a + b) / values.length;

const toBoard = (rows) => createBoard(getSize(rows.length, rows[0].length), rows.flat());

const startSearch = (board, goal, options) =>
  runBeamSearch({ board: toBoard(board), goal: createGoal(toBoard(goal)) }, options);

/** Runs a search, by default on the narrow beam's budget, and checks that its moves reach `goal`. */
function solveAndCheck(board, goal, options = {}) {
  const budget = getNarrowBeamCost(toBoard(goal).size, options.metric);
  const result = finishComputation(startSearch(board, goal, { budget, ...options }));
  expect(applyToRows(board, result.moves)).toEqual(goal);
  return result;
}

describe.each(METRICS)("runBeamSearch with metric=%s", (metric) => {
  test.each([0, 3000, 15_000])("solves every size and any goal on a budget of %i", (budget) => {
    const random = new SeededRandom(budget);
    for (const [rows, cols] of ALL_SIZES) {
      const goal = random.sampleRows(rows, cols);
      const { moves, cost } = solveAndCheck(random.sampleSolvable(goal), goal, {
        budget,
        metric,
      });
      expect(moves).not.toMatch(/du|ud|lr|rl/);
      expect(cost).toBeLessThanOrEqual(1.25 * budget + 1500 + 150 * rows * cols);
    }
  });

  test("returns no moves at no cost for a solved board", () => {
    const goal = createLastGoal(7, 7);
    expect(solveAndCheck(goal, goal, { metric })).toEqual({ moves: "", cost: 0 });
  });

  test("recovers from a stall on tiles swapped in distant corners", () => {
    const goal = createLastGoal(10, 10);
    const board = goal.map((row, index) => (index % 9 ? row : [row[1], row[0], ...row.slice(2)]));
    expect(solveAndCheck(board, goal, { metric }).moves.length).toBeLessThan(400);
  });

  test("returns the same results when searches are interleaved", () => {
    const random = new SeededRandom(2);
    const options = { budget: 160_000, metric };
    const goals = [createLastGoal(6, 6), createLastGoal(6, 6), random.sampleRows(4, 9)];
    const boards = goals.map((goal) => random.sampleSolvable(goal));
    const searches = goals.map((goal, index) => startSearch(boards[index], goal, options));
    let steps = searches.map((search) => search.next());
    expect(steps.some(({ done }) => done)).toBe(false);
    while (!steps.every(({ done }) => done)) {
      steps = steps.map((step, index) => (step.done ? step : searches[index].next()));
    }
    expect(steps.map(({ value }) => value)).toEqual(
      goals.map((goal, index) => solveAndCheck(boards[index], goal, options)),
    );
  });

  test("yields its cumulative cost after each slice, also inside a wide layer", () => {
    const goal = createLastGoal(4, 4);
    const board = new SeededRandom(7).sampleSolvable(goal);
    const costs = [...startSearch(board, goal, { budget: 15e6, metric }).take(30)];
    expect(costs).toHaveLength(30);
    expect(costs[0]).toBeLessThan(SLICE_COST / 2);
    for (let index = 1; index < costs.length; index++) {
      expect(costs[index] - costs[index - 1]).toBeGreaterThanOrEqual(SLICE_COST - 1);
      expect(costs[index] - costs[index - 1]).toBeLessThan(1.2 * SLICE_COST);
    }
  });

  test("finds shorter solutions on larger budgets", () => {
    const [random, goal] = [new SeededRandom(4), createLastGoal(6, 6)];
    const boards = generateArray(5, () => random.sampleSolvable(goal));
    const lengths = [0, 6000, 30_000, 200_000].map((budget) =>
      getMean(
        boards.map((board) =>
          countMoves(solveAndCheck(board, goal, { budget, metric }).moves, metric),
        ),
      ),
    );
    for (const index of [1, 2, 3]) expect(lengths[index]).toBeLessThan(0.99 * lengths[index - 1]);
  });
});

describe("runBeamSearch's solution length", () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
  ])("is optimal on every %ix%i board", (rows, cols) => {
    const random = new SeededRandom(1);
    for (const goal of generateArray(2, (blank) => random.sampleRows(rows, cols, blank))) {
      for (const { board, distance } of enumerateStates(goal).values()) {
        solveAndCheck(board, goal, { budget: 0 });
        expect(solveAndCheck(board, goal, { budget: 20_000 }).moves).toHaveLength(distance);
      }
    }
  });

  test.each([
    ["stm", 4, 4, 56],
    ["stm", 5, 5, 112],
    ["stm", 7, 7, 335],
    ["stm", 10, 10, 1250],
    ["stm", 2, 10, 175],
    ["stm", 6, 3, 78],
    ["mtm", 4, 4, 35],
    ["mtm", 5, 5, 62],
    ["mtm", 10, 10, 520],
    ["mtm", 3, 8, 75],
  ])("in %s, on %ix%i, averages under %i for a narrow beam", (metric, rows, cols, maxLength) => {
    const random = new SeededRandom(3);
    const goals = generateArray(12, (index) =>
      index % 2 ? createLastGoal(rows, cols) : random.sampleRows(rows, cols),
    );
    const results = goals.map((goal) =>
      solveAndCheck(random.sampleSolvable(goal), goal, { metric }),
    );
    expect(getMean(results.map(({ moves }) => countMoves(moves, metric)))).toBeLessThan(maxLength);
    expect(getMean(results.map(({ cost }) => cost))).toBeLessThan(
      1.1 * getNarrowBeamCost(getSize(rows, cols), metric),
    );
  });

  test("is nearly optimal on boards 20 moves from the goal", () => {
    const random = new SeededRandom(5);
    const excesses = ALL_SIZES.filter((_, index) => index % 4 === 0).map(([rows, cols]) => {
      const goal = random.sampleRows(rows, cols);
      const board = random.sampleWalk(goal, 20);
      const [optimalMoves] = findOptimalSolutions(board, goal, 1);
      return solveAndCheck(board, goal).moves.length - optimalMoves.length;
    });
    expect(getMean(excesses)).toBeLessThan(0.2);
  });

  test("is usually less than that of a 200-move walk on 10x10", () => {
    const [random, goal] = [new SeededRandom(8), createLastGoal(10, 10)];
    const results = generateArray(25, () => solveAndCheck(random.sampleWalk(goal, 200), goal));
    expect(getMean(results.map(({ moves }) => Number(moves.length < 200)))).toBeGreaterThan(0.5);
  });
});

describe.each(METRICS)("runBeamSearch's memory with metric=%s", (metric) => {
  /** Sums the bytes of every Int32Array that a search allocates. No other array grows with it. */
  function measureAllocations(options) {
    const goal = createLastGoal(5, 5);
    const board = new SeededRandom(6).sampleSolvable(goal);
    let byteCount = 0;
    const construct = (target, parameters) => {
      const words = new target(...parameters);
      byteCount += words.byteLength;
      return words;
    };
    vi.stubGlobal("Int32Array", new Proxy(Int32Array, { construct }));
    onTestFinished(() => void vi.unstubAllGlobals());
    return { ...solveAndCheck(board, goal, { ...options, metric }), byteCount };
  }

  test("is not limited by a maxBytes of 100,000 plus 2.1 times the budget", () => {
    const budget = 300_000;
    expect(measureAllocations({ budget, maxBytes: 100_000 + 2.1 * budget })).toEqual(
      measureAllocations({ budget }),
    );
  });

  test.each([1e10, Infinity])("stays under maxBytes on a budget of %d", (budget) => {
    // The two directions run one after the other, and each may allocate maxBytes.
    expect(measureAllocations({ budget, maxBytes: 1e6 }).byteCount).toBeLessThan(2e6);
  });
});
