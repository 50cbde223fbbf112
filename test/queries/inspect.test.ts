import { expect, test } from "vitest";
import { applyMoves, inspectBoard, solve } from "../../src/index.ts";
import { canReach, formatRows, HEURISTICS, listNextRows } from "../support/reference-solver.ts";
import { ALL_SIZES, SeededRandom } from "../support/seeded-random.ts";

const createExpectedState = (board, goal) => ({
  board: formatRows(board),
  goal: formatRows(goal),
  size: `${board.length}x${board[0].length}`,
  cells: board.flat(),
  solved: formatRows(board) === formatRows(goal),
  solvable: canReach(board, goal),
  legalMoves: listNextRows(board).map(([move, next]) => ({
    move,
    tile: next.flat()[board.flat().indexOf(0)],
  })),
  heuristics: Object.fromEntries(
    Object.entries(HEURISTICS).map(([name, heuristic]) => [name, heuristic(board, goal)]),
  ),
});

test("inspectBoard matches the reference solver on every size", () => {
  const random = new SeededRandom(60);
  for (const [rows, cols] of ALL_SIZES) {
    const goal = random.sampleRows(rows, cols);
    for (const board of [goal, random.sampleWalk(goal, 100), random.sampleRows(rows, cols)]) {
      expect(inspectBoard(board, { goal })).toEqual(createExpectedState(board, goal));
    }
  }
});

test("applyMoves applies each legal move, as a letter or as a tile, on every size", () => {
  const random = new SeededRandom(61);
  for (const [rows, cols] of ALL_SIZES) {
    const [board, goal] = [random.sampleRows(rows, cols), random.sampleRows(rows, cols)];
    const state = inspectBoard(board, { goal });
    for (const [index, { move, tile }] of state.legalMoves.entries()) {
      const expected = createExpectedState(listNextRows(board)[index][1], goal);
      for (const moves of [move, [tile]])
        expect(applyMoves(state.board, moves, { goal: state.goal })).toEqual(expected);
    }
  }
});

test.each([
  [solve("23415x768").moves, {}],
  [solve("23415x768").tiles, {}],
  [
    solve("23415x768", { direction: "tile", notation: "runs" }).moves,
    { direction: "tile", notation: "runs" },
  ],
])("applyMoves reaches the goal with the solution %j", (moves, options) => {
  expect(applyMoves("23415x768", moves, options)).toEqual(inspectBoard("12345678x"));
});

test("applyMoves with no moves returns the state of the board", () => {
  for (const moves of ["", []])
    expect(applyMoves("12x453786", moves)).toEqual(inspectBoard("12x453786"));
});

test.each([
  ["duu", /^Move 3 \(u\) is illegal on 12x453786/],
  [[3, 1], /^Move 2 \(.*1.*\) is illegal on 12345x786/],
  ["unsolvable", /Expected moves/],
])("applyMoves rejects %j as bad-moves", (moves, message) => {
  expect(() => applyMoves("12x453786", moves)).toThrow(
    expect.objectContaining({ code: "bad-moves", message: expect.stringMatching(message) }),
  );
});

test("inspectBoard returns cells that the caller may change", () => {
  const tiles = [1, 2, 3, 0];
  inspectBoard(tiles).cells.reverse();
  expect([tiles, inspectBoard(tiles).cells]).toEqual([
    [1, 2, 3, 0],
    [1, 2, 3, 0],
  ]);
});
