import { getFactorial } from "../puzzle/cantor.ts";
import type { Position } from "../puzzle/goal.ts";
import { countMoves, type Metric } from "../puzzle/metric.ts";
import { runBeamSearch } from "../search/beam/beam.ts";
import { runBidirectionalSearch } from "../search/bidirectional.ts";
import { computeLowerBound } from "../search/heuristics.ts";
import { runIdaStar } from "../search/ida/ida.ts";
import { SLICE_COST, type Task } from "../util/task.ts";
import { Budget } from "./budget.ts";
import type { Context } from "./context.ts";
import type { SearchPlan, Stage } from "./search-plan.ts";

/** The cost of a node of linear-conflict IDA* or of bidirectional search. With a PDB it is 1. */
const NODE_COST_WITHOUT_PDB = 2;
const SETUP_COST = 1000;

/** A bidirectional search first clears one byte for each permutation. */
const CLEARED_BYTES_PER_NODE = 400;

/** About 5 ms, since a breadth-first node is cheap. A suspended search would hold up to 6 MB. */
const BIDIRECTIONAL_NODES_PER_SLICE = 400_000;

export interface SearchOptions {
  readonly method?: "ida" | "bidirectional";
  readonly metric?: Metric;
  /** Replaces IDA* in each optimal stage. */
  readonly runSearch?: typeof runIdaStar;
}

/** What the stages so far have established about a position. */
export interface SearchState {
  lowerBound: number;
  /** The best solution. */
  moves?: string;
  isOptimal: boolean;
  /** The nodes of the optimal search that succeeded, which do not depend on earlier stages. */
  expanded?: number;
}

/** What the stages of one plan share. */
interface PlanExecution extends SearchOptions {
  readonly position: Position;
  readonly context: Context;
  readonly state: SearchState;
}

/** Runs a plan on a solvable position, and charges its budgets after every time slice. */
export function* runPlan(
  plan: SearchPlan,
  position: Position,
  context: Context,
  options: SearchOptions = {},
): Task<SearchState> {
  const state: SearchState = {
    lowerBound: computeLowerBound(position, options.metric),
    isOptimal: false,
  };
  const execution = { ...options, position, context, state };
  const meteredBudget = new Budget(plan.meteredLimit, context.budget);
  for (const stage of plan.stages) {
    const parent = stage.isMetered ? meteredBudget : context.unmeteredBudget;
    const budget = new Budget(Math.floor(Math.min(stage.limit, parent.remaining)), parent);
    if (!shouldRunStage(stage, budget, state)) continue;
    yield* stage.algorithm === "beam"
      ? runBeamStage(execution, budget)
      : runOptimalStage(execution, budget, stage.isMetered);
    if (state.isOptimal) break;
  }
  return state;
}

function shouldRunStage(
  stage: Stage,
  { limit }: Budget,
  { moves, lowerBound }: SearchState,
): boolean {
  // A beam finds a solution on any budget, so the first one is never skipped.
  if (stage.algorithm === "beam" && moves === undefined) return true;
  const gap = (moves?.length ?? Infinity) - lowerBound;
  return limit > (stage.minLimit ?? 0) && gap <= (stage.maxGap ?? Infinity);
}

function* runOptimalStage(
  execution: PlanExecution,
  budget: Budget,
  usesPatterns: boolean,
): Task<void> {
  const { position, context, state, method, runSearch = runIdaStar } = execution;
  const { size } = position.goal;
  const provider = usesPatterns ? context.host.patterns : undefined;
  const patterns = provider && (yield* provider.load(size, context.tables));
  const nodeCost = patterns ? 1 : NODE_COST_WITHOUT_PDB;
  const limits = { maxNodes: budget.limit / nodeCost, nodesPerSlice: SLICE_COST / nodeCost };
  const isBidirectional = method === "bidirectional";
  const search = isBidirectional
    ? runBidirectionalSearch(position, { ...limits, nodesPerSlice: BIDIRECTIONAL_NODES_PER_SLICE })
    : runSearch(position, { ...limits, patterns });
  const setupCost =
    SETUP_COST +
    (isBidirectional ? Math.ceil(getFactorial(size.cellCount) / CLEARED_BYTES_PER_NODE) : 0);

  for (;;) {
    const { done, value } = search.next();
    budget.charge(setupCost + nodeCost * value.expanded - budget.spent);
    state.lowerBound = Math.max(state.lowerBound, value.lowerBound);
    if (!done) yield { stage: "search", lowerBound: state.lowerBound, expanded: value.expanded };
    else if (value.moves === undefined) return;
    else {
      state.moves = value.moves;
      state.expanded = value.expanded;
      state.isOptimal = true;
      return;
    }
  }
}

function* runBeamStage(
  { position, context, state, metric }: PlanExecution,
  budget: Budget,
): Task<void> {
  const search = runBeamSearch(position, {
    budget: budget.limit,
    metric,
    maxBytes: context.host.maxBeamBytes,
  });
  let step = search.next();
  for (; !step.done; step = search.next()) {
    budget.charge(step.value - budget.spent);
    yield { stage: "beam", lowerBound: state.lowerBound, expanded: step.value };
  }
  const { moves, cost } = step.value;
  budget.charge(cost - budget.spent);
  const length = countMoves(moves, metric);
  if (state.moves === undefined || length < countMoves(state.moves, metric)) state.moves = moves;
  // In the single-tile metric an optimal result must also be the lexicographically smallest.
  state.isOptimal = metric === "mtm" && length === state.lowerBound;
}
