import type { Board } from "../puzzle/board.ts";
import { checkMoveLimits } from "./limits.ts";
import { createMovesError } from "./moves/grammar.ts";
import { parseData } from "./moves/json.ts";
import { selectAnswer } from "./moves/markers.ts";
import { parseOutput } from "./moves/output.ts";
import {
  type MoveSettings,
  type ParsedMoves,
  resolveLetters,
  resolveTiles,
} from "./moves/resolve.ts";
import type { BoardInput } from "./parse-board.ts";
import { LINE_END, parseJson } from "./tokenizer.ts";

export type { MoveSettings, ParsedMoves };

/** One move as an object. A direction beside `tile` is the direction in which that tile slides. */
export interface MoveObject {
  readonly move?: string | number | null;
  readonly action?: string | number | null;
  readonly direction?: string | null;
  readonly tile?: number;
  readonly step?: number;
}

type MoveArray = readonly (number | null | BoardInput | MoveObject)[];

/**
 * Moves as solvers print them: text such as `"dlu"`, an array such as `["Up", "Left"]`, `[3, 6]` or
 * `[{ move: "up" }]`, or an object with such `moves`.
 */
export type MovesInput = string | MoveArray | { readonly moves: string | MoveArray };

const LETTERS = /^[dlru]*$/;

/** The fast path: plain letters, and arrays of only letters or only tiles. */
function parseCleanMoves(input: unknown, start: Board, { direction, notation }: MoveSettings) {
  if (typeof input === "string") {
    return LETTERS.test(input) ? resolveLetters(input, direction) : undefined;
  }
  if (!Array.isArray(input) || input.includes(undefined)) return undefined;
  const isTile = (move: number) =>
    Number.isInteger(move) && move > 0 && move < start.size.cellCount;
  const isLetter = (move: unknown) => move === "d" || move === "l" || move === "r" || move === "u";
  if (input.every(isLetter)) return resolveLetters(input.join(""), direction);
  return input.every(isTile) ? resolveTiles(input, start, notation) : undefined;
}

/** Parses moves from `start` by the grammar of docs/boards.md, or throws `bad-moves`. */
export function parseMoves(
  input: unknown = "",
  start: Board,
  settings: MoveSettings = {},
): ParsedMoves {
  if (typeof input === "string") checkMoveLimits(0, input.length);
  // A list of boards has one more element than it has moves.
  else if (Array.isArray(input)) checkMoveLimits(input.length - 1);
  const clean = parseCleanMoves(input, start, settings);
  if (clean) return clean;
  if (typeof input === "object" && input) return parseData(input, start, settings);
  if (typeof input !== "string") throw createMovesError("expected text, such as dlu, or an array.");
  if (input.includes("\0")) throw createMovesError("the text is not UTF-8. Save it as UTF-8.");

  const text = input.replace(LINE_END, "\n").replace(/^\ufeff/, "");
  const json = parseJson(text);
  const answer = json ? undefined : selectAnswer(text);
  const data = json ?? (answer && parseJson(answer.text));
  const parsed = data
    ? parseData(data, start, settings)
    : parseOutput(answer?.text ?? text, start, settings, answer?.firstLine);
  // A model often shows one board in a code block and gives its moves outside it.
  if (answer && parsed.boards?.length === 1) {
    throw createMovesError(
      "the last answer marker holds one board and no moves.",
      `line ${answer.firstLine}`,
    );
  }
  return parsed;
}
