import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parsePosition } from "../../../src/notation/parse-position.ts";
import { formatBoard } from "../../../src/puzzle/board.ts";
import { applyMoves } from "../../../src/puzzle/moves.ts";
import { Game } from "../../../src/web/element/game.ts";

const SOLUTION = { moves: "dlurullddrurdllurdr", lowerBound: 19 };

const createGame = (board = "23415x768") => new Game(parsePosition(board));

test("Game keeps a plan while it is followed, and restores it after an undo", () => {
  const game = createGame();
  game.setPlan(SOLUTION);
  for (const move of "dll") game.applyMove(move);
  expect(game.plan).toBeUndefined();
  game.truncateMoves(2);
  expect(game.plan).toMatchObject({ moves: SOLUTION.moves.slice(2), optimal: true });
  expect(game.optimalLength).toBe(19);
});

test("Game lengthens a plan by at most one for each move, whatever the solver returns", () => {
  const longSolution = { moves: "d".repeat(1000), lowerBound: 0 };
  const actions = fc.array(fc.constantFrom(..."dlru", "undo"), { maxLength: 60 });
  const property = fc.property(actions, (list) => {
    const game = createGame();
    game.setPlan(SOLUTION);
    for (const action of list) {
      const before = game.plan.moves.length;
      if (action === "undo") game.truncateMoves(Math.max(0, game.moves.length - 1));
      else if (game.canMove(action)) game.applyMove(action);
      game.setPlan(longSolution);
      expect(game.plan.moves.length).toBeLessThanOrEqual(before + 1);
      expect(formatBoard(applyMoves(game.board, game.plan.moves).end)).toBe("12345678x");
    }
  });
  return fc.assert(property, { seed: 1 });
});

test("Game accepts no move on a solved board", () => {
  const game = createGame("1234567x8");
  game.applyMove("r");
  expect([..."dlru"].filter((move) => game.canMove(move))).toEqual([]);
  game.truncateMoves(0);
  expect([..."dlru"].filter((move) => game.canMove(move))).toEqual(["l", "r", "u"]);
});

test.each(["dd", "dx", "D"])("Game.replaceMoves rejects %s, and changes nothing", (moves) => {
  const game = createGame();
  game.replaceMoves("l");
  expect(game.replaceMoves(moves)).toBe(false);
  expect([game.moves, formatBoard(game.board)]).toEqual(["l", "2341x5768"]);
});
