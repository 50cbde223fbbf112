import { formatBoard } from "../../puzzle/board.ts";
import type { Position } from "../../puzzle/goal.ts";
import type { ApiClient, FailureReason, ResponseBody } from "../api-client.ts";
import { analyzeLocally } from "../local-queries.ts";

/** The fields of an analysis that need a search. */
export interface Distances {
  readonly next: readonly { move: string; distance: number | null }[];
  readonly solutionCount: number;
}

/** `metered` means that only the API can compute the distances, and has not been called. */
export type AnalysisState = Distances | "pending" | "metered" | FailureReason;

/** Analyzes the latest position locally, and through the API only on request. */
export class AnalysisLoader {
  readonly #api: ApiClient;
  readonly #onChange: () => void;
  #key?: string;
  #state: AnalysisState = "pending";
  #abortController = new AbortController();

  constructor(api: ApiClient, onChange: () => void) {
    this.#api = api;
    this.#onChange = onChange;
  }

  /** Starts the local analysis if `position` differs from that of the previous call. */
  getState(position: Position): AnalysisState {
    const key = `${formatBoard(position.board)} ${position.goal.text}`;
    if (key !== this.#key) {
      this.#key = key;
      this.#load(async (signal) => (await analyzeLocally(position, signal)) ?? "metered");
    }
    return this.#state;
  }

  fetchAnalysis({ board, goal }: Position): void {
    const text = formatBoard(board);
    const parseBody = (body: ResponseBody) =>
      body.board === text && Array.isArray(body.next) && typeof body.solutionCount === "number"
        ? { next: body.next, solutionCount: body.solutionCount }
        : undefined;
    this.#load(async (signal) => {
      const parameters = { goal: goal.text, limit: 0 };
      const result = await this.#api.fetchJson(`v1/analyze/${text}`, parameters, parseBody, signal);
      return result.failure ?? result.value;
    });
    this.#onChange();
  }

  async #load(analyze: (signal: AbortSignal) => Promise<AnalysisState>): Promise<void> {
    this.#abortController.abort();
    this.#abortController = new AbortController();
    const { signal } = this.#abortController;
    this.#state = "pending";
    try {
      const state = await analyze(signal);
      if (signal.aborted) return;
      this.#state = state;
      this.#onChange();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
