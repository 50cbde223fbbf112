import { type Board, isSameBoard } from "../../puzzle/board.ts";
import { quote } from "../../puzzle/error.ts";
import { checkMoveLimits, MAX_ITEMS_PER_MOVE } from "../limits.ts";
import { isBorder, normalizeText } from "../tokenizer.ts";
import { extractBoards } from "./boards.ts";
import { createMovesError, createTokenError, type Item } from "./grammar.ts";
import { isMovesLabel, normalizeLabel, parseLine } from "./lines.ts";
import { checkCounts, isSameList, parseList } from "./list.ts";
import { type MoveSettings, type ParsedMoves, UNSOLVABLE_CLAIM } from "./resolve.ts";

// Finds the one move list in a solver's output, among headings, statistics and boards.

/** Contiguous lines that the grammar accepts. */
interface Block {
  readonly items: Item[];
  readonly label?: string;
  /** Whether the label or the prose line above names the goal. */
  readonly isGoal: boolean;
  /** The line that separates this block from the one before. */
  readonly separator?: { text: string; location: string };
}

/** A comma before a label starts another field, as in `moves: dd, cost: 2`. */
const FIELD_SEPARATOR =
  /[,;|](?= {0,9}(?!step|move\b|action\b|tile\b|direction\b)[a-z_][a-z_ ]{0,40}[:=])(?![^(]{0,99}\))/;

const isSequence = (items: readonly Item[]) =>
  items.every(({ kind }) => kind === "move") &&
  (items.length > 1 || Number(items[0]?.letters?.length) > 1);

/** The fields of each line that is not empty. `followsGap`: an empty line or a `]` precedes it. */
function* iterateFields(text: string, firstLine: number) {
  let followsGap = false;
  for (const [index, line] of text.split("\n").entries()) {
    followsGap ||= line.trim() === "";
    if (isBorder(line)) continue;
    for (const field of /^[^,]*[:=]/.test(line) ? line.split(FIELD_SEPARATOR) : [line]) {
      yield { field, location: `line ${firstLine + index}`, followsGap };
      followsGap = field.trimEnd().endsWith("]");
    }
  }
}

const isGoalLabel = (label: string) =>
  /\b(goal|target)( state| board)?$/.test(label) && !isMovesLabel(label);

/** Whether an unlabelled line of `items` continues `block`, whose last line had `previous`. */
function isContinuation(
  block: Block,
  previous: Item[],
  items: Item[],
  followsGap: boolean,
): boolean {
  // A goal label covers one board.
  if (block.isGoal && block.items[0]?.board) return items.length === 0;
  // Two sequences are one wrapped list only if they are adjacent and have the same style.
  if (!isSequence(previous) || !isSequence(items)) return true;
  return !followsGap && previous[0].style === items[0].style;
}

function splitBlocks(text: string, firstLine: number, boards: Board[]) {
  const blocks: Block[] = [];
  const counts: Item[] = [];
  let openBlock: Block | undefined;
  let separator: Block["separator"];
  let previous: Item[] = [];
  let claimLocation: string | undefined;
  let hasProse = false;
  let moveCount = 0;
  for (const { field, location, followsGap } of iterateFields(text, firstLine)) {
    const { kind, label, items: lineItems } = parseLine(field, location, boards);
    const items = lineItems.filter((item) => item.kind !== "count");
    for (const item of lineItems) {
      if (item.kind === "count") counts.push(item);
      if (item.kind === "move") moveCount += item.letters?.length ?? 1;
    }
    checkMoveLimits(moveCount / MAX_ITEMS_PER_MOVE);
    if (kind === "claim") claimLocation = location;
    hasProse ||= kind === "prose";

    const isList = kind === "list";
    if (!isList && previous.length > 0) separator = { text: field.trim(), location };
    if (
      !openBlock ||
      !isList ||
      label !== undefined ||
      !isContinuation(openBlock, previous, items, followsGap)
    ) {
      // Of the blocks without items, only an empty list such as `Moves: []` is kept.
      if (openBlock?.items.length === 0 && !isMovesLabel(openBlock.label)) blocks.pop();
      const isGoal = kind !== "field" && isGoalLabel(label ?? normalizeLabel(field));
      openBlock = { items: [], label: isList ? label : undefined, isGoal, separator };
      blocks.push(openBlock);
    }
    for (const item of items) openBlock.items.push(item);
    // A board that prose mentions is a block of its own.
    if (!isList && items.length > 0) openBlock = undefined;
    if (!isList || items.length > 0) previous = items;
  }
  return { blocks, counts, claimLocation, hasProse };
}

