// A board while it is being entered. Its text is the only state; the editor rewrites that text.

import { parsePosition } from "../../notation/parse-position.ts";
import { BLANK } from "../../puzzle/board.ts";
import { parseSize, type Size } from "../../puzzle/size.ts";
import { tryParse } from "./try-parse.ts";

/** Tiles in row-major order, with `undefined` for a cell that is not entered yet. */
export type Cells = readonly (number | undefined)[];

export interface Draft {
  readonly size: Size;
  readonly cells: Cells;
  readonly isValid: boolean;
  /** Why a text that has all its cells is not a board. */
  readonly error?: string;
}

const EMPTY_CELL_MARK = "?";

/** Up to this many cells, each tile is one character, so separators are optional. */
const MAX_PACKED_CELLS = 10;

const tokenize = (text: string): string[] => text.match(/[^\s,;/|[\](){}"']+/g) ?? [];

/** The size of a valid board, or else the square that has as many cells as `text` has tokens. */
export function inferSize(text: string): Size | undefined {
  const tokens = tokenize(text);
  if (tokens.includes(EMPTY_CELL_MARK)) return;
  return (
    tryParse(() => parsePosition(text).board.size) ??
    tryParse(() => parseSize(String(Math.sqrt(tokens.length))))
  );
}

export function parseDraft(text: string, size: Size): Draft {
  const { cellCount } = size;
  const board = tryParse(() => parsePosition(text, { size }).board);
  if (board) return { size, cells: board.tiles, isValid: true };

  const words = tokenize(text);
  const isPacked = cellCount <= MAX_PACKED_CELLS && words.length <= size.rowCount;
  const tokens = isPacked ? [...words.join("")] : words;
  const cells = Array.from({ length: cellCount }, (_, cell) => parseTile(tokens[cell], cellCount));
  const lastToken = tokens.at(-1) ?? "";
  // The final 1 of a text may become the 15 that is missing.
  const isMidNumber =
    tokens.length === cellCount &&
    text.endsWith(lastToken) &&
    listMissingTiles(cells).some((tile) => String(tile).startsWith(lastToken));
  const isComplete = tokens.length >= cellCount && !tokens.includes(EMPTY_CELL_MARK);
  const error = isComplete && !isMidNumber ? describeError(tokens, cells) : undefined;
  return { size, cells, isValid: false, error };
}

function parseTile(token = "", cellCount: number): number | undefined {
  if (/^[x_]$/i.test(token)) return BLANK;
  return /^\d+$/.test(token) && Number(token) <= cellCount ? Number(token) % cellCount : undefined;
}

const listMissingTiles = (cells: Cells): number[] =>
  [...cells.keys()].filter((tile) => !cells.includes(tile));

const nameTile = (tile?: number) => (tile === BLANK ? "the gap" : String(tile));

function describeError(tokens: string[], cells: Cells): string {
  if (tokens.length > cells.length) {
    return `The text has ${tokens.length} cells, but this size has ${cells.length}.`;
  }
  const unknownIndex = cells.indexOf(undefined);
  if (unknownIndex >= 0)
    return `“${tokens[unknownIndex].slice(0, 12)}” is not a tile of this size.`;
  const duplicate = cells.find((tile, cell) => cells.indexOf(tile) !== cell);
  if (duplicate === undefined) return "The rows of the text do not match this size.";
  return `You have ${nameTile(duplicate)} twice, and ${nameTile(listMissingTiles(cells)[0])} is missing.`;
}

/** One line a row, in aligned columns. A draft with no tile is "". */
export function formatCells(cells: Cells, { columnCount, rowCount, cellCount }: Size): string {
  if (cells.every((tile) => tile === undefined)) return "";
  const width = String(cellCount - 1).length;
  const tokens = cells.map((tile) =>
    String(tile === BLANK ? "x" : (tile ?? EMPTY_CELL_MARK)).padStart(width),
  );
  return Array.from({ length: rowCount }, (_, row) =>
    tokens.slice(row * columnCount, (row + 1) * columnCount).join(" "),
  ).join("\n");
}

export const swapDraftCells = (cells: Cells, a: number, b: number): Cells =>
  cells.with(a, cells[b]).with(b, cells[a]);

/** Puts `tile` in `cell`, by a swap if it is used elsewhere, and fills a single remaining cell. */
export function putTile(cells: Cells, cell: number, tile: number): Cells {
  const source = cells.indexOf(tile);
  const placed = source < 0 ? cells.with(cell, tile) : swapDraftCells(cells, cell, source);
  const missing = listMissingTiles(placed);
  const emptyCell = placed.indexOf(undefined);
  return missing.length === 1 && emptyCell >= 0 ? placed.with(emptyCell, missing[0]) : placed;
}
