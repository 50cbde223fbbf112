// The features of two headings. A tile's heading is its displacement to its goal cell, clamped on
// each axis. Tiles whose headings agree share one trip of the blank; tiles that must pass do not.

import { Lazy } from "../../util/lazy.ts";
import { clampMagnitude, FIRST_PAIR_FEATURE } from "./features.ts";
import type { Axis } from "./grid.ts";

const MAX_HEADING = 3;
const HEADING_SPAN = 2 * MAX_HEADING + 1;
const HEADING_COUNT = HEADING_SPAN * HEADING_SPAN;

/** From 1 to 49. The blank and the padding have heading 0, which has no features. */
export const encodeHeading = (down: number, right: number): number =>
  1 +
  (clampMagnitude(down, MAX_HEADING) + MAX_HEADING) * HEADING_SPAN +
  (clampMagnitude(right, MAX_HEADING) + MAX_HEADING);

// An entry of the pair tables is | table | first heading | second heading |.
export const HEADING_BITS = 6;
export const PAIR_TABLE_SIZE = 1 << (2 * HEADING_BITS);

// The first entry of each table. The first of a pair is the upper one, or else the left one. Pairs
// in a line have three tables: for inner lines, for the first line and for the last.
export const ROW_PAIRS = 0;
export const COLUMN_PAIRS = 3 * PAIR_TABLE_SIZE;
export const DIAGONAL_PAIRS = 6 * PAIR_TABLE_SIZE;
export const ANTIDIAGONAL_PAIRS = 7 * PAIR_TABLE_SIZE;
/** The tables above are for tiles in adjacent cells. This offset gives those for adjacent goals. */
export const GOAL_PAIRS = 8 * PAIR_TABLE_SIZE;
/** Here the first heading is replaced by | the last move | one of the blank's eight neighbours |. */
export const BLANK_PAIRS = 16 * PAIR_TABLE_SIZE;
export const NEIGHBOR_BITS = 3;
export const PAIR_ENTRY_COUNT = 17 * PAIR_TABLE_SIZE;

/** The offset from `ROW_PAIRS` or `COLUMN_PAIRS` to the table for a line. */
export const getLineTableOffset = ({ lineCount }: Axis, line: number): number =>
  PAIR_TABLE_SIZE * (line === 0 ? 1 : line === lineCount - 1 ? 2 : 0);

type Vector = readonly [down: number, right: number];

/** The blank's neighbours, in row-major order. */
export const NEIGHBORS: readonly Vector[] = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

/** The directions of the moves d, l, r and u. */
const MOVE_VECTORS: readonly Vector[] = [
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, 0],
];

// A symmetry of the square is a set of these flags. The transposition is applied last.
const FLIP_ROWS = 1;
const FLIP_COLUMNS = 2;
const TRANSPOSE = 4;
const SYMMETRY_COUNT = 8;

function transformVector([down, right]: Vector, symmetry: number): Vector {
  const row = symmetry & FLIP_ROWS ? -down : down;
  const column = symmetry & FLIP_COLUMNS ? -right : right;
  return symmetry & TRANSPOSE ? [column, row] : [row, column];
}

const findVector = (vectors: readonly Vector[], [down, right]: Vector) =>
  vectors.findIndex((vector) => vector[0] === down && vector[1] === right);

/** Where a symmetry takes a table, and whether it exchanges the first and second of each pair. */
type Image = readonly [table: number, symmetry: number, isSwapped: boolean];

/** The images of the table for inner rows, under each symmetry. */
const listLineImages = (offset: number, flippedOffset: number): Image[] =>
  Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) => [
    (symmetry & TRANSPOSE ? COLUMN_PAIRS : ROW_PAIRS) +
      (symmetry & FLIP_ROWS ? flippedOffset : offset),
    symmetry,
    (symmetry & FLIP_COLUMNS) !== 0,
  ]);

const listDiagonalImages = (offset: number): Image[] =>
  Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) => {
    const [down, right] = transformVector([1, 1], symmetry);
    return [offset + (down === right ? DIAGONAL_PAIRS : ANTIDIAGONAL_PAIRS), symmetry, down < 0];
  });

