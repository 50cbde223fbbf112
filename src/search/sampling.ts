// A seed gives the same board in every release, so the meaning of each random number is fixed.

import { BLANK, type Board, createBoard, isSameBoard } from "../puzzle/board.ts";
import { decodeLehmerCode, listSortedTiles, unrankPermutation } from "../puzzle/cantor.ts";
import { type Goal, isSolvable } from "../puzzle/goal.ts";
import { swapLastTiles } from "../puzzle/parity.ts";
import { getManhattanDistance, OUTSIDE } from "../puzzle/size.ts";
import { getEntryDistance } from "../tables/distance/entry.ts";
import { getStateSpace } from "../tables/distance/state-space.ts";
import type { Random } from "../util/random.ts";

/** Swapping the last two tiles is a bijection between the unsolvable and the solvable boards. */
const makeSolvable = (board: Board, goal: Goal) =>
  isSolvable({ board, goal }) ? board : swapLastTiles(board);

/** Samples uniformly from the solvable boards other than the goal, by a random Lehmer code. */
export function sampleBoard(goal: Goal, random: Random): Board {
  const tiles = decodeLehmerCode(listSortedTiles(goal.size), random);
  const board = makeSolvable(createBoard(goal.size, tiles), goal);
  return isSameBoard(board, goal) ? sampleBoard(goal, random) : board;
}

const BLOCK_LENGTH = 4096;
/** Greater than any distance that a table entry can hold. */
const HISTOGRAM_LENGTH = 64;

const histogramsByTable = /* @__PURE__ */ new WeakMap<Uint8Array, Uint16Array[]>();

/** For each block of a distance table, the number of its entries at each distance. */
function getHistograms(entries: Uint8Array): Uint16Array[] {
  const histograms =
    histogramsByTable.get(entries) ??
    Array.from({ length: Math.ceil(entries.length / BLOCK_LENGTH) }, (_, block) =>
      countDistances(entries.subarray(block * BLOCK_LENGTH, (block + 1) * BLOCK_LENGTH)),
    );
  histogramsByTable.set(entries, histograms);
  return histograms;
}

function countDistances(entries: Uint8Array): Uint16Array {
  const counts = new Uint16Array(HISTOGRAM_LENGTH);
  for (let index = 0; index < entries.length; index++) counts[getEntryDistance(entries[index])]++;
  return counts;
}

export const getMaxDistance = (entries: Uint8Array): number =>
  Math.max(...getHistograms(entries).map((counts) => counts.findLastIndex(Boolean)));

/** Samples uniformly from the boards at `distance`, in table order. `undefined` if there is none. */
export function sampleFromTable(
  distance: number,
  goal: Goal,
  entries: Uint8Array,
  random: Random,
): Board | undefined {
  const counts = getHistograms(entries).map((histogram) => histogram[distance] ?? 0);
  const total = counts.reduce((sum, count) => sum + count);
  if (total === 0) return undefined;

  let skipCount = random(total);
  let block = 0;
  while (skipCount >= counts[block]) skipCount -= counts[block++];
  let index = block * BLOCK_LENGTH;
  while (getEntryDistance(entries[index]) !== distance || skipCount-- > 0) index++;

  const { statesPerCell } = getStateSpace(goal.size);
  const goalTiles = goal.tiles.filter((tile) => tile !== BLANK);
  const tiles = unrankPermutation(goalTiles, (index % statesPerCell) * 2);
  const blankIndex = Math.floor(index / statesPerCell);
  return makeSolvable(createBoard(goal.size, tiles.toSpliced(blankIndex, 0, BLANK)), goal);
}

/** A dead end can be a large subtree, so a walk restarts after this many attempts for each move. */
const MAX_ATTEMPTS_PER_MOVE = 8;

/**
 * A random walk from the goal, with backtracking, in which every move increases the Manhattan
 * distance. That heuristic then equals the walk's length, which proves the walk optimal.
 */
export function sampleByWalk(distance: number, goal: Goal, random: Random): Board {
  const { size, goalIndexes } = goal;
  const tiles = goal.tiles.slice();
  const swapTiles = (a: number, b: number) => {
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  };
  const getTileDistance = (tile: number, cell: number) =>
    getManhattanDistance(size, cell, goalIndexes[tile]);
  let remainingAttempts = 0;

  const extendWalk = (blankIndex: number, remainingMoves: number): boolean => {
    if (remainingMoves === 0) return true;
    const candidates = [...size.neighbors.subarray(blankIndex * 4, blankIndex * 4 + 4)].filter(
      (cell) =>
        cell !== OUTSIDE &&
        getTileDistance(tiles[cell], blankIndex) > getTileDistance(tiles[cell], cell),
    );
    while (candidates.length > 0 && remainingAttempts-- > 0) {
      const [cell] = candidates.splice(candidates.length > 1 ? random(candidates.length) : 0, 1);
      swapTiles(blankIndex, cell);
      if (extendWalk(cell, remainingMoves - 1)) return true;
      swapTiles(blankIndex, cell);
    }
    return false;
  };

  do remainingAttempts = MAX_ATTEMPTS_PER_MOVE * distance;
  while (!extendWalk(goal.blankIndex, distance));
  return createBoard(size, tiles);
}
