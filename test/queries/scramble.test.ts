import { describe, expect, test } from "vitest";
// The built library, since the test runner's module wrappers make long searches several times slower.
import { analyze, scramble, solve } from "../../dist/lib/index.js";
import {
  canReach,
  createLastGoal,
  enumerateStates,
  findOptimalSolutions,
  formatRows,
  getBoardKey,
  HEURISTICS,
  toRows,
} from "../support/reference-solver.ts";
import { ALL_SIZES, generateArray, SeededRandom } from "../support/seeded-random.ts";

test("scramble never changes the board of a seed", () => {
  const cases = [
    {},
    { distance: 20 },
    { distance: 12, goal: "spiral" },
    { size: "2x4", distance: 30, goal: "first" },
    { size: "4x4" },
    { size: "4x4", distance: 32 },
    { size: "3x5", goal: "spiral", seed: "é😀" },
  ];
  expect(
    cases.map((options) => scramble({ seed: "2027-01-02", ...options }).board),
  ).toMatchInlineSnapshot(`
    [
      "38154762x",
      "43812567x",
      "48x162753",
      "2,3,x,4/6,7,5,1",
      "15,12,1,7/10,5,6,14/9,x,13,3/11,4,8,2",
      "11,5,1,4/3,x,2,14/6,12,8,7/10,9,13,15",
      "9,3,11,x,8/13,7,5,4,2/10,6,1,12,14",
    ]
  `);
});

test("scramble never changes the board of a seed at a distance that needs a search", () => {
  expect(scramble({ size: 4, distance: 55, seed: "2027-01-02" }).board).toBe(
    "11,15,2,8/9,1,6,13/10,x,12,7/4,3,5,14",
  );
});

test.each([undefined, 1, 12, 21])(
  "scramble samples uniformly from all boards at distance %s",
  (distance) => {
    const states = [...enumerateStates(createLastGoal(2, 3)).values()].filter((state) =>
      distance ? state.distance === distance : state.distance > 0,
    );
    const counts = new Map(states.map(({ board }) => [formatRows(board), 0]));
    for (let index = 0; index < 30 * states.length; index++) {
      const { board } = scramble({ size: "2x3", distance, seed: `s${index}` });
      counts.set(board, counts.get(board) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 30) ** 2 / 30, 0);
    expect(counts.size).toBe(states.length);
    expect(chiSquared).toBeLessThan(states.length + 5 * Math.sqrt(2 * states.length));
  },
);

describe("scramble gives the exact distance", () => {
  const sampleRows = (goal, distance) => {
    const size = `${goal.length}x${goal[0].length}`;
    return toRows(scramble({ size, goal, distance, seed: "a" }).cells, goal[0].length);
  };

  test.each(ALL_SIZES.filter(([rows, cols]) => rows * cols <= 9))(
    "on %ix%i, at every distance",
    (rows, cols) => {
      const goal =
        rows * cols === 9 ? createLastGoal(3, 3) : new SeededRandom(8).sampleRows(rows, cols);
      const states = enumerateStates(goal);
      const maxDistance = [...states.values()].at(-1).distance;
      for (let distance = 1; distance <= maxDistance; distance++) {
        expect(states.get(getBoardKey(sampleRows(goal, distance))).distance).toBe(distance);
      }
      expect(() => sampleRows(goal, maxDistance + 1)).toThrow(`1 to ${maxDistance}`);
    },
  );

  test.each(ALL_SIZES.filter(([rows, cols]) => rows * cols === 10))(
    "on %ix%i, up to distance 54",
    (rows, cols) => {
      const goal = new SeededRandom(8).sampleRows(rows, cols);
      for (let distance = 1; distance <= 54; distance++) {
        const board = sampleRows(goal, distance);
        // The reference solver is slow on far boards. There IDA*, which uses no table, is the check.
        const moves =
          distance <= 30
            ? findOptimalSolutions(board, goal, 1)[0]
            : solve(board, { goal, method: "ida" }).moves;
        expect(moves).toHaveLength(distance);
      }
    },
  );

  test("on every larger size, where it equals the Manhattan distance", () => {
    const random = new SeededRandom(8);
    for (const [rows, cols] of ALL_SIZES.filter(([rows, cols]) => rows * cols > 10)) {
      const goal = random.sampleRows(rows, cols);
      const farBoard = sampleRows(goal, 2 * rows * cols);
      expect(canReach(farBoard, goal)).toBe(true);
      expect(HEURISTICS.manhattan(farBoard, goal)).toBe(2 * rows * cols);
      expect(findOptimalSolutions(sampleRows(goal, 21), goal, 1)[0]).toHaveLength(21);
    }
  });

  test.each([
    [33, "last"],
    [47, "spiral"],
    [60, "first"],
  ])("on 4x4, at distance %i from the goal %s", (distance, goal) => {
    const { board } = scramble({ size: 4, distance, goal, seed: "far" });
    expect(solve(board, { goal }).length).toBe(distance);
  });
});

describe("scramble with sampling=solution", () => {
  test("gives the exact distance, which the Manhattan distance usually underestimates", () => {
    const goal = createLastGoal(4, 4);
    const sampleBoards = (sampling) =>
      generateArray(8, (seed) =>
        toRows(scramble({ size: 4, distance: 26, sampling, seed }).cells, 4),
      );
    const countExact = (boards) =>
      boards.filter((board) => HEURISTICS.manhattan(board, goal) === 26).length;
    const boards = sampleBoards("solution");
    for (const board of boards) expect(findOptimalSolutions(board, goal, 1)[0]).toHaveLength(26);
    expect(countExact(boards)).toBeLessThan(4);
    expect(countExact(sampleBoards("walk"))).toBe(8);
  });

  test("gives the default board above distance 32, and without a distance", () => {
    for (const distance of [33, undefined]) {
      const options = { size: 4, distance, seed: "a" };
      expect(scramble({ ...options, sampling: "solution" })).toEqual(scramble(options));
    }
  });

  test.each(["3x3", "2x8", "5x5"])("rejects the size %s", (size) => {
    expect(() => scramble({ size, distance: 10, sampling: "solution" })).toThrow(
      expect.objectContaining({ code: "bad-parameter" }),
    );
  });
});

test("scramble returns a generated seed that reproduces the board", () => {
  const result = scramble();
  expect(scramble({ seed: result.seed })).toEqual(result);
  expect(result.distance).toBe(analyze(result.board).distance);
  expect(scramble({ size: "2x5" }).distance).toBeNull();
});

test("scramble rejects a distance that is out of range, and names the range", () => {
  expect(() => scramble({ distance: 32 })).toThrow("1 to 31");
  expect(() => scramble({ distance: 31, goal: "spiral" })).toThrow("1 to 30");
  expect(() => scramble({ distance: 61, size: 4 })).toThrow("1 to 60");
  expect(() => scramble({ distance: 51, size: 5 })).toThrow("1 to 50");
});
