import { html, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { formatBoard } from "../../puzzle/board.ts";
import { createArrowKeyListener } from "../board/input.ts";
import { boardStyles } from "../board/styles.ts";
import { renderBoard } from "../board/view.ts";
import { createTranslator, type Messages } from "../messages.ts";
import { GameController } from "./controller.ts";
import { EventQueue } from "./event-queue.ts";
import { ImageLoader } from "./image-loader.ts";
import { getLanguage } from "./language.ts";
import { type GameOptions, PUZZLE_ATTRIBUTES } from "./options.ts";
import { panelStyles, renderPanel } from "./panel.ts";
import { formatAlert, formatStatus } from "./status.ts";

/** A playable sliding puzzle with hints. It renders the state of a `GameController`. */
export class SlidingPuzzle extends LitElement {
  static override styles = [boardStyles, panelStyles];

  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(
      [...PUZZLE_ATTRIBUTES, "image", "controls", "remember", "api"].map((name) => [name, {}]),
    ),
    numbers: { type: Boolean },
    messages: { type: Object },
    // Listed so that Lit applies a value that was set before the element was defined.
    moves: { attribute: false, noAccessor: true },
  };

  /** The `api` of an element that has none. */
  static defaultApi = "none";

  /** The board, in any format. Without it, a scramble. */
  declare board?: string | null;
  /** Rows by columns, such as `"2x4"`; `4` is 4x4. */
  declare size?: string | number | null;
  /** The optimal solution length of a scramble. */
  declare distance?: string | number | null;
  /** Makes the scramble reproducible. `"daily"` is the current UTC date. */
  declare seed?: string | null;
  /** A goal's name, or a board. */
  declare goal?: string | null;
  /** The URL of an image to cut into tiles. */
  declare image?: string | null;
  /** Whether to show the numbers over the image. */
  declare numbers?: boolean;
  /** The buttons to show, of `hint solve undo reset shuffle`. */
  declare controls?: string | null;
  /** Saves the game across reloads. A name distinguishes otherwise identical elements. */
  declare remember?: string | boolean | null;
  /** The URL of a slidebase Worker for metered search, or `"none"`. */
  declare api?: string | null;
  /** Overrides any text that a player sees or hears. */
  declare messages?: Messages | null;

  readonly #controller: GameController = new GameController((event) => {
    if (event) this.#events.enqueue(event);
    this.requestUpdate();
  });
  readonly #events = new EventQueue(this, () => this.#getGame()?.isSolved);
  readonly #imageLoader = new ImageLoader(() => this.requestUpdate());
  readonly #synchronize = () => this.#controller.setVisible(this.isConnected && !document.hidden);
  #pendingMoves?: string;

  /** The current board in canonical format, or "" while there is none. */
  get position(): string {
    const game = this.#getGame();
    return game ? formatBoard(game.board) : "";
  }

  /** The moves played so far. Setting it restores a game, and fires no event. */
  get moves(): string {
    return this.#getGame()?.moves ?? this.#pendingMoves ?? "";
  }

  set moves(moves: string) {
    this.#pendingMoves = String(moves ?? "");
    this.requestUpdate();
  }

  /** Milliseconds played since the first move, excluding the time that the page was hidden. */
  get elapsedMs(): number {
    return this.#getGame()?.stopwatch.elapsedMs ?? 0;
  }

  /**
   * Highlights the next tile, like the Hint button.
   * @returns A promise that resolves when the request is handled or superseded.
   * @example await puzzle.showHint();
   */
  showHint(): Promise<void> {
    return this.#configure().assist("hint");
  }

  /**
   * Plays a solution from the current board, like the Solve button.
   * @returns A promise that resolves when the request is handled. `solved` marks the end.
   * @example puzzle.playSolution();
   */
  playSolution(): Promise<void> {
    return this.#configure().assist("solve");
  }

  /**
   * Stops `playSolution`, like the Pause button.
   * @example puzzle.pauseSolution();
   */
  pauseSolution(): void {
    this.#configure().pause();
  }

  /**
   * Undoes the last move, if any, and fires `move`.
   * @example puzzle.undoMove();
   */
  undoMove(): void {
    this.#configure().revert("undo");
  }

  /**
   * Undoes all moves, if any, sets `elapsedMs` to 0, and fires `move`.
   * @example puzzle.resetGame();
   */
  resetGame(): void {
    this.#configure().revert("reset");
  }

  /**
   * Starts a random puzzle with the same size, goal and `distance`, and fires `start`.
   * @example puzzle.shuffleBoard();
   */
  shuffleBoard(): void {
    this.#configure().shuffle();
  }

  /**
   * After a shuffle, returns to the puzzle that `board` or `seed` specifies, and fires `start`.
   * @example puzzle.restorePuzzle();
   */
  restorePuzzle(): void {
    if (this.#configure().session.isShuffled) this.#controller.openPuzzle();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.#synchronize);
    document.addEventListener("visibilitychange", this.#synchronize);
    this.#synchronize();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.#synchronize);
    document.removeEventListener("visibilitychange", this.#synchronize);
    this.#controller.pause();
    this.#synchronize();
  }

  protected override willUpdate(): void {
    this.#configure();
  }

  protected override render(): TemplateResult {
    const controller = this.#controller;
    const { game, command } = controller;
    const { numbers } = this;
    const translate = createTranslator(this.messages, getLanguage(this));
    const imageUrl = this.image || undefined;
    const imageState = this.#imageLoader.getState(imageUrl);
    const image = imageState === "load" ? imageUrl : undefined;
    const hint = command === "hint" ? game?.plan?.moves[0] : undefined;
    const onSlide = (moves: string) => controller.slide(moves);
    const board = game && renderBoard(game, { hint, image, numbers, translate, onSlide });
    const imageAlert = imageState === "error" ? translate("badImage") : undefined;
    const panel = renderPanel(controller, {
      controls: this.controls ?? "all",
      status: formatStatus(controller, translate, !image || Boolean(numbers)),
      alert: formatAlert(controller, translate) ?? imageAlert,
      translate,
    });
    return html`<div @keydown=${createArrowKeyListener(onSlide)}>${board}${panel}</div>`;
  }

  protected override updated(): void {
    this.#events.flush();
  }

  /** Lit batches property changes, but a getter must reflect them at once. */
  #getGame() {
    return (this.hasUpdated ? this.#configure() : this.#controller).game;
  }

  #configure(): GameController {
    const { remember } = this;
    const options: GameOptions = {
      ...Object.fromEntries(
        PUZZLE_ATTRIBUTES.map((name) => [name, String(this[name] ?? "") || undefined]),
      ),
      image: this.image ?? undefined,
      remember: typeof remember === "string" ? remember : remember ? "" : undefined,
      api: this.api || SlidingPuzzle.defaultApi,
    };
    this.#controller.configure(options, this.#pendingMoves);
    this.#pendingMoves = undefined;
    return this.#controller;
  }
}
