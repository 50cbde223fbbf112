import { BLANK, type Board, formatBoard } from "../../puzzle/board.ts";
import { convertDirection, type Direction, MOVES, type Notation } from "../../puzzle/moves.ts";
import { getColumn, getRow } from "../../puzzle/size.ts";
import { checkMoveLimits } from "../limits.ts";
import { listTransitions } from "./boards.ts";

// Converts each kind of move list to the blank's directions.

/** The conventions that a move list does not state. */
export interface MoveSettings {
  readonly direction?: Direction;
  /** With `runs`, a tile's number also slides every tile between it and the blank. */
  readonly notation?: Notation;
  /** The number that stands for the blank, where the moves include boards. */
  readonly blank?: number;
}

export interface ParsedMoves {
  /** The blank's directions. A list of tiles or boards has them only for its legal prefix. */
  readonly letters: string;
  /** The number of single-tile moves that were given. */
  readonly length: number;
  /** Whether `letters` depends on the `direction` setting. */
  readonly usesDirection?: boolean;
  /** The tile or board that follows the legal prefix. */
  readonly illegalMove?: string;
  readonly boards?: readonly Board[];
  readonly claimsUnsolvable?: true;
}

export const UNSOLVABLE_CLAIM: ParsedMoves = { letters: "", length: 0, claimsUnsolvable: true };

export const DIRECTION_WORDS = ["down", "left", "right", "up"];

export function resolveLetters(letters: string, direction?: Direction): ParsedMoves {
  checkMoveLimits(letters.length);
  const { length } = letters;
  return { letters: convertDirection(letters, direction), length, usesDirection: true };
}

/** `directions` has, for each tile, the letters in which it may slide. */
export function resolveTiles(
  tiles: readonly number[],
  start: Board,
  notation?: Notation,
  directions: readonly (string | undefined)[] = [],
): ParsedMoves {
  checkMoveLimits(tiles.length);
  const { size } = start;
  const cells = start.tiles.slice();
  let { blankIndex } = start;
  let letters = "";
  for (let index = 0; index < tiles.length; index++) {
    const tileIndex = cells.indexOf(tiles[index]);
    const rowOffset = getRow(size, tileIndex) - getRow(size, blankIndex);
    const columnOffset = getColumn(size, tileIndex) - getColumn(size, blankIndex);
    const runLength = rowOffset && columnOffset ? 0 : Math.abs(rowOffset + columnOffset);
    const letter = rowOffset ? (rowOffset > 0 ? "d" : "u") : columnOffset > 0 ? "r" : "l";
    const stated = directions[index];
    const agrees = !stated || stated.includes(convertDirection(letter, "tile"));
    if (!agrees || runLength === 0 || (runLength > 1 && notation !== "runs")) {
      const suffix = stated ? ` ${DIRECTION_WORDS[MOVES.indexOf(stated[0])]}` : "";
      const length = letters.length + tiles.length - index;
      return { letters, length, illegalMove: `tile ${tiles[index]}${suffix}` };
    }
    const offset = (tileIndex - blankIndex) / runLength;
    for (; blankIndex !== tileIndex; blankIndex += offset) {
      cells[blankIndex] = cells[blankIndex + offset];
      letters += letter;
    }
    cells[blankIndex] = BLANK;
    checkMoveLimits(letters.length);
  }
  return { letters, length: letters.length };
}

export function resolveBoards(boards: readonly Board[], start: Board): ParsedMoves {
  const transitions = listTransitions(boards, start);
  const tiles = transitions.map(({ tile }) => tile);
  const { letters, length } = resolveTiles(tiles, start);
  const illegal = transitions[letters.length];
  return { letters, length, boards, illegalMove: illegal && `to ${formatBoard(illegal.board)}` };
}
