import { BLANK, type Board, createBoard } from "../../puzzle/board.ts";
import type { Goal } from "../../puzzle/goal.ts";
import { getManhattanDistance, getSize, OUTSIDE, type Size } from "../../puzzle/size.ts";
import { Lazy } from "../../util/lazy.ts";
import { memoize } from "../../util/memoize.ts";

/** An outer row or column of a board that has at least two more lines parallel to it. */
export interface OuterLine {
  /** In the order in which they are solved. */
  readonly cells: readonly number[];
  /** The index offset from one of them to its neighbour in the next line. */
  readonly inwardOffset: number;
}

/** The Manhattan distance between each two cells. */
const getDistanceMatrix = /* @__PURE__ */ memoize((size: Size) =>
  Array.from({ length: size.cellCount }, (_, a) =>
    Uint8Array.from({ length: size.cellCount }, (_, b) => getManhattanDistance(size, a, b)),
  ),
);

// The queue of the breadth-first search, and for each of its entries the index of the parent. The
// search never yields, so all instances can share them.
const QUEUE = /* @__PURE__ */ new Uint8Array(128);
const PARENT_INDEXES = /* @__PURE__ */ new Uint8Array(128);

/** Solves an outer line one tile at a time, and its last two tiles together. */
export class LineSolver {
  readonly moves: number[] = [];
  private readonly size: Size;
  private readonly tiles: number[];
  private readonly isLocked: boolean[];
  /** For each cell, the `searchCount` of the last breadth-first search that visited it. */
  private readonly visitStamps: number[];
  private searchCount = 0;
  private blankCell: number;

  constructor(board: Board) {
    this.size = board.size;
    this.tiles = board.tiles.slice();
    this.blankCell = board.blankIndex;
    this.isLocked = board.tiles.map(() => false);
    this.visitStamps = board.tiles.map(() => 0);
  }

  solveLine({ cells, inwardOffset }: OuterLine, goal: Goal): Board {
    for (const cell of cells.slice(0, -2)) this.moveTile(goal.tiles[cell], cell, [cell]);

    const [near, far] = cells.slice(-2);
    const [nearTile, farTile] = [goal.tiles[near], goal.tiles[far]];
    const isSolved = () => this.tiles[near] === nearTile && this.tiles[far] === farTile;
    if (!isSolved()) {
      const corner = [0, inwardOffset, 2 * inwardOffset].flatMap((offset) => [
        near + offset,
        far + offset,
      ]);
      this.moveTile(nearTile, far, [far]);
      this.moveTile(farTile, far + inwardOffset, corner);
      this.routeBlank((cell) => corner.includes(cell));
      const findInCorner = (tile: number) => corner.indexOf(this.tiles.indexOf(tile));
      while (!isSolved()) {
        const state = encodeCorner(
          findInCorner(nearTile),
          findInCorner(farTile),
          findInCorner(BLANK),
        );
        this.moveBlank(corner[cornerPolicy.value[state]]);
      }
    }
    return createBoard(this.size, this.tiles);
  }

  /** Moves a tile toward `target` until it is in one of `finalCells`, and locks it there. */
  private moveTile(tile: number, target: number, finalCells: readonly number[]): void {
    const distances = getDistanceMatrix(this.size);
    const toTarget = distances[target];
    let tileCell = this.tiles.indexOf(tile);
    while (!finalCells.includes(tileCell)) {
      const toTile = distances[tileCell];
      const remaining = toTarget[tileCell];
      this.isLocked[tileCell] = true;
      this.routeBlank((cell) => toTile[cell] === 1 && toTarget[cell] < remaining);
      this.isLocked[tileCell] = false;
      const nextCell = this.blankCell;
      this.moveBlank(tileCell);
      tileCell = nextCell;
    }
    this.isLocked[tileCell] = true;
  }

  /** Moves the blank to the nearest target cell, avoiding locked cells. */
  private routeBlank(isTarget: (cell: number) => boolean): void {
    if (!isTarget(this.blankCell)) this.followPath(this.findNearestTarget(isTarget));
  }

  /** A breadth-first search from the blank. It returns an index into `QUEUE`. */
  private findNearestTarget(isTarget: (cell: number) => boolean): number {
    const { isLocked, visitStamps } = this;
    const { neighbors } = this.size;
    const stamp = ++this.searchCount;
    QUEUE[0] = this.blankCell;
    for (let head = 0, tail = 1; ; head++) {
      for (let move = 0; move < 4; move++) {
        const cell = neighbors[QUEUE[head] * 4 + move];
        if (cell === OUTSIDE || isLocked[cell] || visitStamps[cell] === stamp) continue;
        visitStamps[cell] = stamp;
        QUEUE[tail] = cell;
        PARENT_INDEXES[tail] = head;
        if (isTarget(cell)) return tail;
        tail++;
      }
    }
  }

  private followPath(queueIndex: number): void {
    if (PARENT_INDEXES[queueIndex] > 0) this.followPath(PARENT_INDEXES[queueIndex]);
    this.moveBlank(QUEUE[queueIndex]);
  }

  private moveBlank(to: number): void {
    this.tiles[this.blankCell] = this.tiles[to];
    this.tiles[to] = BLANK;
    this.moves.push(this.size.neighbors.indexOf(to, this.blankCell * 4) % 4);
    this.blankCell = to;
  }
}

/** The state of a 3x2 corner: the cells of two tiles and of the blank. */
const encodeCorner = (a: number, b: number, blank: number) => (a * 6 + b) * 6 + blank;

/** For each corner state, the blank's next cell on a shortest path to both tiles in the top row. */
const cornerPolicy = /* @__PURE__ */ new Lazy(() => {
  const { neighbors } = getSize(3, 2);
  const queue = [2, 3, 4, 5].map((blank) => [0, 1, blank]);
  const nextCells: number[] = [];
  for (const [a, b, blank] of queue) {
    for (const to of neighbors.subarray(blank * 4, blank * 4 + 4)) {
      const [nextA, nextB] = [a, b].map((cell) => (cell === to ? blank : cell));
      if (to === OUTSIDE || encodeCorner(nextA, nextB, to) in nextCells) continue;
      nextCells[encodeCorner(nextA, nextB, to)] = blank;
      queue.push([nextA, nextB, to]);
    }
  }
  return nextCells;
});
