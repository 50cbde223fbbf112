// A query's path through the Worker: the cache, unmetered search, the rate limiter, and the Solver.

import { expandIPv6 } from "hono/utils/ipaddr";
import { type FailureReason, type RejectionReason, SlidebaseError } from "../puzzle/error.ts";
import { serializeInput } from "../queries/batch.ts";
import { QUERIES, type QueryName, type QueryResults } from "../queries/queries.ts";
import { type Outcome, type QueryInput, unwrapOutcome } from "../queries/query.ts";
import type { Settings } from "../queries/settings.ts";
import { runAsync } from "../util/task.ts";
import { getCacheEntry } from "./cache.ts";
import { type AppContext, type Config, getRuntime, parseConfig } from "./env.ts";
import type { Isolate } from "./isolate.ts";
import { createJob, getJobKey, type Job, type JobResult, runJob, scheduleJob } from "./job.ts";
import { callOptionalService } from "./log.ts";
import { createRateLimitError, describeFailure } from "./problem.ts";
import type { Provenance } from "./response.ts";
import { callSolver } from "./solver-client.ts";

/** Requests from Workers on other zones all have this address, and name their zone in a header. */
const CROSS_ZONE_ADDRESS = "2a06:98c0:3600::103";

/** Runs a query on one input. It throws `too-hard` or `rate-limited` if there is no result. */
export async function executeQuery<Name extends QueryName>(
  c: AppContext,
  isolate: Isolate,
  queryName: Name,
  input: QueryInput,
  settings: Settings,
): Promise<[QueryResults[Name], Provenance]> {
  const workload = QUERIES[queryName].classify(input, settings, isolate.cache);
  const job = createJob(queryName, serializeInput(input), settings);
  const finish = (
    { outcome, source }: JobResult,
    reason: FailureReason = "budget-exceeded",
    isVolatile = false,
  ): [QueryResults[Name], Provenance] => {
    if (!outcome.result && reason === "rate-limited") throw createRateLimitError();
    const result = unwrapOutcome(outcome as Outcome<QueryResults[Name]>, reason, (failure) =>
      describeFailure(reason, failure),
    );
    return [result, { source, isVolatile }];
  };

  // 1. A lookup is faster than the cache.
  if (workload === "lookup") return finish(await runUnmetered(c, isolate, job));

  // 2. The cache.
  const config = parseConfig(c.env);
  const cacheEntry = getCacheEntry(c, getJobKey(job, config));
  const cached = await cacheEntry?.read();
  if (cached) return finish({ outcome: cached, source: "cache" });

  // 3. Unmetered search, if it is likely to be final, and then metered search.
  const triesUnmetered = workload === "unmetered" || config.searchBudget === 0;
  const unmetered = triesUnmetered ? await runUnmetered(c, isolate, job) : undefined;
  const best = unmetered?.outcome.isFinal
    ? unmetered
    : await runMetered(c, isolate, job, config, workload === "long");

  // 4. After a rejection, the unmetered result is the fallback. A retry may give another result.
  if (typeof best === "string")
    return finish(unmetered ?? (await runUnmetered(c, isolate, job)), best, true);
  if (!best.hasMissingTable) cacheEntry?.write(best.outcome);
  return finish(best, "budget-exceeded", best.hasMissingTable);
}

export const runUnmetered = (c: AppContext, isolate: Isolate, job: Job): Promise<JobResult> =>
  runAsync(runJob(job, isolate.createContext(getRuntime(c))));

export async function runMetered(
  c: AppContext,
  isolate: Isolate,
  job: Job,
  config: Config,
  isLong: boolean,
): Promise<JobResult | RejectionReason> {
  if (config.searchBudget === 0) return "search-disabled";
  const { SEARCH_LIMITER, SOLVER } = c.env ?? {};
  const client = getClientKey(c);
  const limit = await callOptionalService("limiter", async () =>
    SEARCH_LIMITER?.limit({ key: client }),
  );
  if (limit?.success === false) return "rate-limited";

  const request = { job, config, client, isLong };
  const response = SOLVER
    ? ((await callOptionalService("solver", () =>
        callSolver(SOLVER, c.req.raw.cf?.continent, request),
      )) ?? "solver-unavailable")
    : await scheduleJob(request, isolate.scheduler, isolate, getRuntime(c));
  if (typeof response === "string" || "outcome" in response) return response;
  throw new SlidebaseError(response.error.code, response.error.message);
}

/** An IPv4 address, a zone, or the /64 of an IPv6 address, since one user commonly has all of that. */
function getClientKey(c: AppContext): string {
  const address = c.req.header("CF-Connecting-IP") ?? "unknown";
  if (address === CROSS_ZONE_ADDRESS) return `zone ${c.req.header("CF-Worker")}`;
  return address.includes(":") && !address.includes(".")
    ? expandIPv6(address).slice(0, 19)
    : address;
}
