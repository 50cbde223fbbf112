import type { Board } from "../../puzzle/board.ts";
import { isLabelSign, isWord } from "../tokenizer.ts";
import {
  BOARD_MARK,
  createMovesError,
  createTokenError,
  type Item,
  isMoveLike,
  parseItems,
  tokenizeMoves,
} from "./grammar.ts";

// Classifies one line of a solver's output.

export interface OutputLine {
  /** `list`: moves or boards. `field`: any other `name: value`. `claim`: there is no solution. */
  readonly kind: "list" | "field" | "prose" | "claim";
  /** The words of the label, if the line has one. */
  readonly label?: string;
  /** Outside a list, only the counts and boards that the line mentions. */
  readonly items: Item[];
}

const MOVES_LABEL =
  /\b(action|answer|direction|move|output|path|plan|result|route|sequence|solution|step|tile)s?( (to|the|goal|solve|slide|is|are|taken|made|list))*$/;

const COUNT_LABEL =
  /^((min|minimum|optimal|shortest|total|number|num|no|of|the|path|solution|move|step) )*(moves|steps|length|len|count)( (taken|needed|required|made|to|solve|goal|of|the|path|solution|is))*$/;

/** The words of a label or a JSON key, without a remark in parentheses. */
export const normalizeLabel = (text: string): string =>
  text
    .slice(-200)
    .replace(/\(.*\)/, "")
    .match(/\p{L}+/gu)
    ?.join(" ") ?? "";

export const isMovesLabel = (label = ""): boolean =>
  MOVES_LABEL.test(label) && !/cost|depth|len|max|node|num|time|total/.test(label);

export const isCountLabel = (label: string): boolean => COUNT_LABEL.test(label);

const CLAIM = /\b(unsolvable|impossible|not solvable|no (solution|path)s?|solvable (false|no))\b/;

/** The other words that a claim may have. Any further word could negate or qualify it. */
const CLAIM_WORDS =
  /\b(the|this|given|initial|puzzle|board|state|it|there|is|s|has|exists?|was|found|possible|to|solve|for|sorry|answer|result|status|solution|path|moves)\b/g;

function isClaim(line: string): boolean {
  const clause = normalizeLabel(line.split(/[.;(]|\b(?:because|since|due)\b/, 1)[0].slice(0, 200));
  const isInterrogative = line.includes("?");
  return (
    CLAIM.test(clause) &&
    !isInterrogative &&
    !clause.replace(CLAIM, "").replace(CLAIM_WORDS, "").trim()
  );
}

/** Single words that are a heading or a status. Any other could be a misspelt move. */
const STATUS_WORD =
  /^(solved|solvable|success|found|done|finished|end|ok|yes|true|goal|target|start|initial|puzzle|board|bfs|dfs|ids|ucs|astar)$/;

const INSTRUCTION = /^((move|slide|swap|go|tile|turn|push|shift|then|and|undo|repeat)\b|step \d)/;

/** Whether text that the grammar rejects could still be meant as moves. */
function mayBeMoves(tokens: readonly string[]): boolean {
  const operands = tokens.filter((token) => /[\p{L}\d]/u.test(token));
  const text = operands.slice(0, 100).join(" ");
  if (/^\d+\.\d+( m?s)?$/.test(text) || STATUS_WORD.test(text)) return false;
  if (/^\d\d? \d\d?\b|(^| )\d\d? \d\d? \d\d?\b/.test(text)) return true;
  if (/^\d+[.)]/.test(tokens.slice(0, 2).join("")) && !tokens[0].includes(".")) return true;
  if (isMovesLabel(text) || /^(!|\.\.+)$/.test(tokens.at(-1) ?? "")) return !operands.some(isWord);
  return operands.length < 2 || !operands.some(isWord) || INSTRUCTION.test(text);
}

