// The searches that a query tries, as data. All limits are in the unit of `Budget`.

import type { Position } from "../puzzle/goal.ts";
import type { Metric } from "../puzzle/metric.ts";
import { getNarrowBeamCost } from "../search/beam/beam.ts";
import { computeLinearConflict } from "../search/heuristics.ts";
import { DEFAULT_BUDGET } from "./budget.ts";
import type { Context } from "./context.ts";

export interface Stage {
  /** A metered optimal search uses the size's pattern database, if it has one. */
  readonly algorithm: "optimal" | "beam";
  readonly isMetered: boolean;
  readonly limit: number;
  /** The stage is skipped unless more than this is left for it. */
  readonly minLimit?: number;
  /** The stage is skipped unless the best solution is at most this far above the lower bound. */
  readonly maxGap?: number;
}

/** Stages, which run in order until a solution is proved optimal. */
export interface SearchPlan {
  readonly stages: readonly Stage[];
  /** What the metered stages may spend together. */
  readonly meteredLimit: number;
}

/** 20,000 nodes without a pattern database. */
const UNMETERED_OPTIMAL: Stage = { algorithm: "optimal", isMetered: false, limit: 40_000 };

const METERED_OPTIMAL: Stage = { algorithm: "optimal", isMetered: true, limit: Infinity };

/** A smaller search costs less than its setup, and is not worth loading a pattern database. */
const MIN_METERED_LIMIT = 1000;

/** The fraction of a budget that estimates whether an optimal search is feasible. */
const PROBE_FRACTION = 1 / 32;

/** An optimal search is usually feasible within this gap, and on small boards within any. */
const getMaxOptimalityGap = ({ goal }: Position) => (goal.size.cellCount <= 12 ? Infinity : 10);

/** Whether an unmetered optimal search is likely to succeed. A random 4x4 board's bound is about 38. */
export const isLikelyEasy = (position: Position): boolean =>
  position.goal.size.cellCount <= 12 ||
  computeLinearConflict(position) <= 1.75 * position.goal.size.cellCount;

const listPatternTables = ({ goal }: Position, { host }: Context) =>
  host.patterns?.listTables(goal.size) ?? [];

/**
 * A metered optimal search. An unmetered one precedes it if that has the greater limit, or may
 * save loading a pattern database.
 */
function listOptimalStages(position: Position, context: Context, stage: Stage): Stage[] {
  const isCached = listPatternTables(position, context).every((table) =>
    context.host.cache.get(table),
  );
  return isCached && stage.limit >= UNMETERED_OPTIMAL.limit ? [stage] : [UNMETERED_OPTIMAL, stage];
}

export const UNMETERED_OPTIMAL_PLAN: SearchPlan = { stages: [UNMETERED_OPTIMAL], meteredLimit: 0 };

/** For `optimal=true`. */
export function planOptimalSearch(position: Position, context: Context): SearchPlan {
  const meteredLimit = context.budget.remaining;
  const stage = { ...METERED_OPTIMAL, limit: meteredLimit };
  return { stages: listOptimalStages(position, context, stage), meteredLimit };
}

const createNarrowBeam = ({ goal }: Position, metric: Metric): Stage => ({
  algorithm: "beam",
  isMetered: false,
  limit: getNarrowBeamCost(goal.size, metric),
});

/** For `optimal=false`. */
export function planUnmeteredSearch(position: Position, metric: Metric): SearchPlan {
  const stages = [createNarrowBeam(position, metric)];
  if (metric === "stm")
    stages.push({ ...UNMETERED_OPTIMAL, maxGap: getMaxOptimalityGap(position) });
  return { stages, meteredLimit: 0 };
}

/** For `optimal=try`. It includes the narrow beam, so it is never worse than `optimal=false`. */
export function planBestSearch(position: Position, metric: Metric, context: Context): SearchPlan {
  const { remaining } = context.budget;
  const meteredLimit = remaining === Infinity ? DEFAULT_BUDGET : remaining;
  if (meteredLimit === 0) return planUnmeteredSearch(position, metric);

  const narrowBeam = createNarrowBeam(position, metric);
  const beam: Stage = {
    algorithm: "beam",
    isMetered: true,
    limit: Infinity,
    minLimit: narrowBeam.limit,
  };
  if (metric === "mtm") return { stages: [narrowBeam, beam], meteredLimit };

  // With a pattern database an optimal search usually succeeds, so it gets nearly all of the
  // budget. Without one, it gets more than a probe only if a beam's solution is near the lower bound.
  const hasPatterns = listPatternTables(position, context).length > 0;
  const probeLimit = meteredLimit * PROBE_FRACTION;
  const optimalStages = listOptimalStages(position, context, {
    ...METERED_OPTIMAL,
    limit: hasPatterns ? meteredLimit - probeLimit : probeLimit,
    minLimit: MIN_METERED_LIMIT,
  });
  const lastStages = hasPatterns
    ? [beam]
    : [
        { ...beam, limit: probeLimit },
        { ...METERED_OPTIMAL, maxGap: getMaxOptimalityGap(position) },
        beam,
      ];
  // A batch limits the unmetered stages too, and a small share must suffice for the narrow beam.
  const firstStages =
    meteredLimit < UNMETERED_OPTIMAL.limit
      ? [narrowBeam, ...optimalStages]
      : [...optimalStages, narrowBeam];
  return { stages: [...firstStages, ...lastStages], meteredLimit };
}
