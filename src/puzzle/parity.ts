import { countBits, MAX_COUNTED_BITS } from "../util/bits.ts";
import { type Board, swapCells } from "./board.ts";
import { pluralize } from "./error.ts";
import { getRow } from "./size.ts";

/** The number of pairs of tiles that are in descending order. The blank is not counted. */
export function countInversions({ tiles, blankIndex }: Board): number {
  let count = 0;
  // Each pass counts the earlier, greater tiles in a range of numbers that fits one bit set.
  for (let firstTile = 0; firstTile < tiles.length; firstTile += MAX_COUNTED_BITS) {
    for (let cell = 0, earlier = 0; cell < tiles.length; cell++) {
      const bitIndex = tiles[cell] - firstTile;
      if (bitIndex >= MAX_COUNTED_BITS) continue;
      count += countBits(earlier >> Math.max(0, bitIndex));
      if (bitIndex >= 0) earlier |= 1 << bitIndex;
    }
  }
  // The blank, as 0, was counted against every tile before it.
  return count - blankIndex;
}

/**
 * The invariant that decides which boards can reach each other. A horizontal move keeps the
 * order of the tiles. A vertical one takes the blank to the next row and a tile past `columnCount − 1`
 * others, which changes the inversions by an odd number only where the width is even.
 */
export function getParity(board: Board): number {
  const { size, blankIndex } = board;
  return (countInversions(board) + (size.columnCount & 1 ? 0 : getRow(size, blankIndex))) & 1;
}

/** The board with its last two tiles swapped, which has the other parity. */
export function swapLastTiles(board: Board): Board {
  const last = board.size.cellCount - 1;
  const [a, b] = [last, last - 1, last - 2].filter((cell) => cell !== board.blankIndex);
  return swapCells(board, a, b);
}

/** Why `board` cannot reach `goal`, in terms of inversions. */
export function describeParity(board: Board, goal: Board): string {
  const isWidthEven = board.size.columnCount % 2 === 0;
  const describeCount = (subject: Board) =>
    pluralize(countInversions(subject), "inversion") +
    (isWidthEven ? ` with the blank in row ${getRow(subject.size, subject.blankIndex)}` : "");
  const rule = isWidthEven
    ? "Rows count from 0 at the top. On an even width, no move changes whether inversions plus the blank's row is odd or even."
    : "On an odd width, no move changes whether the number of inversions is odd or even.";
  return `The board has ${describeCount(board)}, and the goal has ${describeCount(goal)}. ${rule}`;
}
