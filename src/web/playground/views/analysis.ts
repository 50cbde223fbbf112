import { html, nothing } from "lit";
import { listSuccessors } from "../../../puzzle/moves.ts";
import { countInversions } from "../../../puzzle/parity.ts";
import {
  computeLinearConflict,
  countMisplacedTiles,
  sumManhattanDistances,
} from "../../../search/heuristics.ts";
import { TILE_DIRECTIONS } from "../../board/directions.ts";
import { isOptimal } from "../../solution.ts";
import type { AnalysisLoader, AnalysisState } from "../analysis-loader.ts";
import type { Walkthrough } from "../walkthrough.ts";
import { renderButton } from "./controls.ts";
import { isTransient, renderFailure } from "./failure.ts";

/** The moves that slide a tile left, up, down and right, in keyboard order. */
const MOVE_ORDER = [..."rdul"];

/** On larger boards, optimal search succeeds only near the goal. */
const MAX_SEARCHABLE_CELLS = 16;

/** The legal moves and the heuristics of the current board. */
export function renderAnalysis(walkthrough: Walkthrough, loader: AnalysisLoader) {
  const { current } = walkthrough;
  const state = loader.getState(current);
  const distances = typeof state === "object" ? state : undefined;
  const successors = listSuccessors(current.board);

  // An illegal move has a button too, so that the focused one still exists after a move.
  const renderMoveButton = (move: string) => {
    const { arrow, name } = TILE_DIRECTIONS[move];
    const tile = successors.find((successor) => successor.move === move)?.tile;
    const distance = distances?.next.find((next) => next.move === move)?.distance;
    const content = html`<b>${tile ? `Tile ${tile}` : nothing} <span role="img" aria-label=${name}>${arrow}</span></b>
      ${typeof distance === "number" ? `${distance} to go` : nothing}`;
    return renderButton(content, tile !== undefined && (() => walkthrough.slide(move)));
  };
  const renderValue = (name: string, value?: number) =>
    html`<div><dt>${name}</dt><dd>${value?.toLocaleString("en") ?? "?"}</dd></div>`;

  return html`
    <div class="legal" role="group" aria-label="Legal moves">${MOVE_ORDER.map(renderMoveButton)}</div>
    <dl>
      ${renderValue("Misplaced", countMisplacedTiles(current))}
      ${renderValue("Manhattan", sumManhattanDistances(current))}
      ${renderValue("Linear conflict", computeLinearConflict(current))}
      ${renderValue("Inversions", countInversions(current.board))}
      ${renderValue("Shortest solutions", distances?.solutionCount)}
    </dl>
    <div aria-live="polite">${renderRequestState(state, walkthrough, () => loader.fetchAnalysis(current))}</div>`;
}

function renderRequestState(state: AnalysisState, walkthrough: Walkthrough, onRequest: () => void) {
  if (typeof state === "object") return nothing;
  if (state === "pending") return html`<p class="note" aria-hidden="true">Counting…</p>`;
  if (state !== "metered") return renderFailure(state, "The exact counts are unknown.", onRequest);
  return canAnalyzeOnServer(walkthrough)
    ? html`<p class="notice"><span>Exact counts need a long search.</span> ${renderButton("Ask the server", onRequest)}</p>`
    : html`<p class="note">Exact counts are out of reach for this board.</p>`;
}

function canAnalyzeOnServer({ request, solution, metric, position }: Walkthrough): boolean {
  if (request && request !== "pending" && !isTransient(request)) return false;
  const isProved = metric === "stm" && solution !== undefined && isOptimal(solution);
  const mayBeProved = metric === "mtm" || request !== undefined;
  return isProved || (mayBeProved && position.board.size.cellCount <= MAX_SEARCHABLE_CELLS);
}
