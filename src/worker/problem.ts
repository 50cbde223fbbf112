import { type ErrorCode, type FailureReason, SlidebaseError } from "../puzzle/error.ts";
import type { Failure } from "../queries/query.ts";
import { renderMessageSvg } from "../render/svg.ts";
import type { AppContext } from "./env.ts";
import { logEvent } from "./log.ts";
import { getSecondsUntilReset } from "./quota.ts";
import { createHeaders, SVG_TYPE } from "./response.ts";

export const PROBLEM_TYPE = "application/problem+json";

export const PROBLEMS = {
  "bad-board": [400, "Invalid board"],
  "bad-goal": [400, "Invalid goal"],
  "bad-moves": [400, "Invalid moves"],
  "bad-parameter": [400, "Invalid parameter"],
  "not-found": [404, "No such route"],
  "too-large": [413, "Request too large"],
  "too-hard": [422, "Search not completed"],
  "rate-limited": [429, "Too many metered requests"],
  internal: [500, "Internal error"],
} as const satisfies Record<ErrorCode, [status: number, title: string]>;

export const FAILURE_CAUSES: Record<FailureReason, string> = {
  "budget-exceeded": "The search exceeded its node budget (SEARCH_BUDGET).",
  "search-disabled": "This needs a metered search, which is disabled (SEARCH_BUDGET is 0).",
  "daily-quota-exceeded":
    "The daily search quota (DAILY_BUDGET) is exceeded. It resets at 00:00 UTC.",
  "solver-unavailable": "The Solver is busy or unreachable. Retry in a few seconds.",
  "rate-limited": "This client has exceeded its rate of metered search. Retry in a minute.",
};

export const describeFailure = (reason: FailureReason, { acceptsTry }: Failure): string =>
  `${FAILURE_CAUSES[reason]} ${acceptsTry ? "Pass optimal=try for the best solution found." : "The slidebase CLI can search without a budget."}`;

export const describeBatchFailure = (reason: FailureReason, { acceptsTry }: Failure): string =>
  `${FAILURE_CAUSES[reason]} Request this board alone, with GET${acceptsTry ? " and optimal=try" : ""}.`;

export const createRateLimitError = (): SlidebaseError =>
  new SlidebaseError("rate-limited", FAILURE_CAUSES["rate-limited"]);

/** An error as problem details (RFC 9457). */
export function toProblem({ code, message, reason, lowerBound }: SlidebaseError) {
  const [status, title] = PROBLEMS[code];
  return { status, title, code, detail: message, reason, lowerBound };
}

export type Problem = ReturnType<typeof toProblem>;

function getRetrySeconds({ code, reason }: Problem): number | undefined {
  if (code === "rate-limited") return 60;
  if (reason === "daily-quota-exceeded") return getSecondsUntilReset();
  return reason === "solver-unavailable" ? 5 : undefined;
}

export function sendProblem(error: Error, c: AppContext): Response {
  const problem = toProblem(
    error instanceof SlidebaseError ? error : reportInternalError(error, c),
  );
  const isSvg = c.req.path.endsWith(".svg");
  const headers = createHeaders(isSvg ? SVG_TYPE : PROBLEM_TYPE);
  const retrySeconds = getRetrySeconds(problem);
  if (retrySeconds) headers["Retry-After"] = String(retrySeconds);
  const body = isSvg ? renderMessageSvg(problem.detail) : JSON.stringify(problem);
  return new Response(body, { status: problem.status, headers });
}

function reportInternalError(error: Error, c: AppContext): SlidebaseError {
  logEvent("error", "internal_error", { url: c.req.url, error: error.stack });
  return new SlidebaseError("internal", "An internal error occurred, and has been logged.");
}
