import type { Position } from "../puzzle/goal.ts";
import type { Size } from "../puzzle/size.ts";
import {
  allocateBuffers,
  BreadthFirstSearch,
  type SearchBuffers,
} from "../tables/distance/breadth-first.ts";
import { getStateSpace, rankTiles } from "../tables/distance/state-space.ts";
import { memoize } from "../util/memoize.ts";
import type { NodeLimits, OptimalSearch } from "./result.ts";
import { walkTable } from "./table-walk.ts";

/** A free list of at most one pair, since allocating the buffers takes longer than a search. */
const getFreeBuffers = memoize((_cellCount: number): SearchBuffers[] => []);

function acquireBuffers(size: Size): SearchBuffers {
  const buffers = getFreeBuffers(size.cellCount).pop();
  buffers?.entries.fill(0);
  return buffers ?? allocateBuffers(size);
}

/**
 * Bidirectional breadth-first search of a solvable position, which always advances the smaller
 * frontier. Once the frontiers meet, the backward search continues to the start through the states
 * of optimal paths only, and its table then holds the solution.
 */
export function* runBidirectionalSearch(
  position: Position,
  { maxNodes, nodesPerSlice }: NodeLimits,
): OptimalSearch {
  const { board, goal } = position;
  const space = getStateSpace(board.size);
  const buffers = [acquireBuffers(board.size), acquireBuffers(board.size)];
  const forward = new BreadthFirstSearch(
    space,
    board.blankIndex,
    rankTiles(goal, board),
    "stm",
    buffers[0],
  );
  const backward = new BreadthFirstSearch(space, goal.blankIndex, 0, "stm", buffers[1]);
  try {
    let expanded = 0;
    let sliceEnd = nodesPerSlice;
    for (let hasMet = backward.intersects(forward); !hasMet;) {
      const [search, other] =
        forward.frontierSize < backward.frontierSize ? [forward, backward] : [backward, forward];
      const progress = { lowerBound: forward.depth + backward.depth + 1, expanded };
      if (expanded + search.frontierSize > maxNodes) return progress;
      if (expanded >= sliceEnd) {
        sliceEnd = expanded + nodesPerSlice;
        yield progress;
      }
      expanded += search.frontierSize;
      search.advance();
      hasMet = search.intersects(other);
    }
    for (let distance = forward.depth; distance > 0; distance--) {
      backward.filterFrontier(forward, distance);
      backward.advance();
    }
    const { moves } = walkTable(backward.entries, position);
    return { moves, lowerBound: moves.length, expanded };
  } finally {
    getFreeBuffers(board.size.cellCount).splice(0, Infinity, ...buffers);
  }
}
