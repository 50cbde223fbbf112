// With a consistent heuristic h and a closed set, A* expands every state with g + h below the
// optimal length, and none with g + h above it, however it breaks ties.

import type { Board } from "../puzzle/board.ts";
import type { Position } from "../puzzle/goal.ts";
import { listSuccessors } from "../puzzle/moves.ts";
import { BreadthFirstSearch } from "../tables/distance/breadth-first.ts";
import { getEntryDistance } from "../tables/distance/entry.ts";
import { getStateIndex, getStateSpace, rankTiles } from "../tables/distance/state-space.ts";
import type { Computation } from "../util/task.ts";
import { computeLinearConflict, countMisplacedTiles, sumManhattanDistances } from "./heuristics.ts";

interface CountRange {
  min: number;
  max: number;
}

export type ExpansionRanges = Record<
  "uniformCost" | "misplaced" | "manhattan" | "linearConflict",
  CountRange
>;

/** Ranges whose `min` and `max` are all `count`. */
export const createRanges = (count: number): ExpansionRanges => ({
  uniformCost: { min: count, max: count },
  misplaced: { min: count, max: count },
  manhattan: { min: count, max: count },
  linearConflict: { min: count, max: count },
});

/**
 * Counts the states with g + h below and up to `distance`, on a size that has a distance table. It
 * yields the number of states that it has evaluated.
 */
export function* countExpansions(
  { board, goal }: Position,
  distance: number,
  statesPerSlice: number,
): Computation<ExpansionRanges, number> {
  const ranges = createRanges(0);
  /** Returns whether A* may expand a state with this value of g + h. */
  const addStates = (range: CountRange, estimate: number, count = 1) => {
    if (estimate < distance) range.min += count;
    if (estimate <= distance) range.max += count;
    return estimate <= distance;
  };

  const space = getStateSpace(board.size);
  const search = new BreadthFirstSearch(space, board.blankIndex, rankTiles(goal, board));
  while (addStates(ranges.uniformCost, search.depth, search.frontierSize)) search.advance();

  // Each heuristic dominates the previous one, so their sets of states are nested. A depth-first
  // search along the levels of `search` visits the largest, and clears each entry that it visits.
  const stack: [board: Board, depth: number][] = [[board, 0]];
  for (let stateCount = 1; stack.length > 0; stateCount++) {
    if (stateCount % statesPerSlice === 0) yield stateCount;
    const [current, depth] = stack.pop() as [Board, number];
    const position = { board: current, goal };
    if (!addStates(ranges.misplaced, depth + countMisplacedTiles(position))) continue;
    if (addStates(ranges.manhattan, depth + sumManhattanDistances(position))) {
      addStates(ranges.linearConflict, depth + computeLinearConflict(position));
    }
    for (const { board: next } of listSuccessors(current)) {
      const index = getStateIndex(space, next.blankIndex, rankTiles(goal, next));
      if (getEntryDistance(search.entries[index]) !== depth + 1) continue;
      search.entries[index] = 0;
      stack.push([next, depth + 1]);
    }
  }
  return ranges;
}
