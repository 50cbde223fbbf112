import { getFactorial } from "../../puzzle/cantor.ts";
import { countTrailingZeros } from "../../util/bits.ts";
import type { Computation } from "../../util/task.ts";
import { getLayoutId, getPairShift, type Layout, toBitSet } from "./layouts.ts";
import { encodeSlide, getRotation, type PatternSpace } from "./pattern-space.ts";
import { applyRotation, NO_ROTATION } from "./rotations.ts";

/** The number of states expanded plus words scanned between two yields. */
const WORK_PER_SLICE = 150_000;

/**
 * A bit-parallel breadth-first search: each layout has a bit set of ranks in `visited` and another
 * in `pending`. A slide always leads to a layout of the other parity, so the level being read and
 * the level being written never share a row.
 */
export function* buildPatternTable(
  space: PatternSpace,
  pattern: readonly number[],
): Computation<Uint8Array> {
  const { size, layouts, rotations, nextRanks } = space;
  const { ids, count: layoutCount } = layouts;
  const layoutList = yield* layouts.list(pattern.length);
  const rankCount = getFactorial(pattern.length);
  const wordsPerRow = Math.ceil(rankCount / 32);
  const visited = new Int32Array(layoutCount * wordsPerRow);
  const pending = new Int32Array(layoutCount * wordsPerRow);
  const table = new Uint8Array(Math.ceil((rankCount * layoutCount) / 8));
  // The frontier of one layout, as a bit set and as a list.
  const frontierSet = new Int32Array(wordsPerRow);
  const frontierRanks = new Uint16Array(rankCount);

  /** Moves a layout's unvisited pending ranks to the frontier, and returns their number. */
  function takeFrontier(layoutId: number): number {
    let count = 0;
    for (let word = 0, index = layoutId * wordsPerRow; word < wordsPerRow; word++, index++) {
      frontierSet[word] = pending[index] & ~visited[index];
      visited[index] |= pending[index];
      pending[index] = 0;
      for (let bits = frontierSet[word]; bits !== 0; bits &= bits - 1) {
        frontierRanks[count++] = word * 32 + countTrailingZeros(bits);
      }
    }
    return count;
  }

  function setLevelBits(layoutId: number, count: number): void {
    for (let index = 0; index < count; index++) {
      const bitIndex = frontierRanks[index] * layoutCount + layoutId;
      table[bitIndex >> 3] |= 1 << (bitIndex & 7);
    }
  }

  function expandSlide(occupied: number, from: number, to: number, count: number): void {
    const row =
      getLayoutId(ids, occupied ^ (1 << from) ^ (1 << to), getPairShift(size, from)) * wordsPerRow;
    const rotation = getRotation(rotations, occupied, encodeSlide(size, from, to));
    if (rotation === NO_ROTATION) {
      for (let word = 0; word < wordsPerRow; word++) pending[row + word] |= frontierSet[word];
      return;
    }
    for (let index = 0; index < count; index++) {
      const rank = applyRotation(nextRanks, frontierRanks[index], rotation);
      pending[row + (rank >> 5)] |= 1 << rank;
    }
  }

  /** Returns the number of states that the layout has at `level`. */
  function expandLayout(layout: Layout, layoutId: number, level: number): number {
    const count = layouts.getParity(layout.occupied) === level % 2 ? takeFrontier(layoutId) : 0;
    if (count === 0) return 0;
    if (level & 2) setLevelBits(layoutId, count);
    layouts.visitSlides(layout, (from, to) => expandSlide(layout.occupied, from, to, count));
    return count;
  }

  pending[getLayoutId(ids, toBitSet(pattern), getPairShift(size, 0)) * wordsPerRow] = 1;
  let work = 0;
  for (let level = layouts.getParity(toBitSet(pattern)), hasStates = true; hasStates; level++) {
    hasStates = false;
    for (let layoutId = 0; layoutId < layoutList.length; layoutId++) {
      const count = expandLayout(layoutList[layoutId], layoutId, level);
      hasStates ||= count > 0;
      work += count + wordsPerRow;
      if (work < WORK_PER_SLICE) continue;
      work = 0;
      yield;
    }
  }
  return table;
}
