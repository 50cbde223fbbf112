import { formatBoard } from "../puzzle/board.ts";
import { getFactorial } from "../puzzle/cantor.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import { isSolvable, type Position } from "../puzzle/goal.ts";
import { listSuccessors } from "../puzzle/moves.ts";
import { countExpansions, createRanges, type ExpansionRanges } from "../search/expansions.ts";
import { computeHeuristics } from "../search/heuristics.ts";
import { findAllSolutions } from "../search/ida/all-solutions.ts";
import { SolutionSet } from "../search/solution-set.ts";
import { getTableDistance } from "../search/table-walk.ts";
import type { TableCache } from "../tables/table.ts";
import { SLICE_COST, type Task } from "../util/task.ts";
import type { Budget } from "./budget.ts";
import type { Context } from "./context.ts";
import { hasUnmeteredTable, isTableAvailable, loadDistanceTable } from "./distance-tables.ts";
import { runPlan } from "./plan-runner.ts";
import { describeUnsolvable, formatPosition } from "./position-fields.ts";
import { type Outcome, toFinal, type Workload } from "./query.ts";
import type { Analysis } from "./results.ts";
import { isLikelyEasy, planOptimalSearch } from "./search-plan.ts";
import type { Settings } from "./settings.ts";

/** The costs of `expansions`: allocating its table, and evaluating one state. */
const EXPANSION_SETUP_COST = 2000;
const EXPANSION_STATE_COST = 10;

function validateExpansions({ goal: { size } }: Position, { expansions }: Settings): void {
  if (!expansions || hasUnmeteredTable(size)) return;
  const message = `expansions=true supports up to 9 cells, and ${size.name} has ${size.cellCount}.`;
  throw new SlidebaseError("bad-parameter", message);
}

export function classifyAnalyze(
  position: Position,
  settings: Settings,
  cache: TableCache,
): Workload {
  validateExpansions(position, settings);
  if (!isSolvable(position)) return "lookup";
  if (settings.expansions) return "metered";
  if (isTableAvailable(position.goal, cache)) return "lookup";
  return isLikelyEasy(position) ? "unmetered" : "metered";
}

export function* runAnalyze(
  position: Position,
  settings: Settings,
  context: Context,
): Task<Outcome<Analysis>> {
  const { limit = 10, expansions: countsExpansions } = settings;
  validateExpansions(position, settings);
  const successors = listSuccessors(position.board).map((next) => ({
    ...next,
    board: formatBoard(next.board),
  }));
  const heuristics = computeHeuristics(position);
  if (!isSolvable(position)) {
    return toFinal({
      ...describeUnsolvable(position),
      distance: null,
      next: successors.map((next) => ({ ...next, distance: null })),
      solutionCount: 0,
      solutions: [],
      heuristics,
      // A* expands every reachable state before it terminates.
      ...(countsExpansions && {
        expansions: createRanges(getFactorial(position.goal.size.cellCount) / 2),
      }),
    });
  }

  const { lowerBound: distance, solutions } = yield* collectSolutions(position, limit, context);
  if (!solutions) return { isFinal: false, lowerBound: distance };
  const expansions =
    countsExpansions && (yield* runExpansionCount(position, distance, context.budget));
  if (countsExpansions && !expansions) return { isFinal: false };
  // Every move changes the distance by one. It decreases if an optimal solution starts with it.
  const next = successors
    .map((next) => ({
      ...next,
      distance: distance + (solutions.firstMoves.has(next.move) ? -1 : 1),
    }))
    .sort((a, b) => a.distance - b.distance);
  return toFinal({
    ...formatPosition(position),
    solvable: true,
    distance,
    next,
    solutionCount: solutions.count,
    solutions: solutions.listed,
    heuristics,
    ...(expansions && { expansions }),
  });
}

/** If the solutions are found, `lowerBound` is their length. */
function* collectSolutions(
  position: Position,
  listLimit: number,
  context: Context,
): Task<{ lowerBound: number; solutions?: SolutionSet }> {
  const { goal } = position;
  const entries = yield* loadDistanceTable(goal, context);
  let solutions = new SolutionSet(listLimit);
  if (!entries) {
    const plan = planOptimalSearch(position, context);
    const { lowerBound, isOptimal } = yield* runPlan(plan, position, context, {
      runSearch(_, options) {
        // A stage that exceeded its limit may have added some solutions.
        solutions = new SolutionSet(listLimit);
        return findAllSolutions(position, options, solutions);
      },
    });
    return { lowerBound, solutions: isOptimal ? solutions : undefined };
  }

  const addSolutions = (current: Position, distance: number, moves: string): void => {
    if (distance === 0) solutions.add(moves);
    for (const { move, board } of listSuccessors(current.board)) {
      const next = { board, goal };
      if (getTableDistance(entries, next) < distance)
        addSolutions(next, distance - 1, moves + move);
    }
  };
  const distance = getTableDistance(entries, position);
  addSolutions(position, distance, "");
  return { lowerBound: distance, solutions };
}

function* runExpansionCount(
  position: Position,
  distance: number,
  budget: Budget,
): Task<ExpansionRanges | undefined> {
  const count = countExpansions(position, distance, SLICE_COST / EXPANSION_STATE_COST);
  while (budget.remaining > 0) {
    const step = count.next();
    if (step.done) {
      // The last slice is charged by the states within `distance`, so that easy boards are cheap.
      const cost = EXPANSION_SETUP_COST + EXPANSION_STATE_COST * step.value.uniformCost.max;
      budget.charge(Math.min(cost, SLICE_COST));
      return step.value;
    }
    budget.charge(SLICE_COST);
    yield { stage: "search", lowerBound: distance, expanded: step.value };
  }
  return undefined;
}
