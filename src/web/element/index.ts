// The entry `slidebase/element`.

import type { PuzzleEventMap } from "./events.ts";
import { SlidingPuzzle } from "./sliding-puzzle.ts";

export type { Message, Messages } from "../messages.ts";
export type { PuzzleEvent, PuzzleEventDetail, PuzzleEventMap } from "./events.ts";
export { SlidingPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzle;
  }
  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}

// A server has no custom element registry, and a page may load this module from several URLs.
if (globalThis.customElements && !customElements.get("sliding-puzzle")) {
  customElements.define("sliding-puzzle", SlidingPuzzle);
}
