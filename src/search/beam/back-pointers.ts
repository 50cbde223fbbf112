import { MOVES } from "../../puzzle/moves.ts";

// A back pointer is | the parent's index in its layer | run length | move |.
const RUN_LENGTH_SHIFT = 2;
const PARENT_SHIFT = 6;
const MOVE_MASK = 0b11;
const RUN_LENGTH_MASK = 0b1111;

export const BACK_POINTER_BYTES = 4;

export const packBackPointer = (parent: number, move: number, runLength: number): number =>
  (parent << PARENT_SHIFT) | (runLength << RUN_LENGTH_SHIFT) | move;

export const getParentIndex = (pointer: number): number => pointer >> PARENT_SHIFT;

export const getRunMove = (pointer: number): number => pointer & MOVE_MASK;

const formatRun = (pointer: number) =>
  MOVES[getRunMove(pointer)].repeat((pointer >> RUN_LENGTH_SHIFT) & RUN_LENGTH_MASK);

export const formatPath = (path: readonly number[]): string => path.map(formatRun).join("");

const PAGE_BITS = 12;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** The back pointer of every node but the root, in pages, so that growing copies nothing. */
export class BackPointerLog {
  private readonly pages: Int32Array[] = [];
  private readonly layerStarts: number[] = [];
  private count = 0;

  startLayer(): void {
    this.layerStarts.push(this.count);
  }

  append(pointer: number): void {
    const index = this.count++;
    if ((index & PAGE_MASK) === 0) this.pages.push(new Int32Array(PAGE_MASK + 1));
    this.pages[index >> PAGE_BITS][index & PAGE_MASK] = pointer;
  }

  /** The back pointers from the root to the node that has `nodeIndex` in the layer at `depth`. */
  tracePath(depth: number, nodeIndex: number): number[] {
    const path: number[] = [];
    for (let layer = depth - 1, parent = nodeIndex; layer >= 0; layer--) {
      const index = this.layerStarts[layer] + parent;
      const pointer = this.pages[index >> PAGE_BITS][index & PAGE_MASK];
      path.push(pointer);
      parent = getParentIndex(pointer);
    }
    return path.reverse();
  }
}
