import { getColumn, getRow, OUTSIDE, type Size } from "../../puzzle/size.ts";
import { countBits, countTrailingZeros } from "../../util/bits.ts";
import type { Computation } from "../../util/task.ts";

// A pattern's tiles occupy some cells and divide the others into regions, within which the blank
// moves at no cost. A layout is the occupied cells, as a 16-bit set, and the region of the blank.
//
// The table that maps a layout to its id is on the search's critical path, so it has only one word
// for each set of occupied cells:
//
//     | id of its first layout: 15 | for each pair of cells, the index of its region: 17 |
//
// The pairs are consecutive cells of a boustrophedon path through the rows. At most `k` regions
// precede that of pair `k`, so the first fields are narrow.

const FIRST_ID_SHIFT = 17;

/** The shift and the mask of each pair's field, as hexadecimal digits, the first pair lowest. */
const FIELD_SHIFTS = 0xeb85_3100 | 0;
const FIELD_MASKS = 0x7777_3310;

export const MAX_LAYOUT_COUNT = 1 << 15;

const SETS_PER_SLICE = 4096;

/** The shift that selects the digit of a cell's pair in `FIELD_SHIFTS` and `FIELD_MASKS`. */
export function getPairShift(size: Size, cell: number): number {
  const [row, column] = [getRow(size, cell), getColumn(size, cell)];
  const pathOffset = row % 2 === 0 ? column : size.columnCount - 1 - column;
  return 4 * ((row * size.columnCount + pathOffset) >> 1);
}

/** `pairShift` is that of any cell in the blank's region. Only its lowest five bits are read. */
export function getLayoutId(layoutIds: Int32Array, occupied: number, pairShift: number): number {
  const word = layoutIds[occupied];
  const regionIndex = (word >> ((FIELD_SHIFTS >> pairShift) & 15)) & (FIELD_MASKS >> pairShift) & 7;
  return ((word >>> FIRST_ID_SHIFT) + regionIndex) | 0;
}

export interface Layout {
  readonly occupied: number;
  readonly region: number;
}

export const toBitSet = (cells: readonly number[]): number =>
  cells.reduce((set, cell) => set | (1 << cell), 0);

/** The layouts of a size of at most 16 cells. */
export class Layouts {
  /** For `getLayoutId`. Ids count from 0 for each number of tiles. */
  readonly ids: Int32Array;
  /** The greatest number of layouts for any number of tiles that has ids. */
  count = 0;
  private readonly size: Size;
  private readonly cellsByPair: number[];
  private readonly neighborSets: number[];
  private readonly oddCells: number;

  constructor(size: Size) {
    const cells = Array.from({ length: size.cellCount }, (_, cell) => cell);
    this.size = size;
    this.cellsByPair = cells.toSorted((a, b) => getPairShift(size, a) - getPairShift(size, b));
    this.neighborSets = cells.map((cell) =>
      toBitSet([...size.neighbors.subarray(cell * 4, cell * 4 + 4)].filter((to) => to !== OUTSIDE)),
    );
    this.oddCells = toBitSet(
      cells.filter((cell) => (getRow(size, cell) + getColumn(size, cell)) % 2),
    );
    this.ids = new Int32Array(1 << size.cellCount);
  }

  /** Fills `ids` for the layouts of `tileCount` tiles. */
  *assignIds(tileCount: number): Computation<void> {
    const { ids, size } = this;
    const layouts = yield* this.list(tileCount);
    for (const [id, { occupied, region }] of layouts.entries()) {
      if (occupied !== layouts[id - 1]?.occupied) ids[occupied] = id << FIRST_ID_SHIFT;
      const regionIndex = id - (ids[occupied] >>> FIRST_ID_SHIFT);
      for (let cells = regionIndex && region; cells !== 0; cells &= cells - 1) {
        const pairShift = getPairShift(size, countTrailingZeros(cells));
        ids[occupied] |= regionIndex << ((FIELD_SHIFTS >> pairShift) & 15);
      }
    }
    this.count = Math.max(this.count, layouts.length);
  }

  /** In the order of their ids. For locality, those that horizontal slides connect are adjacent. */
  *list(tileCount: number): Computation<Layout[]> {
    const layouts: Layout[] = [];
    for (const [index, occupied] of this.sortOccupiedSets(tileCount).entries()) {
      if (index % SETS_PER_SLICE === 0) yield;
      let covered = occupied;
      for (const cell of this.cellsByPair) {
        if ((covered >> cell) & 1) continue;
        const region = this.findRegion(occupied, cell);
        layouts.push({ occupied, region });
        covered |= region;
      }
    }
    yield;
    return layouts;
  }

  /** A flood fill: the cells that the blank can reach without moving an occupied one. */
  findRegion(occupied: number, blankIndex: number): number {
    let region = 0;
    for (let frontier = 1 << blankIndex; frontier !== 0;) {
      const cell = countTrailingZeros(frontier);
      region |= 1 << cell;
      frontier = (frontier | this.neighborSets[cell]) & ~occupied & ~region;
    }
    return region;
  }

  /** Calls `visit` for each slide of a tile into the blank's region. */
  visitSlides({ occupied, region }: Layout, visit: (from: number, to: number) => void): void {
    for (let tiles = occupied; tiles !== 0; tiles &= tiles - 1) {
      const from = countTrailingZeros(tiles);
      for (let targets = region & this.neighborSets[from]; targets !== 0; targets &= targets - 1) {
        visit(from, countTrailingZeros(targets));
      }
    }
  }

  /** Every slide flips this, since it moves a tile between an odd and an even cell. */
  getParity(occupied: number): number {
    return countBits(occupied & this.oddCells) & 1;
  }

  /** The sets of `tileCount` cells, sorted by their number of cells in each row. */
  private sortOccupiedSets(tileCount: number): Int32Array {
    const { cellCount, columnCount } = this.size;
    const rowMask = (1 << columnCount) - 1;
    const sortKeys: number[] = [];
    for (let set = 0; set < 1 << cellCount; set++) {
      if (countBits(set) !== tileCount) continue;
      let rowCounts = 0;
      for (let rowStart = 0; rowStart < cellCount; rowStart += columnCount) {
        rowCounts = rowCounts * (columnCount + 1) + countBits((set >> rowStart) & rowMask);
      }
      sortKeys.push((rowCounts << 16) | set);
    }
    return Int32Array.from(sortKeys)
      .sort()
      .map((key) => key & 0xffff);
  }
}
