import { html } from "lit";
import type { Position } from "../../../puzzle/goal.ts";
import type { SlideHandler } from "../../board/input.ts";
import { renderBoard } from "../../board/view.ts";
import { createTranslator } from "../../messages.ts";

const translate = createTranslator();

/** The playable board. Without `onSlide` its tiles do not move. */
export function renderStage(position: Position, onSlide: SlideHandler = () => {}, hint?: string) {
  return html`<div class="stage">${renderBoard(position, { hint, onSlide, translate })}</div>`;
}
