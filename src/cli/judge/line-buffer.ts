import type { Board } from "../../puzzle/board.ts";
import { getFactorial } from "../../puzzle/cantor.ts";
import type { Goal } from "../../puzzle/goal.ts";
import { rankTiles } from "../../tables/distance/state-space.ts";

/** The longest line has 31 moves and a line feed. */
const SLOT_BYTES = 32;
/** Eight ASCII characters are never a NaN, so they can be copied as one double. */
const WORD_BYTES = 8;
const RANK_COUNT = getFactorial(8);
const STATE_COUNT = getFactorial(9);

/**
 * Collects the output lines of 3x3 boards as bytes. An input may have more boards than there are
 * states, so each state's line is memoized in a slot of fixed size.
 */
export class LineBuffer {
  private readonly slots = Buffer.alloc(STATE_COUNT * SLOT_BYTES);
  /** 0 for a state whose line is not computed yet. */
  private readonly lineLengths = new Uint8Array(STATE_COUNT);
  private readonly states: number[] = [];
  private readonly goal: Goal;
  private readonly computeLine: (board: Board) => string;

  constructor(goal: Goal, computeLine: (board: Board) => string) {
    this.goal = goal;
    this.computeLine = computeLine;
  }

  add(board: Board): void {
    const state = board.blankIndex * RANK_COUNT + rankTiles(this.goal, board);
    this.lineLengths[state] ||= this.slots.write(
      `${this.computeLine(board)}\n`,
      state * SLOT_BYTES,
      "latin1",
    );
    this.states.push(state);
  }

  /** Returns the lines that were added since the previous call. */
  take(): Uint8Array {
    const { slots, lineLengths } = this;
    const states = this.states.splice(0);
    const source = new DataView(slots.buffer, slots.byteOffset);
    const target = new DataView(new ArrayBuffer(states.length * SLOT_BYTES));
    let length = 0;
    for (const state of states) {
      // A whole slot is copied, without branches, and the next line overwrites its padding.
      for (let offset = 0; offset < SLOT_BYTES; offset += WORD_BYTES) {
        target.setFloat64(
          length + offset,
          source.getFloat64(state * SLOT_BYTES + offset, true),
          true,
        );
      }
      length += lineLengths[state];
    }
    return new Uint8Array(target.buffer, 0, length);
  }
}
