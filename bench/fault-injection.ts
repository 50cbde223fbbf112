// The built Worker and Solver, with services that fail at random. load.ts runs this in workerd.

import worker, { Solver as HealthySolver } from "./worker.js";

type Handler = (...args: unknown[]) => unknown;

const fail = () => Promise.reject(new Error("injected"));
const overload = () => Promise.reject(Object.assign(new Error("injected"), { overloaded: true }));
const stall = () => scheduler.wait(30_000);
const damageFile = (file: ArrayBuffer | null) =>
  file && new Uint8Array(file).fill(1, 200, 300).buffer;

/** Calls `handler`, except that one call in `period` goes to one of `failures`. */
const injectFailures =
  (period: number, handler: Handler, ...failures: Handler[]): Handler =>
  (...args) =>
    (failures[Math.floor(Math.random() * period * failures.length)] ?? handler)(...args);

function wrapKv(kv: KVNamespace) {
  const get = (...args: unknown[]) => kv.get(...args);
  return {
    get: injectFailures(2, get, fail, stall, (...args) => get(...args).then(damageFile)),
    put: injectFailures(2, (...args) => kv.put(...args), fail),
  };
}

caches.open = injectFailures(2, caches.open.bind(caches), fail, async () => ({
  match: fail,
  put: fail,
}));

export class Solver extends HealthySolver {
  constructor(state: DurableObjectState, env: Bindings) {
    super(state, { ...env, TABLES: wrapKv(env.TABLES) });
  }

  runJob(request: unknown) {
    const run = () => super.runJob(request);
    const runLate = () => scheduler.wait(4000).then(run);
    // This also ends the jobs that are running or queued.
    const abort = () => this.ctx.abort("injected");
    return injectFailures(100, injectFailures(10, run, fail, overload), runLate, abort)();
  }

  ping() {
    return injectFailures(2, () => super.ping(), fail, stall)();
  }
}

export default {
  fetch(request: Request, env: Bindings, context: ExecutionContext) {
    const SEARCH_LIMITER = { limit: injectFailures(2, async () => ({ success: true }), fail) };
    return worker.fetch(request, { ...env, TABLES: wrapKv(env.TABLES), SEARCH_LIMITER }, context);
  },
};
