import { formatBoard } from "../../puzzle/board.ts";
import type { Position } from "../../puzzle/goal.ts";
import { countMoves, type Metric } from "../../puzzle/metric.ts";
import { applyMoves } from "../../puzzle/moves.ts";
import type { FailureReason } from "../api-client.ts";
import { Playback } from "../playback.ts";
import { getInverseMove, isLegalSequence, parseSolution, type Solution } from "../solution.ts";
import type { SolverClient } from "../solver-client.ts";
import type { ProgressKey, ProgressStore } from "./progress-store.ts";
import { type Step, splitIntoSteps } from "./steps.ts";

export const STEP_INTERVALS_MS = { slow: 1500, normal: 500, fast: 100 };

export type Speed = keyof typeof STEP_INTERVALS_MS;

export interface WalkthroughContext {
  readonly solver: Pick<SolverClient, "solve">;
  readonly store: ProgressStore;
  onChange(): void;
}

/** The solution of one solvable position, and the user's progress through it. */
export class Walkthrough {
  readonly position: Position;
  readonly metric: Metric;
  readonly playback = new Playback({
    advance: () => {
      this.#setProgress(this.stepIndex + 1);
      return this.stepIndex < this.steps.length;
    },
    getIntervalMs: () => STEP_INTERVALS_MS[this.speed],
  });
  speed: Speed = "normal";
  solution?: Solution;
  steps: readonly Step[] = [];
  /** The number of steps made. */
  stepIndex = 0;
  /** The side line: moves made after `stepIndex` that are not part of the solution. */
  sideMoves = "";
  /** A shorter solution that arrived after the user had started. */
  offer?: Solution;
  /** The state of the search for a better solution, or `undefined` once it has succeeded. */
  request?: "pending" | FailureReason;
  readonly #context: WalkthroughContext;
  readonly #abortController = new AbortController();

  constructor(position: Position, metric: Metric, context: WalkthroughContext) {
    this.position = position;
    this.metric = metric;
    this.#context = context;
    const saved = context.store.find(this.#key);
    const solution = saved && parseSolution(saved, position, metric);
    if (solution) {
      this.#setSolution(solution);
      this.stepIndex = this.#clampStep(saved.step);
      if (isLegalSequence(this.current.board, saved.sideMoves)) this.sideMoves = saved.sideMoves;
    }
    if (!solution || !saved.final) this.requestSolution();
  }

  /** The position after the steps made and the side line. */
  get current(): Position {
    const { board, goal } = this.position;
    return { board: applyMoves(board, this.#playedMoves + this.sideMoves).end, goal };
  }

  get nextStep(): Step | undefined {
    return this.sideMoves ? undefined : this.steps[this.stepIndex];
  }

  /** Whether the user has left the start, and has not reached the end. */
  get isInProgress(): boolean {
    return this.sideMoves !== "" || (this.stepIndex > 0 && this.stepIndex < this.steps.length);
  }

  /** Whether `offer` begins with the steps made, so that accepting it keeps the step. */
  get canContinueWithOffer(): boolean {
    const offered = splitIntoSteps(this.position.board, this.offer?.moves ?? "", this.metric);
    const made = this.steps.slice(0, this.stepIndex);
    return made.every((step, index) => step.moves === offered[index]?.moves);
  }

  /** Pauses, and leaves any side line. */
  goToStep(stepIndex: number): void {
    this.playback.pause();
    this.#setProgress(stepIndex);
  }

  /** Moves by `delta` steps. On a side line it only returns to the current step. */
  stepBy(delta: number): void {
    this.goToStep(this.stepIndex + (this.sideMoves ? 0 : delta));
  }

  togglePlayback(): void {
    if (this.playback.isPlaying) this.goToStep(this.stepIndex);
    else this.playback.play();
  }

  /** Moves that complete steps of the solution advance it. Any others extend the side line. */
  slide(moves: string): void {
    if (!isLegalSequence(this.current.board, moves)) return;
    this.playback.pause();
    const line = [...moves].reduce(appendMove, this.sideMoves);
    const path = this.#playedMoves + line;
    const lastIndex = this.solution?.moves.startsWith(path)
      ? this.steps.findIndex((step) => step.offset + step.moves.length === path.length)
      : -1;
    if (lastIndex >= 0) this.#setProgress(lastIndex + 1);
    else this.#setProgress(this.stepIndex, line);
  }

  acceptOffer(): void {
    if (!this.offer) return;
    const stepIndex = this.canContinueWithOffer ? this.stepIndex : 0;
    this.#setSolution(this.offer);
    this.goToStep(stepIndex);
  }

  async requestSolution(): Promise<void> {
    this.request = "pending";
    this.#context.onChange();
    const outcome = await this.#context.solver.solve(this.position, {
      metric: this.metric,
      signal: this.#abortController.signal,
      onFallback: (solution) => this.#receiveSolution(solution),
    });
    if (!outcome) return;
    this.request = outcome.failure;
    this.#receiveSolution(outcome.solution);
  }

  /** Stops the playback and aborts any request. */
  close(): void {
    this.playback.pause();
    this.#abortController.abort();
  }

  get #key(): ProgressKey {
    const { board, goal } = this.position;
    return { board: formatBoard(board), goal: goal.text, metric: this.metric };
  }

  get #playedMoves(): string {
    return this.solution?.moves.slice(0, this.steps[this.stepIndex]?.offset) ?? "";
  }

  /** A shorter solution replaces the current one only before the first step. */
  #receiveSolution(received: Solution): void {
    const lowerBound = Math.max(received.lowerBound, this.solution?.lowerBound ?? 0);
    const best = this.offer ?? this.solution;
    const isShorter =
      !best || countMoves(received.moves, this.metric) < countMoves(best.moves, this.metric);
    const { moves } = isShorter ? received : best;
    if (!this.solution || this.stepIndex === 0) {
      this.#setSolution({ moves, lowerBound });
    } else {
      this.solution = { ...this.solution, lowerBound };
      if (moves !== this.solution.moves) this.offer = { moves, lowerBound };
    }
    this.#setProgress(this.stepIndex, this.sideMoves);
  }

  #setSolution(solution: Solution): void {
    this.solution = solution;
    this.steps = splitIntoSteps(this.position.board, solution.moves, this.metric);
    this.offer = undefined;
  }

  #clampStep(stepIndex: number): number {
    return Math.max(0, Math.min(this.steps.length, Math.trunc(stepIndex) || 0));
  }

  #setProgress(stepIndex: number, sideMoves = ""): void {
    const step = this.#clampStep(stepIndex);
    this.stepIndex = step;
    this.sideMoves = sideMoves;
    if (this.solution) {
      const final = !this.request && !this.offer;
      this.#context.store.save({ ...this.#key, ...this.solution, step, sideMoves, final });
    }
    this.#context.onChange();
  }
}

/** A move that undoes the last one cancels it. */
const appendMove = (line: string, move: string): string =>
  line.endsWith(getInverseMove(move)) ? line.slice(0, -1) : line + move;
