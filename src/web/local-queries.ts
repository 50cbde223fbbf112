// The queries that a page runs itself. They have no budget, so they use only unmetered search.

import type { ScrambleOptions } from "../library/options.ts";
import type { Position } from "../puzzle/goal.ts";
import type { Metric } from "../puzzle/metric.ts";
import { runAnalyze } from "../queries/analyze.ts";
import { createContext } from "../queries/context.ts";
import type { Analysis, Scramble, SolveAnswer } from "../queries/results.ts";
import { parseScrambleInput, runScramble } from "../queries/scramble.ts";
import { parseSettings, QUERY_PARAMETERS } from "../queries/settings.ts";
import { runSolve } from "../queries/solve.ts";
import { TableCache } from "../tables/table.ts";
import { runInSlices } from "../util/event-loop.ts";
import { runSync } from "../util/task.ts";

const PAGE_HOST = { cache: new TableCache() };

const createPageContext = () => createContext(PAGE_HOST, 0);

/** Runs in time slices. A solvable board always gets moves, which may be suboptimal. */
export async function solveLocally(
  position: Position,
  { metric, signal }: { metric?: Metric; signal?: AbortSignal } = {},
): Promise<SolveAnswer> {
  const task = runSolve(position, { optimal: false, metric }, createPageContext());
  return (await runInSlices(task, signal)).result as SolveAnswer;
}

/** The analysis with `limit=0`, or `undefined` if it needs a metered search. */
export const analyzeLocally = async (
  position: Position,
  signal?: AbortSignal,
): Promise<Analysis | undefined> =>
  (await runInSlices(runAnalyze(position, { limit: 0 }, createPageContext()), signal)).result;

/** `undefined` if the scramble needs a metered search. */
export function scrambleLocally(options: ScrambleOptions): Scramble | undefined {
  const settings = parseSettings(options, QUERY_PARAMETERS.scramble);
  return runSync(runScramble(parseScrambleInput(settings), settings, createPageContext())).result;
}
