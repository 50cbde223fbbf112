import { BLANK, type Board, isSameBoard } from "../../puzzle/board.ts";
import { pluralize } from "../../puzzle/error.ts";
import { convertDirection } from "../../puzzle/moves.ts";
import { checkMoveLimits } from "../limits.ts";
import { listTransitions } from "./boards.ts";
import { createMovesError, type Item } from "./grammar.ts";
import {
  type MoveSettings,
  type ParsedMoves,
  resolveBoards,
  resolveLetters,
  resolveTiles,
} from "./resolve.ts";

// Checks that the items of one list agree with each other, and decides what each number is.

const isBareNumber = (item?: Item) => item?.kind === "move" && !item.letters && !item.subject;

function checkSteps(items: readonly Item[]): void {
  const firstMoveIndex = items.findIndex(({ letters }) => letters);
  let expected: number | undefined;
  for (const [index, { kind, number, location }] of items.entries()) {
    if (kind !== "step") continue;
    const next = items[index + 1];
    // `Step 1` may have its move under a second label, `Action:`. The root has no move.
    const isNested = number !== undefined && next?.number === undefined;
    const isRoot = number === 0 || (number === undefined && index === 0);
    if ((!next && number !== 0) || (next?.kind === "step" && !isNested && !isRoot))
      throw createMovesError("the step has no move.", location);
    if (number === undefined) continue;
    if (expected === undefined && firstMoveIndex >= 0 && firstMoveIndex < index) {
      throw createMovesError("the first step number follows other moves.", location);
    }
    expected ??= Math.min(number, 1);
    if (number !== expected++) {
      throw createMovesError(`expected step ${expected - 1}, found step ${number}.`, location);
    }
  }
}

/** Removes the numbers that head boards, if they are all sides, step numbers or the moved tiles. */
function removeBoardHeaders(items: readonly Item[], start: Board): readonly Item[] {
  const headers = items.filter(
    (item, index) =>
      isBareNumber(item) && items[index + 1]?.board && items[index - 1]?.kind !== "step",
  );
  const boards = items.flatMap(({ board }) => board ?? []);
  // Only the start may lack its header.
  const requiredCount = boards.length - Number(boards[0] && isSameBoard(boards[0], start));
  if (headers.length === 0 || headers.length < requiredCount) return items;
  const transitions = listTransitions(boards, start);
  const firstStep = headers[0].number === 0 ? 0 : 1;
  const sequences = [
    () => start.size.rowCount,
    (index: number) => firstStep + index,
    (index: number) => transitions[index]?.tile,
  ];
  const isRedundant = sequences.some((getNumber) =>
    headers.every(({ number }, index) => number === getNumber(index)),
  );
  const removed = new Set(isRedundant ? headers : []);
  return items.filter((item) => !removed.has(item));
}

/** Rewrites a first or last number as a count, where it is not a tile. */
function classifyCounts(items: readonly Item[], start: Board, settings: MoveSettings): Item[] {
  const moves = items.filter(({ kind }) => kind === "move");
  const [first, second] = moves;
  const hasDirections = moves.some(({ letters, number }) => letters && number === undefined);
  const isLegal = (...tiles: number[]) =>
    !resolveTiles(tiles, start, settings.notation).illegalMove;

  function isLeadingCount({ number, letters, subject, isAlone, location }: Item): boolean {
    if (number === undefined || subject) return false;
    if (hasDirections || (isAlone && (second?.letters || items[1]?.board))) return true;
    // `1 up` has a count, unless tile 1 can slide up.
    if (letters)
      return number === 1 && !second && !!resolveTiles([1], start, "runs", [letters]).illegalMove;
    if (!isAlone || number !== moves.length - 1) return false;
    if (second?.number === undefined || !isLegal(number, second.number)) return true;
    if (!isLegal(second.number)) return false;
    throw createMovesError(`${number} may be a count or a tile. Label it "Moves:".`, location);
  }

  return items.flatMap((item, index): Item[] => {
    const count: Item = { kind: "count", number: item.number, location: item.location };
    if (index === 0 && item === first && isLeadingCount(item)) {
      return item.letters ? [count, { ...item, number: undefined }] : [count];
    }
    const isLast = index === items.length - 1 && items[index - 1]?.kind !== "step";
    return [hasDirections && isLast && item.isAlone ? count : item];
  });
}

