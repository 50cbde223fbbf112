import { describe, expect, test } from "vitest";
import { analyze } from "../../src/index.ts";
import {
  countAStarExpansions,
  createLastGoal,
  enumerateStates,
  HEURISTICS,
  toRows,
} from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

const A_STAR_HEURISTICS = Object.entries({ uniformCost: () => 0, ...HEURISTICS });

const createTieBreakers = (random) => ({
  fifo: ({ sequence }) => sequence,
  lifo: ({ sequence }) => -sequence,
  deepest: ({ depth }) => -depth,
  shallowest: ({ depth }) => depth,
  random: () => random.nextInt(1000),
  goalLast: ({ isGoal }) => Number(isGoal),
});

describe("analyze with expansions=true", () => {
  test("bounds A* with Manhattan distance on 7245x6831 by 1,451 and 4,086", () => {
    const { manhattan } = analyze("7245x6831", { goal: "first", expansions: true }).expansions;
    expect(manhattan).toEqual({ min: 1451, max: 4086 });
    const board = toRows([7, 2, 4, 5, 0, 6, 8, 3, 1], 3);
    const goal = toRows([0, 1, 2, 3, 4, 5, 6, 7, 8], 3);
    const counts = Object.values(createTieBreakers(new SeededRandom(30))).map((getPriority) =>
      countAStarExpansions(board, goal, HEURISTICS.manhattan, getPriority),
    );
    expect(Math.min(...counts)).toBeGreaterThan(1451);
    expect(Math.max(...counts)).toBe(4086);
    expect(new Set(counts).size).toBeGreaterThan(3);
  });

  test.each([
    [2, 2, 6],
    [3, 2, 30],
    [2, 4, 18],
    [3, 3, 0],
    [3, 3, 1],
    [3, 3, 14],
  ])(
    "bounds A* under every tie-breaking rule on %ix%i after a walk of %i moves",
    (rows, cols, moveCount) => {
      const random = new SeededRandom(31);
      const goal = random.sampleRows(rows, cols);
      const board = random.sampleWalk(goal, moveCount);
      const { expansions } = analyze(board, { goal, expansions: true });
      const tieBreakers = createTieBreakers(random);
      for (const [name, heuristic] of A_STAR_HEURISTICS) {
        const { min, max } = expansions[name];
        for (const getPriority of Object.values(tieBreakers)) {
          const count = countAStarExpansions(board, goal, heuristic, getPriority);
          expect(count).toBeGreaterThan(min);
          expect(count).toBeLessThanOrEqual(max);
        }
      }
    },
  );

  test("counts the states with g + h below, and up to, the distance", () => {
    const random = new SeededRandom(32);
    for (const goal of [createLastGoal(2, 4), random.sampleRows(4, 2), random.sampleRows(2, 3)]) {
      const board = random.sampleSolvable(goal);
      const states = [...enumerateStates(board).values()];
      const { distance, expansions } = analyze(board, { goal, expansions: true });
      for (const [name, heuristic] of A_STAR_HEURISTICS) {
        const estimates = states.map((state) => state.distance + heuristic(state.board, goal));
        expect(expansions[name]).toEqual({
          min: estimates.filter((estimate) => estimate < distance).length,
          max: estimates.filter((estimate) => estimate <= distance).length,
        });
      }
    }
  });

  test("counts every reachable state for an unsolvable board", () => {
    const board = toRows([2, 1, 3, 4, 5, 0], 3);
    const { expansions } = analyze(board, { expansions: true });
    for (const [name, heuristic] of A_STAR_HEURISTICS) {
      const count = countAStarExpansions(board, createLastGoal(2, 3), heuristic, () => 0);
      expect(expansions[name]).toEqual({ min: count, max: count });
    }
  });

  test("rejects a size over nine cells, and is off by default", () => {
    expect(() => analyze(createLastGoal(2, 5), { expansions: true })).toThrow(
      expect.objectContaining({ code: "bad-parameter" }),
    );
    expect(analyze("12x453786")).not.toHaveProperty("expansions");
  });
});
