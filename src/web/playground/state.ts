import { parseGoal } from "../../notation/parse-position.ts";
import { type Board, formatBoard } from "../../puzzle/board.ts";
import { isSolvable, type Position } from "../../puzzle/goal.ts";
import type { Metric } from "../../puzzle/metric.ts";
import { parseSize } from "../../puzzle/size.ts";
import { scrambleLocally } from "../local-queries.ts";
import { type Draft, formatCells, parseDraft } from "./draft.ts";
import { Editor } from "./editor.ts";
import {
  type Form,
  formatForm,
  getPosition,
  getStatedGoal,
  parseForm,
  type View,
  withInferredSize,
  withSize,
} from "./form.ts";
import type { HistoryMode } from "./history.ts";
import { tryParse } from "./try-parse.ts";
import { Walkthrough, type WalkthroughContext } from "./walkthrough.ts";

export interface PlaygroundContext extends WalkthroughContext {
  writeHistory(mode: HistoryMode, form: Form): void;
}

/** One line of separated cells, which has no size of its own. */
const FLAT_LIST = /^[^\n/]*[ ,][^\n/]*$/;

/** The playground's state and commands, with no DOM. */
export class PlaygroundState {
  form: Form = parseForm("");
  /** The form's position, if its board and goal are valid. */
  position?: Position;
  /** Exists while the solution view shows a solvable position. */
  walkthrough?: Walkthrough;
  readonly editor = new Editor({
    getDraft: () => this.draft,
    setText: (text) => this.setText(text),
    onChange: () => this.#context.onChange(),
  });
  readonly #context: PlaygroundContext;

  constructor(context: PlaygroundContext) {
    this.#context = context;
  }

  /** What the editor shows: the goal in the goal view, and otherwise the board. */
  get draft(): Draft {
    const { view, text, goal } = this.form;
    const size = parseSize(this.form.size);
    if (view !== "goal") return parseDraft(text, size);
    const cells = tryParse(() => parseGoal(goal, size).tiles);
    return cells ? { size, cells, isValid: true } : parseDraft(goal, size);
  }

  get canSolve(): boolean {
    return getPosition(withInferredSize(this.form)) !== undefined;
  }

  /** Shows a form from the history or a URL. */
  open(form: Form): void {
    this.#applyForm(form, "replace");
  }

  /** Shows the solution view of a position in a new history entry. */
  openSolution(text: string, goal: string, metric: Metric): void {
    this.#applyForm(withInferredSize({ ...this.form, text, goal, metric, view: "solution" }));
  }

  showView(view: View): void {
    if (view === this.form.view) return;
    this.#applyForm({ ...(view === "solution" ? withInferredSize(this.form) : this.form), view });
  }

  /**
   * A keystroke or a tap. A valid position keeps its history entry, and the drafts that follow it
   * share one. The size can only grow, since a prefix of a board may be a smaller board.
   */
  setText(text: string): void {
    const edited = this.#withText(text);
    const inferred = withInferredSize(edited);
    const isLarger = parseSize(inferred.size).cellCount > parseSize(edited.size).cellCount;
    const form = isLarger && getPosition(inferred) ? inferred : edited;
    const leavesPosition = this.position && formatForm(form) !== formatForm(this.form);
    this.#applyForm(form, leavesPosition ? "push" : "replace");
  }

  /** Replaces the whole text, in a new history entry. A board brings its own size and goal. */
  replaceText(text: string): void {
    const edited = this.#withText(text);
    const form = edited.view === "goal" ? edited : withInferredSize(edited);
    const statedGoal = edited.view === "goal" ? undefined : getStatedGoal(form);
    this.#applyForm({ ...form, goal: statedGoal ?? form.goal });
  }

  /** Keeps a text that can be read at `size`, and otherwise starts an empty board. */
  resize(size: string): void {
    const form = withSize(this.form, size);
    const { isValid, error } = parseDraft(form.text, parseSize(size));
    const keepsText = isValid || (FLAT_LIST.test(form.text) && !(this.position && error));
    this.#applyForm({ ...form, text: keepsText ? form.text : "" });
  }

  /** Enters a random solvable board. An incomplete goal is replaced by the default. */
  shuffle(): void {
    const { size, goal } = this.form;
    const scramble = tryParse(() => scrambleLocally({ size, goal }));
    const { cells } = scramble ?? scrambleLocally({ size }) ?? { cells: [] };
    const text = formatCells(cells, parseSize(size));
    this.#applyForm({ ...this.form, text, goal: scramble ? goal : "last" });
  }

  setBoard(board: Board): void {
    this.openSolution(formatBoard(board), this.form.goal, this.form.metric);
  }

  setGoal(goal: string): void {
    this.#applyForm({ ...this.form, goal });
  }

  /** Part-way through a solution, it solves from the current board, which the user's puzzle has. */
  setMetric(metric: Metric): void {
    const { walkthrough, form } = this;
    const text = walkthrough?.isInProgress ? formatBoard(walkthrough.current.board) : form.text;
    this.openSolution(text, form.goal, metric);
  }

  #withText(text: string): Form {
    return { ...this.form, [this.form.view === "goal" ? "goal" : "text"]: text };
  }

  #applyForm(form: Form, mode: HistoryMode = "push"): void {
    const previous = this.form;
    const position = getPosition(form);
    this.position = position;
    this.form = form.view === "solution" && !position ? { ...form, view: "board" } : form;
    this.editor.clearSelection();
    const isSolving = position && form.view === "solution" && isSolvable(position);
    if (!isSolving || formatForm(form) !== formatForm(previous)) {
      this.walkthrough?.close();
      this.walkthrough = undefined;
    }
    if (isSolving) this.walkthrough ??= new Walkthrough(position, form.metric, this.#context);
    // An empty editor has nothing for Back to restore.
    const wasEmpty =
      previous.text === "" && previous.goal === "last" && previous.view === form.view;
    this.#context.writeHistory(wasEmpty ? "replace" : mode, this.form);
    this.#context.onChange();
  }
}
