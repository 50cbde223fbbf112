// A batch is reduced to compact entries in one synchronous step, so its parsed body is garbage
// before any other request runs, and its live memory is proportional to the body.

import { bodyLimit } from "hono/body-limit";
import { SlidebaseError } from "../puzzle/error.ts";
import { isSolvable } from "../puzzle/goal.ts";
import { type SerializedInput, serializeInput } from "../queries/batch.ts";
import { hasUnmeteredTable } from "../queries/distance-tables.ts";
import {
  type BulkQueryName,
  createEntryParser,
  type EntryId,
  tryCompute,
} from "../queries/entry.ts";
import { QUERIES } from "../queries/queries.ts";
import { parseSettings, QUERY_PARAMETERS, type Settings } from "../queries/settings.ts";
import { getDistanceTable } from "../tables/distance/distance-table.ts";
import { type Table, TableCache } from "../tables/table.ts";
import { memoize } from "../util/memoize.ts";
import type { AppContext } from "./env.ts";
import { createJob } from "./job.ts";
import { toProblem } from "./problem.ts";
import { createParameterError } from "./request.ts";

export const MAX_ENTRY_COUNT = 10_000;
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const MAX_TOTAL_MOVE_COUNT = 1_000_000;

/** An entry's result is `error`, or the next outcome of the searches, or else a lookup of `input`. */
export interface CompactEntry {
  readonly id?: EntryId;
  readonly error?: object;
  readonly input?: SerializedInput;
}

export interface Batch {
  readonly queryName: BulkQueryName;
  readonly settings: Settings;
  readonly entries: CompactEntry[];
  readonly searches: SerializedInput[];
  /** The tables that the lookups need. */
  readonly tables: Set<Table>;
  isLong: boolean;
}

const createSizeError = (message: string) =>
  new SlidebaseError("too-large", `${message} Split it.`);

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw createSizeError("A batch is at most 2 MiB.");
  },
});

export async function readBody(c: AppContext): Promise<string> {
  try {
    await limitBody(c, async () => {});
    // Hono keeps what it reads for the whole request, so it is used only if a parent app has read.
    return await (c.req.raw.bodyUsed ? c.req : c.req.raw).text();
  } catch (error) {
    throw error instanceof SlidebaseError
      ? error
      : createParameterError("The request body is incomplete.");
  }
}

function parseBody(text: string): { boards: unknown[] } {
  const message =
    'The body must be a JSON object with an array of boards: {"boards": ["23415x768"]}.';
  let body: { boards?: unknown } | null;
  try {
    body = JSON.parse(text);
  } catch {
    throw createParameterError(message);
  }
  if (!Array.isArray(body?.boards)) throw createParameterError(message);
  if (body.boards.length > MAX_ENTRY_COUNT)
    throw createSizeError("A batch has at most 10,000 boards.");
  return body as { boards: unknown[] };
}

export function parseBatch(queryName: BulkQueryName, text: string, parameters: object): Batch {
  const { boards, ...fields } = parseBody(text);
  const names = QUERY_PARAMETERS[queryName];
  const settings = { ...parseSettings(parameters, names), ...parseSettings(fields, names) };
  const parseEntry = createEntryParser(queryName, settings);
  // An evictable table may be gone before its lookup, so entries are classified as if none were cached.
  const emptyCache = new TableCache();
  const internProblem = memoize((json: string): object => JSON.parse(json));
  const batch: Batch = {
    queryName,
    settings: createJob(queryName, [], settings).settings,
    entries: [],
    searches: [],
    tables: new Set(),
    isLong: false,
  };
  let moveCount = 0;

  for (const { id, input } of boards.values().map(parseEntry)) {
    const addError = (error: SlidebaseError) =>
      batch.entries.push({ id, error: internProblem(JSON.stringify(toProblem(error))) });
    if (input instanceof SlidebaseError) {
      addError(input);
      continue;
    }
    moveCount += input.moveCheck?.length ?? 0;
    if (moveCount > MAX_TOTAL_MOVE_COUNT)
      throw createSizeError("A batch has at most 1,000,000 moves.");
    const workload = tryCompute(() => QUERIES[queryName].classify(input, settings, emptyCache));
    if (workload instanceof SlidebaseError) addError(workload);
    else if (workload === "lookup") {
      batch.entries.push({ id, input: serializeInput(input) });
      if (hasUnmeteredTable(input.goal.size) && isSolvable(input))
        batch.tables.add(getDistanceTable(input.goal, settings.metric));
    } else {
      batch.entries.push({ id });
      batch.searches.push(serializeInput(input));
      batch.isLong ||= workload === "long";
    }
  }
  return batch;
}
