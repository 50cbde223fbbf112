// Long work is a generator that yields after each time slice. The same code then runs under any
// driver: synchronously, between the tasks of an event loop, or under the Solver's scheduler.

/** The cost, in nodes, of the work between two yields of a search: under 5 ms. */
export const SLICE_COST = 50_000;

/** A resumable computation. It yields its progress after each time slice, and never waits. */
export type Computation<Result, Yielded = undefined> = Generator<Yielded, Result, void>;

/** What a task is doing: starting to build a table, or running an optimal or a beam search. */
export type Progress =
  | { stage: "table"; name: string }
  | { stage: "search" | "beam"; lowerBound: number; expanded: number };

/** A computation that may also yield a promise, which its driver awaits before it resumes. */
export type Task<Result> = Computation<Result, Progress | Promise<unknown> | undefined>;

export type ProgressListener = (progress: Progress) => void;

/** Runs a computation to its end. */
export function finishComputation<Result>(computation: Computation<Result, unknown>): Result {
  let step = computation.next();
  while (!step.done) step = computation.next();
  return step.value;
}

/**
 * Lets any number of callers advance one computation, which starts on first use. No caller waits
 * for another, so one that is abandoned blocks nothing.
 */
export function shareComputation<Result>(
  start: () => Computation<Result>,
): () => Computation<Result> {
  let computation: Computation<Result> | undefined;
  let step: IteratorResult<undefined, Result> | undefined;
  return function* () {
    while (!step?.done) {
      const current = computation ?? start();
      // A generator that has thrown cannot resume, so after an error the next caller restarts it.
      computation = undefined;
      step = current.next();
      computation = current;
      if (!step.done) yield;
    }
    return step.value;
  };
}

/** Runs a task that needs no I/O. */
export function runSync<Result>(task: Task<Result>, onProgress?: ProgressListener): Result {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (step.value instanceof Promise) throw new Error("runSync cannot await a promise.");
    if (step.value) onProgress?.(step.value);
  }
}

export interface DriverOptions {
  onProgress?: ProgressListener;
  /** Awaited after each time slice. Without it, the task keeps the thread except during I/O. */
  pause?(): Promise<void>;
}

/** Runs a task, and awaits each promise that it yields. */
export async function runAsync<Result>(
  task: Task<Result>,
  { onProgress, pause }: DriverOptions = {},
): Promise<Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (step.value instanceof Promise) await step.value;
    else if (step.value) onProgress?.(step.value);
    if (pause) await pause();
  }
}
