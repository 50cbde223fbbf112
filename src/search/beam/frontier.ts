import { BLANK } from "../../puzzle/board.ts";
import type { Metric } from "../../puzzle/metric.ts";
import { getMoveOffset, invertMove } from "../../puzzle/moves.ts";
import type { Computation } from "../../util/task.ts";
import { BackPointerLog, getParentIndex, getRunMove, packBackPointer } from "./back-pointers.ts";
import { CHILD_COST, getCopyCost, LAYER_COST, SELECTION_COST } from "./budget.ts";
import { BACK_POINTER, CandidateQueue, getQueueBytesPerNode } from "./candidate-queue.ts";
import { Evaluator } from "./evaluator.ts";
import type { Grid } from "./grid.ts";
import { updateHash } from "./hash.ts";
import { EMPTY_HULL } from "./hull.ts";
import type { Model } from "./model.ts";
import {
  BLANK_CELL,
  getNodeWordCount,
  HASH,
  HULL_SCORE,
  LAST_MOVE,
  NodeStore,
  SCORE,
} from "./node-store.ts";

/** The number of nodes that a phase of `advance` processes between yields. */
const CHUNK_SIZE = 512;

/** A beam has stalled after this many layers without a better score. */
const MAX_STALLED_LAYERS = 60;

const NO_MOVE = -1;

/** For any node but the root, which has at most twice as many. */
const getMaxChildCount = ({ rows, columns }: Grid, metric: Metric) =>
  metric === "mtm" ? Math.max(rows.lineCount, columns.lineCount) - 1 : 3;

/** The memory for each node of a frontier's `maxWidth`, without back pointers. */
export const getBytesPerNode = (grid: Grid, metric: Metric): number =>
  2 * 4 * getNodeWordCount(grid) + getQueueBytesPerNode(getMaxChildCount(grid, metric));

/**
 * The current layer of a beam search: `width` nodes, each `depth` moves of the metric from the
 * root. Children are scored in place, and only the selected ones are copied. Layers alternate
 * between the two halves of `nodes`.
 */
export class Frontier {
  width = 1;
  depth = 0;
  /** The total width of all layers after the root. */
  nodeCount = 0;
  /** The back pointers from the root to the goal, once that is found. */
  solution: number[] | undefined = undefined;
  readonly nodes: NodeStore;
  private readonly evaluator: Evaluator;
  private readonly backPointers = new BackPointerLog();
  private readonly candidates: CandidateQueue;
  private readonly isMultiTile: boolean;
  private readonly copyCost: number;
  private firstNode = 0;
  /** The layer's best node. */
  private bestIndex = 0;
  private bestScore = 0;
  /** The best node of any layer. */
  private readonly incumbent = { depth: 0, index: 0, score: 0 };

  constructor(grid: Grid, metric: Metric, model: Model, maxWidth: number) {
    this.nodes = new NodeStore(grid, 2 * maxWidth);
    this.evaluator = new Evaluator(this.nodes, model);
    this.candidates = new CandidateQueue(maxWidth, getMaxChildCount(grid, metric));
    this.isMultiTile = metric === "mtm";
    this.copyCost = getCopyCost(grid.cells.length);
    this.nodes.words[HULL_SCORE] = this.evaluator.scoreHull(this.nodes.measureHull(0));
    this.nodes.words[LAST_MOVE] = NO_MOVE;
  }

  /** Whether the beam has found the goal, run out of nodes or stalled. */
  get isFinished(): boolean {
    const isStalled = this.depth >= this.incumbent.depth + MAX_STALLED_LAYERS;
    return this.solution !== undefined || this.width === 0 || isStalled;
  }

  /** The Manhattan distance of the layer's best node. */
  getBestDistance(): number {
    return this.nodes.sumManhattanDistances(this.getNode(this.bestIndex));
  }

  /** The back pointers from the root to the best node of any layer. */
  traceBestPath(): number[] {
    return this.backPointers.tracePath(this.incumbent.depth, this.incumbent.index);
  }

  getNode(index: number): number {
    return this.firstNode + index * this.nodes.nodeWordCount;
  }

  /** The score by which the node with `index` was selected, before any diversity penalty. */
  getPriority(index: number): number {
    const { words } = this.nodes;
    const node = this.getNode(index);
    const [cell, move] = [words[node + BLANK_CELL], words[node + LAST_MOVE]];
    return words[node + SCORE] + this.evaluator.scoreBlankNeighbors(node, cell, move);
  }

