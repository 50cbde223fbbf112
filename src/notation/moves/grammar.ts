import type { Board } from "../../puzzle/board.ts";
import { quote, SlidebaseError } from "../../puzzle/error.ts";
import { checkMoveLimits, MAX_ITEMS_PER_MOVE } from "../limits.ts";
import { isLabelSign, isWord, tokenize } from "../tokenizer.ts";

// The grammar of one line of a move list, which docs/boards.md states.

/** One element of a move list. */
export interface Item {
  readonly kind: "move" | "step" | "count" | "board";
  /** For messages: `line 2` or `item 2`. */
  readonly location: string;
  /** The tile, the step number or the count. */
  readonly number?: number;
  /** A move's directions, as written. */
  readonly letters?: string;
  readonly style?: "letter" | "word" | "arrow";
  /** What moves, where the text says so. */
  readonly subject?: "tile" | "blank";
  /** Whether `number` is all that its line holds. */
  readonly isAlone?: boolean;
  readonly board?: Board;
}

export const createMovesError = (reason: string, location?: string) =>
  new SlidebaseError("bad-moves", `Invalid moves${location ? ` at ${location}` : ""}: ${reason}`);

export const createTokenError = (token: string, location: string) =>
  createMovesError(
    `unexpected ${quote(token.replace(/\0 ?\d*/g, "(board)"))}. Expected a direction, a tile number or a valid board.`,
    location,
  );

/** Stands for a board in the text, before the board's index. Input cannot contain it. */
export const BOARD_MARK = "\0";

const INTEGER = /^\d+$/;
const SEPARATOR =
  /^([-,;|/\\+>.*•()[\]{}]|[-=]+>|then|and|<\/?(action|direction|move|path|solution|step|tile)s?>)$/;
const DIRECTION = /(down|left|right|up|[dlru←-↓])([1-9]\d*)?/g;
const TILE_AND_DIRECTION = /(?<!\d)(\d+)(down|left|right|up|[dlru])/g;
const ARROWS = "←↑→↓";

/** Words that name a direction, but not as the grammar does, and misspellings of those that do. */
const NEAR_DIRECTION =
  /^(?!let$)(l[eft]{2,}|r[ight]{3,}|d[own]{2,}|up+|(down|left|right|up)wards?|north|south|east|west)$/;

const consistsOf = (token: string, part: RegExp) => token !== "" && token.replace(part, "") === "";

/** Whether `token` has a direction, or may be a misspelt one. */
export const isMoveLike = (token: string): boolean =>
  consistsOf(token, DIRECTION) ||
  consistsOf(token, TILE_AND_DIRECTION) ||
  NEAR_DIRECTION.test(token);

/** The tokens of `line` without whitespace. `→` is a separator unless the line has arrow moves. */
export function tokenizeMoves(line: string): string[] {
  const hasArrowMoves = /[←↑↓]|→\s*($|[,;.→\])}<])/.test(line);
  return tokenize(hasArrowMoves ? line : line.replaceAll("→", ">")).filter((token) => token.trim());
}

function parseDirections(token: string): Pick<Item, "letters" | "style"> {
  if (ARROWS.includes(token)) return { letters: "lurd"[ARROWS.indexOf(token)], style: "arrow" };
  let letters = "";
  for (const [, direction, count = 1] of token.matchAll(DIRECTION)) {
    checkMoveLimits(letters.length + Number(count));
    letters += direction[0].repeat(Number(count));
  }
  return { letters, style: /[ownp]|left|right/.test(token) ? "word" : "letter" };
}

