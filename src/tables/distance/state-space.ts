import type { Board } from "../../puzzle/board.ts";
import { getFactorial, moveItemForward, rankPermutation } from "../../puzzle/cantor.ts";
import type { Goal } from "../../puzzle/goal.ts";
import { invertMove, MOVES } from "../../puzzle/moves.ts";
import type { Size } from "../../puzzle/size.ts";
import { memoize } from "../../util/memoize.ts";

// A state is the blank's index and the Cantor rank of the other tiles in row-major order. Tiles
// compare by their goal indexes, which relabels any goal to rank 0: goals then differ only in the
// index of their blank.

export const rankTiles = (goal: Goal, { tiles, blankIndex }: Board): number =>
  rankPermutation(tiles, goal.goalIndexes, blankIndex);

/**
 * What one move does to the rank. A vertical move takes a tile past `columnCount − 1` others, so it
 * reads and changes only a window of `columnCount` Lehmer digits. A horizontal move changes none.
 */
export interface RankTransition {
  /** The place value of the window's last digit. */
  readonly placeValue: number;
  /** For each value of the window, what the move adds to the rank. */
  readonly deltas: Int32Array;
}

/** The states of a table size, and the moves between them. */
export interface StateSpace {
  readonly size: Size;
  /** The number of solvable states for each index of the blank. */
  readonly statesPerCell: number;
  /** For each edge, `blankIndex * 4 + move`. */
  readonly transitions: readonly RankTransition[];
}

/** The rank after the move along `edge`. */
export function getNextRank({ transitions }: StateSpace, rank: number, edge: number): number {
  const { placeValue, deltas } = transitions[edge];
  return rank + deltas[((rank / placeValue) | 0) % deltas.length];
}

/** Ranks `2k` and `2k + 1` differ by one swap, so only one is solvable, and they share an index. */
export const getStateIndex = (space: StateSpace, blankIndex: number, rank: number): number =>
  (Math.imul(blankIndex, space.statesPerCell) + (rank >> 1)) | 0;

export const getStateSpace = memoize((size: Size): StateSpace => {
  const { cellCount, columnCount } = size;
  const tileCount = cellCount - 1;
  const down = MOVES.indexOf("d");
  const identity = { placeValue: 1, deltas: new Int32Array(1) };
  const transitions = new Array<RankTransition>(cellCount * 4).fill(identity);
  for (let upperCell = 0; upperCell + columnCount < cellCount; upperCell++) {
    // When the blank moves down from `upperCell`, the window's last tile becomes its first.
    const suffixLength = tileCount - upperCell - columnCount;
    const placeValue = getFactorial(suffixLength) | 0;
    const windowCount = (getFactorial(tileCount - upperCell) / placeValue) | 0;
    const [downDeltas, upDeltas] = [new Int32Array(windowCount), new Int32Array(windowCount)];
    for (let window = 0; window < windowCount; window++) {
      const nextWindow = moveItemForward(window, suffixLength, columnCount - 1);
      downDeltas[window] = (nextWindow - window) * placeValue;
      upDeltas[nextWindow] = (window - nextWindow) * placeValue;
    }
    transitions[upperCell * 4 + down] = { placeValue, deltas: downDeltas };
    transitions[(upperCell + columnCount) * 4 + invertMove(down)] = {
      placeValue,
      deltas: upDeltas,
    };
  }
  return { size, statesPerCell: (getFactorial(tileCount) / 2) | 0, transitions };
});
