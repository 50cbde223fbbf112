import { BLANK, type Board, swapCells } from "./board.ts";
import { OUTSIDE } from "./size.ts";

/** The blank's directions, sorted. A move is one of these letters, or in a search its index. */
export const MOVES = "dlru";

/** Whose direction a move letter gives: the blank's, or that of the tile that slides. */
export type Direction = "blank" | "tile";

/** How moves are written: a letter for each, or a run of equal moves at a time. */
export type Notation = "letters" | "runs";

export const invertMove = (move: number): number => 3 - move;

/** A lookup table of four signed bytes, packed in one word. It is faster than an array. */
const getPackedByte = (move: number, word: number) => (word << (move << 3)) >> 24;

const LETTER_CODES = [...MOVES].reduce((word, letter) => (word << 8) | letter.charCodeAt(0), 0);

export const getMoveCharCode = (move: number): number => getPackedByte(move, LETTER_CODES);

/** What a move adds to the blank's index: `columnCount`, −1, 1 or `−columnCount`. */
export const getMoveOffset = (move: number, columnCount: number): number =>
  getPackedByte(move, (columnCount << 24) | 0xff0100 | (-columnCount & 0xff));

const MOVE_OF_CHAR = new Uint8Array(128);
for (let move = 0; move < 4; move++) MOVE_OF_CHAR[MOVES.charCodeAt(move)] = move;

export const getMoveAt = (moves: string, index: number): number =>
  MOVE_OF_CHAR[moves.charCodeAt(index)];

export const formatMoves = (moves: readonly number[]): string =>
  moves.map((move) => MOVES[move]).join("");

/** Converts the blank's moves to those of `direction`. It is its own inverse. */
export function convertDirection(moves: string, direction: Direction = "blank"): string {
  if (direction === "blank") return moves;
  return moves.replace(/./g, (_, index) => MOVES[invertMove(getMoveAt(moves, index))]);
}

/** Run-length encoding, as simulators write moves: `R2D3L` for `rrdddl`. */
export const formatRuns = (moves: string): string =>
  moves.replace(/(.)\1+/g, (run, move) => move + run.length).toUpperCase();

/** One legal move, the tile that it slides and the resulting board. */
export interface Successor {
  readonly move: string;
  readonly tile: number;
  readonly board: Board;
}

/** Every legal move, in lexicographic order. */
export function listSuccessors(board: Board): Successor[] {
  const successors: Successor[] = [];
  for (let move = 0; move < 4; move++) {
    const cell = board.size.neighbors[board.blankIndex * 4 + move];
    if (cell === OUTSIDE) continue;
    successors.push({
      move: MOVES[move],
      tile: board.tiles[cell],
      board: swapCells(board, board.blankIndex, cell),
    });
  }
  return successors;
}

/** Moves as letters for the blank, or as the numbers of the tiles to slide. */
export type MoveList = string | readonly number[];

/** Applies `moves` up to the first illegal one. `movedTiles` has the tile of each legal move. */
export function applyMoves(board: Board, moves: MoveList): { end: Board; movedTiles: number[] } {
  const { size } = board;
  const { neighbors } = size;
  const tiles = board.tiles.slice();
  const movedTiles = new Array<number>(moves.length);
  let { blankIndex } = board;
  for (let index = 0; index < moves.length; index++) {
    const cell =
      typeof moves === "string"
        ? neighbors[blankIndex * 4 + getMoveAt(moves, index)]
        : findAdjacentCell(moves[index], { size, tiles, blankIndex });
    if (cell === OUTSIDE) {
      movedTiles.length = index;
      break;
    }
    tiles[blankIndex] = movedTiles[index] = tiles[cell];
    tiles[cell] = BLANK;
    blankIndex = cell;
  }
  return { end: { size, tiles, blankIndex }, movedTiles };
}

function findAdjacentCell(tile: number, { size, tiles, blankIndex }: Board): number {
  const adjacentCells = size.neighbors.subarray(blankIndex * 4, blankIndex * 4 + 4);
  return adjacentCells.find((cell) => tiles[cell] === tile) ?? OUTSIDE;
}
