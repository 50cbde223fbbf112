// A job is a query as plain data: what the Worker sends to a Solver, and the key of its cached result.

import { type RejectionReason, SlidebaseError } from "../puzzle/error.ts";
import { deserializeInput, runBatch, type SerializedInput } from "../queries/batch.ts";
import type { Context } from "../queries/context.ts";
import { QUERIES, type QueryName } from "../queries/queries.ts";
import type { Outcome } from "../queries/query.ts";
import type { Settings } from "../queries/settings.ts";
import type { Task } from "../util/task.ts";
import type { Config, Runtime } from "./env.ts";
import type { Isolate } from "./isolate.ts";
import type { Scheduler } from "./scheduler.ts";

export interface Job {
  readonly queryName: QueryName;
  /** An array is a batch, whose result has the JSON of each input's outcome. */
  readonly input: SerializedInput | SerializedInput[];
  readonly settings: Settings;
}

/** Where a table or a result came from: the value of the `Slidebase-Source` header. */
export type Source = "cache" | "memory" | "kv" | "built";

export interface JobResult {
  readonly outcome: Outcome<object>;
  readonly source?: Source;
  /** Whether the small PDB was used because the large one is missing, which may change the outcome. */
  readonly hasMissingTable?: boolean;
}

export interface SolverRequest {
  readonly job: Job;
  readonly config: Config;
  readonly client: string;
  readonly isLong: boolean;
}

/** An error's class does not survive RPC, so one that the query throws is returned as data. */
export type SolverResponse =
  JobResult | RejectionReason | { readonly error: Pick<SlidebaseError, "code" | "message"> };

/** The RPC methods of the Solver. */
export interface SolverApi {
  runJob(request: SolverRequest): Promise<SolverResponse>;
  ping(): Promise<void>;
}

/** Drops the settings that only parse the input or render the result, and sorts the others. */
export function createJob(queryName: QueryName, input: Job["input"], settings: Settings): Job {
  const {
    goal: _goal,
    size: _size,
    blank: _blank,
    moves: _moves,
    theme: _theme,
    ...rest
  } = settings;
  return { queryName, input, settings: Object.fromEntries(Object.entries(rest).sort()) };
}

/** Equal for jobs that have the same outcome. */
export const getJobKey = (job: Job, { searchBudget, patterns }: Config): string =>
  JSON.stringify([String(searchBudget), patterns, job]);

export const getSource = ({ tables: { source } }: Context): Source | undefined =>
  source === "store" ? "kv" : source;

export function* runJob({ queryName, input, settings }: Job, context: Context): Task<JobResult> {
  let outcome: Outcome<object>;
  if (Array.isArray(input)) outcome = yield* runBatch(queryName, input, settings, context);
  else {
    const position = deserializeInput(input);
    // A plan skips its unmetered search if the PDB is in memory, and `expanded` must not vary.
    if (settings.metric !== "mtm" && context.host.patterns) {
      yield* context.host.patterns.load(position.goal.size, context.tables);
    }
    outcome = yield* QUERIES[queryName].run(position, settings, context);
  }
  return { outcome, source: getSource(context), hasMissingTable: context.tables.hasMissingTable };
}

/** Runs a metered job in this isolate. */
export async function scheduleJob(
  { job, config, client, isLong }: SolverRequest,
  scheduler: Scheduler,
  isolate: Isolate,
  runtime: Runtime,
): Promise<SolverResponse> {
  const context = isolate.createContext(runtime, config);
  const isBatch = Array.isArray(job.input);
  try {
    return await scheduler.run({
      key: isBatch ? undefined : getJobKey(job, config),
      client,
      isLong,
      boardCount: isBatch ? job.input.length : 1,
      limits: config,
      task: runJob(job, context),
      context,
      waitUntil: runtime.waitUntil,
    });
  } catch (error) {
    if (!(error instanceof SlidebaseError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}
