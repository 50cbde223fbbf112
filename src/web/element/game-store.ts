import { parsePosition } from "../../notation/parse-position.ts";
import { formatBoard } from "../../puzzle/board.ts";
import { Game } from "./game.ts";
import { type GameOptions, matchesPuzzle, PUZZLE_ATTRIBUTES, type Puzzle } from "./options.ts";

/** Release 2.0.0 replaces a record of any other version, so add only optional fields. */
interface SavedGame {
  version: 1;
  start: string;
  goal: string;
  seed: string | null;
  moves: string;
  assisted: boolean;
  elapsedMs?: number;
  standIn?: true;
}

const KEY_ATTRIBUTES = [...PUZZLE_ATTRIBUTES, "image", "remember"] as const;

/** `undefined` if the game is not saved. All days of a daily puzzle share one key. */
export function getStorageKey(options: GameOptions): string | undefined {
  if (options.remember === undefined && options.seed !== "daily") return;
  const pairs = KEY_ATTRIBUTES.map((name) => [name, options[name] ?? ""]);
  return `slidebase:game?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/** One puzzle's record in `localStorage`. Full, blocked or corrupt storage only loses the game. */
export class GameStore {
  readonly #key: string;
  readonly #puzzle: Puzzle;
  /** The record as this store last read or wrote it. */
  #json?: string | null;
  /** Whether that record is a daily game of a later date than `#puzzle`. */
  #isSuperseded = false;

  /** `puzzle` has its daily seed resolved. */
  constructor(key: string, puzzle: Puzzle) {
    this.#key = key;
    this.#puzzle = puzzle;
  }

  get hasRecord(): boolean {
    return Boolean(this.#json);
  }

  /** The saved game, if it is of this puzzle and has changed since the last load or save. */
  loadIfChanged(): Game | undefined {
    try {
      const json = localStorage.getItem(this.#key);
      if (json === this.#json) return;
      this.#json = json;
      this.#isSuperseded = false;
      const saved: SavedGame | null = JSON.parse(json ?? "null");
      if (saved?.version !== 1) return;
      const game = new Game(parsePosition(saved.start, { goal: saved.goal }), saved.seed);
      if (!game.replaceMoves(saved.moves)) return;
      game.assisted = saved.assisted === true;
      game.isStandIn = saved.standIn === true;
      game.stopwatch.reset(Math.max(0, Number(saved.elapsedMs) || 0));
      if (matchesPuzzle(game, this.#puzzle)) return game;
      this.#isSuperseded = (game.seed ?? "") > (this.#puzzle.seed ?? "") && !this.#puzzle.board;
    } catch {
      // There is no usable record.
    }
  }

  /** Call `loadIfChanged` before changing `game`, or another tab's progress is overwritten. */
  save(game: Game): void {
    if (this.#isSuperseded || !matchesPuzzle(game, this.#puzzle)) return;
    const { start, goal, seed, moves, assisted } = game;
    const json = JSON.stringify({
      version: 1,
      start: formatBoard(start),
      goal: goal.text,
      seed,
      moves,
      assisted,
      elapsedMs: game.stopwatch.elapsedMs || undefined,
      standIn: game.isStandIn || undefined,
    } satisfies SavedGame);
    try {
      localStorage.setItem(this.#key, json);
      this.#json = json;
    } catch {
      // The game continues unsaved.
    }
  }
}
