import { formatBoard } from "../../puzzle/board.ts";
import { pluralize, quote } from "../../puzzle/error.ts";
import type { Position } from "../../puzzle/goal.ts";
import { checkMoves } from "../../queries/check-moves.ts";
import type { SolveAnswer, Verdict } from "../../queries/results.ts";
import { formatSolutionLine } from "../../render/terminal.ts";
import type { TableCache } from "../../tables/table.ts";
import { describeVerdict } from "../describe.ts";
import { EXIT_STATUS, recordExitStatus } from "../exit-status.ts";
import { readLines, STDIN } from "../files.ts";
import { createUsageError } from "../flags.ts";
import type { Runtime } from "../runtime.ts";
import { lookupResult } from "../search/lookup.ts";
import { type JudgeFormat, readCases } from "./cases.ts";
import { formatHeading, solveCase } from "./print.ts";

class WrongAnswerError extends Error {}

/** Checks another program's output against the cases on standard input, up to its first error. */
export async function checkJudgeOutput(
  { cache, output }: Runtime,
  format: JudgeFormat,
  outputFile: string,
): Promise<void> {
  if (outputFile === STDIN) {
    throw createUsageError("--check takes a file, since standard input supplies the cases.");
  }
  const lines = readTrimmedLines(outputFile);
  const readLine = async () => (await lines.next()).value;
  let caseCount = 0;

  async function checkCases(cases: Position[]): Promise<void> {
    for (const position of cases) {
      caseCount++;
      const expected = solveCase(position, cache);
      const heading = format === "hdu3567" ? await readLine() : undefined;
      const moves = await readLine();
      const message =
        findMovesError(moves, position, expected, cache) ??
        (format === "hdu3567" ? findHdu3567Error(heading, moves, expected, caseCount) : undefined);
      if (message) {
        throw new WrongAnswerError(`Case ${caseCount}, ${formatBoard(position.board)}: ${message}`);
      }
    }
  }

  try {
    await readCases(format, checkCases);
    for await (const line of lines) {
      if (line === "") continue;
      throw new WrongAnswerError(`The output continues after the last case, with ${quote(line)}.`);
    }
  } catch (error) {
    if (!(error instanceof WrongAnswerError)) throw error;
    recordExitStatus(EXIT_STATUS.incorrect);
    return output.print(error.message);
  }
  await output.print(`Correct on ${pluralize(caseCount, "case")}.`);
}

async function* readTrimmedLines(file: string): AsyncGenerator<string, undefined> {
  for await (const lines of readLines(file)) for (const line of lines) yield line.trim();
}

/** Any optimal solution passes. The empty line of a solved board may be missing at the end. */
function findMovesError(
  moves: string | undefined,
  position: Position,
  expected: SolveAnswer,
  cache: TableCache,
): string | undefined {
  if ((moves ?? "") === formatSolutionLine(expected)) return undefined;
  if (moves === undefined) return "The output ends before this case.";
  if (!expected.solvable) return `The board is unsolvable, but the output has ${quote(moves)}.`;
  if (!/^([dlru]*|unsolvable)$/.test(moves)) {
    return `${quote(moves)} is not a string of d, l, r and u.`;
  }
  const input = { ...position, moveCheck: checkMoves(position, moves, {}) };
  const verdict = lookupResult("verify", input, {}, cache) as Verdict;
  return verdict.optimal ? undefined : describeVerdict(verdict).join("\n");
}

/** HDU 3567 also requires the length in a heading, and the lexicographically smallest solution. */
function findHdu3567Error(heading = "", moves = "", expected: SolveAnswer, caseNumber: number) {
  const expectedHeading = formatHeading(caseNumber, expected);
  if (heading !== expectedHeading) {
    return `The heading is ${quote(heading)}, not "${expectedHeading}".`;
  }
  const expectedMoves = formatSolutionLine(expected);
  if (moves === expectedMoves) return undefined;
  return `${moves} is optimal, but ${expectedMoves} is lexicographically smaller.`;
}
