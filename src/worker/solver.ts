import { DurableObject } from "cloudflare:workers";
import type { Env } from "./env.ts";
import { CURRENT_ISOLATE } from "./isolate.ts";
import { type SolverApi, type SolverRequest, type SolverResponse, scheduleJob } from "./job.ts";
import { Quota } from "./quota.ts";
import { Scheduler } from "./scheduler.ts";

const USAGE_KEY = "ledger";

/** Runs the metered searches of one region. It adapts a `Scheduler` to RPC and to storage. */
export class Solver extends DurableObject<Env> implements SolverApi {
  readonly #scheduler = new Scheduler(
    new Quota({
      read: () => this.ctx.storage.kv.get(USAGE_KEY),
      write: (record) => this.ctx.storage.kv.put(USAGE_KEY, record),
    }),
  );

  runJob(request: SolverRequest): Promise<SolverResponse> {
    const runtime = {
      env: this.env,
      waitUntil: (work: Promise<unknown>) => this.ctx.waitUntil(work),
    };
    return scheduleJob(request, this.#scheduler, CURRENT_ISOLATE, runtime);
  }

  /** A health check. It returns between two time slices, however long the queue is. */
  async ping(): Promise<void> {}
}
