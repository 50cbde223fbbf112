import { type Board, isSameBoard } from "../../puzzle/board.ts";
import { createGoal, type Position } from "../../puzzle/goal.ts";
import { countMoves, type Metric } from "../../puzzle/metric.ts";
import { applyMoves, formatMoves, getMoveAt, invertMove } from "../../puzzle/moves.ts";
import { getColumn, getRow, type Size } from "../../puzzle/size.ts";
import type { Computation } from "../../util/task.ts";
import { sumManhattanDistances } from "../heuristics.ts";
import { formatPath } from "./back-pointers.ts";
import { BeamBudget, type BeamOptions, getSetupCost, REDUCTION_MOVE_COST } from "./budget.ts";
import { Frontier, getBytesPerNode } from "./frontier.ts";
import { createGrid } from "./grid.ts";
import { getModel } from "./model.ts";
import { reducePosition } from "./reduction.ts";

export type { BeamOptions };

export interface BeamResult {
  readonly moves: string;
  readonly cost: number;
}

/** The budget of an unmetered beam search: about 5 ms. A small board gains little from more. */
export const getNarrowBeamCost = ({ cellCount }: Size, metric: Metric = "stm"): number =>
  Math.min(2500 * cellCount, metric === "stm" ? 65_000 : 58_000);

/** The number of layers between updates of the width. */
const REPLAN_INTERVAL = 4;

/**
 * A narrower beam takes so many more layers that it saves no cost. On 2x2, which cannot be reduced,
 * this width follows both directions around the board.
 */
const getMinWidth = ({ rowCount, columnCount }: Size) => 1 + (Math.max(rowCount, columnCount) >> 1);

/** From this width, the better of two beams of half the width beats one beam. */
const MIN_SPLIT_WIDTHS: Record<Metric, number> = { stm: 40, mtm: 160 };

/**
 * Finds a short solution of a solvable position, and yields its cumulative cost after each time
 * slice. A beam from the goal to the board makes different errors than one from the board to the
 * goal, so a large enough budget is split between the two.
 */
export function* runBeamSearch(
  position: Position,
  options: BeamOptions,
): Computation<BeamResult, number> {
  const { board, goal } = position;
  const budget = new BeamBudget(options);
  const { metric } = budget;
  const searches = [searchForward, searchBackward];
  // A beam finds shorter solutions when the blank's goal cell is nearer the centre.
  if (getEccentricity(board) < getEccentricity(goal)) searches.reverse();
  if (budget.planWidth(board.size, sumManhattanDistances(position)) < MIN_SPLIT_WIDTHS[metric]) {
    return { moves: yield* searches[0](position, budget), cost: budget.cost };
  }
  budget.limit = options.budget / 2;
  const first = yield* searches[0](position, budget);
  budget.limit = options.budget;
  const second = yield* searches[1](position, budget);
  const moves = countMoves(second, metric) < countMoves(first, metric) ? second : first;
  return { moves, cost: budget.cost };
}

/** Twice the Manhattan distance from the blank to the centre of the board. */
const getEccentricity = ({ size, blankIndex }: Board) =>
  Math.abs(2 * getRow(size, blankIndex) + 1 - size.rowCount) +
  Math.abs(2 * getColumn(size, blankIndex) + 1 - size.columnCount);

/** Searches from the goal to the board, and inverts the moves. */
function* searchBackward(
  { board, goal }: Position,
  budget: BeamBudget,
): Computation<string, number> {
  const moves = yield* searchForward({ board: goal, goal: createGoal(board) }, budget);
  return formatMoves(
    Array.from(moves, (_, index) => invertMove(getMoveAt(moves, index))).reverse(),
  );
}

/**
 * If the beam stalls, or the budget is too small for one, a reduction solves an outer line and the
 * search continues on the smaller board, so it always terminates.
 */
function* searchForward(position: Position, budget: BeamBudget): Computation<string, number> {
  let moves = "";
  let remaining = position;
  let isStalled = false;
  while (!isSameBoard(remaining.board, remaining.goal)) {
    const { size } = remaining.board;
    const width = budget.planWidth(size, sumManhattanDistances(remaining));
    // Reduction finds much longer solutions, so the beam may slightly exceed the budget instead.
    const isAffordable = width >= 0.8 * getMinWidth(size);
    if (size.cellCount === 4 || (isAffordable && !isStalled)) {
      const beamMoves = yield* searchUntilStalled(remaining, budget, width);
      moves += beamMoves;
      remaining = { board: applyMoves(remaining.board, beamMoves).end, goal: remaining.goal };
      isStalled = true;
    } else {
      const reduction = reducePosition(remaining);
      if (budget.charge(REDUCTION_MOVE_COST * reduction.moves.length)) yield budget.cost;
      moves += reduction.moves;
      remaining = reduction.remaining;
      // After removing a line that was already solved, a beam would stall in the same way.
      isStalled &&= reduction.moves === "";
    }
  }
  return cancelInverseMoves(moves);
}

/** Returns the moves to the goal or, if the beam stalls or overruns, to its best node. */
function* searchUntilStalled(
  position: Position,
  budget: BeamBudget,
  initialWidth: number,
): Computation<string, number> {
  const { size } = position.board;
  const { metric } = budget;
  const grid = createGrid(position);
  // The beam can widen if the goal is nearer than estimated.
  const capacity = Math.min(2 * initialWidth, budget.maxLayerBytes / getBytesPerNode(grid, metric));
  const minWidth = getMinWidth(size);
  const maxWidth = Math.max(minWidth, Math.floor(capacity));
  const frontier = new Frontier(grid, metric, getModel(metric), maxWidth);
  if (budget.charge(getSetupCost(size.cellCount))) yield budget.cost;

  // A 2x2 has no reduction to fall back on.
  const isOverrun = () => budget.isOverrun && size.cellCount > 4;
  for (let width = 0; !frontier.isFinished && !isOverrun();) {
    if (frontier.depth % REPLAN_INTERVAL === 0) {
      width = budget.planWidth(size, frontier.getBestDistance(), frontier.nodeCount);
    }
    for (const cost of frontier.advance(Math.max(minWidth, Math.min(width, maxWidth)))) {
      if (budget.charge(cost)) yield budget.cost;
    }
  }
  return formatPath(frontier.solution ?? frontier.traceBestPath());
}

/** Removes each pair of adjacent moves that cancel, as can occur where two stages meet. */
function cancelInverseMoves(moves: string): string {
  const kept: number[] = [];
  for (let index = 0; index < moves.length; index++) {
    const move = getMoveAt(moves, index);
    if (kept.at(-1) === invertMove(move)) kept.pop();
    else kept.push(move);
  }
  return formatMoves(kept);
}
