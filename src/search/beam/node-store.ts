import { BLANK } from "../../puzzle/board.ts";
import { CELL_BITS, type Grid } from "./grid.ts";
import { measureHull } from "./hull.ts";
import { encodeHeading } from "./pair-features.ts";

// A node is a record of 32-bit words, and is identified by the index of its first word:
//
//     | header | misplaced tiles | tile by cell | heading by cell | heading by tile |
//                 a word a row    `-------- a byte for each cell of the Grid -------'
//
// The score and the hash are relative to the root, since only differences matter. The score
// includes the hull's score, and excludes the terms of the blank's neighbours.
export const SCORE = 0;
export const HULL_SCORE = 1;
export const HASH = 2;
export const BLANK_CELL = 3;
export const LAST_MOVE = 4;
const MISPLACED_TILES = 5;

export const getNodeWordCount = ({ rows, tiles }: Grid): number =>
  MISPLACED_TILES + rows.lineCount + Math.ceil((3 * tiles.length) / 4);

/** Fixed-size nodes in one buffer. The first is initialized to the grid's board. */
export class NodeStore {
  readonly grid: Grid;
  readonly nodeWordCount: number;
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  /** The byte offsets of a node's three arrays. */
  readonly tilesOffset: number;
  readonly cellHeadingsOffset: number;
  readonly tileHeadingsOffset: number;
  /** Indexed by `cell << CELL_BITS | tile`. */
  private readonly headings: Uint8Array;

  constructor(grid: Grid, capacity: number) {
    const { cells, tiles, rows, columns } = grid;
    this.grid = grid;
    this.nodeWordCount = getNodeWordCount(grid);
    this.words = new Int32Array(capacity * this.nodeWordCount);
    this.bytes = new Uint8Array(this.words.buffer);
    this.tilesOffset = 4 * (MISPLACED_TILES + rows.lineCount);
    this.cellHeadingsOffset = this.tilesOffset + tiles.length;
    this.tileHeadingsOffset = this.cellHeadingsOffset + tiles.length;
    this.headings = new Uint8Array(tiles.length << CELL_BITS);
    for (const cell of cells) {
      for (const tile of cells) {
        this.headings[(cell << CELL_BITS) | tile] = encodeHeading(
          rows.lines[tile] - rows.lines[cell],
          columns.lines[tile] - columns.lines[cell],
        );
      }
      const tile = tiles[cell];
      if (tile === BLANK) continue;
      this.setTile(0, cell, tile);
      if (tile !== cell) this.toggleMisplaced(0, tile);
    }
    this.words[BLANK_CELL] = grid.blankCell;
  }

  getTile(node: number, cell: number): number {
    return this.bytes[4 * node + this.tilesOffset + cell];
  }

  /** Slides the tile in cell `from` into the blank cell `to`. The header is not updated. */
  slideTile(node: number, from: number, to: number): void {
    const tile = this.getTile(node, from);
    this.bytes[4 * node + this.tilesOffset + from] = BLANK;
    this.bytes[4 * node + this.cellHeadingsOffset + from] = 0;
    this.setTile(node, to, tile);
    if (tile === from || tile === to) this.toggleMisplaced(node, tile);
  }

  /** Moves the blank from cell `start` to cell `end`, `offset` at a time. */
  moveBlank(node: number, start: number, end: number, offset: number): void {
    for (let cell = start; cell !== end; cell += offset) this.slideTile(node, cell + offset, cell);
  }

  measureHull(node: number): number {
    return measureHull(this.grid, this.words, node + MISPLACED_TILES);
  }

  sumManhattanDistances(node: number): number {
    const { cells, rows, columns } = this.grid;
    let sum = 0;
    for (const cell of cells) {
      const tile = this.getTile(node, cell);
      if (tile === BLANK) continue;
      sum += Math.abs(rows.lines[tile] - rows.lines[cell]);
      sum += Math.abs(columns.lines[tile] - columns.lines[cell]);
    }
    return sum;
  }

  private setTile(node: number, cell: number, tile: number): void {
    const { bytes } = this;
    const heading = this.headings[(cell << CELL_BITS) | tile];
    bytes[4 * node + this.tilesOffset + cell] = tile;
    bytes[4 * node + this.cellHeadingsOffset + cell] = heading;
    bytes[4 * node + this.tileHeadingsOffset + tile] = heading;
  }

  private toggleMisplaced(node: number, tile: number): void {
    const { rows, columns } = this.grid;
    this.words[node + MISPLACED_TILES + rows.lines[tile]] ^= 1 << columns.lines[tile];
  }
}
