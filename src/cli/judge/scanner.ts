import { ALL_TILES_MASK, getTileOfCharCode } from "../../notation/fast-path.ts";
import { parseBoard } from "../../notation/parse-board.ts";
import { BLANK, type Board } from "../../puzzle/board.ts";
import { SlidebaseError } from "../../puzzle/error.ts";
import { THREE_BY_THREE } from "../../puzzle/size.ts";
import { isAtMost } from "../../util/bits.ts";

const LINE_FEED = 10;
const SPACE = 32;
const CELL_COUNT = 9;

/** Finds 3x3 boards in a stream of text: nine characters each, with any whitespace between. */
export class BoardScanner {
  /** The current line number. */
  line = 1;
  /** The first `cellCount` are the characters of the current board. */
  private readonly charCodes = new Uint8Array(CELL_COUNT);
  private cellCount = 0;
  private readonly onBoard: (board: Board) => void;

  constructor(onBoard: (board: Board) => void) {
    this.onBoard = onBoard;
  }

  scan(text: string): void {
    const isAscii = Buffer.byteLength(text) === text.length;
    const bytes = Buffer.from(isAscii ? text : toAscii(text), "latin1");
    const { charCodes } = this;
    let { cellCount } = this;
    for (let index = 0; index < bytes.length; index++) {
      const code = bytes[index];
      if (code === LINE_FEED) this.line++;
      if (code <= SPACE) continue;
      charCodes[cellCount++] = code;
      if (cellCount < CELL_COUNT) continue;
      cellCount = 0;
      this.onBoard(parseCharCodes(charCodes));
    }
    this.cellCount = cellCount;
  }

  finish(): void {
    if (this.cellCount === 0) return;
    const message = `The input ends inside a board, after ${this.cellCount} of its 9 cells.`;
    throw new SlidebaseError("bad-board", message);
  }
}

/** Any format but the canonical one goes to the general parser, which also words the errors. */
function parseCharCodes(charCodes: Uint8Array): Board {
  const tiles = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let tileMask = 0;
  let blankIndex = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const tile = getTileOfCharCode(charCodes[cell]);
    tiles[cell] = tile;
    tileMask |= 1 << tile;
    // Branchless, since the blank's cell is unpredictable.
    blankIndex += cell * isAtMost(tile, BLANK);
  }
  return tileMask === ALL_TILES_MASK
    ? { size: THREE_BY_THREE, tiles, blankIndex }
    : parseBoard([...String.fromCharCode(...charCodes)]);
}

/** A character with no ASCII equivalent becomes `?`. */
const toAscii = (text: string) =>
  text.replace(/[^\0-\x7f]/gu, (char) =>
    /\s/.test(char) ? " " : (/^[!-~]$/.exec(char.normalize("NFKC"))?.[0] ?? "?"),
  );
