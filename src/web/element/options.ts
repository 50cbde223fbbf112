import { ApiClient } from "../api-client.ts";
import { SolverClient } from "../solver-client.ts";

/** The attributes that identify the puzzle. A change to any of them starts a new game. */
export const PUZZLE_ATTRIBUTES = ["board", "size", "distance", "seed", "goal"] as const;

export type Puzzle = { readonly [Name in (typeof PUZZLE_ATTRIBUTES)[number]]?: string };

/** An element's attributes. An empty one is `undefined`, except for `remember`. */
export interface GameOptions extends Puzzle {
  readonly image?: string;
  readonly remember?: string;
  readonly api?: string;
}

export const isSamePuzzle = (a: Puzzle, b: Puzzle): boolean =>
  PUZZLE_ATTRIBUTES.every((name) => a[name] === b[name]);

/** Replaces `seed="daily"` with the current UTC date. */
export const resolveDailySeed = (puzzle: Puzzle): Puzzle =>
  puzzle.seed === "daily" ? { ...puzzle, seed: new Date().toISOString().slice(0, 10) } : puzzle;

/** False for a shuffle or another day's game, if `board` or `seed` specifies the puzzle. */
export const matchesPuzzle = (game: { seed: string | null }, { board, seed }: Puzzle): boolean =>
  board ? game.seed === null : !seed || game.seed === seed;

/** After this long, the local fallback is used. */
const API_TIMEOUT_MS = 3000;

export const createSolverClient = ({ api = "none" }: GameOptions): SolverClient =>
  new SolverClient(api === "none" ? undefined : new ApiClient(api, API_TIMEOUT_MS));
