import type { Position } from "../puzzle/goal.ts";
import { getMoveCharCode, getMoveOffset } from "../puzzle/moves.ts";
import type { Size } from "../puzzle/size.ts";
import { getBestMove, getEntryDistance } from "../tables/distance/entry.ts";
import {
  getNextRank,
  getStateIndex,
  getStateSpace,
  rankTiles,
  type StateSpace,
} from "../tables/distance/state-space.ts";
import { memoize } from "../util/memoize.ts";

/** The moves of a solution, and the tile that each one slides. */
export interface Path {
  readonly moves: string;
  readonly tiles: number[];
}

// Scratch memory for one walk, which is never suspended. V8 inlines the address of a small typed
// array only if it has a buffer of its own.
const MAX_PATH_LENGTH = 256;
const MOVE_BUFFER = /* @__PURE__ */ new Uint8Array(
  /* @__PURE__ */ new ArrayBuffer(MAX_PATH_LENGTH),
);
const TILE_BUFFER = /* @__PURE__ */ new Uint8Array(/* @__PURE__ */ new ArrayBuffer(10));
const CHAR_CODES_BY_LENGTH: number[][] = /* @__PURE__ */ new Array(MAX_PATH_LENGTH);

/** A state on the way to the goal. The first `length` moves of `MOVE_BUFFER` lead to it. */
interface Cursor {
  blankIndex: number;
  rank: number;
  length: number;
}

export const getTableDistance = (entries: Uint8Array, { board, goal }: Position): number =>
  getEntryDistance(
    entries[getStateIndex(getStateSpace(goal.size), board.blankIndex, rankTiles(goal, board))],
  );

/**
 * The solution of a solvable position, from a distance table of its goal in either metric.
 * `usesPathCache` requires a complete table in the single-tile metric.
 */
export function walkTable(
  entries: Uint8Array,
  { board, goal }: Position,
  usesPathCache = false,
): Path {
  const { cellCount, columnCount } = goal.size;
  const space = getStateSpace(goal.size);
  const cursor = { blankIndex: board.blankIndex, rank: rankTiles(goal, board), length: 0 };
  const distance = getEntryDistance(entries[getStateIndex(space, cursor.blankIndex, cursor.rank)]);
  // With ten cells the cache would take 7 MB, and be no faster to read than the table.
  if (usesPathCache && cellCount < 10)
    followCachedMoves(space, entries, cursor, distance, goal.blankIndex + 1);
  else followBestMoves(space, entries, cursor, distance);

  const { length } = cursor;
  for (let cell = 0; cell < cellCount; cell++) TILE_BUFFER[cell] = board.tiles[cell];
  CHAR_CODES_BY_LENGTH[length] ??= Array.from(MOVE_BUFFER.subarray(0, length));
  const charCodes = CHAR_CODES_BY_LENGTH[length];
  const tiles = new Array<number>(length);
  for (let index = 0, { blankIndex } = board; index < length; index++) {
    const from = (blankIndex + getMoveOffset(MOVE_BUFFER[index], columnCount)) | 0;
    charCodes[index] = getMoveCharCode(MOVE_BUFFER[index]);
    tiles[index] = TILE_BUFFER[blankIndex] = TILE_BUFFER[from];
    blankIndex = from;
  }
  return { moves: String.fromCharCode.apply(null, charCodes), tiles };
}

/**
 * Advances `cursor` until its distance has fallen by `levelCount`. A best move is repeated until
 * the distance falls, which in the multi-tile metric makes a run.
 */
function followBestMoves(
  space: StateSpace,
  entries: Uint8Array,
  cursor: Cursor,
  levelCount: number,
): void {
  let { blankIndex, rank, length } = cursor;
  let entry = entries[getStateIndex(space, blankIndex, rank)];
  for (let level = 0; level < levelCount; level++) {
    const move = getBestMove(entry);
    const distance = getEntryDistance(entry);
    do {
      MOVE_BUFFER[length++] = move;
      rank = getNextRank(space, rank, blankIndex * 4 + move);
      blankIndex = space.size.neighbors[blankIndex * 4 + move];
      entry = entries[getStateIndex(space, blankIndex, rank)];
    } while (getEntryDistance(entry) === distance);
  }
  cursor.blankIndex = blankIndex;
  cursor.rank = rank;
  cursor.length = length;
}

// Each lookup of a walk depends on the previous one. The path cache memoizes `followBestMoves` for
// segments of four moves, which halves the time of a solve. An entry is one word:
//
//     | rank after the segment: 19 | goal tag: 4 | four moves, the first lowest: 8 |
//
// The goals of a size share one direct-mapped cache. An entry with another goal's tag is a miss.

const SEGMENT_LENGTH = 4;
const TAG_SHIFT = 8;
const TAG_MASK = 15;
const RANK_SHIFT = 12;

/** States near a goal are the most frequent. Each tag offsets its indexes, to reduce collisions. */
const TAG_STRIDE = 331;

/** Segments start at an even distance, where all blank indexes differ in `blankIndex >> 1`. */
const getPathCache = memoize(
  (size: Size) =>
    new Int32Array(
      Math.ceil(size.cellCount / 2) * getStateSpace(size).statesPerCell +
        size.cellCount * TAG_STRIDE,
    ),
);

/** Writes all moves to the goal, and up to three more. Only the cursor's `length` stays valid. */
function followCachedMoves(
  space: StateSpace,
  entries: Uint8Array,
  cursor: Cursor,
  distance: number,
  tag: number,
): void {
  const cache = getPathCache(space.size);
  const { columnCount } = space.size;
  followBestMoves(space, entries, cursor, distance & 1);
  let { blankIndex, rank } = cursor;
  for (let length = distance & 1; length < distance; length += SEGMENT_LENGTH) {
    const index = (getStateIndex(space, blankIndex >> 1, rank) + Math.imul(tag, TAG_STRIDE)) | 0;
    let segment = cache[index];
    if (((segment >> TAG_SHIFT) & TAG_MASK) !== tag) {
      segment = computeSegment(space, entries, { blankIndex, rank, length }, distance);
      cache[index] = segment | (tag << TAG_SHIFT);
    }
    for (let offset = 0; offset < SEGMENT_LENGTH; offset++) {
      const move = (segment >> (2 * offset)) & 3;
      MOVE_BUFFER[length + offset] = move;
      blankIndex += getMoveOffset(move, columnCount);
    }
    rank = segment >> RANK_SHIFT;
  }
  cursor.length = distance;
}

function computeSegment(
  space: StateSpace,
  entries: Uint8Array,
  cursor: Cursor,
  distance: number,
): number {
  const start = cursor.length;
  followBestMoves(space, entries, cursor, Math.min(distance - start, SEGMENT_LENGTH));
  let moves = 0;
  for (let index = cursor.length - 1; index >= start; index--)
    moves = (moves << 2) | MOVE_BUFFER[index];
  return (cursor.rank << RANK_SHIFT) | moves;
}
