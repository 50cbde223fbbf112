import type { Board } from "../../puzzle/board.ts";
import { quote } from "../../puzzle/error.ts";
import { convertDirection } from "../../puzzle/moves.ts";
import { checkMoveLimits, MAX_ITEMS_PER_MOVE } from "../limits.ts";
import { isBorder, normalizeText } from "../tokenizer.ts";
import { extractBoards } from "./boards.ts";
import {
  createMovesError,
  createTokenError,
  type Item,
  parseItems,
  tokenizeMoves,
} from "./grammar.ts";
import { checkPairs, isCountLabel, isMovesLabel, normalizeLabel } from "./lines.ts";
import { checkCounts, isSameList, parseList } from "./list.ts";
import { parseOutput } from "./output.ts";
import { type MoveSettings, type ParsedMoves, UNSOLVABLE_CLAIM } from "./resolve.ts";

// Moves as data: an array, whose every element must be a move or a board, or an object with one.

type Fields = Record<string, unknown>;

const isScalar = (value: unknown) =>
  typeof value === "string" || typeof value === "number" || value === null;

const formatScalar = (value: unknown) =>
  String(value)
    .trim()
    .split(/[\r\n]+/)
    .filter((line, _, lines) => lines.length === 1 || !isBorder(line))
    .join("/")
    .replaceAll("\0", "\ufffd");

const isCell = (value: unknown) => isScalar(value) && String(value).length <= 10;

const isArrayOf = (value: unknown, isElement: (element: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.length <= 100 && value.every(isElement);

/** An element as one line of the grammar, or `undefined` if it has no such form. */
function formatElement(element: unknown): string | undefined {
  if (isScalar(element)) return formatScalar(element);
  if (isArrayOf(element, isCell)) return `[${element.map(formatScalar).join(", ")}]`;
  if (isArrayOf(element, (row) => isArrayOf(row, isCell))) return `[${element.map(formatElement)}]`;

  const { step, tile, move, action, direction, count, times, repeat } = Object(element) as Fields;
  const values = [...new Set([move, action, direction])].filter(
    (value) => value !== undefined && value !== "move" && value !== "slide",
  );
  const isOneMove =
    (values.length > 0 || tile !== undefined) &&
    values.filter((value) => typeof value === "string").length <= 1 &&
    (count ?? times ?? repeat ?? 1) === 1;
  const parts = [
    ...(step == null ? [] : ["step", step]),
    ...(tile == null ? [] : ["tile", tile]),
    ...values,
  ];
  return isOneMove && parts.every(isScalar) ? parts.map(formatScalar).join(" ") : undefined;
}

function parseArray(array: readonly unknown[], start: Board, settings: MoveSettings): ParsedMoves {
  checkMoveLimits(array.length - 1);
  if (array.length === 1 && (array[0] === -1 || array[0] === "unsolvable")) return UNSOLVABLE_CLAIM;
  let textLength = 0;
  const lines = Array.from(array, (element, index) => {
    const line = formatElement(element);
    if (line === undefined) {
      const forms =
        'a direction, a tile, a board, or an object with one "move", "action" or "direction"';
      throw createMovesError(`expected ${forms}.`, `item ${index + 1}`);
    }
    textLength += line.length;
    checkMoveLimits(0, textLength);
    return line;
  });
  const { text, boards } = extractBoards(
    normalizeText(lines.join("\n")),
    start.size,
    settings.blank,
  );
  let itemCount = 0;
  const items = text.split("\n").flatMap((line, index): Item[] => {
    // The root of a search path has no move.
    if (index === 0 && array.length > 1 && /^(step 0)? *(null|none|start|initial|root)$/.test(line))
      return [];
    const location = `item ${index + 1}`;
    checkPairs(`[${line}]`, location);
    const parsed = parseItems(tokenizeMoves(line), location, boards);
    if (typeof parsed === "string") throw createTokenError(parsed, location);
    if (parsed.length === 0 && array.length > 0 && (line || !lines[index]))
      throw createTokenError(line, location);
    itemCount += parsed.length;
    checkMoveLimits(itemCount / MAX_ITEMS_PER_MOVE);
    const { move, tile } = Object(array[index]) as Fields;
    // slidebase's own `{ move, tile }` has the blank's letter, so that letter only gives the axis.
    const isAxis = tile !== undefined && typeof move === "string" && /^[dlru]$/.test(move);
    return parsed.map((item) => ({
      ...item,
      isAlone: false,
      ...(isAxis && item.letters && { letters: move + convertDirection(move, "tile") }),
    }));
  });
  return parseList(items, start, settings);
}

export function parseData(data: object, start: Board, settings: MoveSettings): ParsedMoves {
  if (Array.isArray(data)) return parseArray(data, start, settings);
  const fields = Object.entries(data).map(([key, value]) => ({
    label: normalizeLabel(key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()),
    location: `key ${quote(key)}`,
    value,
  }));
  // Beside `moves`, `tiles` is the same list, as in slidebase's own output.
  const named = fields.filter(
    ({ label, value }) =>
      isMovesLabel(label) &&
      !/^(tiles?|move|action|direction)$/.test(label) &&
      (Array.isArray(value) ||
        value === -1 ||
        (typeof value === "string" && !/output|plan|result/.test(label))),
  );
  const lists =
    named.length > 0
      ? named
      : fields.filter(
          ({ label, value }) =>
            Array.isArray(value) &&
            !/board|start|initial|state|goal|target|cells|solvable/.test(label),
        );
  const parsed = lists.map(({ value }) =>
    Array.isArray(value)
      ? parseArray(value, start, settings)
      : parseOutput(String(value).replaceAll("\0", "\ufffd"), start, settings),
  );
  if ((data as Fields).solvable === false && parsed.every(({ length }) => length === 0))
    return UNSOLVABLE_CLAIM;
  if (parsed.length === 0) return parseArray([data], start, settings);
  const other = parsed.findIndex((list) => !isSameList(list, parsed[0]));
  if (other >= 0)
    throw createMovesError("a second list starts. Pass one list.", lists[other].location);
  const counts = fields.flatMap(({ label, location, value }): Item[] =>
    isCountLabel(label) && Number.isInteger(value) && value >= 0
      ? [{ kind: "count", number: value, location }]
      : [],
  );
  checkCounts(counts, parsed[0].length);
  return parsed[0];
}
