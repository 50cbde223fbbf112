import { type ErrorCode, SlidebaseError } from "../../puzzle/error.ts";
import { deserializeInput, type SerializedInput } from "../../queries/batch.ts";
import { createContext } from "../../queries/context.ts";
import { QUERIES, type QueryName } from "../../queries/queries.ts";
import type { Outcome } from "../../queries/query.ts";
import type { Settings } from "../../queries/settings.ts";
import { PatternProvider } from "../../search/ida/pattern-provider.ts";
import type { TableStore } from "../../tables/loader.ts";
import type { TableCache } from "../../tables/table.ts";
import { type DriverOptions, runAsync } from "../../util/task.ts";

/** Plain data, which can be sent to a worker thread. */
export interface SearchRequest {
  readonly queryName: QueryName;
  readonly input: SerializedInput;
  readonly settings: Omit<Settings, "size"> & { budget: number };
}

export interface SearchResponse {
  /** Or the fields of a `SlidebaseError`, which a structured clone would drop. */
  readonly outcome: Outcome<object> | { code: ErrorCode; message: string; isFinal: true };
  /** What the metered search spent. */
  readonly cost: number;
}

export interface Runner {
  run(request: SearchRequest): Promise<SearchResponse>;
}

export const waitForEventLoop = (): Promise<void> =>
  new Promise((resolve) => setImmediate(resolve));

/** Runs requests on the calling thread, one at a time. */
export function createRunner(cache: TableCache, store: TableStore, driver: DriverOptions): Runner {
  async function runRequest({
    queryName,
    input,
    settings,
  }: SearchRequest): Promise<SearchResponse> {
    // The previous response is delivered before this search takes the thread.
    await waitForEventLoop();
    const host = { cache, store, patterns: new PatternProvider(settings.patterns) };
    const context = createContext(host, settings.budget);
    try {
      const task = QUERIES[queryName].run(deserializeInput(input), settings, context);
      return { outcome: await runAsync<Outcome<object>>(task, driver), cost: context.budget.spent };
    } catch (error) {
      if (!(error instanceof SlidebaseError)) throw error;
      return { outcome: { code: error.code, message: error.message, isFinal: true }, cost: 0 };
    }
  }

  let lastResponse: Promise<SearchResponse> | undefined;
  return {
    run(request) {
      lastResponse = Promise.resolve(lastResponse).then(() => runRequest(request));
      return lastResponse;
    },
  };
}