/** Two numbers in brackets, followed by more such, or alone in a list. */
const PAIRS = /[[(] ?\d+, ?\d+ ?[\])][ ,>→-]{0,9}[[(]|\[ ?[[(]\d+, ?\d+[\])]/;

export function checkPairs(line: string, location: string): void {
  if (!PAIRS.test(line)) return;
  throw createMovesError(
    "pairs of row and column are not supported. Use directions, tiles or boards.",
    location,
  );
}

const STEP_LABEL = /^\W*((step|move|action|next|finally) ?#?\d*\W{0,3}[:=]|step \d|\d+[.)] )/;

/** The first label of `tokens` and the value after it. A label has no move and no board. */
function splitLabel(tokens: readonly string[]) {
  const isVerb = (index: number) =>
    /^(is|are)$/.test(tokens[index]) &&
    isMovesLabel(tokens[index - 1]) &&
    tokens[index + 1] !== ":";
  const signIndex = tokens.findIndex((token, index) => isLabelSign(token) || isVerb(index));
  const words = tokens.slice(0, signIndex);
  if (signIndex < 1 || words.some(isMoveLike) || words.includes(BOARD_MARK)) return undefined;
  return { label: normalizeLabel(words.join(" ")), value: tokens.slice(signIndex + 1) };
}

/** Whether a value is a statistic or a coordinate, unless its label names moves. */
const isStatistic = (value: readonly string[], items: readonly Item[]) =>
  items.length > 0 &&
  !value.includes("[") &&
  items.filter(({ kind }) => kind === "move").length < 3 &&
  items.every(({ letters, board }) => !letters && !board);

/** Throws `bad-moves` for a line that is not a valid part of a list, but could be meant as one. */
export function parseLine(line: string, location: string, boards: Board[]): OutputLine {
  if (/^[\s[*]*-1[\s\]*.]*$/.test(line) || isClaim(line)) return { kind: "claim", items: [] };
  const tokens = tokenizeMoves(line);
  let label: string | undefined;
  let value = tokens;
  let parsed = parseItems(tokens, location, boards);
  const countMatch = /(?:^\W*|\(|\b(?:in|has|takes) )(\d+) (?:move|step)s?\b/.exec(line);
  const counts: Item[] = countMatch
    ? [{ kind: "count", number: Number(countMatch[1]), location }]
    : [];

  // Labels may be nested, as in `Case 1: path = …`.
  for (let depth = 0; depth < 3 && typeof parsed === "string"; depth++) {
    if (STEP_LABEL.test(line)) throw createTokenError(parsed, location);
    const labelled = splitLabel(value);
    if (!labelled) break;
    ({ label, value } = labelled);
    const number = Number(/^(-1|\d+)( (move|step)s?)?( [*.])*$/.exec(value.join(" "))?.[1]);
    if (number < 0 && (isCountLabel(label) || isMovesLabel(label)))
      return { kind: "claim", items: [] };
    if (number >= 0 && isCountLabel(label))
      return { kind: "field", label, items: [{ kind: "count", number, location }] };
    parsed = parseItems(value, location, boards);
  }

  if (typeof parsed !== "string") {
    if (label !== undefined && !isMovesLabel(label) && isStatistic(value, parsed))
      return { kind: "field", label, items: counts };
    checkPairs(line, location);
    return { kind: "list", label, items: parsed.concat(counts) };
  }
  const namesList = isMovesLabel(label) && label !== "output" && label !== "result";
  const hasTile = namesList && value.some((token) => /^\d+$/.test(token));
  if (
    tokens.some(isMoveLike) ||
    hasTile ||
    ((namesList || label === undefined) && mayBeMoves(value))
  ) {
    throw createTokenError(parsed, location);
  }
  const mentioned = Array.from(
    line.matchAll(/\0(\d+)/g),
    ([, index]): Item => ({ kind: "board", board: boards[Number(index)], location }),
  );
  return { kind: label === undefined ? "prose" : "field", label, items: [...counts, ...mentioned] };
}
