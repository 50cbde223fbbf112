// Requests that several benchmarks send, each as a path and an optional body.

import { createLastGoal, formatRows } from "../test/support/reference-solver.ts";
import { random } from "./timing.ts";

export const generateBoard = (rows, cols) =>
  formatRows(random.sampleSolvable(createLastGoal(rows, cols)));

export const createBatchRequest = (boards, options) => [
  "/v1/solve",
  JSON.stringify({ boards, ...options }),
];

/** The frequency of each outcome, formatted as a table cell. */
export const countOutcomes = (outcomes) =>
  Object.entries(Object.groupBy(outcomes, String))
    .map(([outcome, { length }]) => `${length} × ${outcome}`)
    .join("; ");
