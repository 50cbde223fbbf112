import { memoize } from "../util/memoize.ts";
import { quote, SlidebaseError } from "./error.ts";

export const MAX_SIDE = 10;

/** The neighbor of a cell in a direction that leaves the board. */
export const OUTSIDE = -1;

/** The shape of a board. There is one object for each, so sizes compare with `===`. */
export interface Size {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly cellCount: number;
  readonly name: string;
  /** For each edge, `cell * 4 + move`, the cell that it leads to. */
  readonly neighbors: Int8Array;
}

const internSize = memoize((rowCount: number) =>
  memoize((columnCount: number): Size => {
    const cellCount = rowCount * columnCount;
    const neighbors = new Int8Array(cellCount * 4).fill(OUTSIDE);
    for (let cell = 0; cell < cellCount; cell++) {
      if (cell + columnCount < cellCount) neighbors[cell * 4] = cell + columnCount;
      if (cell % columnCount > 0) neighbors[cell * 4 + 1] = cell - 1;
      if (cell % columnCount < columnCount - 1) neighbors[cell * 4 + 2] = cell + 1;
      if (cell >= columnCount) neighbors[cell * 4 + 3] = cell - columnCount;
    }
    return { rowCount, columnCount, cellCount, name: `${rowCount}x${columnCount}`, neighbors };
  }),
);

export function getSize(rows: number, cols: number): Size {
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw new SlidebaseError(
      "too-large",
      `Size ${rows}x${cols} is too large: a side is at most 10.`,
    );
  }
  if (rows < 2 || cols < 2) {
    throw new SlidebaseError(
      "bad-parameter",
      `Size ${rows}x${cols} is too small: a side is at least 2.`,
    );
  }
  return internSize(rows)(cols);
}

export const THREE_BY_THREE = getSize(3, 3);

/** Parses `2x4` as two rows of four, and `4` as `4x4`. */
export function parseSize(text: string): Size {
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  if (!match) {
    const message = `Invalid size ${quote(text)}. Write rows by columns, such as 3x3 or 2x4.`;
    throw new SlidebaseError("bad-parameter", message);
  }
  return getSize(Number(match[1]), Number(match[2] ?? match[1]));
}

export const getRow = ({ columnCount }: Size, cell: number): number =>
  Math.floor(cell / columnCount);

export const getColumn = ({ columnCount }: Size, cell: number): number => cell % columnCount;

/** Whether two adjacent cells are in one row. */
export const isHorizontalMove = (a: number, b: number): boolean => Math.abs(a - b) === 1;

/** The Manhattan distance between the cells `a` and `b`. */
export const getManhattanDistance = (size: Size, a: number, b: number): number =>
  Math.abs(getRow(size, a) - getRow(size, b)) + Math.abs(getColumn(size, a) - getColumn(size, b));
