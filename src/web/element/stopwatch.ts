/** Accumulates time while it is running. */
export class Stopwatch {
  #accumulatedMs = 0;
  #startTime?: number;

  get elapsedMs(): number {
    const runningMs = this.#startTime === undefined ? 0 : performance.now() - this.#startTime;
    return Math.round(this.#accumulatedMs + runningMs);
  }

  /** Stops it at `elapsedMs`. */
  reset(elapsedMs = 0): void {
    this.#accumulatedMs = elapsedMs;
    this.#startTime = undefined;
  }

  setRunning(isRunning: boolean): void {
    if (isRunning) this.#startTime ??= performance.now();
    else this.reset(this.elapsedMs);
  }
}
