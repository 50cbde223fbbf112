import { getClosestMove, TILE_DIRECTIONS } from "./directions.ts";

export type SlideHandler = (moves: string) => void;

/** The pointer distance, in CSS pixels, that distinguishes a swipe from a tap. */
const MIN_SWIPE_DISTANCE = 14;

/** The latest `pointerdown` on a tile. It is module state, as a render may precede `pointerup`. */
let press: { x: number; y: number; wasSwipe?: boolean } | undefined;

/** Listeners that call `onSlide(moves)` on a click, a tap or a swipe toward the blank. */
export function createTileListeners(moves: string, onSlide: SlideHandler) {
  const slideTile = (event: Event) => {
    // Safari does not focus a button that is clicked, and the arrow keys need focus.
    (event.currentTarget as HTMLElement).focus();
    if (moves) onSlide(moves);
  };
  return {
    onPointerDown(event: PointerEvent) {
      press = event.button === 0 ? { x: event.clientX, y: event.clientY } : undefined;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerUp(event: PointerEvent) {
      if (!press) return;
      const [deltaX, deltaY] = [event.clientX - press.x, event.clientY - press.y];
      press.wasSwipe = Math.hypot(deltaX, deltaY) >= MIN_SWIPE_DISTANCE;
      if (press.wasSwipe && moves[0] === getClosestMove(-deltaX, -deltaY)) slideTile(event);
    },
    onClick(event: MouseEvent) {
      // A mouse swipe ends with a click. A click from the keyboard has a `detail` of 0.
      if (!(press?.wasSwipe && event.detail > 0)) slideTile(event);
      press = undefined;
    },
  };
}

/** A `keydown` listener that slides a tile in the direction of an arrow key. */
export const createArrowKeyListener = (onSlide: SlideHandler) => (event: KeyboardEvent) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const key = event.key.toLowerCase();
  const move = [..."dlru"].find((move) => key === `arrow${TILE_DIRECTIONS[move].name}`);
  if (!move) return;
  event.preventDefault();
  onSlide(move);
};
