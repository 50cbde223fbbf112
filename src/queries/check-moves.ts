import { resolveBoards, resolveLetters } from "../notation/moves/resolve.ts";
import { type MoveSettings, type ParsedMoves, parseMoves } from "../notation/parse-moves.ts";
import { type Board, createBoard, formatBoard, isSameBoard } from "../puzzle/board.ts";
import {
  GOAL_NAMES,
  type GoalName,
  isSolvable,
  NAMED_GOALS,
  type Position,
} from "../puzzle/goal.ts";
import { applyMoves, convertDirection, type Direction } from "../puzzle/moves.ts";
import { getColumn, getRow } from "../puzzle/size.ts";

/** The conventions under which moves that fail would solve the board. */
export interface Correction {
  direction?: Direction;
  goal?: GoalName;
  /** The moves are a list of boards, from the goal to the start. */
  reversed?: true;
  /** The moves are a list of boards, each with its rows and columns exchanged. */
  transposed?: true;
}

/** The part of a verdict that needs no search. It is plain data. */
export interface MoveCheck {
  /** The number of single-tile moves that were given. */
  length: number;
  /** The legal prefix of the moves, as letters in the `direction` of the settings. */
  moves: string;
  /** The index of the first illegal move. */
  illegalAt: number | null;
  /** That move as text, such as `d`, `tile 5 down` or `to 12345678x`. */
  illegalMove?: string;
  /** The board after the legal prefix, in the canonical format. */
  end: string;
  solved: boolean;
  correct: boolean;
  claimsUnsolvable?: true;
  correction?: Correction;
}

/** Parses `input` as moves and applies them to a position. */
export function checkMoves(position: Position, input: unknown, settings: MoveSettings): MoveCheck {
  const { board, goal } = position;
  const parsed = parseMoves(input, board, settings);
  const { length, claimsUnsolvable } = parsed;
  const { end, movedTiles } = applyMoves(board, parsed.letters);
  const legalCount = movedTiles.length;
  const letters = convertDirection(parsed.letters, settings.direction);
  const solved = legalCount === length && !claimsUnsolvable && isSameBoard(end, goal);
  const check: MoveCheck = {
    length,
    moves: letters.slice(0, legalCount),
    illegalAt: legalCount < length ? legalCount : null,
    end: formatBoard(end),
    solved,
    correct: claimsUnsolvable ? !isSolvable(position) : solved,
  };
  if (legalCount < length) check.illegalMove = parsed.illegalMove ?? letters[legalCount];
  if (claimsUnsolvable) check.claimsUnsolvable = true;
  else if (!solved) {
    const correction = findCorrection(parsed, position, settings.direction);
    if (correction) check.correction = correction;
  }
  return check;
}

function transposeBoard({ size, tiles }: Board): Board {
  const getSource = (index: number) => getColumn(size, index) * size.rowCount + getRow(size, index);
  return createBoard(
    size,
    tiles.map((_, index) => tiles[getSource(index)]),
  );
}

/** The moves as they were parsed, and under each other convention that their form allows. */
function listAlternatives(parsed: ParsedMoves, start: Board, direction?: Direction) {
  const alternatives: [ParsedMoves, Correction][] = [[parsed, {}]];
  if (parsed.usesDirection) {
    const inverted = resolveLetters(parsed.letters, "tile");
    alternatives.push([inverted, { direction: direction === "tile" ? "blank" : "tile" }]);
  }
  if (parsed.boards) {
    const transposed = parsed.boards.map(transposeBoard);
    alternatives.push(
      [resolveBoards(parsed.boards.toReversed(), start), { reversed: true }],
      [resolveBoards(transposed, start), { transposed: true }],
      [resolveBoards(transposed.toReversed(), start), { reversed: true, transposed: true }],
    );
  }
  return alternatives;
}

function findCorrection(parsed: ParsedMoves, { board, goal }: Position, direction?: Direction) {
  for (const [{ letters, length }, correction] of listAlternatives(parsed, board, direction)) {
    const { end, movedTiles } = applyMoves(board, letters);
    if (movedTiles.length < length) continue;
    if (isSameBoard(end, goal)) return correction;
    const name = GOAL_NAMES.find((name) => isSameBoard(end, NAMED_GOALS[name](board.size)));
    if (name) return { ...correction, goal: name };
  }
  return undefined;
}
