import type { Context } from "hono";
import { DEFAULT_BUDGET } from "../queries/budget.ts";
import { parseSettings } from "../queries/settings.ts";
import type { PatternSet } from "../tables/patterns/sets.ts";
import { logEvent } from "./log.ts";

/** The Worker's bindings and variables. All are optional. */
export interface Env {
  /** Table files. */
  TABLES?: KVNamespace;
  /** Runs metered search. Without it, each isolate runs its own. */
  SOLVER?: DurableObjectNamespace;
  /** Limits each client's rate of metered requests. */
  SEARCH_LIMITER?: RateLimit;
  /** The nodes that metered search may expand in one request. 0 disables it. */
  SEARCH_BUDGET?: string | number;
  /** The nodes that one Solver may expand in a day. */
  DAILY_BUDGET?: string | number;
  /** The 4x4 pattern database, `small` or `large`. */
  PATTERNS?: string;
  /** The deployed version, which is part of each cache key. */
  VERSION?: { id: string };
}

export type AppContext = Context<{ Bindings: Env }>;

/** The parsed variables. */
export interface Config {
  readonly searchBudget: number;
  readonly dailyBudget: number;
  readonly patterns: PatternSet;
}

/** With this much for each region, all Solvers stay within the duration that either plan includes. */
const DEFAULT_DAILY_BUDGET = 10_000 * DEFAULT_BUDGET;

/** An invalid variable disables metered search, so that a typo cannot increase the bill. */
export function parseConfig(env: Env = {}): Config {
  let isValid = true;
  const parseVariable = <Name extends "budget" | "patterns">(variable: keyof Env, name: Name) => {
    const value = env[variable];
    try {
      return parseSettings({ [name]: value }, [name])[name];
    } catch (error) {
      logEvent("error", "variable_invalid", { variable, error: String(error) });
      isValid = false;
      return undefined;
    }
  };
  const searchBudget = parseVariable("SEARCH_BUDGET", "budget") ?? DEFAULT_BUDGET;
  const dailyBudget = parseVariable("DAILY_BUDGET", "budget") ?? DEFAULT_DAILY_BUDGET;
  const patterns = parseVariable("PATTERNS", "patterns") ?? "small";
  return { searchBudget: isValid ? searchBudget : 0, dailyBudget, patterns };
}

/** What a request or a Solver provides to the code that runs its queries. */
export interface Runtime {
  readonly env?: Env;
  /** Lets `work` continue after the response. */
  waitUntil(work: Promise<unknown>): void;
}

export const getRuntime = (c: AppContext): Runtime => ({
  env: c.env,
  waitUntil(work) {
    try {
      c.executionCtx.waitUntil(work);
    } catch {
      // `app.request()` may be called with no execution context. The work has started regardless.
    }
  },
});
