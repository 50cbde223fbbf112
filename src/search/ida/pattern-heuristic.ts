import type { Position } from "../../puzzle/goal.ts";
import {
  applyHorizontalSlide,
  applySlide,
  getBitIndex,
  getIncrease,
  hasSlidingTile,
  type PatternSpace,
  readBit,
  withLevelBit,
} from "../../tables/patterns/pattern-space.ts";
import { getRankTableLength } from "../../tables/patterns/rotations.ts";
import { isAtMost } from "../../util/bits.ts";
import { Lazy } from "../../util/lazy.ts";
import type { Heuristic } from "./heuristic.ts";
import { BRANCHES, getNode, MAX_BRANCH_COUNT, SLACK_SHIFT, STACK } from "./node-stack.ts";
import {
  evaluateSymmetry,
  FAR_SLIDES_OFFSET,
  getSymmetryIndex,
  type LoadedDatabase,
  listSlides,
  listSymmetries,
  type PatternValues,
} from "./symmetries.ts";

// A node's data is six words, or slots: the state of each pattern under each symmetry, at
// `pattern * 2 + symmetry`. A board that is not square has only symmetry 1. A move changes one slot
// of each symmetry, and is pruned if either exceeds its slack. Branches have these fields here:
//
//     | node: 13 | slack of symmetry 1: 5 | slack of symmetry 0: 5 | near slot: 3 | edge: 6 |
//
// On a square, every slide is horizontal under one symmetry, the near one, whose table entry is
// close to the parent's and so is in the CPU cache. It prunes first. The far symmetry's lookups are
// cache misses. All loops filter without branching: a pruned item is written and then overwritten.

const SLOT_COUNT = 6;
const EDGE_MASK = 63;
const SLOT_SHIFT = 6;
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLACK_BITS = 5;
const SLACK_MASK = 31;

/** For each branch, the new state of the pattern that it changes under each symmetry. */
const NEAR_STATES = /* @__PURE__ */ new Int32Array(MAX_BRANCH_COUNT);
const FAR_STATES = /* @__PURE__ */ new Int32Array(MAX_BRANCH_COUNT);
/** For each branch: `| bit index in the table, and then the bit that is there | far slot: 3 |`. */
const FAR_LOOKUPS = /* @__PURE__ */ new Int32Array(MAX_BRANCH_COUNT);

/** Copies of the running heuristic's transition tables, whose constant addresses V8 can inline. */
const ACTIVE = /* @__PURE__ */ new Lazy(() => ({
  heuristic: undefined as PatternHeuristic | undefined,
  slides: new Int32Array(2 * FAR_SLIDES_OFFSET),
  layoutIds: new Int32Array(1 << 16),
  rotations: new Uint8Array(1 << 16),
  nextRanks: new Uint16Array(getRankTableLength(7)),
}));

/** The sum of a PDB's tables. On a square, it is the maximum over two symmetries. */
export class PatternHeuristic implements Heuristic {
  readonly rootValue: number;
  private readonly roots: PatternValues[];
  private readonly space: PatternSpace;
  private readonly tables: readonly Uint8Array[];
  private readonly slides: Int32Array;

  constructor(position: Position, database: LoadedDatabase) {
    const symmetries = listSymmetries(position.goal);
    this.roots = symmetries.map((symmetry) => evaluateSymmetry(position, symmetry, database));
    this.rootValue = Math.max(...this.roots.map(({ value }) => value));
    this.space = database.space;
    this.tables = database.tables;
    this.slides = listSlides(position.goal.size, database.space.size, symmetries);
  }

  writeRoot(bound: number): number {
    const { words } = STACK.value;
    words.fill(0, 0, SLOT_COUNT);
    let slack = 0;
    for (const [index, { states, value }] of this.roots.entries()) {
      const symmetry = index + 2 - this.roots.length;
      for (const [pattern, state] of states.entries()) words[pattern * 2 + symmetry] = state;
      slack |= ((bound - value) >> 1) << (symmetry * SLACK_BITS);
    }
    return slack;
  }

  pushChildren(branchCount: number, top: number): number {
    const { tables, space } = this;
    if (ACTIVE.value.heuristic !== this) this.activate();
    const count =
      this.roots.length > 1 ? pruneNear(tables, space.layouts.count, branchCount) : branchCount;
    computeFarIndexes(space.layouts.count, count);
    readFarBits(tables, count);
    return pushUnpruned(count, top);
  }

  private activate(): void {
    const active = ACTIVE.value;
    if (active.heuristic?.space !== this.space) {
      active.layoutIds.set(this.space.layouts.ids);
      active.rotations.set(this.space.rotations);
      active.nextRanks.set(this.space.nextRanks);
    }
    active.slides.set(this.slides);
    active.heuristic = this;
  }
}

