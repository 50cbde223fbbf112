import { html } from "lit";
import { convertDirection } from "../../../puzzle/moves.ts";
import { TILE_DIRECTIONS } from "../../board/directions.ts";
import type { Step } from "../steps.ts";
import { type Speed, STEP_INTERVALS_MS, type Walkthrough } from "../walkthrough.ts";
import { renderButton, renderCopyButton, renderIcon, renderSelect } from "./controls.ts";

/** For each format, the text of a step and the separator in copied text. */
const MOVE_FORMATS = {
  "tiles and arrows": {
    separator: " ",
    formatStep: ({ tile, moves }: Step) => tile + TILE_DIRECTIONS[moves[0]].arrow,
  },
  tiles: { separator: " ", formatStep: ({ tile }: Step) => String(tile) },
  "letters for the tile": {
    separator: "",
    formatStep: ({ moves }: Step) => convertDirection(moves, "tile"),
  },
  "letters for the gap": { separator: "", formatStep: ({ moves }: Step) => moves },
};

export type MoveFormat = keyof typeof MOVE_FORMATS;

/** The numbered steps with their navigation. The current item is the step to make next. */
export function renderMoveList(
  walkthrough: Walkthrough,
  format: MoveFormat,
  setFormat: (format: MoveFormat) => void,
) {
  const { steps, stepIndex, playback } = walkthrough;
  const { separator, formatStep } = MOVE_FORMATS[format];
  const texts = steps.map(formatStep);
  const isAtEnd = stepIndex === steps.length;
  const setSpeed = (speed: Speed) => {
    walkthrough.speed = speed;
  };
  // Only the current item is a tab stop; the arrow keys reach the others.
  const renderItem = (text: string, index: number) =>
    html`<li><button type="button" class=${index < stepIndex ? "done" : ""}
      aria-current=${index === stepIndex ? "step" : "false"} tabindex=${index === stepIndex ? 0 : -1}
      @click=${() => walkthrough.goToStep(index)}><small>${index < steps.length ? `${index + 1}.` : ""}</small> ${text}</button></li>`;
  return html`
    <ol class="moves" aria-label="Moves">${[...texts, "Solved"].map(renderItem)}</ol>
    <div class="toolbar playback">
      ${renderButton(renderIcon("first"), stepIndex > 0 && (() => walkthrough.goToStep(0)), { label: "First" })}
      ${renderButton(playback.isPlaying ? "Pause" : "Play", !isAtEnd && (() => walkthrough.togglePlayback()))}
      ${renderButton(renderIcon("last"), !isAtEnd && (() => walkthrough.goToStep(steps.length)), { label: "Last" })}
      ${renderSelect("Speed", Object.keys(STEP_INTERVALS_MS) as Speed[], walkthrough.speed, setSpeed)}
    </div>
    <div class="toolbar format">
      ${renderSelect("Show moves as", Object.keys(MOVE_FORMATS) as MoveFormat[], format, setFormat)}
      ${renderCopyButton("the solution", texts.join(separator))}
    </div>`;
}

/** The item that was last scrolled into view, so that other renders leave the scroll position. */
let revealedItem: HTMLElement | undefined;

/** Scrolls the list, and not the page, until a new current item is visible. */
export function showCurrentMove(root: Element): void {
  const list = root.querySelector(".moves");
  const item = list?.querySelector<HTMLElement>('[aria-current="step"]');
  if (!list || !item || item === revealedItem) return;
  revealedItem = item;
  if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + 2 * item.offsetHeight > list.clientHeight) {
    list.scrollTop = item.offsetTop - item.offsetHeight;
  }
}
