import type { PatternProvider } from "../search/ida/pattern-provider.ts";
import { type LoaderOptions, TableLoader } from "../tables/loader.ts";
import { Budget } from "./budget.ts";

/** What a host (the library, the CLI, a page or a Worker) provides to its queries. */
export interface Host extends LoaderOptions {
  /** Only metered search uses pattern databases. */
  readonly patterns?: PatternProvider;
  readonly maxBeamBytes?: number;
}

/** The host's resources, and the accounting of one query. */
export interface Context {
  readonly host: Host;
  readonly tables: TableLoader;
  /** For metered search. With a limit of 0, the query runs only unmetered search. */
  readonly budget: Budget;
  /** Unlimited except in a batch, since each unmetered stage has a small limit of its own. */
  readonly unmeteredBudget: Budget;
}

export const createContext = (host: Host, budgetLimit: number): Context => ({
  host,
  tables: new TableLoader(host),
  budget: new Budget(budgetLimit),
  unmeteredBudget: new Budget(Infinity),
});
