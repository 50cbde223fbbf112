import { getFactorial, moveItemForward } from "../../puzzle/cantor.ts";
import { countBits } from "../../util/bits.ts";
import type { Computation } from "../../util/task.ts";

// A pattern's tiles, in row-major order, are a permutation with a Cantor rank. A horizontal slide
// keeps it. A vertical slide moves one tile past up to three others, which rotates part of the
// permutation. A rotation's id encodes its direction, the number of tiles passed, and the number of
// tiles after them. Counting from the end makes the id independent of the pattern's size.

export const NO_ROTATION = 0;

/** Ids are below 32, so the transitions of one rank share a cache line. */
const ROTATION_BITS = 5;

/** Among seven tiles, one can pass one other at six positions, two at five, and three at four. */
const FIRST_POSITIONS = [0, 1, 7, 12];

const getRotationId = (suffixLength: number, passedCount: number, isDown: number) =>
  passedCount === 0 ? NO_ROTATION : 2 * (FIRST_POSITIONS[passedCount] + suffixLength) + isDown;

export const getRankTableLength = (tileCount: number): number =>
  getFactorial(tileCount) << ROTATION_BITS;

/** For each set of occupied cells, the rotation of a slide between cell 0 and the one below it. */
export function buildRotationTable(columnCount: number): Uint8Array {
  const rotations = new Uint8Array(1 << 16);
  const passedCells = (1 << columnCount) - 2;
  for (let occupied = 0; occupied < rotations.length; occupied++) {
    const suffixLength = countBits(occupied >> (columnCount + 1));
    rotations[occupied] = getRotationId(
      suffixLength,
      countBits(occupied & passedCells),
      occupied & 1,
    );
  }
  return rotations;
}

/** For each rank of up to `tileCount` tiles and each rotation, the resulting rank. */
export function* buildRankTable(tileCount: number): Computation<Uint16Array> {
  const nextRanks = new Uint16Array(getRankTableLength(tileCount));
  for (let passedCount = 0; passedCount <= 3; passedCount++) {
    for (let suffixLength = 0; suffixLength + passedCount < tileCount; suffixLength++) {
      const placeValue = getFactorial(suffixLength);
      for (let rank = getFactorial(tileCount) - 1; rank >= 0; rank--) {
        const prefixRank = moveItemForward(
          Math.floor(rank / placeValue),
          suffixLength,
          passedCount,
        );
        const rotated = prefixRank * placeValue + (rank % placeValue);
        nextRanks[(rank << ROTATION_BITS) | getRotationId(suffixLength, passedCount, 0)] = rotated;
        nextRanks[(rotated << ROTATION_BITS) | getRotationId(suffixLength, passedCount, 1)] = rank;
      }
    }
    yield;
  }
  return nextRanks;
}

export const applyRotation = (nextRanks: Uint16Array, rank: number, rotation: number): number =>
  nextRanks[(rank << ROTATION_BITS) | rotation];
