import { parseGoal } from "../notation/parse-position.ts";
import type { Board } from "../puzzle/board.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import type { Goal, Position } from "../puzzle/goal.ts";
import { applyMoves } from "../puzzle/moves.ts";
import { type Size, THREE_BY_THREE } from "../puzzle/size.ts";
import { getMaxDistance, sampleBoard, sampleByWalk, sampleFromTable } from "../search/sampling.ts";
import { getTableDistance } from "../search/table-walk.ts";
import { isTableSize } from "../tables/distance/distance-table.ts";
import type { TableCache } from "../tables/table.ts";
import { createSeededRandom, generateSeed, type Random } from "../util/random.ts";
import type { Task } from "../util/task.ts";
import type { Context } from "./context.ts";
import { hasUnmeteredTable, isTableAvailable, loadDistanceTable } from "./distance-tables.ts";
import { runPlan } from "./plan-runner.ts";
import { formatPosition } from "./position-fields.ts";
import { type Outcome, toFinal, type Workload } from "./query.ts";
import type { Scramble } from "./results.ts";
import { planOptimalSearch } from "./search-plan.ts";
import type { Settings } from "./settings.ts";

/** About one 4x4 board in twelve has at least this distance. */
const MAX_DISTANCE_ON_4X4 = 60;

/** The input of `scramble`: the goal, as a position. */
export function parseScrambleInput({
  goal: input,
  size = THREE_BY_THREE,
  blank,
}: Settings): Position {
  const goal = parseGoal(input, size, blank);
  return { board: goal, goal };
}

function rejectDistance(size: Size, maxDistance: number): never {
  const message = `On ${size.name} with this goal, distance must be from 1 to ${maxDistance}.`;
  throw new SlidebaseError("bad-parameter", message);
}

/** How the board is sampled. It throws if the settings do not suit the size. */
function selectSampling(size: Size, { distance, sampling }: Settings) {
  const isFourByFour = size.name === "4x4";
  if (sampling === "solution" && !isFourByFour) {
    throw new SlidebaseError(
      "bad-parameter",
      `sampling=solution supports only 4x4, not ${size.name}.`,
    );
  }
  if (distance === undefined) return "uniform";
  if (isTableSize(size)) return "table";
  const maxWalkLength = 2 * size.cellCount;
  const maxDistance = isFourByFour ? MAX_DISTANCE_ON_4X4 : maxWalkLength;
  if (distance > maxDistance) rejectDistance(size, maxDistance);
  return sampling === "solution" || distance > maxWalkLength ? "solution" : "walk";
}

export function classifyScramble(
  { goal }: Position,
  settings: Settings,
  cache: TableCache,
): Workload {
  const sampling = selectSampling(goal.size, settings);
  const isMetered =
    sampling === "solution" || (sampling === "table" && !isTableAvailable(goal, cache));
  return isMetered ? "metered" : "lookup";
}

export function* runScramble(
  { goal }: Position,
  settings: Settings,
  context: Context,
): Task<Outcome<Scramble>> {
  const { seed = generateSeed() } = settings;
  const board = yield* sampleScramble(goal, settings, createSeededRandom(seed), context);
  if (!board) return { isFinal: false };
  const entries = hasUnmeteredTable(goal.size) && (yield* loadDistanceTable(goal, context));
  const distance = entries
    ? getTableDistance(entries, { board, goal })
    : (settings.distance ?? null);
  return toFinal({ ...formatPosition({ board, goal }), cells: [...board.tiles], seed, distance });
}

/** `undefined` if the budget is too small. */
function* sampleScramble(
  goal: Goal,
  settings: Settings,
  random: Random,
  context: Context,
): Task<Board | undefined> {
  const { distance = 0 } = settings;
  const sampling = selectSampling(goal.size, settings);
  if (sampling === "uniform") return sampleBoard(goal, random);
  if (sampling === "walk") return sampleByWalk(distance, goal, random);
  if (sampling === "table") {
    const entries = yield* loadDistanceTable(goal, context);
    return (
      entries &&
      (sampleFromTable(distance, goal, entries, random) ??
        rejectDistance(goal.size, getMaxDistance(entries)))
    );
  }
  // Rejection sampling finds a board of at least `distance`. A suffix of its optimal solution is
  // optimal too, so the board that is `distance` moves from the solution's end has that distance.
  while (context.budget.remaining > 0) {
    const position = { board: sampleBoard(goal, random), goal };
    const { moves } = yield* runPlan(planOptimalSearch(position, context), position, context);
    if (moves === undefined) break;
    if (moves.length >= distance) return applyMoves(position.board, moves.slice(0, -distance)).end;
  }
  return undefined;
}
