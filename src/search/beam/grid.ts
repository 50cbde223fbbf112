import { BLANK } from "../../puzzle/board.ts";
import type { Position } from "../../puzzle/goal.ts";
import { getColumn, getRow } from "../../puzzle/size.ts";

/** A cell index, and so a tile, fits in this many bits. */
export const CELL_BITS = 7;

/** The rows or the columns of a grid. */
export interface Axis {
  readonly lineCount: number;
  /** The line that contains the blank's goal cell. */
  readonly blankGoalLine: number;
  /** The line of each cell, from 0. Padding has −1. */
  readonly lines: Int8Array;
}

/**
 * A position as the beam stores it: a byte for each cell, padded with zeros so that reading any of
 * the eight neighbours needs no bounds check. The blank is 0 too. A tile is numbered by its goal
 * cell, so goals differ only in the blank's goal cell. A solved 2x3:
 *
 *     0  0  0  0
 *     0  5  6  7      one column of padding serves both sides
 *     0  9 10  0
 *     0  0  0  0  0
 */
export interface Grid {
  readonly rows: Axis;
  readonly columns: Axis;
  /** The index offset from a cell to the one below it. */
  readonly stride: number;
  readonly tiles: Uint8Array;
  /** The cells that are not padding, in row-major order. */
  readonly cells: readonly number[];
  readonly blankCell: number;
  readonly blankGoalCell: number;
}

export function createGrid({ board, goal }: Position): Grid {
  const { size } = board;
  const stride = size.columnCount + 1;
  const cells = board.tiles.map((_, index) => stride + 1 + index + getRow(size, index));
  const tiles = new Uint8Array((size.rowCount + 2) * stride + 1);
  for (const [index, tile] of board.tiles.entries()) {
    if (tile !== BLANK) tiles[cells[index]] = cells[goal.goalIndexes[tile]];
  }
  const createAxis = (lineCount: number, getLine: typeof getRow): Axis => {
    const lines = new Int8Array(tiles.length).fill(-1);
    for (const [index, cell] of cells.entries()) lines[cell] = getLine(size, index);
    return { lineCount, blankGoalLine: getLine(size, goal.blankIndex), lines };
  };
  return {
    rows: createAxis(size.rowCount, getRow),
    columns: createAxis(size.columnCount, getColumn),
    stride,
    tiles,
    cells,
    blankCell: cells[board.blankIndex],
    blankGoalCell: cells[goal.blankIndex],
  };
}

export const isEdgeLine = ({ lineCount }: Axis, line: number): boolean =>
  line === 0 || line === lineCount - 1;

/** The depth of a line is its distance from the blank's goal line. */
export const getLineDepth = ({ blankGoalLine }: Axis, line: number): number =>
  Math.abs(line - blankGoalLine);
