import type { Board } from "../../puzzle/board.ts";
import type { Metric } from "../../puzzle/metric.ts";
import { applyMoves } from "../../puzzle/moves.ts";

/** One move of a metric: a single tile, or for `mtm` a whole run. */
export interface Step {
  readonly moves: string;
  /** The tile to tap, which is the farthest of a run. */
  readonly tile: number;
  /** The index of the step's first letter in the solution. */
  readonly offset: number;
}

export function splitIntoSteps(board: Board, moves: string, metric: Metric): Step[] {
  const { movedTiles } = applyMoves(board, moves);
  return Array.from(moves.matchAll(metric === "mtm" ? /(.)\1*/g : /./g), ({ 0: run, index }) => ({
    moves: run,
    tile: movedTiles[index + run.length - 1],
    offset: index,
  }));
}
