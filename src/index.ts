// The entry `slidebase`. Every function throws `SlidebaseError` on invalid input.

import type {
  AnalyzeOptions,
  BoardOptions,
  DrawOptions,
  DrawSolutionOptions,
  GoalOptions,
  MoveOptions,
  ScrambleOptions,
  SizeOptions,
  SolveOptions,
  VerifyOptions,
} from "./library/options.ts";
import {
  LIBRARY_CACHE,
  listOptionNames,
  startAnalyze,
  startDrawSolution,
  startScramble,
  startSolve,
  startVerify,
} from "./library/tasks.ts";
import { type BoardInput, parseBoard } from "./notation/parse-board.ts";
import type { MovesInput } from "./notation/parse-moves.ts";
import { parsePosition } from "./notation/parse-position.ts";
import { inspectAfterMoves, inspectPosition } from "./queries/inspect.ts";
import { runRank, runUnrank } from "./queries/rank.ts";
import type {
  Analysis,
  BoardState,
  Ranked,
  Scramble,
  SolveAnswer,
  Verdict,
} from "./queries/results.ts";
import { parseSettings, QUERY_PARAMETERS, type Settings } from "./queries/settings.ts";
import { lookupSolution } from "./queries/solve.ts";
import { renderBoardSvg } from "./render/svg.ts";
import { runSync } from "./util/task.ts";

export type * from "./library/options.ts";
export {
  type ErrorCode,
  type FailureReason,
  type RejectionReason,
  SlidebaseError,
} from "./puzzle/error.ts";
export type { GoalName } from "./puzzle/goal.ts";
export type { Metric } from "./puzzle/metric.ts";
export type { Direction, Notation } from "./puzzle/moves.ts";
export type * from "./queries/results.ts";
export type { Theme } from "./render/svg.ts";
export type { PatternSet } from "./tables/patterns/sets.ts";
export type { Progress } from "./util/task.ts";
export type { BoardInput, MovesInput };

const DEFAULT_SETTINGS: Settings = {};

/**
 * Solves a board.
 *
 * @param board A board in any supported format.
 * @param options The goal, the metric, the output format and the search's limits.
 * @returns By default the lexicographically smallest optimal solution, or why there is none.
 * @throws {SlidebaseError} `too-hard`, if an optimal search exceeds the budget.
 * @example
 * const result = solve("23415x768");
 * if (result.solvable) console.log(result.moves); // dlurullddrurdllurdr
 */
export function solve(board: BoardInput, options?: SolveOptions): SolveAnswer {
  const settings = options ? parseSettings(options, listOptionNames("solve")) : DEFAULT_SETTINGS;
  const position = parsePosition(board, settings);
  return (
    lookupSolution(position, settings, LIBRARY_CACHE) ??
    runSync(startSolve(position, settings), settings.onProgress)
  );
}

/**
 * Finds all optimal solutions of a board.
 *
 * @param board A board in any supported format.
 * @param options The goal, how many solutions to list, and the search's limits.
 * @returns The distance, the distance after each legal move, the solutions and the heuristics.
 * @throws {SlidebaseError} `too-hard`, if the search exceeds the budget.
 * @example
 * analyze("8672543x1").solutionCount; // 40
 */
export const analyze = (board: BoardInput, options: AnalyzeOptions = {}): Analysis =>
  runSync(startAnalyze(board, options), options?.onProgress);

/**
 * Checks a solution, or a claim that there is none.
 *
 * @param board A board in any supported format.
 * @param moves Letters, words, tile numbers, or a solver's whole output.
 * @param options The goal, the metric, the conventions of `moves` and the search's limits.
 * @returns Whether the moves are legal, correct and optimal.
 * @example
 * verify("12x453786", "Down, Down").optimal; // true
 */
export const verify = (
  board: BoardInput,
  moves: MovesInput,
  options: VerifyOptions = {},
): Verdict => runSync(startVerify(board, moves, options), options?.onProgress);

/**
 * Generates a solvable board.
 *
 * @param options The size (3x3 by default), the goal, an exact distance and a seed.
 * @returns The board, with the seed that reproduces it.
 * @example
 * scramble({ distance: 20, seed: "2027-01-02" }).board; // "43812567x"
 */
export const scramble = (options: ScrambleOptions = {}): Scramble =>
  runSync(startScramble(options), options?.onProgress);

/**
 * Describes a board, with no search and no table.
 *
 * @param board A board in any supported format.
 * @param options The goal.
 * @returns The cells, the legal moves, the heuristics, and whether it is solved and solvable.
 * @example
 * inspectBoard("12x453786").legalMoves; // [{ move: "d", tile: 3 }, { move: "l", tile: 2 }]
 */
export function inspectBoard(board: BoardInput, options: GoalOptions = {}): BoardState {
  return inspectPosition(parsePosition(board, parseSettings(options, ["goal", "size", "blank"])));
}

/**
 * Applies moves to a board, with no search and no table.
 *
 * @param board A board in any supported format.
 * @param moves Letters, words or tile numbers.
 * @param options The goal, and the conventions of `moves`.
 * @returns The state of the resulting board, as from `inspectBoard`.
 * @throws {SlidebaseError} `bad-moves`, if a move is illegal.
 * @example
 * applyMoves("12x453786", [3, 6]).solved; // true
 */
export function applyMoves(
  board: BoardInput,
  moves: MovesInput,
  options: MoveOptions = {},
): BoardState {
  const settings = parseSettings(options, ["goal", "size", "blank", "direction", "notation"]);
  return inspectAfterMoves(parsePosition(board, settings), moves, settings);
}

/**
 * Computes a board's Cantor rank.
 *
 * @param board A board of up to 18 cells.
 * @param options The size of a flat list, and the number that stands for the blank.
 * @returns The board, its size and its rank.
 * @example
 * rank("23415x768").rank; // 46100
 */
export function rank(board: BoardInput, options: BoardOptions = {}): Ranked {
  return runRank(parseBoard(board, parseSettings(options, QUERY_PARAMETERS.rank)));
}

/**
 * Finds the board that has a Cantor rank.
 *
 * @param rank An integer from 0 to the number of permutations, exclusive.
 * @param options The size, 3x3 by default.
 * @returns The board, its size and its rank.
 * @example
 * unrank(46100).board; // "23415x768"
 */
export function unrank(rank: number, options: SizeOptions = {}): Ranked {
  return runUnrank(rank, parseSettings(options, QUERY_PARAMETERS.unrank));
}

/**
 * Draws a board.
 *
 * @param board A board in any supported format.
 * @param options The goal and the theme.
 * @returns An SVG document, in which the tiles in their goal positions are marked.
 * @example
 * writeFileSync("handout.svg", drawBoard("23415x768", { theme: "print" }));
 */
export function drawBoard(board: BoardInput, options: DrawOptions = {}): string {
  const settings = parseSettings(options, QUERY_PARAMETERS.draw);
  return renderBoardSvg(parsePosition(board, settings), settings.theme);
}

/**
 * Solves a board, and draws the solution.
 *
 * @param board A board in any supported format.
 * @param options Those of `solve`, where `optimal` is `"try"` by default, and the theme.
 * @returns An SVG document that plays the solution in a loop.
 * @example
 * writeFileSync("solution.svg", drawSolution("23415x768"));
 */
export const drawSolution = (board: BoardInput, options: DrawSolutionOptions = {}): string =>
  runSync(startDrawSolution(board, options), options?.onProgress);
