import { getFactorial } from "../../puzzle/cantor.ts";
import { getMaxRunLength, type Metric } from "../../puzzle/metric.ts";
import { invertMove } from "../../puzzle/moves.ts";
import { OUTSIDE, type Size } from "../../puzzle/size.ts";
import { encodeEntry, getEntryDistance } from "./entry.ts";
import { getNextRank, getStateIndex, type RankTransition, type StateSpace } from "./state-space.ts";

/** The memory of one search. */
export interface SearchBuffers {
  /** The distance table, which starts as zeros. */
  readonly entries: Uint8Array;
  /** The ranks of the frontier, followed by those of the next level. */
  readonly queue: Int32Array;
}

/** The most states in two consecutive levels of any search: on up to nine cells, and on ten. */
const MAX_QUEUE_LENGTHS = { stm: [44_959, 265_105], mtm: [62_470, 502_947] };

export const allocateBuffers = ({ cellCount }: Size, metric: Metric = "stm"): SearchBuffers => ({
  entries: new Uint8Array(getFactorial(cellCount) / 2),
  queue: new Int32Array(MAX_QUEUE_LENGTHS[metric][cellCount <= 9 ? 0 : 1] + 1),
});

/** A breadth-first search from one state, one level at a time. */
export class BreadthFirstSearch {
  depth = 0;
  readonly entries: Uint8Array;
  private readonly space: StateSpace;
  private readonly queue: Int32Array;
  private readonly maxRunLength: number;
  /** The frontier is grouped by blank index and best move. Each group starts at `offsets[edge]`. */
  private offsets: number[];
  private queueEnd = 1;

  constructor(
    space: StateSpace,
    blankIndex: number,
    rank: number,
    metric: Metric = "stm",
    { entries, queue } = allocateBuffers(space.size, metric),
  ) {
    this.space = space;
    this.entries = entries;
    this.queue = queue;
    this.maxRunLength = getMaxRunLength(space.size, metric);
    entries[getStateIndex(space, blankIndex, rank)] = encodeEntry(0, 0);
    queue[0] = rank;
    this.offsets = new Array<number>(space.size.cellCount * 4 + 1)
      .fill(0)
      .fill(1, blankIndex * 4 + 1);
  }

  /** The number of states at distance `depth`. */
  get frontierSize(): number {
    return this.offsets[this.offsets.length - 1];
  }

  /**
   * Visits the next level. Each cell tries its edges in lexicographic order and the first write to
   * an entry wins, so an entry holds the smallest of the moves that reduce the distance.
   */
  advance(): void {
    const { neighbors } = this.space.size;
    const { frontierSize, maxRunLength } = this;
    const nextOffsets = [0];
    this.depth++;
    for (let edge = 0; edge < neighbors.length; edge++) {
      let source = neighbors[edge];
      for (let runLength = 1; source !== OUTSIDE && runLength <= maxRunLength; runLength++) {
        this.expandCell(source, edge);
        source = neighbors[source * 4 + (edge & 3)];
      }
      nextOffsets.push(this.queueEnd - frontierSize);
    }
    this.queue.copyWithin(0, frontierSize, this.queueEnd);
    this.queueEnd -= frontierSize;
    this.offsets = nextOffsets;
  }

  /** Whether `other` has visited a state of the frontier. */
  intersects(other: BreadthFirstSearch): boolean {
    const { space, queue, offsets } = this;
    for (let cell = 0, index = 0; cell < space.size.cellCount; cell++) {
      for (; index < offsets[cell * 4 + 4]; index++) {
        if (other.entries[getStateIndex(space, cell, queue[index])] !== 0) return true;
      }
    }
    return false;
  }

  /** Keeps only the states of the frontier that `other` visited at `distance`. */
  filterFrontier(other: BreadthFirstSearch, distance: number): void {
    const { space, queue, offsets } = this;
    let keptCount = 0;
    for (let edge = 0, index = 0; edge + 1 < offsets.length; edge++) {
      for (; index < offsets[edge + 1]; index++) {
        const entry = other.entries[getStateIndex(space, edge >> 2, queue[index])];
        if (getEntryDistance(entry) === distance) queue[keptCount++] = queue[index];
      }
      offsets[edge + 1] = keptCount;
    }
    this.queueEnd = keptCount;
  }

  /** Moves the blank of each frontier state from the cell `source` to the start of `edge`. */
  private expandCell(source: number, edge: number): void {
    const { offsets } = this;
    // The group whose best move has this direction would find nothing new. The root has no best move.
    const skippedEdge = source * 4 + invertMove(edge & 3);
    this.expandRange(offsets[source * 4], offsets[skippedEdge], skippedEdge, edge);
    const resumedEdge = this.depth > 1 ? skippedEdge + 1 : skippedEdge;
    this.expandRange(offsets[resumedEdge], offsets[source * 4 + 4], skippedEdge, edge);
  }

  private expandRange(start: number, end: number, firstEdge: number, edge: number): void {
    if (start === end) return;
    const { space, entries, queue } = this;
    const { neighbors } = space.size;
    let ranks = queue.subarray(start, end);
    let runEdge = firstEdge;
    // All moves of a run but the last are applied to a copy.
    for (; neighbors[runEdge] !== edge >> 2; runEdge = neighbors[runEdge] * 4 + (runEdge & 3)) {
      ranks = moveRanks(space, ranks, runEdge);
    }
    const firstIndex = getStateIndex(space, edge >> 2, 0);
    const entry = encodeEntry(this.depth, edge & 3);
    const transition = space.transitions[runEdge];
    this.queueEnd = visitStates(
      ranks,
      transition,
      entries,
      firstIndex,
      entry,
      queue,
      this.queueEnd,
    );
  }
}

function moveRanks(space: StateSpace, ranks: Int32Array, edge: number): Int32Array {
  const nextRanks = new Int32Array(ranks.length);
  for (let index = 0; index < ranks.length; index++)
    nextRanks[index] = getNextRank(space, ranks[index], edge);
  return nextRanks;
}

/**
 * Applies `transition` to each rank. An unvisited state gets `entry` and is appended to the queue,
 * whose new end is returned. The append is branchless: every rank is written, and the end advances
 * only past a new one. `getNextRank` is inlined by hand, since compiling this loop dominates a cold
 * build.
 */
function visitStates(
  ranks: Int32Array,
  { placeValue, deltas }: RankTransition,
  entries: Uint8Array,
  firstIndex: number,
  entry: number,
  queue: Int32Array,
  queueEnd: number,
): number {
  const windowCount = deltas.length;
  const rankCount = ranks.length;
  let end = queueEnd;
  for (let index = 0; index < rankCount; index++) {
    let rank = ranks[index];
    if (windowCount > 1) rank += deltas[((rank / placeValue) | 0) % windowCount];
    const stateIndex = (firstIndex + (rank >> 1)) | 0;
    const oldEntry = entries[stateIndex];
    const unvisitedMask = (oldEntry - 1) >> 31;
    entries[stateIndex] = oldEntry | (entry & unvisitedMask);
    queue[end] = rank;
    end = (end - unvisitedMask) | 0;
  }
  return end;
}
