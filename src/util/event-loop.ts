import { type ProgressListener, runAsync, type Task } from "./task.ts";

declare const setImmediate: ((callback: () => void) => void) | undefined;
declare const MessageChannel: new () => Record<
  "port1" | "port2",
  { onmessage: unknown; postMessage(message: unknown): void; close(): void }
>;

/** The part of `AbortSignal` that is used. The core compiles without the types of any runtime. */
export interface AbortSignalLike {
  throwIfAborted(): void;
}

/** Resolves in a new task. A timer would be delayed by 4 ms, or by a second in a hidden tab. */
async function yieldToEventLoop(): Promise<void> {
  // In Node, the first message event would block for tens of milliseconds to load undici.
  if (typeof setImmediate === "function")
    return await new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
  port1.close();
}

/** Runs each time slice of `task` as a task of the event loop, until `signal` is aborted. */
export async function runInSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignalLike,
  onProgress?: ProgressListener,
): Promise<Result> {
  signal?.throwIfAborted();
  const pause = () => yieldToEventLoop().then(() => signal?.throwIfAborted());
  return await runAsync(task, { onProgress, pause });
}
