// The entry `slidebase/promises`: the calls of `slidebase` that may search, with the same results
// and errors. They run in time slices on the calling thread, and may overlap.

import type {
  AnalyzeOptions,
  DrawSolutionOptions,
  ScrambleOptions,
  SearchOptions,
  SolveOptions,
  VerifyOptions,
} from "./library/options.ts";
import {
  listOptionNames,
  startAnalyze,
  startDrawSolution,
  startScramble,
  startSolve,
  startVerify,
} from "./library/tasks.ts";
import type { BoardInput } from "./notation/parse-board.ts";
import type { MovesInput } from "./notation/parse-moves.ts";
import { parsePosition } from "./notation/parse-position.ts";
import { SlidebaseError } from "./puzzle/error.ts";
import type { Analysis, Scramble, SolveAnswer, Verdict } from "./queries/results.ts";
import { parseSettings } from "./queries/settings.ts";
import { type AbortSignalLike, runInSlices } from "./util/event-loop.ts";
import type { Task } from "./util/task.ts";

export { SlidebaseError };

export interface AbortOptions {
  /** An `AbortSignal`. Once it is aborted, the call rejects with its reason. */
  signal?: AbortSignalLike;
}

/** Runs the task that `start` creates from the options other than `signal`. */
async function runCall<Result>(
  options: (SearchOptions & AbortOptions) | undefined,
  start: (options: object) => Task<Result>,
): Promise<Result> {
  const { signal, ...otherOptions } = options ?? {};
  if (signal && typeof signal.throwIfAborted !== "function") {
    throw new SlidebaseError("bad-parameter", "signal must be an AbortSignal.");
  }
  return await runInSlices(start(otherOptions), signal, otherOptions.onProgress);
}

/**
 * Solves a board without blocking the event loop.
 *
 * @param board A board in any supported format.
 * @param options Those of the synchronous `solve`, and `signal`.
 * @returns The result of the synchronous `solve`.
 * @example
 * const result = await solve(board, { optimal: "try", signal: AbortSignal.timeout(5000) });
 */
export function solve(
  board: BoardInput,
  options?: SolveOptions & AbortOptions,
): Promise<SolveAnswer> {
  return runCall(options, (solveOptions) => {
    const settings = parseSettings(solveOptions, listOptionNames("solve"));
    return startSolve(parsePosition(board, settings), settings);
  });
}

/**
 * Finds all optimal solutions of a board without blocking the event loop.
 *
 * @param board A board in any supported format.
 * @param options Those of the synchronous `analyze`, and `signal`.
 * @returns The result of the synchronous `analyze`.
 * @example
 * const { solutionCount } = await analyze("8672543x1"); // 40
 */
export function analyze(
  board: BoardInput,
  options?: AnalyzeOptions & AbortOptions,
): Promise<Analysis> {
  return runCall(options, (analyzeOptions) => startAnalyze(board, analyzeOptions));
}

/**
 * Checks a solution without blocking the event loop.
 *
 * @param board A board in any supported format.
 * @param moves Letters, words, tile numbers, or a solver's whole output.
 * @param options Those of the synchronous `verify`, and `signal`.
 * @returns The result of the synchronous `verify`.
 * @example
 * const { optimal } = await verify("12x453786", "dd"); // true
 */
export function verify(
  board: BoardInput,
  moves: MovesInput,
  options?: VerifyOptions & AbortOptions,
): Promise<Verdict> {
  return runCall(options, (verifyOptions) => startVerify(board, moves, verifyOptions));
}

/**
 * Generates a solvable board without blocking the event loop.
 *
 * @param options Those of the synchronous `scramble`, and `signal`.
 * @returns The result of the synchronous `scramble`.
 * @example
 * const { board } = await scramble({ size: 4, distance: 50 });
 */
export function scramble(options?: ScrambleOptions & AbortOptions): Promise<Scramble> {
  return runCall(options, startScramble);
}

/**
 * Solves a board and draws the solution, without blocking the event loop.
 *
 * @param board A board in any supported format.
 * @param options Those of the synchronous `drawSolution`, and `signal`.
 * @returns An SVG document that plays the solution in a loop.
 * @example
 * figure.innerHTML = await drawSolution(board);
 */
export function drawSolution(
  board: BoardInput,
  options?: DrawSolutionOptions & AbortOptions,
): Promise<string> {
  return runCall(options, (drawOptions) => startDrawSolution(board, drawOptions));
}