function resolveDirectionItems(moves: readonly Item[], { direction = "blank" }: MoveSettings) {
  let letters = "";
  for (const move of moves) {
    const isInverted = (move.subject ?? direction) !== direction;
    letters += convertDirection(move.letters ?? "", isInverted ? "tile" : "blank");
    checkMoveLimits(letters.length);
  }
  const usesDirection = moves.every(({ subject }) => !subject);
  return { ...resolveLetters(letters, direction), usesDirection };
}

/** Whether numbers are laid out like coordinates, or repeat the tiles as malformed boards would. */
function mayBeTable(moves: readonly Item[], tileCount: number): boolean {
  if (!isBareNumber(moves[1])) return false;
  const isMultiline = moves.at(-1)?.location !== moves[0].location;
  if (isMultiline && moves[1].location === moves[0].location) return true;
  const firstTiles = new Set(moves.slice(0, tileCount + 1).map(({ number }) => number));
  return firstTiles.size === tileCount && (isMultiline || moves.length >= 2 * tileCount);
}

function resolveTileItems(moves: readonly Item[], start: Board, settings: MoveSettings) {
  const { cellCount, name } = start.size;
  const [{ letters: hasDirections, location }] = moves;
  const mayBeSteps = moves.every(({ number, subject }, index) => number === index + 1 && !subject);
  const asSteps = hasDirections && mayBeSteps && resolveDirectionItems(moves, settings);
  if (asSteps && moves.length >= cellCount) return asSteps;

  const tiles = moves.map(({ number = 0, location }) => {
    if (number >= 1 && number < cellCount) return number;
    throw createMovesError(`a ${name} board has no tile ${number}.`, location);
  });
  const directions = moves.map(({ letters }) => letters);
  const parsed = resolveTiles(tiles, start, settings.notation, directions);
  if (asSteps && asSteps.letters !== parsed.letters) {
    throw createMovesError(
      '1 may be a step number or a tile. Write "Step 1:" or "tile 1".',
      location,
    );
  }
  if (parsed.illegalMove && parsed.letters.length < 4 && mayBeTable(moves, cellCount - 1)) {
    const reason = `the numbers are neither legal tiles nor valid ${name} boards.`;
    throw createMovesError(`${reason} Pairs of row and column are not supported.`, location);
  }
  return parsed;
}

/** Throws unless every count is the number of moves, or of taps where those slide runs. */
export function checkCounts(items: readonly Item[], length: number, tapCount = length): void {
  for (const { kind, number, location } of items) {
    if (kind !== "count" || number === length || number === tapCount) continue;
    const found = pluralize(length, "move");
    throw createMovesError(`the count is ${number}, but the list has ${found}.`, location);
  }
}

function getForm({ number, letters, style }: Item): string {
  if (number !== undefined) return letters ? "tiles with directions" : "tiles";
  return style === "arrow" ? "arrows" : "directions";
}

export function parseList(written: readonly Item[], start: Board, settings: MoveSettings) {
  const items = classifyCounts(removeBoardHeaders(written, start), start, settings);
  checkSteps(items);
  const moves = items.filter(({ kind }) => kind === "move");
  const boards = items.flatMap(({ board }) => board ?? []);
  const mixed = moves.find((move) => getForm(move) !== getForm(moves[0]));
  if (mixed) {
    const forms = `${getForm(moves[0])} with ${getForm(mixed)} (${mixed.number ?? mixed.letters})`;
    throw createMovesError(`the list mixes ${forms}. Use one form.`, mixed.location);
  }
  // Beside a board, a number needs a step label or `tile`: it may be part of a malformed board.
  const stray = items.find(
    (item, index) => isBareNumber(item) && items[index - 1]?.kind !== "step",
  );
  if (stray && boards.length > 0) {
    throw createMovesError(
      `${stray.number} is not part of a valid ${start.size.name} board.`,
      stray.location,
    );
  }

  let parsed: ParsedMoves;
  if (moves.length === 0) parsed = resolveBoards(boards, start);
  else if (moves[0].number === undefined) parsed = resolveDirectionItems(moves, settings);
  else parsed = resolveTileItems(moves, start, settings);
  const slideCount = listTransitions(boards, start).filter(({ tile }) => tile !== BLANK).length;
  if (moves.length > 0 && !parsed.illegalMove && slideCount > parsed.length) {
    const reason = `the boards show ${slideCount} moves, but the list names ${parsed.length}.`;
    throw createMovesError(reason, moves[0].location);
  }
  checkCounts(items, parsed.length, moves[0]?.number ? moves.length : parsed.length);
  return parsed;
}

export const isSameList = (a: ParsedMoves, b: ParsedMoves): boolean =>
  a.letters === b.letters && a.length === b.length && a.claimsUnsolvable === b.claimsUnsolvable;
