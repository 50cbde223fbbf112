import type { Output } from "./output.ts";

/** Text to print, or an error that ends the run once the text before it is printed. */
export type Printable = string | Error;

/** Results may run this many characters ahead of the output: about 10,000 4x4 boards. */
const MAX_BUFFERED_LENGTH = 1024 * 1024;

/** What an item adds to that length, apart from its text. */
const ITEM_OVERHEAD = 64;

/** A reorder buffer: it prints items in the order of `append`, whenever they complete. */
export class OrderedWriter {
  private readonly output: Output;
  private readonly failure = Promise.withResolvers<never>();
  private lastWrite = Promise.resolve();
  private bufferedLength = 0;
  private onWrite?: () => void;

  constructor(output: Output) {
    this.output = output;
  }

  /** Runs `produce`, which appends, and waits for the output. It rejects at the first error item. */
  async run(produce: () => Promise<void>): Promise<void> {
    await Promise.race([produce().then(() => this.lastWrite), this.failure.promise]);
  }

  /**
   * Resolves when the buffer has space for more.
   *
   * @param inputLength The length of the text that the items were parsed from.
   */
  async append(items: (Printable | Promise<Printable>)[], inputLength: number): Promise<void> {
    let length = inputLength;
    for (const item of items)
      length += ITEM_OVERHEAD + (typeof item === "string" ? item.length : 0);
    this.bufferedLength += length;
    this.lastWrite = this.lastWrite.then(async () => {
      await this.write(items);
      this.bufferedLength -= length;
      this.onWrite?.();
    });
    this.lastWrite.catch(this.failure.reject);
    while (this.bufferedLength > MAX_BUFFERED_LENGTH) {
      await new Promise<void>((resolve) => {
        this.onWrite = resolve;
      });
    }
  }

  /** Consecutive completed items take one write, which is not delayed by a pending item. */
  private async write(items: (Printable | Promise<Printable>)[]): Promise<void> {
    let text = "";
    for (const item of items) {
      if (typeof item === "string") {
        text += item;
        continue;
      }
      await this.output.write(text);
      const printable = await item;
      if (printable instanceof Error) throw printable;
      text = printable;
    }
    await this.output.write(text);
  }
}
