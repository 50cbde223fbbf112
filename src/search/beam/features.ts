// The features of single tiles, linear conflicts, the hull and the blank. A feature is the index of
// a weight. Each function passes the features of one term to a visitor: evaluation sums their
// weights, and training accumulates their gradients. No feature changes when a position is
// reflected or transposed.

import { MAX_SIDE } from "../../puzzle/size.ts";
import { type Axis, type Grid, getLineDepth, isEdgeLine } from "./grid.ts";

export type FeatureVisitor = (feature: number) => void;

/** The number of unordered pairs of values below `count`. */
const countPairs = (count: number) => (count * (count + 1)) >> 1;

/** The index of an unordered pair, which ties a weight to its transpose. */
const getPairIndex = (a: number, b: number) => countPairs(Math.max(a, b)) + Math.min(a, b);

export const clampMagnitude = (value: number, limit: number): number =>
  Math.max(-limit, Math.min(value, limit));

const MAX_OFFSET = 6;
const MAX_DISTANCE = 14;
const DEPTH_SUM_COUNT = 19;

// The first feature of each table. A table indexed by a pair of n codes has n (n + 1) / 2.
const OFFSET_TABLE = 0;
const CLEARANCE_TABLE = OFFSET_TABLE + (27 * 28) / 2;
const DEPTH_TABLE = CLEARANCE_TABLE + (14 * 15) / 2;
const DISTANCE_TABLE = DEPTH_TABLE + (30 * 31) / 2;
const CONFLICT_TABLE = DISTANCE_TABLE + (MAX_DISTANCE + 1) * DEPTH_SUM_COUNT;
const AREA_TABLE = CONFLICT_TABLE + 1 + 2 + 2 * MAX_SIDE;
const EXTENT_TABLE = AREA_TABLE + MAX_SIDE * MAX_SIDE;
const SIDES_TABLE = EXTENT_TABLE + 2 * MAX_SIDE;
const BLANK_TABLE = SIDES_TABLE + (10 * 11) / 2;
export const FIRST_PAIR_FEATURE = BLANK_TABLE + (20 * 21) / 2;

/** A tile's line and goal line along one axis, as an index into each tile table. */
export interface AxisCodes {
  readonly distance: number;
  readonly depth: number;
  /** The offset from the goal line, and whether that line is the far edge, the near one or neither. */
  readonly offsetCode: number;
  /** The distance, and the number of lines between the tile and the edge behind it. */
  readonly clearanceCode: number;
  /** The goal line's depth, and the offset. */
  readonly depthCode: number;
}

export function encodeAxis(axis: Axis, line: number, goalLine: number): AxisCodes {
  const lastLine = axis.lineCount - 1;
  const distance = Math.abs(line - goalLine);
  const depth = getLineDepth(axis, goalLine);
  // An offset is positive toward the blank's goal line or, from that line, toward the nearer edge.
  const sign = Math.sign(
    axis.blankGoalLine - goalLine || 2 * goalLine - lastLine || line - goalLine,
  );
  const offset = clampMagnitude((line - goalLine) * sign, MAX_OFFSET);
  const edgeCode = (depth === 0 ? 0 : MAX_OFFSET + 1) + Math.abs(offset);
  const clearance = Math.min(
    line <= goalLine ? line : lastLine,
    line >= goalLine ? lastLine - line : lastLine,
  );
  return {
    distance,
    depth,
    offsetCode: isEdgeLine(axis, goalLine) ? edgeCode : 3 * MAX_OFFSET + 2 + offset,
    clearanceCode:
      lastLine === 1 ? 12 + distance : 3 * Math.min(distance, 3) + Math.min(clearance, 2),
    depthCode: 5 * Math.min(depth, 5) + 2 + clampMagnitude(offset, 2),
  };
}

/** The one term that is not learned. Squaring the distance keeps any tile from being left behind. */
export const getTileBaseScore = (row: AxisCodes, column: AxisCodes): number =>
  16 * (row.distance * row.distance + column.distance * column.distance);

export function visitTileFeatures(row: AxisCodes, column: AxisCodes, visit: FeatureVisitor): void {
  const distance = Math.min(row.distance + column.distance, MAX_DISTANCE);
  visit(OFFSET_TABLE + getPairIndex(row.offsetCode, column.offsetCode));
  visit(CLEARANCE_TABLE + getPairIndex(row.clearanceCode, column.clearanceCode));
  visit(DEPTH_TABLE + getPairIndex(row.depthCode, column.depthCode));
  visit(DISTANCE_TABLE + distance * DEPTH_SUM_COUNT + row.depth + column.depth);
}

const encodeLine = (axis: Axis, line: number) =>
  2 * getLineDepth(axis, line) + Number(isEdgeLine(axis, line));

/** A linear conflict: two tiles in their goal line, in the wrong order. */
export function visitConflictFeatures(axis: Axis, line: number, visit: FeatureVisitor): void {
  visit(CONFLICT_TABLE);
  if (axis.lineCount === 2) visit(CONFLICT_TABLE + 1 + getLineDepth(axis, line));
  visit(CONFLICT_TABLE + 3 + encodeLine(axis, line));
}

/** Thermometer encoding: each weight is the score of one more cell of the hull. */
export function visitHullAreaFeatures(area: number, visit: FeatureVisitor): void {
  for (let step = 0; step < area; step++) visit(AREA_TABLE + step);
}

export function visitHullSideFeatures(height: number, width: number, visit: FeatureVisitor): void {
  for (let step = 0; step < height + width; step++) visit(EXTENT_TABLE + step);
  visit(SIDES_TABLE + getPairIndex(height, width));
}

export function visitBlankFeatures({ rows, columns }: Grid, cell: number, visit: FeatureVisitor) {
  const rowCode = encodeLine(rows, rows.lines[cell]);
  visit(BLANK_TABLE + getPairIndex(rowCode, encodeLine(columns, columns.lines[cell])));
}

/** The weights from which training starts: enough for a beam to solve most boards. */
export function getInitialWeight(feature: number): number {
  if (feature === CONFLICT_TABLE) return 60;
  if (feature >= AREA_TABLE && feature < EXTENT_TABLE) return 6;
  return feature >= EXTENT_TABLE && feature < SIDES_TABLE ? 72 : 0;
}
