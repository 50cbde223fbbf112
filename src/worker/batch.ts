// Answers a batch: its searches in one metered job, and its lookups in chunks as the client reads.

import { type FailureReason, SlidebaseError } from "../puzzle/error.ts";
import { deserializeInput } from "../queries/batch.ts";
import type { Context } from "../queries/context.ts";
import { type BulkQueryName, tryCompute } from "../queries/entry.ts";
import { QUERIES } from "../queries/queries.ts";
import { type Outcome, unwrapOutcome } from "../queries/query.ts";
import { runAsync, runSync } from "../util/task.ts";
import { type Batch, type CompactEntry, parseBatch, readBody } from "./batch-request.ts";
import { type AppContext, getRuntime, parseConfig } from "./env.ts";
import type { Isolate } from "./isolate.ts";
import { createJob, getSource } from "./job.ts";
import { runMetered, runUnmetered } from "./pipeline.ts";
import { createRateLimitError, describeBatchFailure, toProblem } from "./problem.ts";
import { getQueryParameters } from "./request.ts";
import { createHeaders, JSON_TYPE } from "./response.ts";

/** In characters of the response. */
const CHUNK_LENGTH = 65_536;

export async function serveBatch(
  c: AppContext,
  isolate: Isolate,
  queryName: BulkQueryName,
): Promise<Response> {
  const batch = parseBatch(queryName, await readBody(c), getQueryParameters(c));
  const context = isolate.createContext(getRuntime(c));
  if (batch.tables.size > 0) await runAsync(context.tables.load([...batch.tables]));
  const { outcomes, reason, source } = await runSearches(c, isolate, batch);
  const chunks = encodeResults(batch, outcomes.values(), reason, context);
  const body = new ReadableStream<Uint8Array>({
    pull(controller) {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const slowestSource = getSource(context) === "built" ? "built" : (source ?? getSource(context));
  return new Response(body, { headers: createHeaders(JSON_TYPE, slowestSource) });
}

/** Every search of a batch is metered. After a rejection, its inputs run with a budget of 0. */
async function runSearches(
  c: AppContext,
  isolate: Isolate,
  { queryName, searches, settings, isLong }: Batch,
) {
  if (searches.length === 0) return { outcomes: [], reason: "budget-exceeded" as const };
  const job = createJob(queryName, searches, settings);
  const response = await runMetered(c, isolate, job, parseConfig(c.env), isLong);
  if (response === "rate-limited") throw createRateLimitError();
  const isRejected = typeof response === "string";
  const { outcome, source } = isRejected ? await runUnmetered(c, isolate, job) : response;
  return {
    outcomes: outcome.result as string[],
    reason: isRejected ? response : ("budget-exceeded" as const),
    source,
  };
}

function* encodeResults(
  { queryName, settings, entries }: Batch,
  searchOutcomes: Iterator<string>,
  reason: FailureReason,
  context: Context,
): Generator<Uint8Array> {
  function getResult({ error, input }: CompactEntry): object {
    if (error) return { error };
    const outcome: Outcome<object> = input
      ? runSync<Outcome<object>>(QUERIES[queryName].run(deserializeInput(input), settings, context))
      : JSON.parse(searchOutcomes.next().value);
    const result = tryCompute(() =>
      unwrapOutcome(outcome, reason, (failure) => describeBatchFailure(reason, failure)),
    );
    return result instanceof SlidebaseError ? { error: toProblem(result) } : result;
  }

  const encoder = new TextEncoder();
  let chunk = '{"results":[';
  for (const [index, entry] of entries.entries()) {
    const result =
      entry.id === undefined ? getResult(entry) : { id: entry.id, ...getResult(entry) };
    chunk += (index > 0 ? "," : "") + JSON.stringify(result);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield encoder.encode(chunk);
    chunk = "";
  }
  yield encoder.encode(`${chunk}]}`);
}
