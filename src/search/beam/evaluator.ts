import { BLANK } from "../../puzzle/board.ts";
import { isAtMost } from "../../util/bits.ts";
import {
  encodeAxis,
  getTileBaseScore,
  visitBlankFeatures,
  visitConflictFeatures,
  visitTileFeatures,
} from "./features.ts";
import { type Axis, CELL_BITS } from "./grid.ts";
import { HULL_AREA_SHIFT, HULL_SIDES_MASK } from "./hull.ts";
import type { Model } from "./model.ts";
import type { NodeStore } from "./node-store.ts";
import {
  ANTIDIAGONAL_PAIRS,
  BLANK_PAIRS,
  COLUMN_PAIRS,
  DIAGONAL_PAIRS,
  GOAL_PAIRS,
  getLineTableOffset,
  HEADING_BITS,
  NEIGHBOR_BITS,
  ROW_PAIRS,
} from "./pair-features.ts";

const mapLines = <Value>({ lineCount }: Axis, getValue: (line: number) => Value) =>
  Array.from({ length: lineCount }, (_, line) => getValue(line));

/** A model's score tables for one grid, and their incremental evaluation. Lower is better. */
export class Evaluator {
  private readonly nodes: NodeStore;
  private readonly model: Model;
  private readonly stride: number;
  /** Indexed by `cell << CELL_BITS | tile`. */
  private readonly tileScores: Int16Array;
  /** For each cell, the pair tables of its row and of its column. */
  private readonly rowTables: Uint16Array;
  private readonly columnTables: Uint16Array;
  private readonly rowConflictScores: Int16Array;
  private readonly columnConflictScores: Int16Array;

  constructor(nodes: NodeStore, model: Model) {
    const { grid } = nodes;
    const { rows, columns, cells, tiles } = grid;
    this.nodes = nodes;
    this.model = model;
    this.stride = grid.stride;
    this.tileScores = new Int16Array(tiles.length << CELL_BITS);
    this.rowTables = new Uint16Array(tiles.length);
    this.columnTables = new Uint16Array(tiles.length);
    [this.rowConflictScores, this.columnConflictScores] = [rows, columns].map((axis) =>
      Int16Array.from(
        mapLines(axis, (line) => {
          visitConflictFeatures(axis, line, model.addWeight);
          return model.takeSum();
        }),
      ),
    );
    const [rowCodes, columnCodes] = [rows, columns].map((axis) =>
      mapLines(axis, (line) => mapLines(axis, (goalLine) => encodeAxis(axis, line, goalLine))),
    );
    for (const cell of cells) {
      this.rowTables[cell] = ROW_PAIRS + getLineTableOffset(rows, rows.lines[cell]);
      this.columnTables[cell] = COLUMN_PAIRS + getLineTableOffset(columns, columns.lines[cell]);
      // Tiles fill every cell but the blank's, so subtracting its score from theirs accounts for it.
      visitBlankFeatures(grid, cell, model.addWeight);
      const blankScore = model.takeSum();
      for (const tile of cells) {
        const row = rowCodes[rows.lines[cell]][rows.lines[tile]];
        const column = columnCodes[columns.lines[cell]][columns.lines[tile]];
        visitTileFeatures(row, column, model.addWeight);
        this.tileScores[(cell << CELL_BITS) | tile] =
          getTileBaseScore(row, column) + model.takeSum() - blankScore;
      }
    }
  }

  /** Calls `NodeStore.slideTile`, and returns the change in the tile, pair and conflict terms. */
  scoreSlide(node: number, from: number, to: number): number {
    const { nodes, tileScores } = this;
    const tile = nodes.getTile(node, from);
    const cellHeadings = 4 * node + nodes.cellHeadingsOffset;
    const tileHeadings = 4 * node + nodes.tileHeadingsOffset;
    const oldHeading = nodes.bytes[tileHeadings + tile];
    let change = tileScores[(to << CELL_BITS) | tile] - tileScores[(from << CELL_BITS) | tile];
    change -= this.scorePairs(0, cellHeadings, from, oldHeading);
    nodes.slideTile(node, from, to);
    const heading = nodes.bytes[tileHeadings + tile];
    change += this.scorePairs(0, cellHeadings, to, heading);
    if (heading === oldHeading) return change;
    change += this.scorePairs(GOAL_PAIRS, tileHeadings, tile, heading);
    change -= this.scorePairs(GOAL_PAIRS, tileHeadings, tile, oldHeading);
    return change + this.scoreConflicts(node, tile, from, to);
  }

