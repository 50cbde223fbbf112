import type { Size } from "../../puzzle/size.ts";
import { DEFAULT_BUDGET } from "../../queries/budget.ts";
import type { QueryName } from "../../queries/queries.ts";
import type { Failure } from "../../queries/query.ts";
import type { Settings } from "../../queries/settings.ts";
import { isTableSize } from "../../tables/distance/distance-table.ts";
import { getDatabase } from "../../tables/patterns/database.ts";

/** Whether a query seeks an optimal solution or fails, as opposed to the best within its budget. */
export const isExactSearch = ({ optimal = true, metric }: Settings): boolean =>
  optimal === true && metric !== "mtm";

/** `--budget`, or the default for a size. Only an exact search with no table or PDB needs a limit. */
export function getBudget(queryName: QueryName, size: Size, settings: Settings): number {
  if (settings.budget !== undefined) return settings.budget;
  // With no limit, `optimal=try` spends one default budget.
  if (isTableSize(size) || getDatabase(size, "small") || !isExactSearch(settings)) return Infinity;
  return queryName === "verify" ? DEFAULT_BUDGET : 10 * DEFAULT_BUDGET;
}

export function describeFailure({ acceptsTry }: Failure, budget: number): string {
  const cause =
    budget > 0
      ? `The search exceeded its budget of ${budget.toLocaleString("en")} nodes.`
      : "This needs a metered search, but --budget is 0.";
  const fallback = acceptsTry ? "--optimal try to accept a suboptimal solution, or " : "";
  return `${cause} Pass ${fallback}--budget Infinity to search without a limit.`;
}
