import { extname, join } from "node:path";
import type { Worker } from "node:worker_threads";
import type { TableCache } from "../../tables/table.ts";
import type { ProgressListener } from "../../util/task.ts";
import { connectPort, type RemoteCall } from "./rpc.ts";
import { createRunner, type Runner, waitForEventLoop } from "./runner.ts";
import { createSharedStore, TableRegistry } from "./shared-tables.ts";

export interface Thread extends Runner {
  /** The number of requests that it has been assigned and has not answered. */
  requestCount: number;
}

/**
 * With this many queued requests for each thread, a busy thread is sent its next one in advance, to
 * hide the latency of a message. With fewer, one that waits behind a long search could end last.
 */
const MIN_PREFETCH_BACKLOG = 16;

/**
 * The threads that search. At first that is the main thread, in time slices. After `enableWorkers`
 * it only coordinates, and worker threads start on demand.
 */
export class ThreadPool {
  readonly registry: TableRegistry;
  private readonly mainThread: Thread;
  private readonly workers: (Thread & { worker: Worker })[] = [];
  private readonly jobCount?: number;
  private maxWorkerCount = 0;

  /** `jobCount` is the number of concurrent searches, by default that of the available cores. */
  constructor(cache: TableCache, jobCount: number | undefined, onProgress: ProgressListener) {
    this.registry = new TableRegistry(cache);
    this.jobCount = jobCount;
    const callRegistry = (async (method, ...args) =>
      Reflect.apply(this.registry[method], this.registry, args)) as RemoteCall<TableRegistry>;
    const driver = { onProgress, pause: waitForEventLoop };
    const runner = createRunner(cache, createSharedStore(callRegistry, driver), driver);
    this.mainThread = { ...runner, requestCount: 0 };
  }

  enableWorkers(): void {
    if (this.maxWorkerCount > 0) return;
    const jobCount = this.jobCount ?? process.getBuiltinModule("node:os").availableParallelism();
    if (jobCount > 1) this.maxWorkerCount = jobCount;
  }

  /** A thread that can take the first of `backlog` queued requests, if there is one. */
  findThread(backlog: number): Thread | undefined {
    const { mainThread, workers, maxWorkerCount } = this;
    if (maxWorkerCount === 0) return mainThread.requestCount === 0 ? mainThread : undefined;
    const idleWorker = workers.find(({ requestCount }) => requestCount === 0);
    if (idleWorker) return idleWorker;
    if (workers.length + mainThread.requestCount < maxWorkerCount) return this.startWorker();
    if (backlog < MIN_PREFETCH_BACKLOG * maxWorkerCount) return undefined;
    return workers.find(({ requestCount }) => requestCount === 1);
  }

  close(): void {
    for (const { worker } of this.workers) void worker.terminate();
  }

  private startWorker(): Thread {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    // The entry is beside this module and has its extension, both in `src` and in `dist`.
    const entry = join(import.meta.dirname, `worker-thread${extname(import.meta.filename)}`);
    const worker = new Worker(entry);
    const call = connectPort<Runner>(worker, this.registry);
    const run: Runner["run"] = (request) => call("run", request);
    const thread = { worker, run, requestCount: 0 };
    this.workers.push(thread);
    return thread;
  }
}
