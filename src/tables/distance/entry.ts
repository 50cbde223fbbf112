// A distance table has one byte for each state, which is 0 until the state is visited:
//
//     | distance + 1: 6 | best move: 2 |
//
// The best move is the lexicographically smallest one that starts an optimal solution.

const DISTANCE_SHIFT = 2;
const MOVE_MASK = 3;

export const encodeEntry = (distance: number, bestMove: number): number =>
  ((distance + 1) << DISTANCE_SHIFT) | bestMove;

/** −1 for an unvisited state. */
export const getEntryDistance = (entry: number): number => (entry >> DISTANCE_SHIFT) - 1;

export const getBestMove = (entry: number): number => entry & MOVE_MASK;
