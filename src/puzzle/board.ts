import { type Size, THREE_BY_THREE } from "./size.ts";

export const BLANK = 0;

/** Tiles in row-major order: each of 1 to `cellCount − 1` once, and 0 for the blank. */
export interface Board {
  readonly size: Size;
  readonly tiles: readonly number[];
  /** The index of the blank in `tiles`. */
  readonly blankIndex: number;
  /** The canonical format, if it is already known. */
  readonly text?: string;
}

/** `tiles` is not validated. User input goes through `parseBoard`. */
export const createBoard = (size: Size, tiles: readonly number[]): Board => ({
  size,
  tiles,
  blankIndex: tiles.indexOf(BLANK),
});

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.size === b.size && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

/** The board with the contents of two cells exchanged. */
export function swapCells({ size, tiles }: Board, a: number, b: number): Board {
  return createBoard(size, tiles.with(a, tiles[b]).with(b, tiles[a]));
}

/** The character codes of the canonical format. */
export const [COMMA, SLASH, ZERO, X] = Array.from(",/0x", (char) => char.charCodeAt(0));

const TILE_CHAR_CODES = Array.from("x12345678", (char) => char.charCodeAt(0));

/** The canonical format: `23415x768` for 3x3, and `4,1,2/5,x,3` for every other size. */
export function formatBoard({ size, tiles, text }: Board): string {
  if (text !== undefined) return text;
  if (size === THREE_BY_THREE) {
    const getCode = (cell: number) => TILE_CHAR_CODES[tiles[cell]];
    // biome-ignore format: three rows of three
    return String.fromCharCode(
      getCode(0), getCode(1), getCode(2),
      getCode(3), getCode(4), getCode(5),
      getCode(6), getCode(7), getCode(8),
    );
  }
  // Concatenation would create a rope string, which takes twenty times the memory.
  const codes: number[] = [];
  for (let cell = 0; cell < size.cellCount; cell++) {
    const tile = tiles[cell];
    if (cell > 0) codes.push(cell % size.columnCount === 0 ? SLASH : COMMA);
    if (tile >= 10) codes.push(ZERO + Math.floor(tile / 10));
    codes.push(tile === BLANK ? X : ZERO + (tile % 10));
  }
  return String.fromCharCode(...codes);
}
