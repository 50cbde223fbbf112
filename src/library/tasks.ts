// The library's calls as tasks, which `slidebase` runs synchronously and `slidebase/promises` in slices.

import { parsePosition } from "../notation/parse-position.ts";
import { runAnalyze } from "../queries/analyze.ts";
import { DEFAULT_BUDGET } from "../queries/budget.ts";
import { checkMoves } from "../queries/check-moves.ts";
import { createContext } from "../queries/context.ts";
import {
  type Failure,
  getBudgetReason,
  type Query,
  type QueryInput,
  unwrapOutcome,
} from "../queries/query.ts";
import type { Analysis, Scramble, SolveAnswer, Verdict } from "../queries/results.ts";
import { parseScrambleInput, runScramble } from "../queries/scramble.ts";
import {
  parseSettings,
  QUERY_PARAMETERS,
  type SettingName,
  type Settings,
} from "../queries/settings.ts";
import { runSolve } from "../queries/solve.ts";
import { runVerify } from "../queries/verify.ts";
import { renderSolutionSvg } from "../render/svg.ts";
import { PatternProvider } from "../search/ida/pattern-provider.ts";
import { TableCache } from "../tables/table.ts";
import { memoize } from "../util/memoize.ts";
import type { Task } from "../util/task.ts";

/** The tables of this process, which all of the library's calls share. */
export const LIBRARY_CACHE = /* @__PURE__ */ new TableCache();

/** A query's parameters, and those that a Worker takes from its variables instead. */
export const listOptionNames = memoize(
  (queryName: keyof typeof QUERY_PARAMETERS): SettingName[] => [
    ...QUERY_PARAMETERS[queryName],
    "budget",
    "patterns",
    "onProgress",
  ],
);

function* runQuery<Result extends object>(
  run: Query<Result>["run"],
  input: QueryInput,
  settings: Settings,
): Task<Result> {
  const { budget = DEFAULT_BUDGET } = settings;
  const host = { cache: LIBRARY_CACHE, patterns: new PatternProvider(settings.patterns) };
  const describeFailure = ({ acceptsTry }: Failure) =>
    (budget > 0
      ? `The search exceeded its budget of ${budget} nodes.`
      : "This needs a metered search, but budget is 0.") +
    ` Pass a larger budget${acceptsTry ? ', or optimal: "try"' : ""}.`;
  return unwrapOutcome(
    yield* run(input, settings, createContext(host, budget)),
    getBudgetReason(budget),
    describeFailure,
  );
}

export const startSolve = (position: QueryInput, settings: Settings): Task<SolveAnswer> =>
  runQuery(runSolve, position, settings);

export function startAnalyze(board: unknown, options: object): Task<Analysis> {
  const settings = parseSettings(options, listOptionNames("analyze"));
  return runQuery(runAnalyze, parsePosition(board, settings), settings);
}

export function startVerify(board: unknown, moves: unknown, options: object): Task<Verdict> {
  const settings = parseSettings(options, listOptionNames("verify"));
  const position = parsePosition(board, settings);
  return runQuery(
    runVerify,
    { ...position, moveCheck: checkMoves(position, moves, settings) },
    settings,
  );
}

export function startScramble(options: object): Task<Scramble> {
  const settings = parseSettings(options, listOptionNames("scramble"));
  return runQuery(runScramble, parseScrambleInput(settings), settings);
}

export function* startDrawSolution(board: unknown, options: object): Task<string> {
  const settings: Settings = {
    optimal: "try",
    ...parseSettings(options, [...listOptionNames("solve"), "theme"]),
  };
  const position = parsePosition(board, settings);
  return renderSolutionSvg(position, yield* startSolve(position, settings), settings.theme);
}
