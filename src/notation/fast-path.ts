import { BLANK, type Board, createBoard, SLASH, X, ZERO } from "../puzzle/board.ts";
import { getSize, MAX_SIDE, type Size, THREE_BY_THREE } from "../puzzle/size.ts";
import { isAtMost } from "../util/bits.ts";

// Nearly all input comes from programs: the canonical format, or plain numbers in a text or an array.
// It is parsed here ten times faster than by the general parser, which handles all else, and errors.

/** The board, if `input` is in one of those forms. `size` shapes a flat list, and is not checked. */
export function parseCleanBoard(input: unknown, size?: Size): Board | undefined {
  if (typeof input !== "string")
    return Array.isArray(input) ? parseNumberArray(input, size) : undefined;
  return input.length === 9 ? parseNineCharacters(input) : parseNumberText(input, size);
}

const NOT_A_TILE = 9;

function createTileTable(): Uint8Array {
  const table = new Uint8Array(128).fill(NOT_A_TILE);
  for (const char of "012345678xX") table[char.charCodeAt(0)] = Number(char) || BLANK;
  return table;
}

const TILE_OF_CHAR = /* @__PURE__ */ createTileTable();

/** The tile that a character stands for on a 3x3 board. */
export const getTileOfCharCode = (code: number): number =>
  code < 128 ? TILE_OF_CHAR[code] : NOT_A_TILE;

/** The bit set of the tiles of a 3x3 board. */
export const ALL_TILES_MASK = 0b111_111_111;

function parseNineCharacters(text: string): Board | undefined {
  const tiles = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let tileMask = 0;
  let blankIndex = 0;
  for (let cell = 0; cell < 9; cell++) {
    const tile = getTileOfCharCode(text.charCodeAt(cell));
    tiles[cell] = tile;
    tileMask |= 1 << tile;
    blankIndex += cell * isAtMost(tile, BLANK);
  }
  if (tileMask !== ALL_TILES_MASK) return undefined;
  return {
    size: THREE_BY_THREE,
    tiles,
    blankIndex,
    text: text.charCodeAt(blankIndex) === X ? text : undefined,
  };
}

/** Commas or else spaces between the cells, and a slash or a line end between any rows. */
const NUMBERS = /^(?:x|[1-9]?\d)(?=([, ]))(?:(?:\1|[/\n])(?:x|[1-9]?\d)){3,99}$/;

const LINE_FEED = 0x0a;

function parseNumberText(text: string, size?: Size): Board | undefined {
  if (!NUMBERS.test(text)) return undefined;
  const tiles: number[] = [];
  let rowCount = 0;
  let columnCount = 0;
  for (let index = 0, tile = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : SLASH;
    // Every separator's character code is below those of the digits and `x`.
    if (code >= ZERO) {
      tile = code === X ? BLANK : tile * 10 + code - ZERO;
      continue;
    }
    tiles.push(tile);
    tile = 0;
    if (code !== SLASH && code !== LINE_FEED) continue;
    columnCount ||= tiles.length;
    if (tiles.length !== ++rowCount * columnCount) return undefined;
  }
  return createValidBoard(tiles, rowCount, size);
}

function parseNumberArray(array: readonly unknown[], size?: Size): Board | undefined {
  const rows = Array.isArray(array[0]) ? array : [array];
  const { length: columnCount } = rows[0] as unknown[];
  if (rows.length > MAX_SIDE || columnCount > MAX_SIDE ** 2) return undefined;
  const tiles: number[] = [];
  for (const row of rows) {
    if (!Array.isArray(row) || row.length !== columnCount) return undefined;
    for (const cell of row) {
      if (!Number.isInteger(cell) || cell < 0 || cell >= MAX_SIDE ** 2) return undefined;
      // This also turns -0 into 0.
      tiles.push(cell | 0);
    }
  }
  return createValidBoard(tiles, rows.length, size);
}

const isSide = (length: number) => Number.isInteger(length) && length >= 2 && length <= MAX_SIDE;

function createValidBoard(
  tiles: number[],
  writtenRowCount: number,
  size?: Size,
): Board | undefined {
  const rowCount =
    writtenRowCount > 1 ? writtenRowCount : (size?.rowCount ?? Math.sqrt(tiles.length));
  const columnCount = tiles.length / rowCount;
  const isMissing = tiles.map(() => true);
  for (const tile of tiles) isMissing[tile] = false;
  const isBoard = isSide(rowCount) && isSide(columnCount) && !isMissing.includes(true);
  return isBoard ? createBoard(getSize(rowCount, columnCount), tiles) : undefined;
}
