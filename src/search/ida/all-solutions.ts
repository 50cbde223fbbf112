import type { Position } from "../../puzzle/goal.ts";
import { getMoveAt, invertMove, MOVES } from "../../puzzle/moves.ts";
import { getManhattanDistance, OUTSIDE, type Size } from "../../puzzle/size.ts";
import { MAX_DUPLICATE_LENGTH } from "../../tables/automaton.ts";
import type { OptimalSearch } from "../result.ts";
import type { SolutionSet } from "../solution-set.ts";
import { type IdaStarOptions, runIdaStar } from "./ida.ts";

/** The cost of rewriting a solution, in nodes for each of its moves. */
const REWRITE_COST = 4;

/**
 * Adds every optimal solution of a solvable position to `solutions`.
 *
 * With `patterns`, IDA* expands half as many nodes by pruning duplicates, and so finds only the
 * solutions that contain none. Replacing duplicates reduces any other solution to one of those, so
 * the full set is their closure under replacing a short substring with an equivalent one.
 */
export function* findAllSolutions(
  position: Position,
  options: IdaStarOptions,
  solutions: SolutionSet,
): OptimalSearch {
  if (!options.patterns) return yield* runIdaStar(position, { ...options, solutions });
  const found = new Set<string>();
  const result = yield* runIdaStar(position, { ...options, solutions: found });
  if (result.moves === undefined) return result;

  const listRewrites = createRewriter(position);
  let { lowerBound, expanded } = result;
  let sliceStart = expanded;
  // The iterator also visits the solutions that the loop adds.
  for (const moves of found) {
    if (expanded + REWRITE_COST * moves.length > options.maxNodes) return { lowerBound, expanded };
    expanded += REWRITE_COST * moves.length;
    for (const rewrite of listRewrites(moves)) found.add(rewrite);
    if (expanded - sliceStart < options.nodesPerSlice) continue;
    sliceStart = expanded;
    yield { lowerBound, expanded };
  }
  for (const moves of [...found].sort()) solutions.add(moves);
  return { ...result, expanded };
}

/** Returns a function that lists the solutions that differ from a given one in a single window. */
function createRewriter({ board }: Position): (moves: string) => string[] {
  const { size } = board;
  const equivalentsByWindow = new Map<string, string[]>();
  return (moves) => {
    const rewrites: string[] = [];
    const windowLength = Math.min(moves.length, MAX_DUPLICATE_LENGTH);
    let { blankIndex } = board;
    for (let start = 0, end = windowLength; end <= moves.length; start++, end++) {
      const window = moves.slice(start, end);
      const key = blankIndex + window;
      const equivalents = equivalentsByWindow.get(key) ?? listEquivalents(size, blankIndex, window);
      equivalentsByWindow.set(key, equivalents);
      for (const other of equivalents)
        rewrites.push(moves.slice(0, start) + other + moves.slice(end));
      blankIndex = size.neighbors[blankIndex * 4 + getMoveAt(moves, start)];
    }
    return rewrites;
  };
}

/**
 * The other move strings with the length and the effect of the optimal string `moves`, for a blank
 * at `blankIndex`. It is a depth-first search that Manhattan distance bounds.
 */
function listEquivalents(size: Size, blankIndex: number, moves: string): string[] {
  const path = [blankIndex];
  for (let index = 0; index < moves.length; index++) {
    path.push(size.neighbors[path[index] * 4 + getMoveAt(moves, index)]);
  }
  // For the tile in each cell, the cell that `moves` take it to. Undoing them initializes it.
  const destinations: number[] = [];
  for (let cell = 0; cell < size.cellCount; cell++) destinations.push(cell);

  /** Slides the tile at `from` to `to`, and returns the change in Manhattan distance. */
  const slideTile = (from: number, to: number): number => {
    const destination = destinations[from];
    destinations[to] = destination;
    return (
      getManhattanDistance(size, to, destination) - getManhattanDistance(size, from, destination)
    );
  };
  let rootDistance = 0;
  for (let index = moves.length; index > 0; index--) {
    rootDistance += slideTile(path[index - 1], path[index]);
  }

  const equivalents: string[] = [];
  const search = (blank: number, distance: number, prefix: string, lastMove: number): void => {
    if (distance > moves.length - prefix.length) return;
    if (prefix.length === moves.length) {
      if (prefix !== moves) equivalents.push(prefix);
      return;
    }
    for (let move = 0; move < 4; move++) {
      const cell = size.neighbors[blank * 4 + move];
      if (cell === OUTSIDE || move === invertMove(lastMove)) continue;
      search(cell, distance + slideTile(cell, blank), prefix + MOVES[move], move);
      destinations[cell] = destinations[blank];
    }
  };
  search(blankIndex, rootDistance, "", -1);
  return equivalents;
}
