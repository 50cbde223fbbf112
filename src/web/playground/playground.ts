import { html, LitElement, nothing } from "lit";
import type { ApiClient } from "../api-client.ts";
import { SolverClient } from "../solver-client.ts";
import { AnalysisLoader } from "./analysis-loader.ts";
import type { View } from "./form.ts";
import { readHistory, writeHistory } from "./history.ts";
import { ProgressStore } from "./progress-store.ts";
import { PlaygroundState } from "./state.ts";
import { renderAnalysis } from "./views/analysis.ts";
import { renderEditor } from "./views/editor.ts";
import { type MoveFormat, renderMoveList, showCurrentMove } from "./views/move-list.ts";
import { renderSnippets } from "./views/snippets.ts";
import { renderSolution } from "./views/solution.ts";
import { renderResumeButton, renderTabs } from "./views/tabs.ts";
import { renderUnsolvable } from "./views/unsolvable.ts";
import type { Walkthrough } from "./walkthrough.ts";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The solver on the home page. It renders a `PlaygroundState`, and connects it to the browser. */
export class Playground extends LitElement {
  readonly #api: ApiClient;
  readonly #store = new ProgressStore();
  readonly #state: PlaygroundState;
  readonly #analysisLoader: AnalysisLoader;
  #moveFormat: MoveFormat = "tiles and arrows";
  #isAnalysisOpen = false;
  #renderedView?: View;

  constructor(api: ApiClient) {
    super();
    const onChange = () => this.requestUpdate();
    const solver = new SolverClient(api);
    this.#api = api;
    this.#state = new PlaygroundState({ solver, store: this.#store, onChange, writeHistory });
    this.#analysisLoader = new AnalysisLoader(api, onChange);
    this.#openHistoryEntry();
    // A link to a section creates an entry with no state, which keeps the current form.
    addEventListener("popstate", ({ state }) =>
      state ? this.#openHistoryEntry() : this.#state.open(this.#state.form),
    );
    addEventListener("keydown", (event) => this.#handleKey(event));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Shows a new view from its top, and passes on the focus of a control that was removed. */
  protected override update(changed: Map<PropertyKey, unknown>): void {
    const focused = document.activeElement;
    super.update(changed);
    const { view } = this.#state.form;
    if (this.#renderedView && view !== this.#renderedView) scrollTo(0, 0);
    this.#renderedView = view;
    if (focused && !focused.isConnected) {
      this.querySelector<HTMLElement>("[data-default-focus]")?.focus({ preventScroll: true });
    }
    showCurrentMove(this);
  }

  protected override render() {
    const state = this.#state;
    const { form, position, walkthrough } = state;
    return html`
      <section class="solver ${form.view}-view" aria-label="Solver">
        ${renderTabs(state)}${this.#renderView()}
      </section>
      ${form.view === "board" && !form.text ? renderResumeButton(state, this.#store) : nothing}
      ${walkthrough ? this.#renderAnalysis(walkthrough) : nothing}
      ${renderSnippets(this.#api, position, form.metric)}`;
  }

  #renderView() {
    const state = this.#state;
    const { form, position, walkthrough } = state;
    if (form.view !== "solution" || !position) return renderEditor(state);
    if (!walkthrough) return renderUnsolvable(state, position);
    const moveList = renderMoveList(walkthrough, this.#moveFormat, (format) => {
      this.#moveFormat = format;
      this.requestUpdate();
    });
    return renderSolution(state, walkthrough, moveList);
  }

  #renderAnalysis(walkthrough: Walkthrough) {
    const onToggle = ({ newState }: ToggleEvent) => {
      this.#isAnalysisOpen = newState === "open";
      this.requestUpdate();
    };
    return html`<details class="analysis" ?open=${this.#isAnalysisOpen} @toggle=${onToggle}>
      <summary>Analysis of the board shown</summary>
      ${this.#isAnalysisOpen ? renderAnalysis(walkthrough, this.#analysisLoader) : nothing}
    </details>`;
  }

  #openHistoryEntry(): void {
    const { form, sideMoves } = readHistory();
    this.#state.open(form);
    if (sideMoves) this.#state.walkthrough?.slide(sideMoves);
  }

  /** `defaultPrevented` means that the daily puzzle has handled the key. */
  #handleKey(event: KeyboardEvent): void {
    const { walkthrough } = this.#state;
    const delta = STEP_KEYS[event.key];
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!walkthrough || !delta || hasModifier || event.defaultPrevented) return;
    event.preventDefault();
    walkthrough.stepBy(delta);
  }
}
