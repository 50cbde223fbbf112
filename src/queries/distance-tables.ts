// The policy on distance tables: which of them are unmetered, and when a query may load one.

import type { Goal } from "../puzzle/goal.ts";
import type { Metric } from "../puzzle/metric.ts";
import type { Size } from "../puzzle/size.ts";
import { getDistanceTable, isTableSize } from "../tables/distance/distance-table.ts";
import type { TableCache } from "../tables/table.ts";
import type { Task } from "../util/task.ts";
import type { Context } from "./context.ts";

/** A table of up to nine cells is built in a few milliseconds. */
export const hasUnmeteredTable = ({ cellCount }: Size): boolean => cellCount <= 9;

/** Whether the goal's table can be used without a budget. */
export const isTableAvailable = (goal: Goal, cache: TableCache, metric?: Metric): boolean =>
  hasUnmeteredTable(goal.size) ||
  (isTableSize(goal.size) && cache.get(getDistanceTable(goal, metric)) !== undefined);

/** The goal's table, or `undefined` if its size has none, or it is metered and there is no budget. */
export function* loadDistanceTable(
  goal: Goal,
  { host, tables, budget }: Context,
  metric?: Metric,
): Task<Uint8Array | undefined> {
  const canLoad =
    isTableAvailable(goal, host.cache, metric) || (isTableSize(goal.size) && budget.remaining > 0);
  return canLoad ? (yield* tables.load([getDistanceTable(goal, metric)]))?.[0] : undefined;
}
