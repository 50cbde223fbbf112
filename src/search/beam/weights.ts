// What the beam thinks of a board: the sum of the terms below. It is no lower bound, and ranks
// boards far better than one does. The weights were fitted to the lengths of solutions to random
// boards of many sizes. All are whole numbers, so that every engine finds the same moves.

/** A row or a column. */
export interface Line {
  /** 1 if it runs along the edge of the board, and otherwise 0. */
  readonly edge: number;
  /** Its distance from the blank's home. */
  readonly depth: number;
}

/** The way home of one of two neighbours. `along` points from the first to the second. */
export interface Heading {
  readonly along: number;
  readonly aside: number;
}

/**
 * A tile that has this far to go to its home, in `row` and `col`. The distance is squared, so that
 * no tile straggles. Homes on an edge have fewer ways in, and those far from the blank's home must
 * be filled first, so both count for more.
 */
export function tileCost(down: number, right: number, row: Line, col: Line): number {
  const squared = down * down + right * right;
  if (squared === 0) return 0;
  const weight = 8 + 7 * (row.edge + col.edge) + row.depth + col.depth;
  const edgesToReach = (down === 0 ? 0 : row.edge) + (right === 0 ? 0 : col.edge);
  return weight * squared + 22 * edgesToReach;
}

/** Two neighbours. Tiles that flow the same way, or round a bend, share one trip of the blank. */
export function pairCost(a: Heading, b: Heading): number {
  const closing = Math.max(0, a.along - b.along);
  const turning = Math.abs(b.aside) * a.along - Math.abs(a.aside) * b.along;
  const isHeadOn = a.along > 0 && b.along < 0 && a.aside === 0 && b.aside === 0;
  // A swap of two neighbours takes the most moves for the distance that it covers.
  const passing = isHeadOn ? 160 - 31 * closing : 0;
  return 23 * closing - 4 * turning + passing + blocking(a.along, b) + blocking(-b.along, a);
}

/** A solved tile, in the way of a neighbour that has this many steps to go in its direction. */
const blocking = (steps: number, { along, aside }: Heading) =>
  steps > 0 && along === 0 && aside === 0 ? 40 - 9 * steps : 0;

/** Two tiles that are in this, their own line, but in the wrong order: a linear conflict. */
export const conflictCost = ({ edge, depth }: Line): number => 24 + 52 * edge + 7 * depth;

/** The blank is better off far from its home, since that is where the work must end first. */
export const blankCost = (row: Line, col: Line): number => -15 * (row.depth + col.depth);

/** The unsolved part of the board, by its area and by its width plus its height. */
export const hullCost = (area: number, extent: number): number => 6 * area + 72 * extent;
