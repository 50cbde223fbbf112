// Admissible heuristics: lower bounds on the distance. None counts the blank.

import { BLANK } from "../puzzle/board.ts";
import type { Position } from "../puzzle/goal.ts";
import type { Metric } from "../puzzle/metric.ts";
import { getColumn, getRow, MAX_SIDE } from "../puzzle/size.ts";

export function countMisplacedTiles({ board: { tiles }, goal }: Position): number {
  let count = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== BLANK && tiles[cell] !== goal.tiles[cell]) count++;
  }
  return count;
}

export const sumManhattanDistances = (position: Position): number =>
  sumOffsets(position, true) + sumOffsets(position, false);

/** Manhattan distance, plus two moves for each tile that must leave its goal row or column. */
export const computeLinearConflict = (position: Position): number =>
  countAxisMoves(position, true) + countAxisMoves(position, false);

export function computeHeuristics(position: Position) {
  return {
    misplaced: countMisplacedTiles(position),
    manhattan: sumManhattanDistances(position),
    linearConflict: computeLinearConflict(position),
  };
}

/** The best heuristic for `metric` that needs no table. */
export function computeLowerBound(position: Position, metric: Metric = "stm"): number {
  if (metric === "stm") return computeLinearConflict(position);
  // A run slides at most all but one tile of a line, and the axes of optimal runs alternate.
  const { rowCount, columnCount } = position.goal.size;
  const vertical = Math.ceil(countAxisMoves(position, true) / (rowCount - 1));
  const horizontal = Math.ceil(countAxisMoves(position, false) / (columnCount - 1));
  return Math.max(vertical + horizontal, 2 * Math.max(vertical, horizontal) - 1);
}

/** A lower bound on the vertical moves, or on the horizontal ones. */
const countAxisMoves = (position: Position, isVertical: boolean) =>
  sumOffsets(position, isVertical) + 2 * countConflicts(position, isVertical);

function sumOffsets({ board: { size, tiles }, goal }: Position, isVertical: boolean): number {
  let sum = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === BLANK) continue;
    const goalIndex = goal.goalIndexes[tiles[cell]];
    sum += Math.abs(
      isVertical
        ? getRow(size, cell) - getRow(size, goalIndex)
        : getColumn(size, cell) - getColumn(size, goalIndex),
    );
  }
  return sum;
}

/** Of the tiles in their goal row (or column), all but a longest increasing subsequence must leave. */
function countConflicts({ board: { size, tiles }, goal }: Position, inRows: boolean): number {
  const tailsByLine = new Array<number>(MAX_SIDE).fill(0);
  let count = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    const goalIndex = goal.goalIndexes[tiles[cell]];
    const line = inRows ? getRow(size, cell) : getColumn(size, cell);
    const goalLine = inRows ? getRow(size, goalIndex) : getColumn(size, goalIndex);
    if (tiles[cell] === BLANK || line !== goalLine) continue;
    const bit = 1 << (inRows ? getColumn(size, goalIndex) : getRow(size, goalIndex));
    if (tailsByLine[line] > bit) count++;
    tailsByLine[line] = extendSubsequences(tailsByLine[line], bit);
  }
  return count;
}

/**
 * One step of the longest-increasing-subsequence algorithm on a bit set. `tails` has the smallest
 * last item of a subsequence of each length. The new item replaces the next greater tail, if any.
 */
export function extendSubsequences(tails: number, bit: number): number {
  const greater = tails & (0 - bit);
  return (tails ^ (greater & (0 - greater))) | bit;
}
