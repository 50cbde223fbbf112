import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isSameBoard } from "../../../puzzle/board.ts";
import { pluralize } from "../../../puzzle/error.ts";
import { countMoves, type Metric } from "../../../puzzle/metric.ts";
import { TILE_DIRECTIONS } from "../../board/directions.ts";
import { isOptimal } from "../../solution.ts";
import type { PlaygroundState } from "../state.ts";
import type { Walkthrough } from "../walkthrough.ts";
import { renderButton, renderIcon } from "./controls.ts";
import { renderFailure } from "./failure.ts";
import { renderStage } from "./stage.ts";

const STEP_NOUNS: Record<Metric, string> = { stm: "move", mtm: "tap" };

export function renderSolution(
  state: PlaygroundState,
  walkthrough: Walkthrough,
  moveList: TemplateResult,
) {
  const { current, nextStep, stepIndex, steps, sideMoves, metric, solution } = walkthrough;
  const noun = STEP_NOUNS[metric];
  const canGoBack = stepIndex > 0 || sideMoves !== "";
  const canGoForward = nextStep !== undefined || sideMoves !== "";
  const returnTarget = stepIndex < steps.length ? `${noun} ${stepIndex + 1}` : "the end";
  const toggleMetric = () => state.setMetric(metric === "mtm" ? "stm" : "mtm");
  return html`
    <div class="lead headline" role="status">
      <h2>${solution ? pluralize(steps.length, noun) : "Solving…"}</h2>
      <p class="note">${describeQuality(walkthrough)}</p>
    </div>
    ${renderStage(current, (moves) => walkthrough.slide(moves), nextStep?.moves)}
    <div class="controls">
      <p class="instruction" aria-live=${walkthrough.playback.isPlaying ? "off" : "polite"} aria-atomic="true">${renderInstruction(walkthrough)}</p>
      <div class="stepper">
        ${renderButton(renderIcon("previous"), canGoBack && (() => walkthrough.stepBy(-1)), { className: "large", label: "Previous" })}
        <button type="button" class="primary large" data-default-focus aria-disabled=${!canGoForward}
          @click=${() => walkthrough.stepBy(1)}>${sideMoves ? `Return to ${returnTarget}` : "Next"}</button>
      </div>
    </div>
    <div class="panel">
      <div aria-live="polite">${renderNotices(state, walkthrough)}</div>
      <label class="switch">
        <input type="checkbox" role="switch" .checked=${live(metric === "mtm")} @change=${toggleMetric}>
        <span>Fewest taps <small>if one tap slides several tiles</small></span>
      </label>
      ${moveList}
    </div>`;
}

function describeQuality({ solution, metric, offer, request }: Walkthrough): string {
  if (!solution) return "";
  if (solution.moves === "") return "This board is the goal.";
  if (isOptimal(solution, metric)) return "The fewest possible.";
  if (offer) return "A shorter one is ready.";
  return request === "pending" ? "Looking for fewer…" : "Fewer may be possible.";
}

function renderInstruction({ current, nextStep, stepIndex, steps, sideMoves }: Walkthrough) {
  if (isSameBoard(current.board, current.goal))
    return html`<b class="solved">The puzzle is solved!</b>`;
  if (sideMoves) return html`<b>You left the solution.</b>`;
  if (!nextStep) return nothing;
  const { name, arrow } = TILE_DIRECTIONS[nextStep.moves[0]];
  return html`<b>Slide <mark>${nextStep.tile}</mark> ${name} <span aria-hidden="true">${arrow}</span></b>
    <span class="counter">${stepIndex + 1} of ${steps.length}</span>`;
}

function renderNotices(state: PlaygroundState, walkthrough: Walkthrough) {
  const { sideMoves, offer, request, metric } = walkthrough;
  const offerLength = pluralize(countMoves(offer?.moves ?? "", metric), STEP_NOUNS[metric]);
  const solveFromHere = () => state.setBoard(walkthrough.current.board);
  return [
    sideMoves
      ? html`<p class="notice"><span>Does your puzzle look like this now?</span>
          ${renderButton("Solve from here", solveFromHere)}</p>`
      : nothing,
    offer
      ? html`<p class="notice"><span>There is a solution in ${offerLength}.</span>
          ${renderButton(walkthrough.canContinueWithOffer ? "Continue with it" : "Start over with it", () => walkthrough.acceptOffer())}</p>`
      : nothing,
    request && request !== "pending"
      ? renderFailure(request, "This solution works, but may not be the shortest.", () =>
          walkthrough.requestSolution(),
        )
      : nothing,
  ];
}
