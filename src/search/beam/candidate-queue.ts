import { countTrailingZeros } from "../../util/bits.ts";
import { CELL_BITS } from "./grid.ts";
import { HASH_BITS } from "./hash.ts";
import { BLANK_CELL, HASH, HULL_SCORE, SCORE } from "./node-store.ts";

// A candidate is a child that is scored but not yet stored as a node. It is a record of words that
// starts like a node's header, and is identified by the index of its first word.
export const BACK_POINTER = 4;
/** The next candidate in the same bucket. */
const NEXT = 5;
/** 1 once the candidate has passed duplicate detection and taken its diversity penalty. */
const IS_PENALIZED = 6;
const CANDIDATE_WORD_BITS = 3;

export const NO_CANDIDATE = -1;

const BUCKET_COUNT = 2048;
/** A bucket spans 8 points of score. */
const BUCKET_SHIFT = 3;
const HASH_SLOTS_PER_NODE = 8;

/** In buckets, for each doubling of the better candidates that have the blank in the same cell. */
const DIVERSITY_PENALTY = 5;

/** The queue's memory for each node of the beam's width. */
export const getQueueBytesPerNode = (maxChildCount: number): number =>
  4 * ((maxChildCount << CANDIDATE_WORD_BITS) + HASH_SLOTS_PER_NODE + 1);

/**
 * Selects the best children of a layer with a bucket queue (Dial's algorithm). Candidates with the
 * blank in one cell are mostly near relatives, and would fill the beam. So each is popped twice:
 * first it is dropped as a duplicate or pushed back by the diversity penalty, then it is selected.
 */
export class CandidateQueue {
  readonly words: Int32Array;
  /** The first candidate of each bucket. Those outside `minBucket` to `maxBucket` are empty. */
  private readonly buckets = new Int32Array(BUCKET_COUNT).fill(NO_CANDIDATE);
  private readonly countsByBlankCell = new Int32Array(1 << CELL_BITS);
  /** A direct-mapped cache of hashes. It persists across layers, which prevents short cycles. */
  private readonly recentHashes: Int32Array;
  private readonly hashShift: number;
  /** A bit for each candidate. */
  private readonly selected: Int32Array;
  private selectedIndex = 0;
  private end = 0;
  private bucketOffset = 0;
  private minBucket = BUCKET_COUNT;
  private maxBucket = 0;

  constructor(maxWidth: number, maxChildCount: number) {
    const slotBits = 31 - Math.clz32(HASH_SLOTS_PER_NODE * maxWidth);
    const capacity = maxWidth * maxChildCount;
    this.recentHashes = new Int32Array(1 << slotBits).fill(-1);
    this.hashShift = HASH_BITS - slotBits;
    this.words = new Int32Array(capacity << CANDIDATE_WORD_BITS);
    this.selected = new Int32Array(Math.ceil(capacity / 32));
  }

  get candidateCount(): number {
    return this.end >> CANDIDATE_WORD_BITS;
  }

  /** Empties the queue for the children of a layer whose best node has `bestScore`. */
  reset(bestScore: number): void {
    this.buckets.fill(NO_CANDIDATE, this.minBucket, this.maxBucket + 1);
    this.countsByBlankCell.fill(0);
    this.bucketOffset = BUCKET_COUNT / 4 - (bestScore >> BUCKET_SHIFT);
    this.end = this.maxBucket = this.selectedIndex = 0;
    this.minBucket = BUCKET_COUNT;
  }

  add(
    priority: number,
    score: number,
    hullScore: number,
    hash: number,
    blankCell: number,
    backPointer: number,
  ): void {
    const { words, end } = this;
    words[end + SCORE] = score;
    words[end + HULL_SCORE] = hullScore;
    words[end + HASH] = hash;
    words[end + BLANK_CELL] = blankCell;
    words[end + BACK_POINTER] = backPointer;
    words[end + IS_PENALIZED] = 0;
    this.push(end, (priority >> BUCKET_SHIFT) + this.bucketOffset);
    this.end = end + (1 << CANDIDATE_WORD_BITS);
  }

  /** Selects the best `maxCount` remaining candidates, or all of them, and returns their number. */
  selectBest(maxCount: number): number {
    const { words, buckets, recentHashes, hashShift } = this;
    let count = 0;
    while (count < maxCount && this.minBucket <= this.maxBucket) {
      const candidate = buckets[this.minBucket];
      if (candidate === NO_CANDIDATE) {
        this.minBucket++;
        continue;
      }
      buckets[this.minBucket] = words[candidate + NEXT];
      if (words[candidate + IS_PENALIZED] === 1) {
        const index = candidate >> CANDIDATE_WORD_BITS;
        this.selected[index >> 5] |= 1 << index;
        count++;
        continue;
      }
      const hash = words[candidate + HASH];
      if (recentHashes[hash >> hashShift] === hash) continue;
      recentHashes[hash >> hashShift] = hash;
      words[candidate + IS_PENALIZED] = 1;
      const rank = ++this.countsByBlankCell[words[candidate + BLANK_CELL]];
      this.push(candidate, this.minBucket + DIVERSITY_PENALTY * (31 - Math.clz32(rank)));
    }
    return count;
  }

  /**
   * Removes a selected candidate, of which there must be one. They come in insertion order, so
   * that their parents are read sequentially.
   */
  takeSelected(): number {
    const { selected } = this;
    while (selected[this.selectedIndex] === 0) this.selectedIndex++;
    const bits = selected[this.selectedIndex];
    selected[this.selectedIndex] = bits & (bits - 1);
    return (32 * this.selectedIndex + countTrailingZeros(bits)) << CANDIDATE_WORD_BITS;
  }

  private push(candidate: number, unclampedBucket: number): void {
    const bucket = Math.max(0, Math.min(unclampedBucket, BUCKET_COUNT - 1));
    this.words[candidate + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = candidate;
    this.minBucket = Math.min(this.minBucket, bucket);
    this.maxBucket = Math.max(this.maxBucket, bucket);
  }
}
