import { sleep } from "../../util/timers.ts";
import type { PuzzleEvent } from "./events.ts";

/** Dispatches an element's events in order, after they are rendered, unless they are stale. */
export class EventQueue {
  readonly #element: HTMLElement;
  readonly #isSolved: () => boolean | undefined;
  readonly #unrendered: PuzzleEvent[] = [];
  readonly #latestByType: Record<string, PuzzleEvent> = {};
  #lastDispatch?: Promise<unknown>;

  constructor(element: HTMLElement, isSolved: () => boolean | undefined) {
    this.#element = element;
    this.#isSolved = isSolved;
  }

  enqueue(event: PuzzleEvent): void {
    this.#unrendered.push(event);
    this.#latestByType[event.type] = event;
  }

  /** Call after each render. */
  flush(): void {
    for (const event of this.#unrendered.splice(0)) {
      this.#lastDispatch = (this.#lastDispatch ?? waitForDeferredScripts()).then(async () => {
        const { type } = event;
        if (type === "solved") await this.#waitForPaint();
        if (type === "solved" && !this.#isSolved()) return;
        if (type === "move" || event === this.#latestByType[type]) {
          this.#element.dispatchEvent(event);
        }
      });
    }
  }

  /** Waits until the last slide is on screen, since a listener may block the page with a dialog. */
  async #waitForPaint(): Promise<void> {
    if (document.hidden) return;
    const animations = this.#element.shadowRoot?.getAnimations() ?? [];
    const transitions = animations.filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(transitions.map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
    await sleep(0);
  }
}

/** Resolves once the document's module scripts have run, and so have added their listeners. */
function waitForDeferredScripts(): Promise<unknown> {
  // `readyState` is "interactive" both before and after DOMContentLoaded.
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return new Promise((resolve) => {
    if (document.readyState === "complete" || timing?.domContentLoadedEventStart) resolve(null);
    else
      for (const type of ["DOMContentLoaded", "load"])
        addEventListener(type, resolve, { once: true });
  });
}
