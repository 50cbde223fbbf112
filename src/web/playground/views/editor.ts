import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { pluralize } from "../../../puzzle/error.ts";
import { GOAL_NAMES, type GoalName, isSolvable } from "../../../puzzle/goal.ts";
import { MAX_SIDE } from "../../../puzzle/size.ts";
import type { Draft } from "../draft.ts";
import type { PlaygroundState } from "../state.ts";
import { getInputValue, renderButton, renderSelect } from "./controls.ts";
import { renderCellGrid, renderKeypad } from "./editor-grid.ts";

export const GOAL_LABELS: Record<GoalName, string> = {
  last: "Gap last",
  first: "Gap first",
  spiral: "Spiral",
};

const SIDE_LENGTHS = Array.from({ length: MAX_SIDE - 1 }, (_, index) => String(index + 2));

/** The board view and the goal view, which differ only in their first row. */
export function renderEditor(state: PlaygroundState) {
  const { draft, editor, form, canSolve } = state;
  const isGoal = form.view === "goal";
  const text = isGoal ? form.goal : form.text;
  const onInput = (event: InputEvent) => {
    const isPasted = event.inputType === "insertFromPaste" || (event.data?.length ?? 0) > 1;
    if (isPasted && !event.isComposing) state.replaceText(getInputValue(event));
    else state.setText(getInputValue(event));
  };
  return html`
    <div class="lead">
      <h2 class="visually-hidden">${isGoal ? "Enter the goal" : "Enter your puzzle"}</h2>
      <div class="toolbar">${isGoal ? renderGoalPresets(state) : renderSizeSelects(state)}</div>
    </div>
    <div class="stage">${renderCellGrid(draft, editor, isGoal ? "Goal" : "Board")}</div>
    <div class="controls">
      <p class="prompt" role="status" tabindex="-1" data-default-focus>${draft.error ? nothing : describeNextAction(state, draft)}</p>
      <p class="error" role="alert">${draft.error ?? nothing}</p>
      ${renderKeypad(draft, editor)}
    </div>
    <div class="submit ${canSolve && editor.activeCell === undefined ? "ready" : ""}">
      ${renderButton("Clear", text !== "" && (() => state.replaceText("")))}
      ${renderButton("Solve", canSolve && (() => state.showView("solution")), { className: "primary large" })}
    </div>
    <div class="panel">
      <label>Or type or paste the ${isGoal ? "goal" : "board"}, with x for the gap
        <textarea spellcheck="false" autocapitalize="off" autocomplete="off" rows="3"
          aria-invalid=${Boolean(draft.error)} .value=${live(text)} @input=${onInput}></textarea>
      </label>
      ${isGoal ? nothing : renderButton("Shuffle", () => state.shuffle())}
    </div>`;
}

function renderSizeSelects(state: PlaygroundState) {
  const [rows, columns] = state.form.size.split("x");
  const setRows = (count: string) => state.resize(`${count}x${columns}`);
  const setColumns = (count: string) => state.resize(`${rows}x${count}`);
  return html`
    ${renderSelect("Rows", SIDE_LENGTHS, rows, setRows, (count) => `${count} rows`)}
    ${renderSelect("Columns", SIDE_LENGTHS, columns, setColumns, (count) => `${count} columns`)}`;
}

function renderGoalPresets(state: PlaygroundState) {
  return GOAL_NAMES.map(
    (name) => html`<button type="button" aria-pressed=${state.form.goal.trim() === name}
      @click=${() => state.setGoal(name)}>${GOAL_LABELS[name]}</button>`,
  );
}

function describeNextAction({ editor, form, position }: PlaygroundState, draft: Draft): string {
  const { activeCell } = editor;
  if (activeCell !== undefined && draft.cells[activeCell] !== undefined) {
    return "Tap a number, or a cell to swap.";
  }
  if (!draft.isValid) {
    const emptyCount = draft.cells.filter((tile) => tile === undefined).length;
    if (emptyCount === draft.cells.length) return "Tap your puzzle's numbers, row by row.";
    return emptyCount > 0 ? `${pluralize(emptyCount, "cell")} to go.` : "Keep typing.";
  }
  if (form.view === "goal") return "This is how the puzzle should end.";
  if (!position) return "The goal is not complete yet.";
  return isSolvable(position)
    ? "Ready. Tap two cells to swap them."
    : "No solution. Check each tile.";
}
