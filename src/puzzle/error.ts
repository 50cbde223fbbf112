/** The kind of error. It is the same over HTTP, in the library and in the CLI. */
export type ErrorCode =
  | "bad-board"
  | "bad-goal"
  | "bad-moves"
  | "bad-parameter"
  | "not-found"
  | "too-large"
  | "too-hard"
  | "rate-limited"
  | "internal";

/** Why a metered search was rejected. */
export const REJECTION_REASONS = [
  "search-disabled",
  "daily-quota-exceeded",
  "solver-unavailable",
  "rate-limited",
] as const;

export type RejectionReason = (typeof REJECTION_REASONS)[number];

/** Why a query has no final result: its metered search was rejected, or used its whole budget. */
export type FailureReason = RejectionReason | "budget-exceeded";

export interface ErrorDetails {
  readonly reason?: FailureReason;
  readonly lowerBound?: number;
}

/** The one error that slidebase throws. Its message names the cause and the fix. */
export class SlidebaseError extends Error {
  override readonly name = "SlidebaseError";
  readonly code: ErrorCode;
  /** On `too-hard`: no solution is shorter than this. */
  readonly lowerBound?: number;
  /** On `too-hard`: why there is no result. */
  readonly reason?: FailureReason;

  constructor(code: ErrorCode, message: string, { lowerBound, reason }: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.lowerBound = lowerBound;
    this.reason = reason;
  }
}

const QUOTED_LENGTH = 32;

/** User text for a message: truncated to `length`, and with control characters escaped. */
export function toPrintable(text: string, length = QUOTED_LENGTH): string {
  const truncated = text.length > length ? `${text.slice(0, length)}…` : text;
  return truncated.replace(/\p{C}/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

export const quote = (text: string): string => `"${toPrintable(text)}"`;

export const pluralize = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