/** Compacts `BRANCHES` to those that the near symmetry allows, and returns their number. */
function pruneNear(tables: readonly Uint8Array[], rowLength: number, count: number): number {
  const { slides, layoutIds } = ACTIVE.value;
  let keptCount = 0;
  for (let index = 0; index < count; index++) {
    const branch = BRANCHES[index];
    const slide = slides[branch & EDGE_MASK];
    const nodeOffset = Math.imul(getNode(branch), SLOT_COUNT);
    const slot = findChangedSlot(slide, nodeOffset);
    const state = applyHorizontalSlide(STACK.value.words[(nodeOffset + slot) | 0], slide);
    const levelBit = readBit(tables[slot >> 1], getBitIndex(layoutIds, rowLength, state, slide));
    const increase = getIncrease(state, levelBit);
    const slackShift = getSlackShift(slot);
    NEAR_STATES[keptCount] = withLevelBit(state, levelBit);
    BRANCHES[keptCount] = (branch - (increase << slackShift)) | (slot << SLOT_SHIFT);
    keptCount = (keptCount + isAtMost(increase, (branch >> slackShift) & SLACK_MASK)) | 0;
  }
  return keptCount;
}

function computeFarIndexes(rowLength: number, count: number): void {
  const { slides, layoutIds, rotations, nextRanks } = ACTIVE.value;
  for (let index = 0; index < count; index++) {
    const branch = BRANCHES[index];
    const slide = slides[FAR_SLIDES_OFFSET | (branch & EDGE_MASK)];
    const nodeOffset = Math.imul(getNode(branch), SLOT_COUNT);
    const slot = findChangedSlot(slide, nodeOffset);
    const state = applySlide(
      rotations,
      nextRanks,
      STACK.value.words[(nodeOffset + slot) | 0],
      slide,
    );
    FAR_STATES[index] = state;
    FAR_LOOKUPS[index] = (getBitIndex(layoutIds, rowLength, state, slide) << SLOT_BITS) | slot;
  }
}

/** Loop fission, for memory-level parallelism: a short loop has more cache misses in flight. */
function readFarBits(tables: readonly Uint8Array[], count: number): void {
  for (let index = 0; index < count; index++) {
    const lookup = FAR_LOOKUPS[index];
    const slot = lookup & SLOT_MASK;
    FAR_LOOKUPS[index] = (readBit(tables[slot >> 1], lookup >> SLOT_BITS) << SLOT_BITS) | slot;
  }
}

/** The slot of the pattern that has the sliding tile, in the node at `nodeOffset`. */
function findChangedSlot(slide: number, nodeOffset: number): number {
  const { words } = STACK.value;
  const symmetry = getSymmetryIndex(slide);
  const isInSecond = hasSlidingTile(words[((nodeOffset | symmetry) + 2) | 0], slide);
  const isInThird = hasSlidingTile(words[((nodeOffset | symmetry) + 4) | 0], slide);
  return (isInThird << 2) | (isInSecond << 1) | symmetry;
}

/** The shift of a branch's slack for the symmetry of `slot`. */
const getSlackShift = (slot: number) => (SLACK_SHIFT + Math.imul(slot & 1, SLACK_BITS)) | 0;

/** Pushes a child for each branch that the far symmetry allows: its parent with two new slots. */
function pushUnpruned(count: number, top: number): number {
  const { parentBranches, words } = STACK.value;
  let child = top;
  for (let index = 0; index < count; index++) {
    const branch = BRANCHES[index];
    const state = FAR_STATES[index];
    const lookup = FAR_LOOKUPS[index];
    const increase = getIncrease(state, lookup >> SLOT_BITS);
    const slackShift = getSlackShift(lookup);
    const nodeOffset = Math.imul(child, SLOT_COUNT);
    copySlots(getNode(branch), child);
    words[(nodeOffset + ((branch >> SLOT_SHIFT) & SLOT_MASK)) | 0] = NEAR_STATES[index];
    words[(nodeOffset + (lookup & SLOT_MASK)) | 0] = withLevelBit(state, lookup >> SLOT_BITS);
    parentBranches[child] = branch - (increase << slackShift);
    child = (child + isAtMost(increase, (branch >> slackShift) & SLACK_MASK)) | 0;
  }
  return child;
}

function copySlots(parent: number, child: number): void {
  const { doubles } = STACK.value;
  const source = Math.imul(parent, SLOT_COUNT >> 1);
  const target = Math.imul(child, SLOT_COUNT >> 1);
  doubles[target] = doubles[source];
  doubles[(target + 1) | 0] = doubles[(source + 1) | 0];
  doubles[(target + 2) | 0] = doubles[(source + 2) | 0];
}
