import { SlidebaseError } from "../../puzzle/error.ts";
import { serializeInput } from "../../queries/batch.ts";
import { tryCompute } from "../../queries/entry.ts";
import { QUERIES, type QueryName, type QueryResults } from "../../queries/queries.ts";
import {
  getBudgetReason,
  type Outcome,
  type QueryInput,
  type Success,
  toFinal,
  unwrapOutcome,
} from "../../queries/query.ts";
import type { Settings } from "../../queries/settings.ts";
import { isTableSize } from "../../tables/distance/distance-table.ts";
import type { TableCache } from "../../tables/table.ts";
import type { Progress } from "../../util/task.ts";
import { hasCachedFiles } from "../directory-store.ts";
import { describeFailure, getBudget } from "./budgets.ts";
import { lookupResult } from "./lookup.ts";
import { canSelectPatterns, PatternPolicy } from "./pattern-policy.ts";
import type { SearchResponse } from "./runner.ts";
import { type Thread, ThreadPool } from "./thread-pool.ts";

export type Completion<Name extends QueryName> = Success<QueryResults[Name]> | SlidebaseError;

interface Job<Name extends QueryName> {
  readonly input: QueryInput;
  readonly settings: Settings;
  /** Whether it will probably take milliseconds or more. */
  readonly isExpensive: boolean;
  resolve(completion: Completion<Name>): void;
}

// Worker threads start once the queue has been non-empty this long, or this many jobs are expensive.
const WORKER_DELAY_MS = 50;
const WORKER_BACKLOG = 32;

/** Runs one query on any number of inputs: lookups at once, and searches through a FIFO queue. */
export class Dispatcher<Name extends QueryName> {
  /** The number of searches that are queued or running. */
  pendingCount = 0;
  private searchProgress?: Progress;
  private readonly queryName: Name;
  private readonly cache: TableCache;
  private readonly pool: ThreadPool;
  private readonly patternPolicy = new PatternPolicy(hasCachedFiles);
  private readonly queue: Job<Name>[] = [];
  private expensiveCount = 0;
  private workerTimer?: NodeJS.Timeout;

  constructor(queryName: Name, cache: TableCache, jobCount?: number) {
    this.queryName = queryName;
    this.cache = cache;
    this.pool = new ThreadPool(cache, jobCount, (progress) => {
      this.searchProgress = progress;
    });
  }

  /** The table that some thread is loading, or else the search on the main thread. */
  get progress(): Progress | undefined {
    const name = this.pool.registry.getLoadingName();
    return name ? { stage: "table", name } : this.searchProgress;
  }

  /** It neither throws nor rejects on invalid or too-hard input, but returns the error. */
  submit(input: QueryInput, settings: Settings): Completion<Name> | Promise<Completion<Name>> {
    return this.lookup(input, settings) ?? this.enqueue(input, settings);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.workerTimer);
    this.queue.length = 0;
    this.pool.close();
  }

  private lookup(input: QueryInput, settings: Settings): Completion<Name> | undefined {
    const result = tryCompute(() => lookupResult(this.queryName, input, settings, this.cache));
    return result instanceof SlidebaseError ? result : result && toFinal(result);
  }

  private enqueue(input: QueryInput, settings: Settings): Promise<Completion<Name>> {
    const { promise, resolve } = Promise.withResolvers<Completion<Name>>();
    const workload = QUERIES[this.queryName].classify(input, settings, this.cache);
    const isExpensive = workload !== "unmetered" && !isTableSize(input.goal.size);
    this.pendingCount++;
    if (isExpensive) this.expensiveCount++;
    if (this.queue.push({ input, settings, isExpensive, resolve }) === 1) {
      // Dispatch is deferred, so that it sees the whole group of inputs that is being submitted.
      queueMicrotask(() => this.dispatch());
    }
    return promise;
  }

  private dispatch(): void {
    const { queue, pool } = this;
    if (this.expensiveCount >= WORKER_BACKLOG) pool.enableWorkers();
    while (queue.length > 0) {
      const [job] = queue;
      // An earlier job may have loaded the table that makes this one a lookup.
      const completion = job.isExpensive ? undefined : this.lookup(job.input, job.settings);
      if (completion) this.complete(job, completion);
      else {
        const thread = pool.findThread(queue.length);
        if (!thread) break;
        void this.runJob(job, thread);
      }
      queue.shift();
    }
    this.updateWorkerTimer();
  }

  private updateWorkerTimer(): void {
    if (this.queue.length > 0) {
      this.workerTimer ??= setTimeout(() => {
        this.pool.enableWorkers();
        this.dispatch();
      }, WORKER_DELAY_MS);
    } else {
      clearTimeout(this.workerTimer);
      this.workerTimer = undefined;
    }
  }

  private async runJob(job: Job<Name>, thread: Thread): Promise<void> {
    thread.requestCount++;
    const completion = await this.search(job, thread);
    thread.requestCount--;
    this.searchProgress = undefined;
    this.complete(job, completion);
    this.dispatch();
  }

  private complete(job: Job<Name>, completion: Completion<Name>): void {
    this.pendingCount--;
    if (job.isExpensive) this.expensiveCount--;
    job.resolve(completion);
  }

  private async search(job: Job<Name>, thread: Thread): Promise<Completion<Name>> {
    const { size } = job.input.goal;
    const budget = getBudget(this.queryName, size, job.settings);
    // The input has its size, and a `Size` would lose its identity on another thread.
    const settings = { ...job.settings, size: undefined, budget };
    const request = { queryName: this.queryName, input: serializeInput(job.input), settings };
    const response = canSelectPatterns(size, settings)
      ? this.patternPolicy.run(thread, request, this.expensiveCount)
      : thread.run(request);
    return toCompletion(await response, budget);
  }
}

function toCompletion<Name extends QueryName>(
  { outcome }: SearchResponse,
  budget: number,
): Completion<Name> {
  if ("code" in outcome) return new SlidebaseError(outcome.code, outcome.message);
  return tryCompute(() => ({
    result: unwrapOutcome(
      outcome as Outcome<QueryResults[Name]>,
      getBudgetReason(budget),
      (failure) => describeFailure(failure, budget),
    ),
    isFinal: outcome.isFinal,
  }));
}
