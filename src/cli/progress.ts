import type { QueryName } from "../queries/queries.ts";
import type { Progress } from "../util/task.ts";
import type { Output } from "./output.ts";
import type { Dispatcher } from "./search/dispatcher.ts";

/** The time between updates, and before the first. */
const REFRESH_INTERVAL_MS = 200;

const BAR_WIDTH = 20;

/** Past this many boards the input is not being typed, so the bar stays while no search runs. */
const MAX_TYPED_COUNT = 1000;

const formatCount = (count: number) => Math.round(count).toLocaleString("en");

function describeProgress(progress: Progress): string {
  if (progress.stage === "table") return `Preparing the table ${progress.name}`;
  const search = progress.stage === "beam" ? "Beam search" : "Optimal search";
  return `${search}: at least ${progress.lowerBound} moves, ${formatCount(progress.expanded)} nodes`;
}

/**
 * On a terminal, shows the progress of one search, or a bar for many boards. It neither hides the
 * cursor nor handles signals, so Ctrl-C ends the process at once and leaves nothing to restore.
 */
export class ProgressLine {
  /** The amount of all work, in the unit of `advance`, or `NaN` while it is unknown. */
  total = Number.NaN;
  private done = 0;
  private boardCount = 0;
  private readonly startTime = Date.now();
  private readonly output: Output;
  private readonly dispatcher: Pick<Dispatcher<QueryName>, "pendingCount" | "progress">;
  private readonly timer?: NodeJS.Timeout;

  constructor(output: Output, dispatcher: ProgressLine["dispatcher"]) {
    this.output = output;
    this.dispatcher = dispatcher;
    if (process.stderr.isTTY && process.env.TERM !== "dumb") {
      this.timer = setInterval(() => this.render(), REFRESH_INTERVAL_MS);
    }
  }

  /** Records one finished board. */
  advance(amount: number): void {
    this.done += amount;
    this.boardCount++;
  }

  [Symbol.dispose](): void {
    clearInterval(this.timer);
    this.output.clearStatus();
  }

  private render(): void {
    const { pendingCount, progress } = this.dispatcher;
    const parts = this.boardCount + pendingCount > 1 ? [this.formatBar()] : [];
    if (progress && (progress.stage === "table" || pendingCount === 1)) {
      parts.push(describeProgress(progress));
    }
    if (pendingCount === 0 && this.boardCount <= MAX_TYPED_COUNT) this.output.clearStatus();
    else this.output.showStatus(parts.join(". "));
  }

  private formatBar(): string {
    const rate = (1000 * this.boardCount) / (Date.now() - this.startTime);
    const counts = `${formatCount(this.boardCount)} done, ${rate < 10 ? rate.toFixed(1) : formatCount(rate)}/s`;
    const fraction = Math.min(1, this.done / this.total);
    if (Number.isNaN(fraction)) return counts;
    const bar = "#".repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, "-");
    return `[${bar}] ${Math.floor(100 * fraction)}% ${counts}`;
  }
}
