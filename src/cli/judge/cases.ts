import type { Board } from "../../puzzle/board.ts";
import { pluralize, quote, SlidebaseError } from "../../puzzle/error.ts";
import { createGoal, NAMED_GOALS, type Position } from "../../puzzle/goal.ts";
import { THREE_BY_THREE } from "../../puzzle/size.ts";
import { addLocation, readChunks, STDIN } from "../files.ts";
import { BoardScanner } from "./scanner.ts";

export const JUDGE_FORMATS = ["hdu1043", "hdu3567"] as const;

export type JudgeFormat = (typeof JUDGE_FORMATS)[number];

export const HDU_1043_GOAL = NAMED_GOALS.last(THREE_BY_THREE);

const createInputError = (message: string) => new SlidebaseError("bad-board", message);

/** Feeds standard input to a scanner. `flush` is awaited after each chunk, and before an error. */
export async function scanInput(scanner: BoardScanner, flush: () => Promise<void>): Promise<void> {
  const runStep = async (step: () => void) => {
    try {
      step();
    } catch (error) {
      throw addLocation(error, { file: STDIN, line: scanner.line });
    } finally {
      await flush();
    }
  };
  for await (const text of readChunks(STDIN)) await runStep(() => scanner.scan(text));
  await runStep(() => scanner.finish());
}

/** Calls `onCases` with the cases that each chunk of standard input completes. */
export function readCases(
  format: JudgeFormat,
  onCases: (cases: Position[]) => Promise<void>,
): Promise<void> {
  const cases: Position[] = [];
  const scanner =
    format === "hdu1043"
      ? new BoardScanner((board) => cases.push({ board, goal: HDU_1043_GOAL }))
      : new PairScanner((position) => cases.push(position));
  return scanInput(scanner, () => onCases(cases.splice(0)));
}

/** Scans a count, and then that many pairs of start and goal. */
class PairScanner extends BoardScanner {
  private countText = "";
  private expectedCount: number | undefined;
  private pairCount = 0;
  private start: Board | undefined;

  constructor(onPair: (position: Position) => void) {
    super((board) => {
      if (this.pairCount === this.expectedCount) {
        throw createInputError(`The count is ${this.expectedCount}, but more boards follow.`);
      }
      if (this.start) {
        this.pairCount++;
        onPair({ board: this.start, goal: createGoal(board) });
      }
      this.start = this.start ? undefined : board;
    });
  }

  override scan(text: string): void {
    super.scan(this.expectedCount === undefined ? this.stripCount(this.countText + text) : text);
  }

  override finish(): void {
    super.finish();
    const count = this.expectedCount ?? Number(this.countText);
    if (this.pairCount < count) {
      throw createInputError(
        `The count is ${count}, but the input ends after ${pluralize(this.pairCount, "pair")}.`,
      );
    }
  }

  /** Removes the first token from `text`. It is the whole count once a character follows it. */
  private stripCount(text: string): string {
    const [, before = "", token = "", after = ""] = /^(\s*)(\S*)(.*)/s.exec(text) ?? [];
    if (!/^\d{0,8}$/.test(token)) {
      throw createInputError(`The input must start with the number of pairs, not ${quote(token)}.`);
    }
    this.countText = token;
    if (after !== "") this.expectedCount = Number(token);
    return before + after;
  }
}
