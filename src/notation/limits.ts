import { SlidebaseError } from "../puzzle/error.ts";

/** In UTF-16 code units. */
export const MAX_BOARD_TEXT_LENGTH = 65_536;

/** In UTF-16 code units: enough for `MAX_MOVE_COUNT` moves as words. */
export const MAX_MOVES_TEXT_LENGTH = 2_097_152;

export const MAX_MOVE_COUNT = 100_000;

/** A move may come with a step label, a count and a board. This bounds a list before it is resolved. */
export const MAX_ITEMS_PER_MOVE = 4;

export function checkBoardLength(textLength: number): void {
  if (textLength > MAX_BOARD_TEXT_LENGTH) {
    throw new SlidebaseError("too-large", "A board's text is at most 64 KiB. Pass one board.");
  }
}

export function checkMoveLimits(moveCount: number, textLength = 0): void {
  if (moveCount > MAX_MOVE_COUNT || textLength > MAX_MOVES_TEXT_LENGTH) {
    throw new SlidebaseError("too-large", "A move list is at most 100,000 moves, in 2 MiB.");
  }
}
