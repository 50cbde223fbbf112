import { canReach, getBoardKey, listNextRows, toRows } from "./reference-solver.ts";

/** A seeded pseudorandom generator (Park and Miller), with samplers for boards. */
export class SeededRandom {
  constructor(seed) {
    this.state = 1 + ((seed * 7919 + 104_729) % 2_147_483_646);
  }

  nextInt(limit) {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % limit;
  }

  pick(items) {
    return items[this.nextInt(items.length)];
  }

  /** A uniform permutation of the cells, with the blank at `blankIndex` if that is given. */
  sampleRows(rows, cols, blankIndex = this.nextInt(rows * cols)) {
    const remaining = Array.from({ length: rows * cols - 1 }, (_, index) => index + 1);
    const tiles = [...remaining].map(() => remaining.splice(this.nextInt(remaining.length), 1)[0]);
    return toRows(tiles.toSpliced(blankIndex, 0, 0), cols);
  }

  sampleSolvable(goal) {
    const board = this.sampleRows(goal.length, goal[0].length);
    return canReach(board, goal) ? board : this.sampleSolvable(goal);
  }

  /** The end of a random walk from `goal` in which no move inverts the previous one. */
  sampleWalk(goal, moveCount) {
    let [previous, board] = [goal, goal];
    for (let index = 0; index < moveCount; index++) {
      const successors = listNextRows(board).filter(
        ([, next]) => getBoardKey(next) !== getBoardKey(previous),
      );
      [previous, board] = [board, this.pick(successors)[1]];
    }
    return board;
  }

  /** The text with a few characters deleted, inserted or replaced. */
  mutateText(text) {
    const tokens = [
      ..."0123456789xb-_.,;|/[](){}#\"' \t\n\r+dlru<&\u00a0\ufeff\u001b９😀",
      "none",
      "-1",
      "10",
    ];
    const chars = [...text];
    for (let editCount = 1 + this.nextInt(3); editCount > 0; editCount--) {
      const inserted = this.pick([[], [this.pick(tokens)], [this.pick(chars) ?? ""]]);
      chars.splice(this.nextInt(chars.length + 1), this.nextInt(2), ...inserted);
    }
    return chars.join("");
  }
}

export const generateArray = (count, createItem) =>
  Array.from({ length: count }, (_, index) => createItem(index));

/** Every size from 2x2 to 10x10, as [rows, cols]. */
export const ALL_SIZES = generateArray(81, (index) => [2 + Math.floor(index / 9), 2 + (index % 9)]);
