import { formatBoard } from "../puzzle/board.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import { isSolvable, type Position } from "../puzzle/goal.ts";
import { countMoves } from "../puzzle/metric.ts";
import { applyMoves, convertDirection, formatRuns } from "../puzzle/moves.ts";
import type { Size } from "../puzzle/size.ts";
import { type Path, walkTable } from "../search/table-walk.ts";
import { getDistanceTable, isTableSize } from "../tables/distance/distance-table.ts";
import { getDatabase } from "../tables/patterns/database.ts";
import type { TableCache } from "../tables/table.ts";
import type { Task } from "../util/task.ts";
import type { Context } from "./context.ts";
import { hasUnmeteredTable, isTableAvailable, loadDistanceTable } from "./distance-tables.ts";
import { runPlan } from "./plan-runner.ts";
import { describeUnsolvable } from "./position-fields.ts";
import { type Outcome, toFinal, type Workload } from "./query.ts";
import type { Method, OptimalSolution, SolveAnswer } from "./results.ts";
import {
  isLikelyEasy,
  planBestSearch,
  planOptimalSearch,
  planUnmeteredSearch,
} from "./search-plan.ts";
import type { Settings } from "./settings.ts";

/** The fast path: the result, if parity or a table in `cache` gives it. Most calls end here. */
export function lookupSolution(
  position: Position,
  settings: Settings,
  cache: TableCache,
): SolveAnswer | undefined {
  const method = selectMethod(position.goal.size, settings);
  if (!isSolvable(position)) return describeUnsolvable(position);
  const entries = method === "table" && cache.get(getDistanceTable(position.goal, settings.metric));
  return entries ? solveFromTable(position, settings, entries) : undefined;
}

export function classifySolve(position: Position, settings: Settings, cache: TableCache): Workload {
  const { goal } = position;
  const method = selectMethod(goal.size, settings);
  if (!isSolvable(position)) return "lookup";
  if (method === "table")
    return isTableAvailable(goal, cache, settings.metric) ? "lookup" : "metered";
  const optimal = getOptimalSetting(goal.size, settings);
  if (optimal === false) return "unmetered";
  if (method === "beam") return "long";
  if (isLikelyEasy(position)) return "unmetered";
  return optimal === "try" && !getDatabase(goal.size, "small") ? "long" : "metered";
}

export function* runSolve(
  position: Position,
  settings: Settings,
  context: Context,
): Task<Outcome<SolveAnswer>> {
  const { board, goal } = position;
  const { metric = "stm" } = settings;
  const requestedMethod = selectMethod(goal.size, settings);
  const optimal = getOptimalSetting(goal.size, settings);
  if (!isSolvable(position)) return toFinal(describeUnsolvable(position));

  if (requestedMethod === "table") {
    const entries = yield* loadDistanceTable(goal, context, metric);
    if (entries) return toFinal(solveFromTable(position, settings, entries));
    if (optimal === true && (settings.method || metric === "mtm"))
      return { isFinal: false, acceptsTry: true };
  }

  // Without its table, a board of ten cells is searched like a larger one.
  const method = requestedMethod === "bidirectional" ? requestedMethod : "ida";
  const plan =
    optimal === true
      ? planOptimalSearch(position, context)
      : optimal === "try"
        ? planBestSearch(position, metric, context)
        : planUnmeteredSearch(position, metric);
  const { moves, isOptimal, lowerBound, expanded } = yield* runPlan(plan, position, context, {
    method,
    metric,
  });
  if (moves === undefined) return { isFinal: false, lowerBound, acceptsTry: true };

  const path = { moves, tiles: applyMoves(board, moves).movedTiles };
  const solution = formatSolution(position, settings, path, metric === "mtm" ? "beam" : method);
  if (!isOptimal) {
    return {
      result: { ...solution, optimal: false, method: "beam", lowerBound },
      isFinal: optimal === false,
    };
  }
  return {
    result: expanded === undefined ? solution : { ...solution, expanded },
    isFinal: requestedMethod !== "table",
  };
}

/** No optimal search exists for the multi-tile metric, so without a table the default is `try`. */
const getOptimalSetting = (size: Size, { optimal, metric }: Settings) =>
  optimal ?? (metric === "mtm" && !isTableSize(size) ? "try" : true);

/** The method that finds the result. It throws if the settings contradict each other or the size. */
function selectMethod(size: Size, { method, optimal, metric }: Settings): Method | "beam" {
  const reject = (message: string): never => {
    throw new SlidebaseError("bad-parameter", message);
  };
  const searchMethod = metric === "mtm" ? "beam" : "ida";
  if (metric === "mtm" && method !== undefined && method !== "table") {
    reject(`method=${method} does not support metric=mtm. Omit method.`);
  }
  if (isTableSize(size)) {
    if (method !== undefined && method !== "table") return method;
    return optimal === false && !hasUnmeteredTable(size) ? searchMethod : "table";
  }
  if (method !== undefined && method !== "ida") {
    reject(
      `method=${method} supports up to 10 cells, and ${size.name} has ${size.cellCount}. Omit method.`,
    );
  }
  if (metric === "mtm" && optimal === true) {
    reject(
      `optimal=true with metric=mtm supports up to 10 cells, and ${size.name} has ${size.cellCount}. Omit optimal.`,
    );
  }
  return searchMethod;
}

const solveFromTable = (position: Position, settings: Settings, entries: Uint8Array) =>
  formatSolution(
    position,
    settings,
    walkTable(entries, position, settings.metric !== "mtm"),
    "table",
  );

function formatSolution(
  { board, goal }: Position,
  { direction, notation, metric }: Settings,
  { moves, tiles }: Path,
  method: OptimalSolution["method"],
): OptimalSolution {
  const letters = convertDirection(moves, direction);
  // The position's fields are written out, since a spread would slow the fast path.
  const solution: OptimalSolution = {
    board: formatBoard(board),
    goal: goal.text,
    size: board.size.name,
    solvable: true,
    length: moves.length,
    moves: notation === "runs" ? formatRuns(letters) : letters,
    tiles,
    optimal: true,
    method,
  };
  if (metric === "mtm") solution.mtmLength = countMoves(moves, metric);
  return solution;
}
