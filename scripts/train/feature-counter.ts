import { BLANK } from "../../src/puzzle/board.ts";
import {
  encodeAxis,
  visitBlankFeatures,
  visitConflictFeatures,
  visitHullAreaFeatures,
  visitHullSideFeatures,
  visitTileFeatures,
} from "../../src/search/beam/features.ts";
import { type Axis, CELL_BITS } from "../../src/search/beam/grid.ts";
import { HULL_AREA_SHIFT, HULL_SIDE_BITS, HULL_SIDES_MASK } from "../../src/search/beam/hull.ts";
import { BLANK_CELL, LAST_MOVE, type NodeStore } from "../../src/search/beam/node-store.ts";
import {
  ANTIDIAGONAL_PAIRS,
  BLANK_PAIRS,
  COLUMN_PAIRS,
  DIAGONAL_PAIRS,
  GOAL_PAIRS,
  getLineTableOffset,
  HEADING_BITS,
  NEIGHBOR_BITS,
  NEIGHBORS,
  PAIR_ENTRY_COUNT,
  pairFeatures,
  ROW_PAIRS,
} from "../../src/search/beam/pair-features.ts";

/**
 * Sums the feature vectors of nodes. A node's feature vector is the gradient of its score. Tile and
 * pair terms are counted by table entry, and mapped to features once, in `getFeatureCounts`.
 */
export class FeatureCounter {
  private readonly nodes: NodeStore;
  private readonly featureCounts = new Int32Array(pairFeatures.value.featureCount);
  private readonly tileCounts = new Int32Array(1 << (2 * CELL_BITS));
  private readonly pairCounts = new Int32Array(PAIR_ENTRY_COUNT);
  /** What `countFeature` and `countPairs` add. */
  private multiplier = 0;

  constructor(nodes: NodeStore) {
    this.nodes = nodes;
  }

  /** Adds `multiplier` times the features of a node other than the root. */
  addNode(node: number, multiplier: number): void {
    const { nodes } = this;
    const { grid, words, bytes } = nodes;
    const cellHeadings = 4 * node + nodes.cellHeadingsOffset;
    this.multiplier = multiplier;
    for (const cell of grid.cells) {
      const tile = nodes.getTile(node, cell);
      if (tile === BLANK) continue;
      this.tileCounts[(cell << CELL_BITS) | tile] += multiplier;
      this.countPairs(0, cellHeadings, cell);
      this.countPairs(GOAL_PAIRS, 4 * node + nodes.tileHeadingsOffset, tile);
      if (grid.rows.lines[tile] === grid.rows.lines[cell])
        this.countConflicts(node, cell, grid.rows, 1);
      if (grid.columns.lines[tile] === grid.columns.lines[cell]) {
        this.countConflicts(node, cell, grid.columns, grid.stride);
      }
    }

    const hull = nodes.measureHull(node);
    const height = (hull & HULL_SIDES_MASK) >> HULL_SIDE_BITS;
    visitHullAreaFeatures(hull >> HULL_AREA_SHIFT, this.countFeature);
    visitHullSideFeatures(height, hull % (1 << HULL_SIDE_BITS), this.countFeature);

    const blankCell = words[node + BLANK_CELL];
    visitBlankFeatures(grid, blankCell, this.countFeature);
    for (let neighbor = 0; neighbor < NEIGHBORS.length; neighbor++) {
      const first = (words[node + LAST_MOVE] << NEIGHBOR_BITS) | neighbor;
      const cell = blankCell + NEIGHBORS[neighbor][0] * grid.stride + NEIGHBORS[neighbor][1];
      this.pairCounts[BLANK_PAIRS + (first << HEADING_BITS) + bytes[cellHeadings + cell]] +=
        multiplier;
    }
  }

  /** Call this once, after the last `addNode`. */
  getFeatureCounts(): Int32Array {
    const { cells, rows, columns } = this.nodes.grid;
    const { features, edgeFeatures } = pairFeatures.value;
    for (const cell of cells) {
      for (const tile of cells) {
        this.multiplier = this.tileCounts[(cell << CELL_BITS) | tile];
        if (this.multiplier === 0) continue;
        const row = encodeAxis(rows, rows.lines[cell], rows.lines[tile]);
        const column = encodeAxis(columns, columns.lines[cell], columns.lines[tile]);
        visitTileFeatures(row, column, this.countFeature);
      }
    }
    for (let entry = 0; entry < PAIR_ENTRY_COUNT; entry++) {
      this.multiplier = this.pairCounts[entry];
      if (this.multiplier === 0) continue;
      if (features[entry] !== 0) this.countFeature(features[entry]);
      if (edgeFeatures[entry] !== 0) this.countFeature(edgeFeatures[entry]);
    }
    return this.featureCounts;
  }

  private readonly countFeature = (feature: number): void => {
    this.featureCounts[feature] += this.multiplier;
  };

  /** Counts the four pairs of which `cell` is the first, in the array at `bytes[headings]`. */
  private countPairs(tables: number, headings: number, cell: number): void {
    const { pairCounts, multiplier } = this;
    const { bytes, grid } = this.nodes;
    const { rows, columns, stride } = grid;
    const index = headings + cell;
    const first = tables + (bytes[index] << HEADING_BITS);
    const rowTable = ROW_PAIRS + getLineTableOffset(rows, rows.lines[cell]);
    const columnTable = COLUMN_PAIRS + getLineTableOffset(columns, columns.lines[cell]);
    pairCounts[first + rowTable + bytes[index + 1]] += multiplier;
    pairCounts[first + ANTIDIAGONAL_PAIRS + bytes[index + stride - 1]] += multiplier;
    pairCounts[first + columnTable + bytes[index + stride]] += multiplier;
    pairCounts[first + DIAGONAL_PAIRS + bytes[index + stride + 1]] += multiplier;
  }

  /** Counts the conflicts of the tile in `cell`, which is in its goal line, with those after it. */
  private countConflicts(node: number, cell: number, axis: Axis, step: number): void {
    const tile = this.nodes.getTile(node, cell);
    const line = axis.lines[cell];
    for (let next = cell + step; axis.lines[next] === line; next += step) {
      const other = this.nodes.getTile(node, next);
      if (axis.lines[other] !== line || other > tile) continue;
      visitConflictFeatures(axis, line, this.countFeature);
    }
  }
}
