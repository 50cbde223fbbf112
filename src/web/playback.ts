export interface PlaybackTarget {
  /** Plays one step, and returns whether another remains. */
  advance(): boolean;
  /** The delay before the next step. */
  getIntervalMs(): number;
}

/** Plays the steps of a solution on a timer. */
export class Playback {
  readonly #target: PlaybackTarget;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(target: PlaybackTarget) {
    this.#target = target;
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Plays one step now, and the others until the end or `pause`. */
  play(): void {
    this.pause();
    // The timer is set first, so that `advance` can call `pause`.
    this.#timer = setTimeout(() => this.play(), this.#target.getIntervalMs());
    if (!this.#target.advance()) this.pause();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
