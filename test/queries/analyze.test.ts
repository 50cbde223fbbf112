import { expect, test } from "vitest";
import { analyze } from "../../src/index.ts";
import { findOptimalSolutions, formatRows, listNextRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

test.each([
  [3, 3],
  [2, 4],
  [3, 4],
])("analyze matches the reference solver on %ix%i", (rows, cols) => {
  const random = new SeededRandom(7);
  for (const goal of generateArray(10, () => random.sampleRows(rows, cols))) {
    const board = random.sampleWalk(goal, random.nextInt(24));
    const solutions = findOptimalSolutions(board, goal);
    const next = listNextRows(board)
      .map(([move, end]) => ({
        move,
        board: formatRows(end),
        distance: findOptimalSolutions(end, goal, 1)[0].length,
      }))
      .sort((a, b) => a.distance - b.distance);
    expect(analyze(board, { goal, limit: 2 })).toMatchObject({
      distance: solutions[0].length,
      solutionCount: solutions.length,
      solutions: solutions.slice(0, 2),
      next,
    });
  }
});

test("analyze finds 40 optimal solutions for each of the two hardest 8-puzzles", () => {
  for (const board of ["8672543x1", "64785x321"])
    expect(analyze(board)).toMatchObject({ distance: 31, solutionCount: 40 });
});

test.each([
  ["12345678x", 0, 0, 0],
  // Reversed, a row has three conflicting pairs, but only two tiles need to leave it.
  ["32145678x", 2, 4, 8],
  ["23145678x", 3, 4, 6],
  ["72345618x", 2, 4, 8],
  ["8134x2765", 5, 10, 10],
])(
  "analyze gives %s %i misplaced tiles, Manhattan %i and linear conflict %i",
  (board, misplaced, manhattan, linearConflict) => {
    expect(analyze(board).heuristics).toEqual({ misplaced, manhattan, linearConflict });
  },
);

test("analyze gives an unsolvable board no distances", () => {
  expect(analyze("12345687x")).toMatchObject({
    solvable: false,
    distance: null,
    solutionCount: 0,
    solutions: [],
    next: [
      { move: "l", tile: 7, distance: null },
      { move: "u", tile: 6, distance: null },
    ],
  });
});
