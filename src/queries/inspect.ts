// Board state, which needs no search and no table.

import { parseBoard } from "../notation/parse-board.ts";
import { isSameBoard } from "../puzzle/board.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import { isSolvable, type Position } from "../puzzle/goal.ts";
import { MOVES } from "../puzzle/moves.ts";
import { OUTSIDE } from "../puzzle/size.ts";
import { computeHeuristics } from "../search/heuristics.ts";
import { checkMoves } from "./check-moves.ts";
import { formatPosition } from "./position-fields.ts";
import type { BoardState } from "./results.ts";
import type { Settings } from "./settings.ts";

export function inspectPosition(position: Position): BoardState {
  const { size, tiles, blankIndex } = position.board;
  const legalMoves: BoardState["legalMoves"] = [];
  for (let move = 0; move < 4; move++) {
    const cell = size.neighbors[blankIndex * 4 + move];
    if (cell !== OUTSIDE) legalMoves.push({ move: MOVES[move], tile: tiles[cell] });
  }
  return {
    ...formatPosition(position),
    cells: tiles.slice(),
    solved: isSameBoard(position.board, position.goal),
    solvable: isSolvable(position),
    legalMoves,
    heuristics: computeHeuristics(position),
  };
}

/** The state after `moves`. It throws `bad-moves` unless all of them are legal. */
export function inspectAfterMoves(
  position: Position,
  moves: unknown,
  settings: Settings,
): BoardState {
  const { end, illegalAt, illegalMove, claimsUnsolvable } = checkMoves(position, moves, settings);
  if (claimsUnsolvable)
    throw new SlidebaseError("bad-moves", "Expected moves, not a claim that there is no solution.");
  if (illegalAt !== null) {
    throw new SlidebaseError(
      "bad-moves",
      `Move ${illegalAt + 1} (${illegalMove}) is illegal on ${end}.`,
    );
  }
  return inspectPosition({ board: parseBoard(end), goal: position.goal });
}
