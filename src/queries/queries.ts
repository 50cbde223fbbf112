import { classifyAnalyze, runAnalyze } from "./analyze.ts";
import type { Query } from "./query.ts";
import type { Analysis, Scramble, SolveAnswer, Verdict } from "./results.ts";
import { classifyScramble, runScramble } from "./scramble.ts";
import { classifySolve, runSolve } from "./solve.ts";
import { classifyVerify, runVerify } from "./verify.ts";

/** The result type of each query that may search. */
export interface QueryResults {
  solve: SolveAnswer;
  analyze: Analysis;
  verify: Verdict;
  scramble: Scramble;
}

export type QueryName = keyof QueryResults;

export const QUERIES: { readonly [Name in QueryName]: Query<QueryResults[Name]> } = {
  solve: { classify: classifySolve, run: runSolve },
  analyze: { classify: classifyAnalyze, run: runAnalyze },
  verify: { classify: classifyVerify, run: runVerify },
  scramble: { classify: classifyScramble, run: runScramble },
};
