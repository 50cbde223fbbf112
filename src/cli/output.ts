import { SlidebaseError } from "../puzzle/error.ts";

const ERASE_LINE = "\r\u001b[K";

/** Standard output, and a status line on standard error that never mixes with it. */
export class Output {
  private isPipeClosed = false;
  private hasStatus = false;

  constructor() {
    // `write` handles each error in its callback. Without a listener, Node would also throw it.
    process.stdout.on("error", () => {});
  }

  /**
   * Resolves when `data` is flushed, which gives the caller backpressure. A closed pipe is not an
   * error: the process keeps its exit status, and exits early only if it has more to write.
   */
  async write(data: string | Uint8Array): Promise<void> {
    if (data.length === 0) return;
    if (this.isPipeClosed || process.stdout.isTTY) this.clearStatus();
    if (this.isPipeClosed) process.exit();
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      process.stdout.write(data, resolve),
    );
    this.isPipeClosed = error?.code === "EPIPE";
    if (error && !this.isPipeClosed) {
      throw new SlidebaseError("bad-parameter", `Cannot write the output (${error.code}).`);
    }
  }

  print(line: string): Promise<void> {
    return this.write(`${line}\n`);
  }

  /** Replaces the status line. It is truncated, since a line that wraps cannot be erased. */
  showStatus(text: string): void {
    process.stderr.write(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.hasStatus = true;
  }

  clearStatus(): void {
    if (this.hasStatus) process.stderr.write(ERASE_LINE);
    this.hasStatus = false;
  }
}
