import { type Board, isSameBoard } from "../puzzle/board.ts";
import type { Position } from "../puzzle/goal.ts";
import { countMoves, type Metric } from "../puzzle/metric.ts";
import { applyMoves, convertDirection } from "../puzzle/moves.ts";

/** Moves that solve a position, with the greatest known lower bound in the requested metric. */
export interface Solution {
  readonly moves: string;
  readonly lowerBound: number;
}

export const isOptimal = ({ moves, lowerBound }: Solution, metric?: Metric): boolean =>
  countMoves(moves, metric) <= lowerBound;

/** The move that undoes `move`. */
export const getInverseMove = (move: string): string => convertDirection(move, "tile");

/** Whether `moves` is a string of move letters that can all be applied to `board`. */
export const isLegalSequence = (board: Board, moves: unknown): moves is string =>
  typeof moves === "string" &&
  /^[dlru]*$/.test(moves) &&
  applyMoves(board, moves).movedTiles.length === moves.length;

/** Converts a solve result or a stored solution. It is `undefined` unless it solves `position`. */
export function parseSolution(
  { moves, optimal, lowerBound }: { moves?: unknown; optimal?: unknown; lowerBound?: unknown },
  { board, goal }: Position,
  metric?: Metric,
): Solution | undefined {
  if (!isLegalSequence(board, moves) || !isSameBoard(applyMoves(board, moves).end, goal)) return;
  return {
    moves,
    lowerBound: optimal === true ? countMoves(moves, metric) : Number(lowerBound) || 0,
  };
}
