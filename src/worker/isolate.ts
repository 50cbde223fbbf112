import { type Context, createContext } from "../queries/context.ts";
import { PatternProvider } from "../search/ida/pattern-provider.ts";
import type { PatternSet } from "../tables/patterns/sets.ts";
import { TableCache } from "../tables/table.ts";
import type { Runtime } from "./env.ts";
import { KvTables, MAX_BUILD_BYTES } from "./kv-store.ts";
import { Scheduler } from "./scheduler.ts";

/** Of the 128 MB that all requests of an isolate share. */
const MAX_BEAM_BYTES = 32_000_000;

/** The state that the requests of an isolate share. */
export class Isolate {
  readonly cache = new TableCache();
  /** Runs metered search if there is no `SOLVER` binding. */
  readonly scheduler = new Scheduler();
  readonly #kvTables = new KvTables(this.cache);

  /** Without `metered`, the context is for unmetered work. */
  createContext(
    runtime: Runtime,
    metered?: { searchBudget: number; patterns: PatternSet },
  ): Context {
    const host = {
      cache: this.cache,
      store: this.#kvTables.createStore(runtime),
      patterns: metered && new PatternProvider(metered.patterns),
      maxBuildBytes: MAX_BUILD_BYTES,
      maxBeamBytes: MAX_BEAM_BYTES,
    };
    return createContext(host, metered?.searchBudget ?? 0);
  }
}

/** The app and a Solver may run in one isolate, and then share its tables. */
export const CURRENT_ISOLATE = new Isolate();