  /**
   * Replaces the layer with its best `maxWidth` children, or sets `solution`. It yields the cost of
   * each chunk of work.
   */
  *advance(maxWidth: number): Computation<void, number> {
    const { candidates } = this;
    candidates.reset(this.bestScore);
    for (let start = 0; start < this.width; start += CHUNK_SIZE) {
      const previousCount = candidates.candidateCount;
      this.expandNodes(start, Math.min(start + CHUNK_SIZE, this.width));
      yield CHILD_COST * (candidates.candidateCount - previousCount);
      if (this.solution) return;
    }

    this.width = 0;
    for (let count = CHUNK_SIZE; count === CHUNK_SIZE; this.width += count) {
      count = candidates.selectBest(Math.min(CHUNK_SIZE, maxWidth - this.width));
      yield SELECTION_COST * count;
    }

    const firstParent = this.firstNode;
    this.firstNode = (this.nodes.words.length >> 1) - firstParent;
    this.depth++;
    this.backPointers.startLayer();
    for (let start = 0; start < this.width; start += CHUNK_SIZE) {
      const end = Math.min(start + CHUNK_SIZE, this.width);
      for (let index = start; index < end; index++) this.storeChild(index, firstParent);
      yield this.copyCost * (end - start) + (start === 0 ? LAYER_COST : 0);
    }
    this.nodeCount += this.width;
    const { incumbent } = this;
    if (this.width === 0 || this.bestScore >= incumbent.score) return;
    incumbent.depth = this.depth;
    incumbent.index = this.bestIndex;
    incumbent.score = this.bestScore;
  }

  private expandNodes(start: number, end: number): void {
    const { nodes, isMultiTile } = this;
    for (let index = start; index < end; index++) {
      const node = this.getNode(index);
      const lastMove = nodes.words[node + LAST_MOVE];
      for (let move = 0; move < 4; move++) {
        // In the multi-tile metric, a second run along the same axis is redundant.
        if (invertMove(move) === lastMove || (isMultiTile && move === lastMove)) continue;
        this.addRuns(index, node, move);
      }
    }
  }

  /** Adds a candidate for each run in one direction, by making the moves and then undoing them. */
  private addRuns(index: number, node: number, move: number): void {
    const { nodes, evaluator } = this;
    const { words } = nodes;
    const offset = getMoveOffset(move, nodes.grid.stride);
    const startCell = words[node + BLANK_CELL];
    let score = words[node + SCORE];
    let hullScore = words[node + HULL_SCORE];
    let hash = words[node + HASH];
    let cell = startCell;
    for (let runLength = 1; runLength === 1 || this.isMultiTile; runLength++) {
      const tile = nodes.getTile(node, cell + offset);
      if (tile === BLANK) break;
      score += evaluator.scoreSlide(node, cell + offset, cell);
      const pointer = packBackPointer(index, move, runLength);
      if (tile === cell || tile === cell + offset) {
        const hull = nodes.measureHull(node);
        if (hull === EMPTY_HULL) this.recordSolution(pointer);
        score -= hullScore;
        hullScore = evaluator.scoreHull(hull);
        score += hullScore;
      }
      cell += offset;
      hash = updateHash(hash, tile, offset);
      const priority = score + evaluator.scoreBlankNeighbors(node, cell, move);
      this.candidates.add(priority, score, hullScore, hash, cell, pointer);
    }
    nodes.moveBlank(node, cell, startCell, -offset);
  }

  private recordSolution(pointer: number): void {
    this.solution ??= [
      ...this.backPointers.tracePath(this.depth, getParentIndex(pointer)),
      pointer,
    ];
  }

  /** Stores the next selected candidate as the node with `index` in the new layer. */
  private storeChild(index: number, firstParent: number): void {
    const { nodes, candidates } = this;
    const { words, nodeWordCount } = nodes;
    const candidate = candidates.takeSelected();
    const pointer = candidates.words[candidate + BACK_POINTER];
    const blankCell = candidates.words[candidate + BLANK_CELL];
    const score = candidates.words[candidate + SCORE];
    const move = getRunMove(pointer);
    const parent = firstParent + getParentIndex(pointer) * nodeWordCount;
    const node = this.getNode(index);
    words.copyWithin(node, parent, parent + nodeWordCount);
    nodes.moveBlank(
      node,
      words[node + BLANK_CELL],
      blankCell,
      getMoveOffset(move, nodes.grid.stride),
    );
    words[node + SCORE] = score;
    words[node + HULL_SCORE] = candidates.words[candidate + HULL_SCORE];
    words[node + HASH] = candidates.words[candidate + HASH];
    words[node + BLANK_CELL] = blankCell;
    words[node + LAST_MOVE] = move;
    this.backPointers.append(pointer);
    if (index === 0 || score < this.bestScore) {
      this.bestIndex = index;
      this.bestScore = score;
    }
  }
}
