import { runWithTimeout } from "../util/timers.ts";
import type { SolverApi, SolverRequest, SolverResponse } from "./job.ts";

/** A location hint applies only when an object is created, so each object is named for its own. */
const REGIONS: Record<string, DurableObjectLocationHint> = {
  AF: "afr",
  AS: "apac",
  EU: "weur",
  NA: "enam",
  OC: "oc",
  SA: "sam",
};

/** The time before each health check, and the time that the Solver has to answer one. */
const PING_INTERVAL_MS = 3000;
const PING_TIMEOUT_MS = 5000;

/** The Worker stops waiting after this many health checks, even for a healthy Solver. */
const MAX_PING_COUNT = 20;

/**
 * Calls the Solver of a continent, with the runtime's default retries. A search may wait for a table
 * build or in the queue for an unknown time, so the timeout applies to health checks, not to the job.
 */
export async function callSolver(
  namespace: DurableObjectNamespace,
  continent: unknown,
  request: SolverRequest,
): Promise<SolverResponse> {
  const region = REGIONS[String(continent)] ?? REGIONS.NA;
  const solver = namespace.getByName(region, { locationHint: region }) as unknown as SolverApi;
  const response = solver.runJob(request);
  const settled = response.then(
    () => true,
    () => true,
  );
  for (let pingCount = 0; pingCount < MAX_PING_COUNT; pingCount++) {
    if (await runWithTimeout(PING_INTERVAL_MS, settled).catch(() => false)) return await response;
    await runWithTimeout(PING_TIMEOUT_MS, Promise.race([settled, solver.ping()]));
  }
  throw new Error(`The Solver was still busy after ${MAX_PING_COUNT} health checks.`);
}
