import { html } from "lit";
import { GOAL_NAMES, isSolvable, NAMED_GOALS, type Position } from "../../../puzzle/goal.ts";
import { describeParity, swapLastTiles } from "../../../puzzle/parity.ts";
import type { PlaygroundState } from "../state.ts";
import { renderButton } from "./controls.ts";
import { GOAL_LABELS } from "./editor.ts";
import { renderStage } from "./stage.ts";

export function renderUnsolvable(state: PlaygroundState, position: Position) {
  const { board, goal } = position;
  const renderGoalButton = (name: (typeof GOAL_NAMES)[number]) =>
    renderButton(`Use the goal “${GOAL_LABELS[name]}”`, () => state.setGoal(name));
  const reachableGoals = GOAL_NAMES.filter((name) =>
    isSolvable({ board, goal: NAMED_GOALS[name](board.size) }),
  );
  return html`
    <div class="lead headline" role="status">
      <h2 tabindex="-1" data-default-focus>Check your entry</h2>
    </div>
    ${renderStage(position)}
    <div class="controls">
      <p class="prompt">No moves can solve this board. Often two numbers were mixed up.</p>
      ${renderButton("Edit the board", () => state.showView("board"), { className: "primary large" })}
    </div>
    <div class="panel">
      <p class="note">If it matches your puzzle, the puzzle has another goal, or two of its tiles
        have to be taken out and swapped.</p>
      ${reachableGoals.map(renderGoalButton)}
      ${renderButton("Swap the last two tiles", () => state.setBoard(swapLastTiles(board)))}
      <details>
        <summary>Why it cannot be solved</summary>
        <p class="note">An inversion is a pair of tiles in which the higher comes first.
          ${describeParity(board, goal)}</p>
      </details>
    </div>`;
}
