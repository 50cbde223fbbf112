import { parsePosition } from "../notation/parse-position.ts";
import { formatBoard } from "../puzzle/board.ts";
import { isSolvable, type Position } from "../puzzle/goal.ts";
import { countMoves, type Metric } from "../puzzle/metric.ts";
import { parseSize } from "../puzzle/size.ts";
import {
  type ApiClient,
  type ApiResult,
  type FailureReason,
  parseFailureReason,
  type ResponseBody,
} from "./api-client.ts";
import { solveLocally } from "./local-queries.ts";
import { isOptimal, parseSolution, type Solution } from "./solution.ts";

export interface SolveRequest {
  readonly metric?: Metric;
  readonly signal?: AbortSignal;
  /** Receives the local solution if it is not proved optimal, before the API is called. */
  readonly onFallback?: (solution: Solution) => void;
}

export interface SolveOutcome {
  readonly solution: Solution;
  /** Why metered search did not run, if it could have improved `solution`. */
  readonly failure?: FailureReason;
}

export type ScrambleRequest = { size?: string; goal?: string; seed?: string; distance?: number };

/** Combines the page's unmetered search with the API's metered search, and validates the latter. */
export class SolverClient {
  readonly #api?: ApiClient;

  constructor(api?: ApiClient) {
    this.#api = api;
  }

  /** The best available solution of a solvable position, or `undefined` if `signal` aborts. */
  async solve(
    position: Position,
    { metric, signal, onFallback }: SolveRequest = {},
  ): Promise<SolveOutcome | undefined> {
    const result = await solveLocally(position, { metric, signal }).catch((error) => {
      if (!signal?.aborted) throw error;
    });
    const local = result?.solvable && parseSolution(result, position, metric);
    if (!local || signal?.aborted) return;
    if (isOptimal(local, metric)) return { solution: local };
    onFallback?.(local);

    const parseBody = (body: ResponseBody): SolveOutcome | undefined => {
      const remote = parseSolution(body, position, metric);
      if (!remote) return;
      const isLonger = countMoves(remote.moves, metric) > countMoves(local.moves, metric);
      const failure = body.fallbackReason ? parseFailureReason(body.fallbackReason) : undefined;
      return { solution: isLonger ? local : remote, failure };
    };
    const { value, failure } = await this.#fetchJson(
      `v1/solve/${formatBoard(position.board)}`,
      { goal: position.goal.text, metric: metric === "mtm" ? metric : undefined, optimal: "try" },
      parseBody,
      signal,
    );
    return signal?.aborted ? undefined : (value ?? { solution: local, failure });
  }

  /** Requests a scramble that needs metered search. */
  fetchScramble(
    request: ScrambleRequest,
    signal?: AbortSignal,
  ): Promise<ApiResult<{ position: Position; seed: string }>> {
    const parseBody = ({ board, seed, distance }: ResponseBody) => {
      const position = parsePosition(board, {
        goal: request.goal,
        size: parseSize(request.size ?? "3"),
      });
      const isRequested = distance === request.distance && isSolvable(position);
      return isRequested && typeof seed === "string" ? { position, seed } : undefined;
    };
    return this.#fetchJson("v1/scramble", request, parseBody, signal);
  }

  readonly #fetchJson: ApiClient["fetchJson"] = async (...args) =>
    this.#api?.fetchJson(...args) ?? { failure: "search-disabled" };
}
