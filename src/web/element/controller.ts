import type { MessageKey } from "../messages.ts";
import { Playback } from "../playback.ts";
import { isOptimal } from "../solution.ts";
import { createGame } from "./create-game.ts";
import { createPuzzleEvent, type PuzzleEvent, type PuzzleEventMap } from "./events.ts";
import type { Game } from "./game.ts";
import { getStorageKey } from "./game-store.ts";
import { createSolverClient, type GameOptions, isSamePuzzle, type Puzzle } from "./options.ts";
import { GameSession } from "./session.ts";

export type Command = "open" | "shuffle" | "hint" | "solve";

/**
 * The element's state and commands, with no DOM. Each command first adopts the progress of other
 * tabs, and aborts the previous command, so that no late result overwrites a newer change.
 */
export class GameController {
  session = new GameSession({});
  /** The last command, until the player moves or pauses. */
  command?: Command;
  /** Whether `command` is waiting for a solution or a scramble. */
  isWaiting = false;
  /** Why the last command failed. */
  error?: { key: MessageKey; detail?: string };
  readonly #onChange: (event?: PuzzleEvent) => void;
  readonly #playback = new Playback({
    advance: () => this.#playPlannedMove(),
    getIntervalMs: () => ((this.game?.plan?.moves.length ?? 0) > 100 ? 60 : 300),
  });
  #options?: GameOptions;
  #solver = createSolverClient({});
  #abortController = new AbortController();
  #pendingMoves?: string;
  #isVisible = true;

  constructor(onChange: (event?: PuzzleEvent) => void) {
    this.#onChange = onChange;
  }

  get game(): Game | undefined {
    return this.session.game;
  }

  /** Applies the attributes, and `moves` if the page has set that property. */
  configure(options: GameOptions, moves?: string): void {
    const previous = this.#options;
    const [previousKey, key] = [previous ?? {}, options].map(getStorageKey);
    const isNewPuzzle = !previous || !isSamePuzzle(previous, options);
    this.#options = options;
    this.#solver = createSolverClient(options);
    if (isNewPuzzle || moves !== undefined) this.#pendingMoves = moves;
    if (isNewPuzzle || (key !== previousKey && (!this.game || (key && previousKey)))) {
      this.openPuzzle();
      return;
    }
    // Turning `remember` on or off keeps the game, unless there is a saved one.
    if (key !== previousKey) this.session = new GameSession(options, this.game);
    if (this.game && (key !== previousKey || moves !== undefined)) {
      this.synchronize();
      this.#beginCommand();
      this.#applyPendingMoves();
      this.#commit();
    }
  }

  /** Restores the saved game of the configured puzzle, or starts a new one. */
  openPuzzle(): void {
    this.synchronize();
    this.session.saveElapsedTime();
    this.session = new GameSession(this.#options ?? {});
    this.session.load();
    this.#startGame("open", this.session.puzzle, this.game);
  }

  shuffle(): void {
    this.synchronize();
    this.session.saveElapsedTime();
    const { game } = this;
    const { size, goal, distance } = this.session.puzzle;
    const shape = game ? { size: game.goal.size.name, goal: game.goal.text } : { size, goal };
    this.#startGame("shuffle", { ...shape, distance });
  }

  /** Ignores `moves` if they were chosen on a board that another tab has since changed. */
  slide(moves: string): void {
    if (this.synchronize() || !this.game?.canMove(moves[0])) return;
    this.#beginCommand();
    for (const move of moves) if (this.game.canMove(move)) this.#applyMove(this.game, move);
  }

  /** Undoes the last move, or for `reset` all moves and the elapsed time. */
  revert(command: "undo" | "reset"): void {
    const { game } = this;
    if (this.synchronize() || !game?.moves) return;
    this.#beginCommand();
    game.truncateMoves(command === "undo" ? game.moves.length - 1 : 0);
    if (command === "reset") game.stopwatch.reset();
    this.#commit("move");
  }

  /** Finds a plan if there is none, and for `solve` plays it. */
  async assist(command: "hint" | "solve"): Promise<void> {
    this.synchronize();
    const { game } = this;
    if (!game?.canAssist) return;
    if (command === "solve" && this.#playback.isPlaying) return;
    if (this.isWaiting && (this.command === "hint" || this.command === "solve")) {
      // The pending request serves this command too.
      this.command = command;
      this.#onChange();
      return;
    }
    const signal = this.#beginCommand(command);
    if (!game.plan) {
      const position = { board: game.board, goal: game.goal };
      const outcome = await this.#waitFor(this.#solver.solve(position, { signal }), signal);
      if (!outcome || signal.aborted) return;
      game.setPlan(outcome.solution);
    }
    game.assisted = true;
    this.#commit();
    if (this.command === "solve") this.#playback.play();
  }

  pause(): void {
    if (this.command !== "solve" || this.game?.isSolved) return;
    this.#beginCommand();
    this.#onChange();
  }

  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.synchronize();
    if (!isVisible) this.session.saveElapsedTime();
  }

  /** Adopts another tab's progress. Returns whether the board changed. */
  synchronize(): boolean {
    const eventType = this.session.load();
    this.game?.updateStopwatch(this.#isVisible);
    if (!eventType) return false;
    this.#beginCommand();
    this.#onChange(createPuzzleEvent(eventType, this.game as Game));
    return true;
  }

  #beginCommand(command?: Command): AbortSignal {
    this.#playback.pause();
    this.#abortController.abort();
    this.#abortController = new AbortController();
    this.command = command;
    this.isWaiting = false;
    this.error = undefined;
    return this.#abortController.signal;
  }

  async #waitFor<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
    this.isWaiting = true;
    this.#onChange();
    const value = await promise;
    this.synchronize();
    if (!signal.aborted) this.isWaiting = false;
    return value;
  }

  async #startGame(command: Command, puzzle: Puzzle, saved?: Game): Promise<void> {
    const signal = this.#beginCommand(command);
    try {
      const created = saved ?? createGame(puzzle, this.#solver, signal);
      const game = created instanceof Promise ? await this.#waitFor(created, signal) : created;
      if (signal.aborted) return;
      if (game) {
        this.session.game = game;
        this.#applyPendingMoves();
        this.#commit("start");
        return;
      }
      this.error = { key: "badDistance" };
    } catch (error) {
      this.error = { key: "badPuzzle", detail: (error as Error).message };
    }
    this.command = undefined;
    this.#onChange();
  }

  #applyPendingMoves(): void {
    const moves = this.#pendingMoves;
    this.#pendingMoves = undefined;
    if (moves !== undefined && !this.game?.replaceMoves(moves)) this.error = { key: "badMoves" };
    if (moves === "") this.game?.stopwatch.reset();
  }

  #playPlannedMove(): boolean {
    const { game } = this;
    if (this.synchronize() || !game?.plan?.moves) return false;
    this.#applyMove(game, game.plan.moves[0]);
    return !game.isSolved;
  }

  #applyMove(game: Game, move: string): void {
    game.applyMove(move);
    this.#commit("move");
    if (game.isSolved) this.#finishGame(game);
  }

  async #finishGame(game: Game): Promise<void> {
    this.#commit("solved");
    if (game.optimalLength !== undefined || game.assisted) return;
    const outcome = await this.#solver.solve({ board: game.start, goal: game.goal });
    if (outcome && isOptimal(outcome.solution)) game.optimalLength = outcome.solution.moves.length;
    this.#onChange();
  }

  #commit(eventType?: keyof PuzzleEventMap): void {
    const { game } = this;
    game?.updateStopwatch(this.#isVisible);
    this.session.save();
    this.#onChange(game && eventType && createPuzzleEvent(eventType, game));
  }
}
