import { BLANK, type Board } from "../../puzzle/board.ts";
import type { Goal, Position } from "../../puzzle/goal.ts";
import { getColumn, getRow, isHorizontalMove } from "../../puzzle/size.ts";
import { isAtMost } from "../../util/bits.ts";
import { computeLinearConflict, extendSubsequences } from "../heuristics.ts";
import type { Heuristic } from "./heuristic.ts";
import { BRANCHES, getEdge, getNode, getSlack, SLACK_SHIFT, STACK } from "./node-stack.ts";

// Incremental linear conflict. A slide takes a tile to the next line: a row or a column. It changes
// the Manhattan distance by one, and the conflicts of the tile's goal line only, if the tile enters
// or leaves that. So the value changes by exactly one, and at most one line is recounted.
//
// A node's data is its tiles, one byte each, padded to whole doubles. `boardOffset` is the index of
// its first tile in the stack's bytes.

/** The rows of a board, or its columns. */
class BoardAxis {
  private readonly length: number;
  /** The index difference between adjacent cells of a line, and between adjacent lines. */
  private readonly cellStride: number;
  private readonly lineStride: number;
  private readonly lineByCell: number[];
  private readonly goalLineByTile: number[];
  /** For each tile, the bit for its offset within its goal line. */
  private readonly offsetBitByTile: number[];

  constructor({ size, goalIndexes }: Goal, areRows: boolean) {
    const [getLine, getOffset] = areRows ? [getRow, getColumn] : [getColumn, getRow];
    this.length = areRows ? size.columnCount : size.rowCount;
    [this.cellStride, this.lineStride] = areRows ? [1, size.columnCount] : [size.columnCount, 1];
    this.lineByCell = goalIndexes.map((_, cell) => getLine(size, cell));
    this.goalLineByTile = goalIndexes.map((cell) => getLine(size, cell));
    this.offsetBitByTile = goalIndexes.map((cell, tile) =>
      tile === BLANK ? 0 : 1 << getOffset(size, cell),
    );
  }

  /** The change of the heuristic, 1 or −1, when a tile slides between two of these lines. */
  getDelta(boardOffset: number, from: number, to: number): number {
    const goalLine = this.goalLineByTile[STACK.value.bytes[boardOffset + from]];
    const oldDistance = Math.abs(this.lineByCell[from] - goalLine);
    const newDistance = Math.abs(this.lineByCell[to] - goalLine);
    if (oldDistance > 0 && newDistance > 0) return newDistance - oldDistance;
    const oldConflicts = this.countConflicts(boardOffset, goalLine);
    slideTile(boardOffset, from, to);
    const newConflicts = this.countConflicts(boardOffset, goalLine);
    slideTile(boardOffset, to, from);
    return newDistance - oldDistance + 2 * (newConflicts - oldConflicts);
  }

  /**
   * The number of tiles that must leave their goal line, by a branchless longest increasing
   * subsequence. A tile of another line has the bit 0, which changes neither `count` nor `tails`.
   */
  private countConflicts(boardOffset: number, line: number): number {
    const { goalLineByTile, offsetBitByTile, cellStride } = this;
    let tails = 0;
    let count = 0;
    let index = boardOffset + line * this.lineStride;
    for (let remaining = this.length; remaining > 0; remaining--, index += cellStride) {
      const tile = STACK.value.bytes[index];
      const bit = offsetBitByTile[tile] * isAtMost(goalLineByTile[tile] ^ line, 0);
      count += isAtMost(1, tails & (0 - bit));
      tails = extendSubsequences(tails, bit);
    }
    return count;
  }
}

function slideTile(boardOffset: number, from: number, to: number): void {
  const { bytes } = STACK.value;
  bytes[boardOffset + to] = bytes[boardOffset + from];
  bytes[boardOffset + from] = BLANK;
}

export class ConflictHeuristic implements Heuristic {
  readonly rootValue: number;
  private readonly board: Board;
  private readonly rows: BoardAxis;
  private readonly columns: BoardAxis;

  constructor(position: Position) {
    this.board = position.board;
    this.rows = new BoardAxis(position.goal, true);
    this.columns = new BoardAxis(position.goal, false);
    this.rootValue = computeLinearConflict(position);
  }

  writeRoot(bound: number): number {
    STACK.value.bytes.set(this.board.tiles);
    return (bound - this.rootValue) >> 1;
  }

  pushChildren(branchCount: number, top: number): number {
    const { parentBranches, doubles } = STACK.value;
    const { neighbors, cellCount } = this.board.size;
    const doublesPerNode = (cellCount + 7) >> 3;
    let child = top;
    for (let index = 0; index < branchCount; index++) {
      const branch = BRANCHES[index];
      const source = getNode(branch) * doublesPerNode;
      const from = neighbors[getEdge(branch)];
      const to = getEdge(branch) >> 2;
      const crossedLines = isHorizontalMove(from, to) ? this.columns : this.rows;
      const increase = isAtMost(1, crossedLines.getDelta(source * 8, from, to));
      if (increase > getSlack(branch)) continue;

      const target = child * doublesPerNode;
      for (let offset = 0; offset < doublesPerNode; offset++)
        doubles[target + offset] = doubles[source + offset];
      slideTile(target * 8, from, to);
      parentBranches[child++] = branch - (increase << SLACK_SHIFT);
    }
    return child;
  }
}