/** The items of a line, or the first token that no rule consumes. */
export function parseItems(tokens: string[], location: string, boards: Board[]): Item[] | string {
  const items: Item[] = [];
  let index = 0;

  /** Consumes the next token if it matches `pattern`. */
  const accept = (pattern: RegExp) => (pattern.test(tokens[index] ?? "") ? tokens[index++] : "");
  const addItem = (kind: Item["kind"], fields: Partial<Item>) => {
    checkMoveLimits(items.push({ kind, location, ...fields }) / MAX_ITEMS_PER_MOVE);
    return true;
  };

  /** `Step 1`, `Step 1 of 9`, `Move 1:`, `1.`, `1)`, `#1:` or `Action:`. */
  function parseStep(): boolean {
    while (index < 6 && accept(/^(#|next|best)$/));
    const word = accept(/^(step|move|action|direction|state|board)$/);
    accept(/^#$/);
    const digits = accept(INTEGER);
    const hasTotal = word === "step" && digits && accept(/^(\/|of)$/);
    if (hasTotal && !INTEGER.test(tokens[index])) return false;
    if (hasTotal) addItem("count", { number: Number(tokens[index++]) });
    const isInBrackets = !word && /[[(]/.test(tokens[0]);
    const sign = accept(digits ? (isInBrackets ? /^:$/ : /^[:=.)]$/) : /^[:=]$/);
    if (!digits) return Boolean(sign) && /move|action|dir/.test(word) && addItem("step", {});
    // At the end of a line of moves, `6.` is a tile and a full stop.
    const isFullStop = sign === "." && word !== "step" && index === tokens.length;
    const isTile = isFullStop || (sign === ")" && tokens[index - 3] === ",");
    const isStep = sign ? !isTile : /step|state|board/.test(word);
    return isStep && addItem("step", { number: Number(digits) });
  }

  /** `2 moves` or `in 2 steps`. */
  function parseCount(): boolean {
    accept(/^in$/);
    const digits = accept(INTEGER);
    if (!digits || !accept(/^(move|step)s?$/)) return false;
    accept(/^:$/);
    return addItem("count", { number: Number(digits) });
  }

  /** `(h=3)`, or after an item `(any words)`, with no direction. */
  function parseAnnotation(): boolean {
    if (tokens[index] !== "(") return false;
    const followsItem = items.length > 0 && /[\p{L}\d)←-↓]/u.test(tokens[index - 1]);
    const start = ++index;
    while (accept(/^[^()\0]/));
    const content = tokens.slice(start, index);
    if (!accept(/^\)$/) || content.some(isMoveLike) || /^(move|step)s?$/.test(content[1]))
      return false;
    return content.some(isLabelSign) || (followsItem && content.some(isWord));
  }

  /** `dlu`, `R2`, `Up`, `↑`, `3`, `2U`, `(7, up)`, `Move tile 3 up` or `Slide the blank left`. */
  function parseMove(): boolean {
    const opensGroup =
      index === 0 || /[[(]/.test(tokens[index - 1]) || (index === 1 && tokens[0] === "|");
    if (accept(/^(move|slide|go|push|shift|action|direction)d?$/)) accept(/^[.(]$/);
    accept(/^the$/);
    const isBlank = accept(/^(blank|empty|gap|space|hole)$/);
    const noun = accept(isBlank ? /^(tile|space|cell|square)$/ : /^(tile|piece)$/);
    if (consistsOf(tokens[index] ?? "", TILE_AND_DIRECTION) && !isBlank) {
      for (const [, digits, direction] of tokens[index++].matchAll(TILE_AND_DIRECTION)) {
        addItem("move", { number: Number(digits), letters: direction[0], subject: "tile" });
      }
      return true;
    }
    if (noun) accept(/^[:=]$/);
    const digits = isBlank ? "" : accept(INTEGER);
    const subject = isBlank ? "blank" : noun ? "tile" : undefined;
    const number = digits ? Number(digits) : undefined;
    const numberEnd = index;
    if (digits && (opensGroup || noun)) accept(/^([,;|]|->)$/);
    if (subject) accept(/^(moves|slides|[-=]*>|[-:])$/);
    if (accept(/^to$/)) accept(/^the$/);
    if (consistsOf(tokens[index] ?? "", DIRECTION)) {
      const directions = parseDirections(tokens[index]);
      if (!digits || directions.letters?.length === 1) {
        index++;
        const isTile = digits && directions.style === "arrow";
        return addItem("move", { number, subject: isTile ? "tile" : subject, ...directions });
      }
    }
    index = numberEnd;
    return digits !== "" && addItem("move", { number, subject, isAlone: tokens.length === 1 });
  }

  function parseBoardMark(): boolean {
    accept(/^:$/);
    return accept(/^\0$/) !== "" && addItem("board", { board: boards[Number(accept(INTEGER))] });
  }

  /** Also the root and the end of a search path, as in `[None, up]` and `start > up > goal`. */
  function parseSeparator(): boolean {
    const previous = tokens[index - 1] ?? "";
    const followsStep = items.length === 1 && items[0].kind === "step" && !items[0].number;
    const isFirst = (items.length === 0 && !previous.endsWith(">")) || followsStep;
    if (isFirst && accept(/^(none|null|start|initial|root)$/)) {
      accept(/^state$/);
      return followsStep || accept(/^,|>$/) !== "";
    }
    if (index === tokens.length - 1 && previous.endsWith(">") && accept(/^goal$/)) return true;
    // In `Down (Up)` the parentheses may hold a second move or a remark on the first.
    const isRemark =
      tokens[index] === "(" && isMoveLike(previous) && isMoveLike(tokens[index + 1] ?? "");
    return !isRemark && accept(SEPARATOR) !== "";
  }

  const rules = [parseAnnotation, parseSeparator, parseStep, parseCount, parseMove, parseBoardMark];
  while (index < tokens.length) {
    const start = index;
    let furthest = start;
    const isConsumed = rules.some((parseRule) => {
      if (parseRule()) return true;
      furthest = Math.max(furthest, index);
      index = start;
      return false;
    });
    if (!isConsumed) return tokens.slice(start, furthest + 2).join(" ");
  }
  return items;
}
