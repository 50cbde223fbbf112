import { BLANK, type Board, isSameBoard, swapCells } from "../../puzzle/board.ts";
import { SlidebaseError } from "../../puzzle/error.ts";
import { getManhattanDistance, type Size } from "../../puzzle/size.ts";
import { checkMoveLimits } from "../limits.ts";
import { parseBoard } from "../parse-board.ts";
import { BOARD_MARK } from "./grammar.ts";

// Many solvers print the boards that they pass through, with or without the moves.

/**
 * Text within a line that may be a row or a whole board: a step number, which is neither; a packed
 * board; or cells and their separators, up to a closing bracket.
 */
const SEGMENT =
  /^ {0,9}\d+[.)] |\b(?:[\dxb_]{9,10}|[\da-f]{16})\b|(?:\b(?:[\dxb_]{1,8}|[\da-f]{4}|none|null)\b|-(?!-?-?>)|\((?!\w{1,20} ?[=:])|[ \t,;|/+.*#[{]){1,999}[\])}]{0,3}/gm;

const CELL = /\d+(?:\.\d*)?|\w+|[.*#]+|(?<![\w.*#-])-+(?!\d)/g;

const PACKED_CELL = /[\w.*#-]/g;

/** Bounds the time spent on a long list of tiles whose lines have the shape of rows. */
const MAX_FAILED_ATTEMPTS = 1000;

/** Whether `segment` has `cellCount` cells, packed or not, or one fewer and a gap for the blank. */
const hasCellCount = (segment: string, cellCount: number) =>
  [CELL, PACKED_CELL].some((cell) =>
    [0, 1].includes(cellCount - (segment.match(cell)?.length ?? 0)),
  );

/** Replaces each board of `size` in `text` by `BOARD_MARK` and its index. Line numbers are kept. */
export function extractBoards(text: string, size: Size, blank?: number) {
  const boards: Board[] = [];
  let failedAttempts = 0;
  const tryBoard = (source: string) => {
    if (failedAttempts > MAX_FAILED_ATTEMPTS + boards.length) return false;
    try {
      // In a flat list a final comma is no empty cell.
      const cells = source.includes("\n") ? source : source.replace(/^ *, (?=\S)|, *$/g, "");
      return boards.push(parseBoard(cells, { size, blank })) > 0;
    } catch (error) {
      if (!(error instanceof SlidebaseError)) throw error;
      failedAttempts++;
      return false;
    }
  };

  let output = "";
  let copiedEnd = 0;
  let rowStarts: number[] = [];
  let previousEnd = 0;
  for (const { 0: segment, index } of text.matchAll(SEGMENT)) {
    if (!/\d/.test(segment)) continue;
    const end = index + segment.length;
    const isRow = hasCellCount(segment, size.columnCount);
    if (!isRow || /[\p{L}:=>]/u.test(text.slice(previousEnd, index))) rowStarts = [];
    if (isRow) rowStarts.push(index);
    previousEnd = end;
    const starts = [hasCellCount(segment, size.cellCount) && index, rowStarts.at(-size.rowCount)];
    const start = starts.find(
      (start) => typeof start === "number" && tryBoard(text.slice(start, end)),
    );
    if (typeof start !== "number") continue;
    checkMoveLimits(boards.length - 1);
    const lineEnds = text.slice(start, end).replace(/[^\n]+/g, "");
    const prefix = text.slice(copiedEnd, start).replace(/(np\.)?array$/, "");
    output += `${prefix} ${BOARD_MARK}${boards.length - 1} ${lineEnds}`;
    copiedEnd = end;
    rowStarts = [];
  }
  output += text.slice(copiedEnd);
  // An arrow on a line of its own only leads from one board to the next.
  return { boards, text: boards.length > 0 ? output.replace(/^[ \t]*[↓→v][ \t]*$/gm, "") : output };
}

/** Each board that differs from its predecessor, with the tile that leads to it, or else `BLANK`. */
export function listTransitions(boards: readonly Board[], start: Board) {
  return boards.flatMap((board, index) => {
    const previous = boards[index - 1] ?? start;
    if (isSameBoard(board, previous)) return [];
    const isSuccessor =
      getManhattanDistance(board.size, previous.blankIndex, board.blankIndex) === 1 &&
      isSameBoard(swapCells(previous, previous.blankIndex, board.blankIndex), board);
    return { board, tile: isSuccessor ? previous.tiles[board.blankIndex] : BLANK };
  });
}
