// The distribution of training positions.

import { createBoard } from "../../src/puzzle/board.ts";
import { createGoal, type Goal, isSolvable, type Position } from "../../src/puzzle/goal.ts";
import { listSuccessors } from "../../src/puzzle/moves.ts";
import { swapLastTiles } from "../../src/puzzle/parity.ts";
import { getSize, MAX_SIDE, type Size } from "../../src/puzzle/size.ts";
import type { Random } from "../../src/util/random.ts";

const SQUARE_SIDES = [4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 9, 10];

/** Two thirds are square. The rest have any shape that is too large for a distance table. */
function sampleSize(random: Random): Size {
  const side = SQUARE_SIDES[random(SQUARE_SIDES.length)];
  if (random(3) > 0) return getSize(side, side);
  const size = getSize(2 + random(MAX_SIDE - 1), 2 + random(MAX_SIDE - 1));
  return size.cellCount > 10 ? size : sampleSize(random);
}

/** A third have the blank in a corner, and the rest in any cell. */
function sampleGoal(size: Size, random: Random): Goal {
  const blankIndex = random(3) === 0 ? 0 : random(size.cellCount);
  const tiles = Array.from({ length: size.cellCount - 1 }, (_, index) => index + 1);
  return createGoal(createBoard(size, tiles.toSpliced(blankIndex, 0, 0)));
}

export function sampleUniformPosition(goal: Goal, random: Random): Position {
  const remaining = [...goal.tiles];
  const tiles = goal.tiles.map(() => remaining.splice(random(remaining.length), 1)[0]);
  const board = createBoard(goal.size, tiles);
  return { board: isSolvable({ board, goal }) ? board : swapLastTiles(board), goal };
}

/** The end of a random walk from the goal that never undoes its last move. */
export function sampleWalkPosition(goal: Goal, length: number, random: Random): Position {
  let board = createBoard(goal.size, goal.tiles);
  for (let step = 0, lastTile = 0; step < length; step++) {
    const successors = listSuccessors(board).filter(({ tile }) => tile !== lastTile);
    ({ board, tile: lastTile } = successors[random(successors.length)]);
  }
  return { board, goal };
}

/** A third are random walks, of 1 to 6 moves a cell. */
export function samplePosition(random: Random): Position {
  const size = sampleSize(random);
  const goal = sampleGoal(size, random);
  if (random(3) > 0) return sampleUniformPosition(goal, random);
  return sampleWalkPosition(goal, size.cellCount + random(5 * size.cellCount), random);
}
