import type { Metric } from "../../puzzle/metric.ts";
import type { Size } from "../../puzzle/size.ts";
import { SLICE_COST } from "../../util/task.ts";
import { BACK_POINTER_BYTES } from "./back-pointers.ts";

// The cost model. Its unit is a node of IDA* with a pattern database, about 65 ns.

/** Scoring one child and adding it to the queue. */
export const CHILD_COST = 1.8;
/** Selecting one node from the queue. */
export const SELECTION_COST = 0.4;
/** Storing one selected node. */
export const getCopyCost = (cellCount: number): number => 0.6 + 0.01 * cellCount;
/** The overhead of a layer, whatever its width. */
export const LAYER_COST = 6;
/** Allocating a beam, and tabulating the score of each tile in each cell. */
export const getSetupCost = (cellCount: number): number => 300 + 0.5 * cellCount * cellCount;
/** One move of a reduction. */
export const REDUCTION_MOVE_COST = 4;

/** Larger budgets give layers that miss the CPU cache, and each doubling raises all costs. */
const MAX_CACHED_BUDGET = 1_000_000;
const COST_INCREASE_PER_DOUBLING = 0.07;

// A beam stops when its cost exceeds this multiple of its limit by this constant.
const MAX_OVERRUN_RATIO = 1.25;
const MAX_OVERRUN_COST = 1000;

// The memory of a search is proportional to its budget, so that a `maxBytes` of 32 MB does not
// change the moves found on budgets up to 15 million.
const BASE_BYTES = 100_000;
const BYTES_PER_COST_UNIT = 2.1;
/** This keeps every index below 2^30. */
const MAX_BYTES = 1e9;
/** The share of the memory for layers. The rest is for back pointers. */
const LAYER_MEMORY_SHARE = 0.55;

export interface BeamOptions {
  /** In cost units. It is exceeded only by what it takes to finish. */
  readonly budget: number;
  readonly metric?: Metric;
  readonly maxBytes?: number;
}

/** The mean number of children of a node. */
function estimateBranchingFactor({ rowCount, columnCount }: Size, metric: Metric): number {
  if (metric === "mtm") return (rowCount + columnCount) / 2 - 1;
  return 3 - 2 / rowCount - 2 / columnCount;
}

/** The number of layers that a beam needs from a Manhattan distance. Long sides end slowly. */
function estimateLayerCount(distance: number, size: Size, metric: Metric): number {
  const side = Math.max(size.rowCount, size.columnCount);
  const moveCount = 1.75 * distance + 0.3 * side * side;
  return metric === "mtm" ? 0.45 * moveCount : moveCount;
}

/** The cost and memory limits of one search, and the beam width that they allow. */
export class BeamBudget {
  /** The cumulative cost by which the current beam should reach the goal. */
  limit: number;
  readonly metric: Metric;
  readonly maxLayerBytes: number;
  private readonly maxNodeCount: number;
  private readonly costFactor: number;
  private usedCost = 0;
  /** The first slice is short, because it may decode the model and run before V8 optimizes. */
  private sliceEnd = SLICE_COST / 10;

  constructor({ budget, metric = "stm", maxBytes = MAX_BYTES }: BeamOptions) {
    const bytes = Math.min(BASE_BYTES + BYTES_PER_COST_UNIT * budget, maxBytes, MAX_BYTES);
    // Unlike `Math.log2`, this is exact in every engine.
    const doublingCount = 32 - Math.clz32(Math.min(budget / MAX_CACHED_BUDGET, 2 ** 30));
    this.costFactor = 1 + COST_INCREASE_PER_DOUBLING * doublingCount;
    this.metric = metric;
    this.limit = budget;
    this.maxLayerBytes = LAYER_MEMORY_SHARE * bytes;
    this.maxNodeCount = (bytes - this.maxLayerBytes) / BACK_POINTER_BYTES;
  }

  get cost(): number {
    return Math.floor(this.usedCost);
  }

  /** Whether a beam that is behind its plan must stop, and leave the rest to reduction. */
  get isOverrun(): boolean {
    return this.usedCost > MAX_OVERRUN_RATIO * this.limit + MAX_OVERRUN_COST;
  }

  /** Adds to the cost, and returns whether that ends a time slice. */
  charge(cost: number): boolean {
    this.usedCost += this.costFactor * cost;
    if (this.usedCost < this.sliceEnd) return false;
    this.sliceEnd = this.usedCost + SLICE_COST;
    return true;
  }

  /**
   * The width at which the remaining budget and memory would last until the goal.
   * @param distance the Manhattan distance of the best node
   * @param nodeCount the number of back pointers that the beam has stored
   */
  planWidth(size: Size, distance: number, nodeCount = 0): number {
    const layerCount = estimateLayerCount(distance, size, this.metric);
    const childCount = estimateBranchingFactor(size, this.metric);
    const nodeCost = CHILD_COST * childCount + SELECTION_COST + getCopyCost(size.cellCount);
    const remainingCost = (this.limit - this.usedCost) / this.costFactor;
    const affordableCount = (remainingCost - LAYER_COST * layerCount) / nodeCost;
    return Math.floor(Math.min(affordableCount, this.maxNodeCount - nodeCount) / layerCount);
  }
}
