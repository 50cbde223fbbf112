// The fields that the results of several queries have in common.

import { formatBoard } from "../puzzle/board.ts";
import { GOAL_NAMES, NAMED_GOALS, type Position } from "../puzzle/goal.ts";
import { describeParity, swapLastTiles } from "../puzzle/parity.ts";
import type { PositionFields, Unsolvable } from "./results.ts";

export const formatPosition = ({ board, goal }: Position): PositionFields => ({
  board: formatBoard(board),
  goal: goal.text,
  size: board.size.name,
});

export function describeUnsolvable(position: Position): Unsolvable {
  const { board, goal } = position;
  return {
    ...formatPosition(position),
    solvable: false,
    reason: describeParity(board, goal),
    // There are two parities, and the board has the one that its goal does not have.
    solvableFor: GOAL_NAMES.filter((name) => NAMED_GOALS[name](board.size).parity !== goal.parity),
    repaired: formatBoard(swapLastTiles(board)),
  };
}
