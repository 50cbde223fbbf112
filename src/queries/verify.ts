import { isSolvable, type Position } from "../puzzle/goal.ts";
import { countMoves, type Metric } from "../puzzle/metric.ts";
import { computeLowerBound } from "../search/heuristics.ts";
import { getTableDistance } from "../search/table-walk.ts";
import { isTableSize } from "../tables/distance/distance-table.ts";
import type { TableCache } from "../tables/table.ts";
import type { Task } from "../util/task.ts";
import type { Correction, MoveCheck } from "./check-moves.ts";
import type { Context } from "./context.ts";
import { isTableAvailable, loadDistanceTable } from "./distance-tables.ts";
import { runPlan } from "./plan-runner.ts";
import { formatPosition } from "./position-fields.ts";
import { type Outcome, type QueryInput, type Success, toFinal, type Workload } from "./query.ts";
import type { Verdict } from "./results.ts";
import { isLikelyEasy, planOptimalSearch, UNMETERED_OPTIMAL_PLAN } from "./search-plan.ts";
import type { Settings } from "./settings.ts";

/** On larger boards a metered search nearly always exceeds its budget, so `verify` runs none. */
const MAX_METERED_CELL_COUNT = 16;

export function classifyVerify(
  position: Position,
  { metric }: Settings,
  cache: TableCache,
): Workload {
  const { size } = position.goal;
  if (!isSolvable(position) || isTableAvailable(position.goal, cache, metric)) return "lookup";
  if (metric === "mtm") return isTableSize(size) ? "metered" : "lookup";
  return size.cellCount > MAX_METERED_CELL_COUNT || isLikelyEasy(position)
    ? "unmetered"
    : "metered";
}

export function* runVerify(
  input: QueryInput,
  { metric = "stm" }: Settings,
  context: Context,
): Task<Outcome<Verdict>> {
  const { length, illegalAt, end, solved, correction, ...otherFields } =
    input.moveCheck as MoveCheck;
  const metricLength = countMoves(otherFields.moves, metric);
  const { result: distance, isFinal } = yield* findDistance(
    input,
    solved ? metricLength : Infinity,
    metric,
    context,
  );
  const optimal = solved && (distance === null ? null : metricLength === distance);
  const result: Verdict = {
    ...formatPosition(input),
    length,
    illegalAt,
    end,
    solved,
    distance,
    optimal,
    ...otherFields,
  };
  if (metric === "mtm") result.mtmLength = metricLength;
  if (correction) {
    result.hint = describeCorrection(correction, (name, value) => `${name}=${value}`);
    result.correction = correction;
  }
  return { result, isFinal };
}

/** Formats a correction as a sentence. `formatSetting` writes a setting as the user's interface takes it. */
export function describeCorrection(
  { reversed, transposed, ...settings }: Correction,
  formatSetting: (name: string, value: string) => string,
): string {
  const changes = Object.entries(settings).map(([name, value]) => formatSetting(name, value));
  if (reversed) changes.push("the list of boards reversed");
  if (transposed) changes.push("each board transposed");
  return `The moves solve the board with ${changes.join(" and ")}.`;
}

/** `upperBound` is the length of a known solution, which is the distance if a lower bound meets it. */
function* findDistance(
  position: Position,
  upperBound: number,
  metric: Metric,
  context: Context,
): Task<Success<number | null>> {
  const { size } = position.goal;
  if (!isSolvable(position)) return toFinal(null);
  const entries = yield* loadDistanceTable(position.goal, context, metric);
  if (entries) return toFinal(getTableDistance(entries, position));
  if (computeLowerBound(position, metric) === upperBound) return toFinal(upperBound);
  if (metric === "mtm") return { result: null, isFinal: !isTableSize(size) };

  const isMetered = size.cellCount <= MAX_METERED_CELL_COUNT;
  const plan = isMetered ? planOptimalSearch(position, context) : UNMETERED_OPTIMAL_PLAN;
  const { isOptimal, lowerBound } = yield* runPlan(plan, position, context);
  return isOptimal || lowerBound === upperBound
    ? toFinal(lowerBound)
    : { result: null, isFinal: !isMetered };
}
