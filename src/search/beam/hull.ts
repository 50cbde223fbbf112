import type { Grid } from "./grid.ts";

// A hull is packed as | area | height | width |. Height and width exclude the blank's goal line.
export const HULL_SIDE_BITS = 4;
export const HULL_AREA_SHIFT = 8;
export const HULL_SIDES_MASK = 0xff;

/** The hull of a solved board, and of no other. */
export const EMPTY_HULL = 0;

/** The number of columns from the lowest set bit to the highest. */
const getSpan = (columns: number) => Math.clz32(columns & -columns) - Math.clz32(columns) + 1;

/**
 * Measures the region that the blank must still visit: the staircase that joins the goal cells of
 * the misplaced tiles to the blank's. From `offset`, `words` has a bit set of such cells per row.
 *
 *     . . . . .
 *     . . . x o      x  the goal cell of a misplaced tile
 *     . x o o o      o  solved, but inside the hull
 *     . o x o B      B  the blank's goal cell
 */
export function measureHull({ rows, columns }: Grid, words: Int32Array, offset: number): number {
  const goalRow = rows.blankGoalLine;
  const goalColumnBit = 1 << columns.blankGoalLine;
  let above = 0;
  let below = 0;
  let area = 0;
  let height = 0;
  for (let row = 0; row < goalRow; row++) {
    above |= words[offset + row];
    if (above === 0) continue;
    area += getSpan(above | goalColumnBit);
    height++;
  }
  for (let row = rows.lineCount - 1; row > goalRow; row--) {
    below |= words[offset + row];
    if (below === 0) continue;
    area += getSpan(below | goalColumnBit);
    height++;
  }
  const width = getSpan(above | below | words[offset + goalRow] | goalColumnBit) - 1;
  return ((area + width) << HULL_AREA_SHIFT) | (height << HULL_SIDE_BITS) | width;
}
