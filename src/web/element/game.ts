import { type Board, isSameBoard } from "../../puzzle/board.ts";
import { type Goal, isSolvable, type Position } from "../../puzzle/goal.ts";
import { applyMoves } from "../../puzzle/moves.ts";
import { getInverseMove, isLegalSequence, isOptimal, type Solution } from "../solution.ts";
import { advancePlan, type Plan } from "./plan.ts";
import { Stopwatch } from "./stopwatch.ts";

/** One puzzle and a player's progress on it. */
export class Game implements Position {
  readonly start: Board;
  readonly goal: Goal;
  /** The scramble's seed, or `null` for a given board. */
  readonly seed: string | null;
  readonly stopwatch = new Stopwatch();
  /** Whether Hint or Solve was used. */
  assisted = false;
  /** Whether `start` replaces a scramble that the API did not provide. */
  isStandIn = false;
  /** The optimal solution length of `start`, if known. */
  optimalLength?: number;
  #board: Board;
  #moves = "";
  #plan?: Plan;

  constructor({ board, goal }: Position, seed: string | null = null) {
    this.start = this.#board = board;
    this.goal = goal;
    this.seed = seed;
  }

  get board(): Board {
    return this.#board;
  }

  get moves(): string {
    return this.#moves;
  }

  get isSolved(): boolean {
    return isSameBoard(this.#board, this.goal);
  }

  /** Whether Hint and Solve apply. */
  get canAssist(): boolean {
    return !this.isSolved && isSolvable(this);
  }

  /** The remainder of the last solution, unless the player has deviated from it. */
  get plan(): Plan | undefined {
    return this.#plan?.deviationLength === 0 ? this.#plan : undefined;
  }

  /** Plans `solution` from the current board, unless returning to the previous plan is shorter. */
  setPlan(solution: Solution): void {
    const { moves } = solution;
    const previous = this.#plan?.moves ?? moves;
    const optimal = isOptimal(solution);
    const shortest = previous.length < moves.length ? previous : moves;
    this.#plan = { moves: shortest, optimal, deviationLength: 0 };
    if (optimal && this.#moves === "") this.optimalLength = moves.length;
  }

  /** A solved board accepts no move. */
  canMove(move: string): boolean {
    return !this.isSolved && isLegalSequence(this.#board, move);
  }

  /** Requires `canMove(move)`. */
  applyMove(move: string): void {
    this.#moves += move;
    this.#slideTile(move);
  }

  /** Undoes all but the first `moveCount` moves. */
  truncateMoves(moveCount: number): void {
    const undone = [...this.#moves.slice(moveCount)].reverse();
    for (const move of undone) this.#slideTile(getInverseMove(move));
    this.#moves = this.#moves.slice(0, moveCount);
  }

  /** Replaces the moves played. Returns false, and changes nothing, if any is illegal. */
  replaceMoves(moves: unknown): boolean {
    if (!isLegalSequence(this.start, moves)) return false;
    this.truncateMoves(0);
    for (const move of moves) this.applyMove(move);
    return true;
  }

  /** Runs the stopwatch from the first move until the goal, while `isVisible`. */
  updateStopwatch(isVisible: boolean): void {
    const hasStarted = this.#moves !== "" || this.stopwatch.elapsedMs > 0;
    this.stopwatch.setRunning(isVisible && hasStarted && !this.isSolved);
  }

  #slideTile(move: string): void {
    this.#board = applyMoves(this.#board, move).end;
    this.#plan &&= advancePlan(this.#plan, move);
  }
}