  scoreHull(hull: number): number {
    const { hullAreaScores, hullSideScores } = this.model;
    return hullAreaScores[hull >> HULL_AREA_SHIFT] + hullSideScores[hull & HULL_SIDES_MASK];
  }

  /** The terms of the eight neighbours of the blank, which `move` has brought to `cell`. */
  scoreBlankNeighbors(node: number, cell: number, move: number): number {
    const { stride } = this;
    const { bytes, cellHeadingsOffset } = this.nodes;
    const scores = this.model.pairScores;
    const index = 4 * node + cellHeadingsOffset + cell;
    const table = BLANK_PAIRS + (move << (NEIGHBOR_BITS + HEADING_BITS));
    return (
      scores[table + bytes[index - stride - 1]] +
      scores[table + (1 << HEADING_BITS) + bytes[index - stride]] +
      scores[table + (2 << HEADING_BITS) + bytes[index - stride + 1]] +
      scores[table + (3 << HEADING_BITS) + bytes[index - 1]] +
      scores[table + (4 << HEADING_BITS) + bytes[index + 1]] +
      scores[table + (5 << HEADING_BITS) + bytes[index + stride - 1]] +
      scores[table + (6 << HEADING_BITS) + bytes[index + stride]] +
      scores[table + (7 << HEADING_BITS) + bytes[index + stride + 1]]
    );
  }

  /** The pairs of `heading`, in `cell` of the array at `bytes[headings]`, with its neighbours. */
  private scorePairs(tables: number, headings: number, cell: number, heading: number): number {
    const { stride } = this;
    const { bytes } = this.nodes;
    const scores = this.model.pairScores;
    const index = headings + cell;
    const above = index - stride;
    const below = index + stride;
    const asFirst = tables | (heading << HEADING_BITS);
    const asSecond = tables | heading;
    const rowTable = this.rowTables[cell];
    const columnTable = this.columnTables[cell];
    return (
      scores[asSecond | DIAGONAL_PAIRS | (bytes[above - 1] << HEADING_BITS)] +
      scores[asSecond | columnTable | (bytes[above] << HEADING_BITS)] +
      scores[asSecond | ANTIDIAGONAL_PAIRS | (bytes[above + 1] << HEADING_BITS)] +
      scores[asSecond | rowTable | (bytes[index - 1] << HEADING_BITS)] +
      scores[asFirst | rowTable | bytes[index + 1]] +
      scores[asFirst | ANTIDIAGONAL_PAIRS | bytes[below - 1]] +
      scores[asFirst | columnTable | bytes[below]] +
      scores[asFirst | DIAGONAL_PAIRS | bytes[below + 1]]
    );
  }

  /**
   * The change in linear conflicts after a slide. A tile keeps its order in the line along which
   * it slides, so only entering or leaving its goal line across that one matters.
   */
  private scoreConflicts(node: number, tile: number, from: number, to: number): number {
    const { grid, bytes, tilesOffset } = this.nodes;
    const isHorizontal = Math.abs(from - to) === 1;
    const { lines } = isHorizontal ? grid.columns : grid.rows;
    const line = lines[tile];
    const isEntering = line === lines[to];
    if (!isEntering && line !== lines[from]) return 0;

    // Tile numbers increase along a solved line. Each scan ends at the padding, because the blank
    // is nowhere else in this line.
    const start = 4 * node + tilesOffset + (isEntering ? to : from);
    const step = isHorizontal ? this.stride : 1;
    let count = 0;
    for (let index = start - step; bytes[index] !== BLANK; index -= step) {
      count += Number(lines[bytes[index]] === line) & isAtMost(tile, bytes[index]);
    }
    for (let index = start + step; bytes[index] !== BLANK; index += step) {
      count += Number(lines[bytes[index]] === line) & isAtMost(bytes[index], tile);
    }
    const scores = isHorizontal ? this.columnConflictScores : this.rowConflictScores;
    return ((isEntering ? count : 0 - count) * scores[line]) | 0;
  }
}
