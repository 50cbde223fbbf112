import { checkBoardLength } from "./limits.ts";
import { createBoardError, splitLines } from "./lines.ts";
import { isBorder, isWord, parseJson, tokenize } from "./tokenizer.ts";

// The size and the goal that an input states beside its board, in text or in JSON.

/** A board or a goal name, not yet parsed. */
export interface Source {
  /** Text with its statements removed, or a JSON value. */
  readonly value: unknown;
  /** Whether this is slidebase's own output, whose blank is `x` whatever `blank` says. */
  readonly isCanonical?: boolean;
}

export interface Statements {
  readonly board?: Source;
  readonly goal?: Source;
  /** Rows and columns, with 0 for one that is not stated. */
  readonly sides?: readonly number[];
}

/** `size: 2x8`, `size=3` or `reshape(2, 8)`. */
const SIZE =
  /(?:\.re|\b(?:(?:board|grid|puzzle)[ _]?)?)(?:size|shape|dimensions?)[ :=,;\t([]{1,9}(\d+)(?:(?: ?(?:[x×*]|by) ?|[ ,;\t]{1,9}(?=\d+ ?(?:[\])]|$)))(\d+))?\b[\])]?,?/gm;

/** `rows=2` or `2 rows`, but not `rows: 1 2 3`. */
const ROW_COUNT = /\b(?:rows|height) {0,9}[:=,;\t] {0,9}(\d+)\b(?![ ,]{1,9}\d),?|\b(\d+) rows\b,?/g;
const COLUMN_COUNT =
  /\b(?:cols|columns|width) {0,9}[:=,;\t] {0,9}(\d+)\b,?|\b(\d+) col(?:umn)?s\b/g;

/** `goal=first`, wherever it stands. */
const NAMED_GOAL =
  /\b(?:goal|target)(?:[ _]?state| is)?[ :=,;\t]{1,9}(last|first|spiral|snail)\b,?/g;

/** A label that starts a line or follows other cells, and ends with a sign or its line. */
const LABEL =
  /(?<=^[ \t]{0,99}|[^\p{L}\s_] {0,9}|\bx {1,9})(?<!\p{L})(?:the )?(?:(goal|target|(?:final|end)(?=[ _]?[sbc]))|start|initial|board|tiles|puzzle)(?:[ _]?(?:state|board|position|configuration))?(?: is:?| {0,9}[:=]|(?=[ \t,;]{0,99}$)| (?=[\d[]))/gmu;

function mergeSides(statements: readonly (readonly number[])[]): number[] | undefined {
  if (statements.length === 0) return undefined;
  return [0, 1].map((axis) => {
    const [side = 0, other] = new Set(statements.map((sides) => sides[axis]).filter(Boolean));
    if (other) throw createBoardError(`The input states conflicting sizes: ${side} and ${other}.`);
    return side;
  });
}

const isScalar = (value: unknown) => typeof value !== "object";

function parseJsonStatements(fields: Record<string, unknown>): Statements | undefined {
  const findSource = (...keys: string[]): Source | undefined => {
    const value = keys.map((key) => fields[key]).find((value) => value != null);
    return value === undefined
      ? undefined
      : { value, isCanonical: typeof value === "string" && /^[\d,/]*x[\d,/]*$/.test(value) };
  };
  const board = findSource("board", "start", "initial", "tiles", "puzzle", "state");
  if (!board) return undefined;
  const { size, rows, height = rows, cols, columns = cols, width = columns } = fields;
  const stated = [height, width].map((side) => (isScalar(side) && Number(side)) || 0);
  const statements = stated.some(Boolean) ? [stated] : [];
  if (size != null) {
    const [, rowCount, columnCount = rowCount] =
      /^(\d+)(?:\D{1,3}(\d+))?$/.exec([size].flat().filter(isScalar).join()) ?? [];
    if (!rowCount) throw createBoardError('"size" must be rows by columns, such as "2x4".');
    statements.push([Number(rowCount), Number(columnCount)]);
  }
  return {
    board,
    goal: findSource("goal", "target", "goal_state", "goalState"),
    sides: mergeSides(statements),
  };
}

/** The number of leading `lines` that hold the goal. Any others belong to the board. */
function countGoalLines(lines: readonly string[]): number {
  const countDigits = (text: string) => text.replace(/[^1-9]+/g, "").length;
  const wordIndex = lines.findIndex((line) => tokenize(line.replace(/#.*/, "")).some(isWord));
  if (wordIndex >= 0) return Math.max(wordIndex, 1);
  const isOneLine = lines.length > 2 && countDigits(lines[0]) * 2 === countDigits(lines.join());
  return isOneLine ? 1 : lines.length;
}

function parseTextStatements(input: string): Statements {
  // The patterns match only lowercase text, so an uppercase comment states nothing.
  let text = splitLines(input)
    .map(({ text, comment }) => text + comment.toUpperCase())
    .join("\n");
  const removeMatches = (pattern: RegExp) => {
    const captures = Array.from(text.matchAll(pattern), (match) => match.slice(1).filter(Boolean));
    text = text.replace(pattern, "");
    return captures;
  };
  const sides = mergeSides([
    ...removeMatches(SIZE).map(([height, width = height]) => [Number(height), Number(width)]),
    ...removeMatches(ROW_COUNT).map(([count]) => [Number(count), 0]),
    ...removeMatches(COLUMN_COUNT).map(([count]) => [0, Number(count)]),
  ]);
  const goals = removeMatches(NAMED_GOAL).flat();

  const labels = [...text.matchAll(LABEL)];
  let board = text.slice(0, labels[0]?.index);
  for (const [index, label] of labels.entries()) {
    const lines = text.slice(label.index, labels[index + 1]?.index).split("\n");
    if (label[1]) {
      lines[0] = lines[0].slice(label[0].length);
      if (isBorder(lines[0])) lines.shift();
      goals.push(lines.splice(0, countGoalLines(lines)).join("\n"));
    }
    board += lines.join("\n");
  }
  if (new Set(goals).size > 1) throw createBoardError("The input states several goals. Pass one.");
  if (goals.length === 0) return { board: { value: sides ? board : input }, sides };
  // A comma between two fields is not an empty cell.
  const toSource = (value: string) => ({ value: value.replace(/^(.*)[,;] *$/, "$1") });
  return {
    board: /[\d.]/.test(board) ? toSource(board) : undefined,
    goal: toSource(goals[0]),
    sides,
  };
}

/** Separates the board in `input` from the size and the goal that are stated beside it. */
export function parseStatements(input: unknown): Statements {
  if (typeof input !== "string" || !/[a-z]{4}/i.test(input)) return { board: { value: input } };
  checkBoardLength(input.length);
  const json = parseJson(input);
  return (
    (json && parseJsonStatements(json as Record<string, unknown>)) ?? parseTextStatements(input)
  );
}
