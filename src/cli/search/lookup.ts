import { createContext } from "../../queries/context.ts";
import { QUERIES, type QueryName, type QueryResults } from "../../queries/queries.ts";
import type { QueryInput } from "../../queries/query.ts";
import type { Settings } from "../../queries/settings.ts";
import { lookupSolution } from "../../queries/solve.ts";
import type { TableCache } from "../../tables/table.ts";
import { runSync } from "../../util/task.ts";

/** The result of a query that needs no search and no I/O, such as any on a 3x3 board. */
export function lookupResult<Name extends QueryName>(
  queryName: Name,
  input: QueryInput,
  settings: Settings,
  cache: TableCache,
): QueryResults[Name] | undefined {
  const solution = queryName === "solve" && lookupSolution(input, settings, cache);
  if (solution) return solution as QueryResults[Name];
  const query = QUERIES[queryName];
  if (query.classify(input, settings, cache) !== "lookup") return undefined;
  return runSync(query.run(input, settings, createContext({ cache }, 0))).result;
}
