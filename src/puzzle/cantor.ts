import { countBits, isAtMost } from "../util/bits.ts";
import { type Board, createBoard } from "./board.ts";
import type { Size } from "./size.ts";

// A permutation's Lehmer code counts, for each item, the later items that are smaller. Read in the
// factorial number system it is the Cantor rank: the permutation's index in lexicographic order.

/** 18! is the last factorial that a double holds exactly. */
export const MAX_RANKED_CELLS = 18;

const FACTORIALS = [1];
for (let n = 1; n <= MAX_RANKED_CELLS; n++) FACTORIALS.push(n * FACTORIALS[n - 1]);

export const getFactorial = (n: number): number => FACTORIALS[n];

/** The rank of `items`, compared by `sortKeys[item]`, without the one at `skippedIndex`. */
export function rankPermutation(
  items: ArrayLike<number>,
  sortKeys: ArrayLike<number>,
  skippedIndex = -1,
): number {
  let rank = 0;
  let placeValue = 1;
  let laterItems = 0;
  const first = skippedIndex < 0 ? 0 : 1;
  for (let index = items.length - 1, radix = 1; index >= first; index--) {
    const bit = 1 << sortKeys[items[index - isAtMost(index, skippedIndex)]];
    rank += countBits(laterItems & (bit - 1)) * placeValue;
    placeValue *= radix++;
    laterItems |= bit;
  }
  return rank;
}

/** Permutes `sorted` by a Lehmer code, whose digits `nextDigit` returns from the first on. */
export function decodeLehmerCode(
  sorted: readonly number[],
  nextDigit: (radix: number) => number,
): number[] {
  const remaining = sorted.slice();
  return sorted.map(() => remaining.splice(nextDigit(remaining.length), 1)[0]);
}

/** The permutation of `sorted` that has this rank. */
export function unrankPermutation(sorted: readonly number[], rank: number): number[] {
  let rest = rank;
  return decodeLehmerCode(sorted, (radix) => {
    const placeValue = getFactorial(radix - 1);
    const below = rest % placeValue;
    const digit = (rest - below) / placeValue;
    rest = below;
    return digit;
  });
}

/**
 * The rank after an item moves `offset` positions toward the front, computed without unranking.
 * `prefixRank` and the result omit the digits of the `suffixLength` items after it. When adjacent
 * items swap, so do their digits, and that of the greater item changes by one.
 */
export function moveItemForward(prefixRank: number, suffixLength: number, offset: number): number {
  let radix = suffixLength + 1;
  let movedDigit = prefixRank % radix;
  let rest = (prefixRank - movedDigit) / radix;
  let passedDigits = 0;
  let placeValue = 1;
  for (; radix <= suffixLength + offset; placeValue *= radix++) {
    let digit = rest % (radix + 1);
    rest = (rest - digit) / (radix + 1);
    if (movedDigit < digit) digit--;
    else movedDigit++;
    passedDigits += digit * placeValue;
  }
  return (rest * radix + movedDigit) * placeValue + passedDigits;
}

/** The tiles of a size in ascending order, in which the blank counts as the highest tile. */
export const listSortedTiles = ({ cellCount }: Size): number[] =>
  Array.from({ length: cellCount }, (_, cell) => (cell + 1) % cellCount);

export function rankBoard({ size, tiles }: Board): number {
  const keys = tiles.map((_, tile) => (tile + size.cellCount - 1) % size.cellCount);
  return rankPermutation(tiles, keys);
}

export const unrankBoard = (size: Size, rank: number): Board =>
  createBoard(size, unrankPermutation(listSortedTiles(size), rank));
