import type { Board } from "../puzzle/board.ts";
import { parseCleanBoard } from "./fast-path.ts";
import { convertArrayToGrid, type Grid } from "./grid.ts";
import { createBoardError, splitLines } from "./lines.ts";
import { parseLetterRows } from "./packed.ts";
import { listSegments } from "./segments.ts";
import { selectGrid } from "./select-grid.ts";
import { parseStatements, type Source } from "./statements.ts";
import { type BoardSettings, convertToBoard } from "./tiles.ts";

/** A cell of a board given as an array. The blank is `0`, `null` or a mark such as `"x"`. */
export type CellInput = number | string | null;

/** A board as text in any common form, or as an array, flat or of rows. */
export type BoardInput = string | readonly CellInput[] | readonly (readonly CellInput[])[];

/** The board, if the fast path parses it and it agrees with `settings`. */
export function tryFastPath(input: unknown, { size, blank }: BoardSettings): Board | undefined {
  const board = blank === undefined ? parseCleanBoard(input, size) : undefined;
  return board && board.size === (size ?? board.size) ? board : undefined;
}

/** Parses a board, with any size that it states. Of a start and a goal, this is the start. */
export function parseBoard(input: unknown, settings: BoardSettings = {}): Board {
  const clean = tryFastPath(input, settings);
  if (clean) return clean;
  const { board, goal, sides } = parseStatements(input);
  return parseSource(board ?? goal, settings, sides);
}

/** The general parser: text → lines → segments → a grid of cells → tiles. */
export function parseSource(
  source: Source | undefined,
  { size, blank }: BoardSettings,
  sides?: readonly number[],
): Board {
  const settings = { size, blank: source?.isCanonical ? undefined : blank };
  const grid = convertToGrid(source ? source.value : "", settings.blank);
  const board = convertToBoard(sides ? { ...grid, sides, isUnordered: false } : grid, settings);
  // A size line above the rows must agree with the stated size too.
  return sides && grid.sides ? convertToBoard(grid, { ...settings, size: board.size }) : board;
}

function convertToGrid(value: unknown, blank?: number): Grid {
  if (Array.isArray(value)) return convertArrayToGrid(value);
  if (typeof value !== "string")
    throw createBoardError("A board must be text, such as 23415x768, or an array.");
  const lines = splitLines(value);
  const rows = parseLetterRows(lines);
  return rows ? { rows } : selectGrid(listSegments(lines), blank);
}
