import { html, nothing } from "lit";
import { countMoves } from "../../../puzzle/metric.ts";
import type { View } from "../form.ts";
import type { ProgressStore } from "../progress-store.ts";
import type { PlaygroundState } from "../state.ts";
import { renderButton } from "./controls.ts";

const VIEW_LABELS: Record<View, string> = { board: "Board", goal: "Goal", solution: "Solution" };

export function renderTabs(state: PlaygroundState) {
  const renderTab = (view: View) => {
    const isEnabled = view !== "solution" || state.canSolve;
    return html`<button type="button" aria-current=${view === state.form.view} aria-disabled=${!isEnabled}
      @click=${isEnabled ? () => state.showView(view) : null}>${VIEW_LABELS[view]}</button>`;
  };
  return html`<nav class="tabs" aria-label="Solver steps">${(Object.keys(VIEW_LABELS) as View[]).map(renderTab)}</nav>`;
}

/** Offers the most recent solution that the user started and did not finish. */
export function renderResumeButton(state: PlaygroundState, store: ProgressStore) {
  const progress = store
    .list()
    .find(({ step, moves, metric }) => step > 0 && step < countMoves(String(moves), metric));
  if (!progress) return nothing;
  const { board, goal, metric, step } = progress;
  return html`<p class="notice resume"><span>You stopped at step ${step + 1} of a puzzle.</span>
    ${renderButton("Continue it", () => state.openSolution(String(board), goal, metric))}</p>`;
}