const hasMoves = ({ items, label }: Block) =>
  items.some(({ kind }) => kind === "move") &&
  // A single number below a label such as `Nodes:` is that label's value.
  !(items.length === 1 && items[0].isAlone && label !== undefined && !isMovesLabel(label));

/** The blocks that hold the moves. Without moves, they are the boards other than start and goal. */
function selectLists(blocks: readonly Block[], start: Board): Block[] {
  const isBoardBlock = ({ items }: Block) => items.some(({ board }) => board);
  const withMoves = blocks.filter(
    (block) => hasMoves(block) || block.items.at(-1)?.kind === "step",
  );
  const isExplicit = ({ label, items }: Block) =>
    isMovesLabel(label) ||
    items.some(({ letters, subject, board }) => !board && (letters || subject));
  if (withMoves.some(isExplicit)) return withMoves;
  const moveBlocks = new Set(withMoves);
  let last = start;
  return blocks.filter((block) => {
    if (!isBoardBlock(block)) return moveBlocks.has(block);
    const [{ board }, ...rest] = block.items.filter(({ isAlone }) => !isAlone);
    const isEcho =
      board && rest.length === 0 && (isSameBoard(board, last) || (block.isGoal && last === start));
    if (!isEcho) last = block.items.findLast(({ board }) => board)?.board ?? last;
    return !isEcho;
  });
}

/** The header of a table whose first column has step numbers. */
const STEP_HEADER =
  /^[ |]{0,9}(?:step|index|no\.?|#)[ \t,;|]{1,20}(?:move|action|direction|tile)s?[ \t,;|]{0,20}$/m;

/** Rewrites the rows below such a header with step labels. */
function labelTableRows(text: string): string {
  const index = text.search(STEP_HEADER);
  if (index < 0) return text;
  const rows = text.slice(index).replace(STEP_HEADER, "");
  return text.slice(0, index) + rows.replace(/^[ |]{0,9}(\d+)(?:\.0)?[ \t,;|]/gm, "step $1: ");
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's color code starts with ESC
const COLOR_CODE = /\x1b\[[\d;]{0,20}m/g;

/** `firstLine` is the number of the first line of `input`, for messages. */
export function parseOutput(
  input: string,
  start: Board,
  settings: MoveSettings,
  firstLine = 1,
): ParsedMoves {
  const { text, boards } = extractBoards(
    labelTableRows(normalizeText(input.replace(COLOR_CODE, ""))),
    start.size,
    settings.blank,
  );
  const { blocks, counts, claimLocation, hasProse } = splitBlocks(text, firstLine, boards);
  const lists = selectLists(blocks, start);
  if (claimLocation) {
    if (!lists.some((block) => hasMoves(block) || block.items.length > 1)) return UNSOLVABLE_CLAIM;
    throw createMovesError("the text has both moves and a claim of no solution.", claimLocation);
  }
  if (lists.length === 0) {
    const isStatedEmpty =
      counts.length > 0 || (!hasProse && blocks.some(({ label }) => isMovesLabel(label)));
    const isStartOnly = blocks.length <= 1 && !hasProse && !/\p{L}{2}|[:=]/u.test(text);
    if (!isStatedEmpty && !isStartOnly)
      throw createMovesError("no move list found. Pass directions, tiles or boards.");
    checkCounts(counts, 0);
    return { letters: "", length: 0, boards };
  }

  const [first, ...others] = lists;
  const parsed = parseList([...first.items, ...counts], start, settings);
  for (const { items, label, separator } of others) {
    if (label === undefined && separator)
      throw createTokenError(separator.text, separator.location);
    const isLabelled =
      label !== undefined &&
      (isMovesLabel(label) || first.label !== undefined) &&
      (label !== first.label || parsed.length > 1);
    if (isLabelled && isSameList(parseList(items, start, settings), parsed)) continue;
    const name = label === undefined ? "" : ` under ${quote(label)}`;
    throw createMovesError(`a second list starts${name}. Pass one list.`, items[0].location);
  }
  return parsed;
}
