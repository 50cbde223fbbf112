import { expect, test } from "vitest";
import { rank, unrank } from "../../src/index.ts";
import {
  getFactorial,
  moveItemForward,
  rankPermutation,
  unrankPermutation,
} from "../../src/puzzle/cantor.ts";

/** In lexicographic order. */
const listPermutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) =>
        listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );

const ITEMS = [0, 1, 2, 3, 4, 5];

test("rankPermutation and unrankPermutation use the index in lexicographic order", () => {
  const permutations = listPermutations(ITEMS);
  expect(permutations.map((items) => rankPermutation(items, ITEMS))).toEqual([
    ...permutations.keys(),
  ]);
  expect(permutations.map((_, index) => unrankPermutation(ITEMS, index))).toEqual(permutations);
});

test("moveItemForward returns the rank of the permutation with the item moved", () => {
  for (const [index, permutation] of listPermutations(ITEMS).entries()) {
    for (const from of ITEMS) {
      const targets = ITEMS.slice(0, from + 1);
      const placeValue = getFactorial(5 - from);
      const getNextRank = (to) =>
        moveItemForward(Math.floor(index / placeValue), 5 - from, from - to) * placeValue +
        (index % placeValue);
      const moved = targets.map((to) =>
        permutation.toSpliced(from, 1).toSpliced(to, 0, permutation[from]),
      );
      expect(targets.map(getNextRank)).toEqual(moved.map((items) => rankPermutation(items, ITEMS)));
    }
  }
});

test("rank counts the blank as the highest tile, and is exact up to 18 cells", () => {
  expect(rank("12345678x").rank).toBe(0);
  expect(rank("x87654321").rank).toBe(362_879);
  const last = unrank(6_402_373_705_727_999, { size: "3x6" });
  expect(last.board).toBe("x,17,16,15,14,13/12,11,10,9,8,7/6,5,4,3,2,1");
  expect(rank(last.board)).toEqual(last);
});

test("unrank rejects a rank that is out of range, and a size over 18 cells", () => {
  for (const invalidRank of [-1, 1.5, 362_880, Number.NaN, undefined])
    expect(() => unrank(invalidRank)).toThrow(/0 to 362879/);
  expect(() => unrank(0, { size: "4x5" })).toThrow(expect.objectContaining({ code: "too-large" }));
});
