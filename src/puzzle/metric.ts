import type { Size } from "./size.ts";

export const METRICS = ["stm", "mtm"] as const;

/**
 * How a solution is counted. In the single-tile metric each tile that slides is one move. In the
 * multi-tile metric a run of moves in one direction is one move.
 */
export type Metric = (typeof METRICS)[number];

/** The greatest number of tiles that one move of `metric` can slide. */
export const getMaxRunLength = ({ rowCount, columnCount }: Size, metric: Metric): number =>
  metric === "mtm" ? Math.max(rowCount, columnCount) - 1 : 1;

/** The length of a string of move letters in `metric`. */
export function countMoves(moves: string, metric: Metric = "stm"): number {
  return metric === "mtm" ? (moves.match(/(.)\1*/g)?.length ?? 0) : moves.length;
}
