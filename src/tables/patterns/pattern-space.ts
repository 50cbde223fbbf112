import { rankPermutation } from "../../puzzle/cantor.ts";
import { isHorizontalMove, type Size } from "../../puzzle/size.ts";
import type { Computation } from "../../util/task.ts";
import { getLayoutId, getPairShift, Layouts, toBitSet } from "./layouts.ts";
import { applyRotation, buildRankTable, buildRotationTable } from "./rotations.ts";

// A pattern table holds the number of slides that a few tiles need to reach their goal positions,
// if all other tiles move at no cost. Disjoint patterns count different moves, so the sum of their
// values is an admissible heuristic (Korf and Felner, 2002).
//
// A state is the rank of the pattern's tiles and their layout. A layout includes the blank's region,
// so a slide changes the distance by exactly one (the zero-aware PDBs of Clausecker and Reinefeld).
// A state's level is its distance plus the parity of the goal's occupied cells. Bit 0 of the level
// is then the parity of the occupied cells, and bit 1 distinguishes an increase from a decrease. A
// table stores only bit 1, in one row for each rank. States and slides are words:
//
//     state   | rank: 13 | level bit 1 | level bit 0 | occupied cells: 16 |
//     slide   | both cells, as a set: 16 | pair shift of `from`: 5 | upper cell: 5 | from: 5 |
//
// A shift reads only five bits of its count, so a slide's three lowest fields need no masks.

const CELLS_MASK = 0xffff;
const LEVEL_SHIFT = 16;
const RANK_SHIFT = 18;
const LEVEL_BIT_0 = 1 << LEVEL_SHIFT;
const LEVEL_BIT_1 = 2 << LEVEL_SHIFT;
const BELOW_RANK_MASK = (1 << RANK_SHIFT) - 1;

const UPPER_CELL_SHIFT = 5;
const PAIR_SHIFT = 10;
const BOTH_CELLS_SHIFT = 15;

/** The upper cell of a horizontal slide. Shifting by it leaves no occupied cell, so no rotation. */
const NO_CELL = 16;

export function encodeSlide(size: Size, from: number, to: number): number {
  const upperCell = isHorizontalMove(from, to) ? NO_CELL : Math.min(from, to);
  const bothCells = (1 << from) | (1 << to);
  return (
    (bothCells << BOTH_CELLS_SHIFT) |
    (getPairShift(size, from) << PAIR_SHIFT) |
    (upperCell << UPPER_CELL_SHIFT) |
    from
  );
}

/** 1 if the tile that slides belongs to the pattern of `state`, else 0. */
export const hasSlidingTile = (state: number, slide: number): number => (state >> slide) & 1;

export const getRotation = (rotations: Uint8Array, state: number, slide: number): number =>
  rotations[(state & CELLS_MASK) >> (slide >> UPPER_CELL_SHIFT)];

/** The state after a horizontal slide. Level bit 1 is not updated. */
export const applyHorizontalSlide = (state: number, slide: number): number =>
  state ^ (((slide >> BOTH_CELLS_SHIFT) & CELLS_MASK) | LEVEL_BIT_0);

/** The state after any slide. Level bit 1 is not updated. */
export const applySlide = (
  rotations: Uint8Array,
  nextRanks: Uint16Array,
  state: number,
  slide: number,
): number =>
  (applyRotation(nextRanks, state >> RANK_SHIFT, getRotation(rotations, state, slide)) <<
    RANK_SHIFT) |
  (applyHorizontalSlide(state, slide) & BELOW_RANK_MASK);

/** The index in a table of `state`, which `slide` has led to. */
export const getBitIndex = (
  layoutIds: Int32Array,
  rowLength: number,
  state: number,
  slide: number,
): number =>
  (Math.imul(state >> RANK_SHIFT, rowLength) +
    getLayoutId(layoutIds, state & CELLS_MASK, slide >> PAIR_SHIFT)) |
  0;

export const readBit = (table: Uint8Array, index: number): number =>
  (table[index >> 3] >> (index & 7)) & 1;

/**
 * 1 if a slide increased the distance and 0 if it decreased it, given the new level bit 1. That bit
 * flips on an increase to an even level, and on a decrease to an odd one.
 */
export const getIncrease = (nextState: number, levelBit: number): number =>
  (levelBit ^ (nextState >> LEVEL_SHIFT) ^ (nextState >> (LEVEL_SHIFT + 1))) & 1;

export const withLevelBit = (nextState: number, levelBit: number): number =>
  (nextState & ~LEVEL_BIT_1) | (levelBit << (LEVEL_SHIFT + 1));

/** The transition tables of pattern states, for a size of at most four columns. */
export interface PatternSpace {
  readonly size: Size;
  readonly layouts: Layouts;
  readonly rotations: Uint8Array;
  readonly nextRanks: Uint16Array;
}

export function* buildPatternSpace(
  size: Size,
  tileCounts: readonly number[],
): Computation<PatternSpace> {
  const layouts = new Layouts(size);
  for (const tileCount of tileCounts) yield* layouts.assignIds(tileCount);
  yield;
  const rotations = buildRotationTable(size.columnCount);
  return { size, layouts, rotations, nextRanks: yield* buildRankTable(Math.max(...tileCounts)) };
}

/** A pattern's state and distance. `board` and `pattern` give each tile as its goal index. */
export function evaluatePattern(
  space: PatternSpace,
  table: Uint8Array,
  pattern: readonly number[],
  board: readonly number[],
): { state: number; distance: number } {
  const { size, layouts } = space;
  const cells = pattern.map((tile) => board.indexOf(tile)).sort((a, b) => a - b);
  const blankIndex = board.indexOf(0);
  const occupied = toBitSet(cells);
  const partialState =
    (rankPermutation(cells, board) << RANK_SHIFT) |
    (layouts.getParity(occupied) << LEVEL_SHIFT) |
    occupied;
  const index = getBitIndex(
    layouts.ids,
    layouts.count,
    partialState,
    encodeSlide(size, blankIndex, blankIndex),
  );
  const state = withLevelBit(partialState, readBit(table, index));
  return { state, distance: computeDistance(space, table, state, blankIndex) };
}

/** A table holds only differences, so the distance is the length of a greedy descent to the goal. */
function computeDistance(
  space: PatternSpace,
  table: Uint8Array,
  state: number,
  blankIndex: number,
): number {
  const { size, layouts, rotations, nextRanks } = space;
  const occupied = state & CELLS_MASK;
  let distance = 0;
  layouts.visitSlides(
    { occupied, region: layouts.findRegion(occupied, blankIndex) },
    (from, to) => {
      if (distance > 0) return;
      const slide = encodeSlide(size, from, to);
      const nextState = applySlide(rotations, nextRanks, state, slide);
      const levelBit = readBit(table, getBitIndex(layouts.ids, layouts.count, nextState, slide));
      if (getIncrease(nextState, levelBit) === 1) return;
      distance = 1 + computeDistance(space, table, withLevelBit(nextState, levelBit), from);
    },
  );
  return distance;
}
