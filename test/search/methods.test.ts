import { describe, expect, test } from "vitest";
import { solve, verify } from "../../src/index.ts";
import { enumerateStates, formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

/** Boards and goals of up to nine cells, each with the reference solver's moves. */
function createCases() {
  const random = new SeededRandom(4);
  const goals = [
    ...[
      [2, 2],
      [2, 3],
      [3, 2],
    ].flatMap(([rows, cols]) =>
      generateArray(rows * cols, (blankIndex) => random.sampleRows(rows, cols, blankIndex)),
    ),
    random.sampleRows(2, 4),
    random.sampleRows(4, 2),
    random.sampleRows(3, 3, 4),
  ];

  return goals.flatMap((goal) => {
    const states = [...enumerateStates(goal).values()];
    return [
      states[0],
      states[1],
      states.at(-1),
      ...generateArray(40, () => random.pick(states)),
    ].map((state) => ({
      ...state,
      goal,
    }));
  });
}

const CASES = createCases();

describe.each(["table", "bidirectional", "ida"])("solve with method=%s", (method) => {
  test("returns the lexicographically smallest optimal solution for any goal", () => {
    for (const { board, goal, moves } of CASES) {
      const result = solve(board, { goal, method });
      expect(result).toMatchObject({
        board: formatRows(board),
        goal: formatRows(goal),
        moves,
        length: moves.length,
        optimal: true,
        method,
      });
      expect(verify(board, result.tiles, { goal }).optimal).toBe(true);
    }
  });

  test("agrees with another method for each blank index of a 3x3 goal, and on ten cells", () => {
    const random = new SeededRandom(5);
    for (const goal of [
      ...generateArray(9, (blankIndex) => random.sampleRows(3, 3, blankIndex)),
      random.sampleRows(2, 5),
      random.sampleRows(5, 2),
    ]) {
      for (const board of generateArray(5, () => random.sampleSolvable(goal))) {
        const otherMethod = method === "table" ? "ida" : "table";
        expect(solve(board, { goal, method }).moves).toBe(
          solve(board, { goal, method: otherMethod }).moves,
        );
      }
    }
  });

  test("solves the samples of HDU 3567", () => {
    expect(solve("12X453786", { goal: "12345678X", method })).toMatchObject({
      moves: "dd",
      tiles: [3, 6],
    });
    expect(solve("564178X23", { goal: "7568X4123", method }).moves).toBe("urrulldr");
  });

  test("inverts the letters with direction=tile", () => {
    expect(solve("564178X23", { goal: "7568X4123", method, direction: "tile" }).moves).toBe(
      "dlldrrul",
    );
  });
});