/** Numbers the features, giving one to all entries that a symmetry maps to each other. */
class PairFeatures {
  /** For each entry, its feature, or 0 if it has none. */
  readonly features = new Uint16Array(PAIR_ENTRY_COUNT);
  /** For each entry of a table for an edge line, a second feature, which corrects the first. */
  readonly edgeFeatures = new Uint16Array(PAIR_ENTRY_COUNT);
  featureCount = FIRST_PAIR_FEATURE;
  /** For each symmetry, the image of each heading. */
  private readonly headingMaps: readonly Uint8Array[];

  constructor() {
    this.headingMaps = Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) => {
      const map = new Uint8Array(HEADING_COUNT + 1);
      for (let down = -MAX_HEADING; down <= MAX_HEADING; down++) {
        for (let right = -MAX_HEADING; right <= MAX_HEADING; right++) {
          map[encodeHeading(down, right)] = encodeHeading(
            ...transformVector([down, right], symmetry),
          );
        }
      }
      return map;
    });
    // No tile in the first row heads up, and none whose goal is in the first row heads down.
    this.addLineTables(0, encodeHeading(0, -MAX_HEADING), HEADING_COUNT);
    this.addLineTables(GOAL_PAIRS, 1, encodeHeading(0, MAX_HEADING));
    this.addTables(this.features, listDiagonalImages(0), 1, HEADING_COUNT);
    this.addTables(this.features, listDiagonalImages(GOAL_PAIRS), 1, HEADING_COUNT);
    this.addBlankTable();
  }

  private addLineTables(offset: number, minEdgeHeading: number, maxEdgeHeading: number): void {
    this.addTables(this.features, listLineImages(offset, offset), 1, HEADING_COUNT);
    for (const table of [offset + ROW_PAIRS, offset + COLUMN_PAIRS]) {
      this.features.copyWithin(table + PAIR_TABLE_SIZE, table, table + PAIR_TABLE_SIZE);
      this.features.copyWithin(table + 2 * PAIR_TABLE_SIZE, table, table + PAIR_TABLE_SIZE);
    }
    const edgeImages = listLineImages(offset + PAIR_TABLE_SIZE, offset + 2 * PAIR_TABLE_SIZE);
    this.addTables(this.edgeFeatures, edgeImages, minEdgeHeading, maxEdgeHeading);
  }

  /** `images[0]` is the identity. */
  private addTables(features: Uint16Array, images: Image[], min: number, max: number): void {
    for (let first = min; first <= max; first++) {
      for (let second = min; second <= max; second++) {
        if (features[images[0][0] + (first << HEADING_BITS) + second] !== 0) continue;
        for (const [table, symmetry, isSwapped] of images) {
          const map = this.headingMaps[symmetry];
          const entry =
            (map[isSwapped ? second : first] << HEADING_BITS) + map[isSwapped ? first : second];
          features[table + entry] = this.featureCount;
        }
        this.featureCount++;
      }
    }
  }

  /** Here heading 0 has features: a neighbour of the blank that is padding. */
  private addBlankTable(): void {
    for (const neighbor of NEIGHBORS) {
      const offsets = this.headingMaps.map((_, symmetry) => {
        const move = findVector(MOVE_VECTORS, transformVector(MOVE_VECTORS[0], symmetry));
        const index = findVector(NEIGHBORS, transformVector(neighbor, symmetry));
        return BLANK_PAIRS + (((move << NEIGHBOR_BITS) | index) << HEADING_BITS);
      });
      for (let heading = 0; heading <= HEADING_COUNT; heading++) {
        if (this.features[offsets[0] + heading] !== 0) continue;
        for (const [symmetry, map] of this.headingMaps.entries()) {
          this.features[offsets[symmetry] + map[heading]] = this.featureCount;
        }
        this.featureCount++;
      }
    }
  }
}

export const pairFeatures = /* @__PURE__ */ new Lazy(() => new PairFeatures());
