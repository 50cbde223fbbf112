import { memoize } from "../util/memoize.ts";
import { type Board, createBoard, formatBoard } from "./board.ts";
import { listSortedTiles } from "./cantor.ts";
import { getParity } from "./parity.ts";
import type { Size } from "./size.ts";

/** A board with the precomputed values that queries need of a goal. */
export interface Goal extends Board {
  /** For each tile, the index of its cell in this goal. */
  readonly goalIndexes: readonly number[];
  readonly parity: number;
  readonly text: string;
}

/** A board and its goal. */
export interface Position {
  readonly board: Board;
  readonly goal: Goal;
}

export function createGoal(board: Board): Goal {
  const { size, tiles, blankIndex } = board;
  const goalIndexes = tiles.slice();
  for (let cell = 0; cell < size.cellCount; cell++) goalIndexes[tiles[cell]] = cell;
  return {
    size,
    tiles,
    blankIndex,
    goalIndexes,
    parity: getParity(board),
    text: formatBoard(board),
  };
}

export const isSolvable = ({ board, goal }: Position): boolean => getParity(board) === goal.parity;

/** Tiles clockwise from the top left. Each side is one cell shorter than the last parallel one. */
function listSpiralTiles(size: Size): number[] {
  const offsets = [1, size.columnCount, -1, -size.columnCount];
  const lengths = [size.columnCount, size.rowCount - 1];
  const remaining = listSortedTiles(size);
  const tiles = remaining.slice();
  for (let side = 0, cell = -1; remaining.length > 0; side++) {
    for (const tile of remaining.splice(0, lengths[side % 2]--)) {
      cell += offsets[side % 4];
      tiles[cell] = tile;
    }
  }
  return tiles;
}

const defineGoal = (listTiles: (size: Size) => number[]) =>
  memoize((size: Size) => createGoal(createBoard(size, listTiles(size))));

export const GOAL_NAMES = ["last", "first", "spiral"] as const;

export type GoalName = (typeof GOAL_NAMES)[number];

export const NAMED_GOALS: Record<GoalName, (size: Size) => Goal> = {
  last: defineGoal(listSortedTiles),
  first: defineGoal(({ cellCount }) => Array.from({ length: cellCount }, (_, cell) => cell)),
  spiral: defineGoal(listSpiralTiles),
};
