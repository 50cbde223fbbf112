import { type FailureReason, SlidebaseError } from "../puzzle/error.ts";
import type { Position } from "../puzzle/goal.ts";
import type { TableCache } from "../tables/table.ts";
import type { Task } from "../util/task.ts";
import type { MoveCheck } from "./check-moves.ts";
import type { Context } from "./context.ts";
import type { Settings } from "./settings.ts";

/** The parsed input of a query. That of `scramble` has the goal as its board. */
export interface QueryInput extends Position {
  /** Only `verify` has it. */
  readonly moveCheck?: MoveCheck;
}

/**
 * What a query will probably need, which a host can learn without running it.
 *
 * - `lookup`: certainly no search, and no table that is metered.
 * - `unmetered`: an unmetered search, which may turn out not to be final.
 * - `metered`: a metered search or table.
 * - `long`: a wide beam search, which uses its whole budget.
 */
export type Workload = "lookup" | "unmetered" | "metered" | "long";

export interface Query<Result> {
  classify(input: QueryInput, settings: Settings, cache: TableCache): Workload;
  run(input: QueryInput, settings: Settings, context: Context): Task<Outcome<Result>>;
}

export interface Success<Result> {
  readonly result: Result;
  /** Whether a larger budget would give the same result. */
  readonly isFinal: boolean;
}

/** The budget was too small for any result. */
export interface Failure {
  readonly result?: undefined;
  readonly isFinal: false;
  /** No solution is shorter than this. */
  readonly lowerBound?: number;
  /** Whether `optimal=try` would give a result. */
  readonly acceptsTry?: boolean;
}

/** Plain data, which a host may cache or send. */
export type Outcome<Result> = Success<Result> | Failure;

export const toFinal = <Result>(result: Result): Success<Result> => ({ result, isFinal: true });

/** Why a query that ran with a budget of `limit` has no final result. */
export const getBudgetReason = (limit: number): FailureReason =>
  limit > 0 ? "budget-exceeded" : "search-disabled";

/**
 * Returns the result, with `reason` as its `fallbackReason` if a metered search would improve it.
 *
 * @param describeFailure Describes the cause and the fix in the terms of the host's interface.
 * @throws {SlidebaseError} `too-hard`, if there is no result.
 */
export function unwrapOutcome<Result extends object>(
  outcome: Outcome<Result>,
  reason: FailureReason,
  describeFailure: (failure: Failure) => string,
): Result {
  const { result, isFinal } = outcome;
  if (!result) {
    const { lowerBound } = outcome as Failure;
    const bound = lowerBound ? ` No solution is shorter than ${lowerBound}.` : "";
    const message = describeFailure(outcome as Failure) + bound;
    throw new SlidebaseError("too-hard", message, { reason, lowerBound });
  }
  const isOptimal = "optimal" in result && result.optimal === true;
  return isFinal || isOptimal || reason === "budget-exceeded"
    ? result
    : { ...result, fallbackReason: reason };
}
