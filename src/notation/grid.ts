import { SlidebaseError } from "../puzzle/error.ts";
import { MAX_SIDE } from "../puzzle/size.ts";
import { checkBoardLength } from "./limits.ts";
import { unpackCells } from "./packed.ts";
import { type Rows, splitColumns, splitRow, splitRows } from "./rows.ts";
import { normalizeText } from "./tokenizer.ts";

/** A board's cells as they were written, not yet validated. */
export interface Grid {
  readonly rows: Rows;
  /** Whether each character was parsed as a cell. */
  readonly isPacked?: boolean;
  /** The stated size: a side's length, or rows and columns, with 0 for one that is not stated. */
  readonly sides?: readonly number[];
  /** Whether `sides` was written as `3x2`, which some programs write with the columns first. */
  readonly isUnordered?: boolean;
}

export const isBlankMark = (cell: string): boolean =>
  /^(0+\.?|([xb_.*#-])\2?|-1\.?|none|null)$/.test(cell);

export const parseCellNumber = (cell: string): number | undefined =>
  /^(\d+|-1)\.?$/.test(cell) ? Number(cell) : undefined;

export const isRagged = ({ rows }: Grid): boolean =>
  rows.some((row) => row.length !== rows[0].length);

export function parseGrid(lines: readonly string[]): Grid {
  const text = lines.join("\n");
  const prefix = /^\s*(\d+)[x×](\d+) ?:/.exec(text);
  if (!prefix) return parseWithSizeLine(splitRows(lines));
  const grid = parseRows(splitRows(text.slice(prefix[0].length).split("\n")));
  return { ...grid, sides: prefix.slice(1).map(Number), isUnordered: true };
}

/**
 * One or two numbers alone on the first line are the size, unless they could be the first row.
 * They could not where they are tiles again below, or where the rows are too wide.
 */
function parseWithSizeLine(rows: readonly string[]): Grid {
  const match = /^[\s,;]*(\d\d?)(?:[\s,;x×]+(\d\d?))?[\s,;]*$/.exec(rows[0] ?? "");
  if (!match || rows.length < 2) return parseRows(rows);
  const sides = match.slice(1).filter(Boolean).map(Number);
  const below = parseRows(rows.slice(1));
  const tiles = below.rows.flat().map(Number);
  const isAsWritten = !below.isPacked && below.rows.length === rows.length - 1;
  const isTooWide = isAsWritten && below.rows[0].length > sides.length + 1;
  return isTooWide || sides.every((side) => tiles.includes(side))
    ? { ...below, sides }
    : parseRows(rows);
}

function parseRows(texts: readonly string[]): Grid {
  const { rows: cells, isPacked } = unpackCells(texts.map(splitRow));
  const hasBlank = cells.some((row) => row.some(isBlankMark));
  const rows = trimMargins(cells, hasBlank);
  const aligned = !hasBlank && (isPacked || isRagged({ rows })) && splitColumns(texts);
  if (aligned) return { rows: aligned };
  return { rows: rows.every((row) => row.length === 1) ? [rows.flat()] : rows, isPacked };
}

/** Drops the empty cells around a board, but not one that may be its blank. */
function trimMargins(rows: Rows, hasBlank: boolean): Rows {
  if (!hasBlank && rows.length === 1) return rows;
  const before = rows.map((row) => row.findIndex(Boolean));
  const after = rows.map((row) => row.length - 1 - row.findLastIndex(Boolean));
  const [left, right] = [before, after].map((counts) =>
    hasBlank ? counts : counts.fill(counts.reduce((a, b) => Math.min(a, b), Infinity)),
  );
  return rows.map((row, index) => row.slice(left[index], row.length - right[index]));
}

export function convertArrayToGrid(array: readonly unknown[]): Grid {
  const isTooLong = (list: unknown) => Array.isArray(list) && list.length > MAX_SIDE ** 2;
  if (isTooLong(array) || array.some(isTooLong)) {
    throw new SlidebaseError("too-large", "The array is too large: a board is at most 10x10.");
  }
  const lists: readonly (readonly unknown[])[] = array.every(Array.isArray) ? array : [array];
  const rows = Array.from(lists, (row) => Array.from(row ?? [], formatCell));
  checkBoardLength(rows.flat().reduce((length, cell) => length + cell.length, 0));
  return { rows: rows.map((row) => row.map((cell) => normalizeText(cell).trim())) };
}

function formatCell(cell: unknown): string {
  if (typeof cell === "string" || typeof cell === "number" || cell === null) return String(cell);
  throw new SlidebaseError("bad-board", "An array must hold only tiles, or only rows of tiles.");
}
