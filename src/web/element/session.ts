import { isSameBoard } from "../../puzzle/board.ts";
import type { Game } from "./game.ts";
import { GameStore, getStorageKey } from "./game-store.ts";
import { type GameOptions, matchesPuzzle, type Puzzle, resolveDailySeed } from "./options.ts";

/** The configured puzzle, the current game, and their agreement with `localStorage`. */
export class GameSession {
  /** The attributes, with a daily seed resolved when the session was created. */
  readonly puzzle: Puzzle;
  game?: Game;
  readonly #store?: GameStore;

  constructor(options: GameOptions, game?: Game) {
    const key = getStorageKey(options);
    this.puzzle = resolveDailySeed(options);
    this.game = game;
    this.#store = key ? new GameStore(key, this.puzzle) : undefined;
  }

  /** Whether a shuffle has replaced the puzzle that `board` or `seed` specifies. */
  get isShuffled(): boolean {
    return this.game !== undefined && !matchesPuzzle(this.game, this.puzzle);
  }

  /** Adopts the saved game if it has changed. Returns the event to fire if the board is affected. */
  load(): "start" | "move" | undefined {
    const { game } = this;
    const saved = !this.isShuffled && this.#store?.loadIfChanged();
    if (!saved) return;
    const isSameStart = game && isSameBoard(game.start, saved.start);
    if (isSameStart && game.moves === saved.moves) {
      game.assisted ||= saved.assisted;
      game.stopwatch.reset(Math.max(game.stopwatch.elapsedMs, saved.stopwatch.elapsedMs));
      return;
    }
    this.game = saved;
    return isSameStart ? "move" : "start";
  }

  save(): void {
    if (this.game) this.#store?.save(this.game);
  }

  /** Saves the elapsed time, without recreating a record that the page has removed. */
  saveElapsedTime(): void {
    if (this.#store?.hasRecord && this.game?.stopwatch.elapsedMs) this.save();
  }
}
