import { describe, expect, test } from "vitest";
// The built library, since the test runner's module wrappers make long searches several times slower.
import { analyze, solve } from "../../dist/lib/index.js";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { findAllSolutions } from "../../src/search/ida/all-solutions.ts";
import { SolutionSet } from "../../src/search/solution-set.ts";
import { finishComputation } from "../../src/util/task.ts";
import { KORF } from "../support/korf.ts";
import { applyToRows, findOptimalSolutions } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

/** Loads the 4x4 pattern database, so that easy boards are searched with it too. */
const loadPatterns = (patterns) => solve(KORF[2][0], { goal: "first", patterns });

describe.each(["small", "large"])("IDA* with the %s pattern database", (patterns) => {
  test("finds the published lengths of Korf's instances", () => {
    for (const [board, length] of KORF) {
      expect(solve(board, { goal: "first", patterns })).toMatchObject({ length, optimal: true });
    }
  });

  test("matches the reference solver for each blank index of the goal", () => {
    const random = new SeededRandom(5);
    loadPatterns(patterns);
    for (const goal of generateArray(32, (index) => random.sampleRows(4, 4, index % 16))) {
      const board = random.sampleWalk(goal, 34);
      expect(solve(board, { goal, patterns }).moves).toBe(findOptimalSolutions(board, goal, 1)[0]);
    }
  });
});

test("IDA* finds the same moves with either pattern database on random boards and goals", () => {
  const random = new SeededRandom(6);
  for (const goal of generateArray(8, () => random.sampleRows(4, 4))) {
    const board = random.sampleSolvable(goal);
    const [small, large] = ["small", "large"].map((patterns) =>
      solve(board, { goal, patterns, budget: Infinity }),
    );
    expect(small.moves).toBe(large.moves);
  }
});

test("findAllSolutions counts the same solutions with and without duplicate pruning", () => {
  const random = new SeededRandom(8);
  let maxCount = 0;
  for (const goal of generateArray(12, () => random.sampleRows(3, 4))) {
    const board = random.sampleSolvable(goal);
    const { solutions } = analyze(board, { goal, limit: 1000 });
    const position = parsePosition(board, { goal });
    const unpruned = new SolutionSet(1000);
    const limits = { maxNodes: Infinity, nodesPerSlice: Infinity };
    finishComputation(findAllSolutions(position, limits, unpruned));
    expect(solutions).toEqual(unpruned.listed);
    maxCount = Math.max(maxCount, solutions.length);
  }
  expect(maxCount).toBeGreaterThan(10);
});

test.each([
  [3, 4],
  [4, 3],
  [2, 6],
  [2, 7],
  [5, 3],
  [4, 4],
  [5, 5],
  [9, 3],
  [10, 10],
])("IDA* on %ix%i finds all optimal solutions in lexicographic order", (rows, cols) => {
  const random = new SeededRandom(7);
  if (rows === 4 && cols === 4) loadPatterns("small");
  for (const goal of generateArray(6, () => random.sampleRows(rows, cols))) {
    const board = random.sampleWalk(goal, 26);
    const solutions = findOptimalSolutions(board, goal);
    expect(solve(board, { goal }).moves).toBe(solutions[0]);
    expect(analyze(board, { goal, limit: 1000 })).toMatchObject({
      solutionCount: solutions.length,
      solutions,
    });
  }
});

test.each([
  [2, 6, 1],
  [6, 2, 1],
  [3, 4, 1],
  [4, 3, 1],
  [2, 7, 0.9],
  [3, 5, 0.9],
  [5, 3, 0.9],
])(
  "IDA* on %ix%i solves random boards for any goal within the default budget",
  (rows, cols, minFraction) => {
    const random = new SeededRandom(8);
    const goals = generateArray(2 * rows * cols, (index) =>
      random.sampleRows(rows, cols, index % (rows * cols)),
    );
    const optimalCount = goals.filter((goal) => {
      const board = random.sampleSolvable(goal);
      const { moves, optimal } = solve(board, { goal, optimal: "try" });
      expect(applyToRows(board, moves)).toEqual(goal);
      return optimal;
    }).length;
    expect(optimalCount / goals.length).toBeGreaterThanOrEqual(minFraction);

    // The pattern database is now cached, so even an easy board is searched with it.
    for (const goal of goals) {
      const board = random.sampleWalk(goal, 30);
      expect(solve(board, { goal }).moves).toBe(findOptimalSolutions(board, goal, 1)[0]);
    }
  },
);

test("IDA* reports a valid lower bound when it exceeds the budget", () => {
  // One of the 17 hardest boards.
  const [board, length] = ["x,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1", 80];
  const bounds = [0, 500_000].map((budget) => {
    try {
      return solve(board, { budget });
    } catch (error) {
      expect(error.code).toBe("too-hard");
      return error.lowerBound;
    }
  });
  expect(bounds[0]).toBeGreaterThan(40);
  expect(bounds[1]).toBeGreaterThan(bounds[0]);
  expect(bounds[1]).toBeLessThanOrEqual(length);
});

test("IDA* is not disturbed by an onProgress listener that solves another board", () => {
  const [board] = KORF[0];
  const calls = [];
  const onProgress = ({ stage }) =>
    calls.push([stage, solve(KORF[2][0], { goal: "first" }).length]);
  expect(solve(board, { goal: "first" })).toEqual(solve(board, { goal: "first", onProgress }));
  expect(calls).toContainEqual(["search", 45]);
});
