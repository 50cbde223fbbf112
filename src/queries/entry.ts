// The entries of bulk work: the items of an HTTP batch, and the lines of the CLI's `--lines`.

import { parseGoal, parsePosition } from "../notation/parse-position.ts";
import { quote, SlidebaseError } from "../puzzle/error.ts";
import type { Size } from "../puzzle/size.ts";
import { memoize } from "../util/memoize.ts";
import { checkMoves } from "./check-moves.ts";
import type { QueryName } from "./queries.ts";
import type { QueryInput } from "./query.ts";
import type { ResultField } from "./results.ts";
import { parseSettings, type Settings } from "./settings.ts";

export type BulkQueryName = Exclude<QueryName, "scramble">;

export type EntryId = string | number;

export interface Entry {
  readonly id?: EntryId;
  readonly input: QueryInput | SlidebaseError;
}

const ENTRY_FIELDS = ["board", "goal", "size", "moves", "id"] as const;

/** An entry may have these too, so that the output of one query is valid input for another. */
// biome-ignore format: a set, as a record so that its type forces it to be complete
const IGNORED_FIELDS: Record<Exclude<ResultField, (typeof ENTRY_FIELDS)[number]>, 1> = {
  cells: 1, claimsUnsolvable: 1, correct: 1, correction: 1, distance: 1, end: 1, expanded: 1,
  expansions: 1, fallbackReason: 1, heuristics: 1, hint: 1, illegalAt: 1, illegalMove: 1,
  legalMoves: 1, length: 1, lowerBound: 1, method: 1, mtmLength: 1, next: 1, optimal: 1, rank: 1,
  reason: 1, repaired: 1, seed: 1, solutionCount: 1, solutions: 1, solvable: 1, solvableFor: 1,
  solved: 1, tiles: 1,
};

/** Returns the `SlidebaseError` that `compute` throws, if it throws one. */
export function tryCompute<Value>(compute: () => Value): Value | SlidebaseError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof SlidebaseError) return error;
    throw error;
  }
}

/**
 * Creates a parser of entries. An entry is a board, or an object with `board` and optionally
 * `goal`, `size`, `moves` and `id`. The `goal` of an object overrides that of `settings`, which is
 * parsed once for each size.
 */
export function createEntryParser(
  queryName: BulkQueryName,
  settings: Settings,
): (entry: unknown) => Entry {
  const parseSharedGoal = memoize((size: Size) =>
    tryCompute(() => parseGoal(settings.goal, size, settings.blank)),
  );
  const getSharedGoal = (size: Size) => {
    const goal = parseSharedGoal(size);
    if (goal instanceof SlidebaseError) throw goal;
    return goal;
  };
  const sharedSettings = {
    ...settings,
    goal: settings.goal === undefined ? undefined : getSharedGoal,
  };

  const addMoves = (position: QueryInput, moves?: unknown): QueryInput =>
    queryName === "verify"
      ? { ...position, moveCheck: checkMoves(position, moves, settings) }
      : position;

  function parseObject(fields: Record<string, unknown>): QueryInput {
    const isResult = validateFields(fields);
    const { goal = sharedSettings.goal, size = settings.size } = parseSettings(
      { goal: fields.goal, size: fields.size },
      ["goal", "size"],
    );
    if (settings.size && size !== settings.size) {
      throw new SlidebaseError(
        "bad-board",
        `The entry's size is ${size?.name}, but the size parameter is ${settings.size.name}.`,
      );
    }
    // A result has its boards in the canonical format, to which `blank` does not apply.
    const blank = isResult ? undefined : settings.blank;
    const position = parsePosition(fields.board, { goal, size, blank });
    return addMoves(
      position,
      fields.moves ?? (fields.solvable === false ? "unsolvable" : undefined),
    );
  }

  return (entry) => {
    if (typeof entry !== "object" || entry === null || Array.isArray(entry)) {
      return { input: tryCompute(() => addMoves(parsePosition(entry, sharedSettings))) };
    }
    const fields = entry as Record<string, unknown>;
    return {
      id: isId(fields.id) ? fields.id : undefined,
      input: tryCompute(() => parseObject(fields)),
    };
  };
}

const isId = (id: unknown): id is EntryId => typeof id === "string" || typeof id === "number";

/** Throws on an unknown field or an invalid `id`. Returns whether the object is a query's result. */
function validateFields(fields: Record<string, unknown>): boolean {
  if (!isId(fields.id ?? ""))
    throw new SlidebaseError("bad-parameter", "id must be a string or a number.");
  const otherNames = Object.keys(fields).filter((name) => !ENTRY_FIELDS.includes(name as "id"));
  const unknownName = otherNames.find((name) => !Object.hasOwn(IGNORED_FIELDS, name));
  if (unknownName === undefined) return otherNames.length > 0;
  const message = `Unknown field ${quote(unknownName)}. An entry takes: ${ENTRY_FIELDS.join(", ")}.`;
  throw new SlidebaseError("bad-parameter", message);
}
