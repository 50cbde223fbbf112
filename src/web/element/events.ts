import { formatBoard } from "../../puzzle/board.ts";
import type { Game } from "./game.ts";

export interface PuzzleEventDetail {
  /** The board after the change, in canonical format. */
  position: string;
  /** The moves played so far. */
  moves: string;
  /** Whether Hint or Solve was used. */
  assisted: boolean;
  /** The initial board. */
  start: string;
  /** The scramble's seed, or `null` for a given board. */
  seed: string | null;
  /** Milliseconds played since the first move, excluding the time that the page was hidden. */
  elapsedMs: number;
}

export type PuzzleEvent = CustomEvent<PuzzleEventDetail>;

export interface PuzzleEventMap {
  start: PuzzleEvent;
  move: PuzzleEvent;
  solved: PuzzleEvent;
}

export function createPuzzleEvent(type: keyof PuzzleEventMap, game: Game): PuzzleEvent {
  const { moves, assisted, seed } = game;
  const [position, start] = [game.board, game.start].map(formatBoard);
  const detail = { position, moves, assisted, start, seed, elapsedMs: game.stopwatch.elapsedMs };
  return new CustomEvent(type, { detail, bubbles: true, composed: true });
}
