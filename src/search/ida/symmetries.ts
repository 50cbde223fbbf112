import { type Board, createBoard } from "../../puzzle/board.ts";
import { createGoal, type Goal, type Position } from "../../puzzle/goal.ts";
import { applyMoves } from "../../puzzle/moves.ts";
import { getColumn, getRow, isHorizontalMove, OUTSIDE, type Size } from "../../puzzle/size.ts";
import {
  encodeSlide,
  evaluatePattern,
  type PatternSpace,
} from "../../tables/patterns/pattern-space.ts";

// A PDB assumes no more columns than rows, and the goal's blank at index 0. A symmetry reflects or
// transposes a board so that the corner nearest to its goal's blank is index 0. A square has two
// such symmetries, each the transpose of the other.

/** Maps a cell of the board to a cell of the PDB. */
export type Symmetry = (cell: number) => number;

export interface LoadedDatabase {
  readonly space: PatternSpace;
  readonly patterns: readonly (readonly number[])[];
  readonly tables: readonly Uint8Array[];
}

/** The value of a PDB under one symmetry, and the state of each of its patterns. */
export interface PatternValues {
  readonly states: number[];
  readonly value: number;
}

/** The offset of the far slides in the result of `listSlides`. */
export const FAR_SLIDES_OFFSET = 64;

/** A slide's highest bit is the index of its symmetry. */
const SYMMETRY_SHIFT = 31;

export function listSymmetries({ size, blankIndex }: Goal): Symmetry[] {
  const { rowCount, columnCount } = size;
  const createReflection = (getLine: typeof getRow, lineCount: number) => (cell: number) =>
    2 * getLine(size, blankIndex) < lineCount
      ? getLine(size, cell)
      : lineCount - 1 - getLine(size, cell);
  const reflectRow = createReflection(getRow, rowCount);
  const reflectColumn = createReflection(getColumn, columnCount);
  const reflect: Symmetry = (cell) => reflectRow(cell) * columnCount + reflectColumn(cell);
  const transpose: Symmetry = (cell) => reflectColumn(cell) * rowCount + reflectRow(cell);
  if (rowCount === columnCount) return [reflect, transpose];
  return [rowCount > columnCount ? reflect : transpose];
}

/**
 * For each edge, its slide under the near symmetry and under the far one. The near symmetry is the
 * one in which the slide is horizontal.
 */
export function listSlides(
  { neighbors }: Size,
  databaseSize: Size,
  symmetries: readonly Symmetry[],
): Int32Array {
  const slides = new Int32Array(2 * FAR_SLIDES_OFFSET);
  for (const [edge, from] of neighbors.entries()) {
    if (from === OUTSIDE) continue;
    const to = edge >> 2;
    const [first, second] = [symmetries[0], symmetries.at(-1) as Symmetry].map(
      (mapCell, index) =>
        (index << SYMMETRY_SHIFT) | encodeSlide(databaseSize, mapCell(from), mapCell(to)),
    );
    const isSecondNear = symmetries.length > 1 && !isHorizontalMove(from, to);
    [slides[edge], slides[FAR_SLIDES_OFFSET | edge]] = isSecondNear
      ? [second, first]
      : [first, second];
  }
  return slides;
}

export const getSymmetryIndex = (slide: number): number => slide >>> SYMMETRY_SHIFT;

/**
 * If the goal's blank is not in a corner, the lookup is for the goal with its blank moved there.
 * Those moves are subtracted, which keeps the value admissible by the triangle inequality.
 */
export function evaluateSymmetry(
  { board, goal }: Position,
  mapCell: Symmetry,
  { space, patterns, tables }: LoadedDatabase,
): PatternValues {
  const { size } = space;
  const transformBoard = ({ tiles }: Board) => {
    const mappedTiles = tiles.slice();
    for (let cell = 0; cell < size.cellCount; cell++) mappedTiles[mapCell(cell)] = tiles[cell];
    return createBoard(size, mappedTiles);
  };
  const blankIndex = mapCell(goal.blankIndex);
  const movesToCorner =
    "u".repeat(getRow(size, blankIndex)) + "l".repeat(getColumn(size, blankIndex));
  const { goalIndexes } = createGoal(applyMoves(transformBoard(goal), movesToCorner).end);
  const relabeledBoard = transformBoard(board).tiles.map((tile) => goalIndexes[tile]);

  const values = patterns.map((pattern, index) =>
    evaluatePattern(space, tables[index], pattern, relabeledBoard),
  );
  return {
    states: values.map(({ state }) => state),
    value: values.reduce((sum, { distance }) => sum + distance, -movesToCorner.length),
  };
}
