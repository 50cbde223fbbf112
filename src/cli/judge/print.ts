import { isSolvable, type Position } from "../../puzzle/goal.ts";
import type { SolveAnswer } from "../../queries/results.ts";
import { formatSolutionLine } from "../../render/terminal.ts";
import type { TableCache } from "../../tables/table.ts";
import type { Runtime } from "../runtime.ts";
import { lookupResult } from "../search/lookup.ts";
import { HDU_1043_GOAL, type JudgeFormat, readCases, scanInput } from "./cases.ts";
import { LineBuffer } from "./line-buffer.ts";
import { BoardScanner } from "./scanner.ts";

/** A 3x3 query is always a lookup. */
export const solveCase = (position: Position, cache: TableCache) =>
  lookupResult("solve", position, {}, cache) as SolveAnswer;

export const formatHeading = (caseNumber: number, result: SolveAnswer): string =>
  `Case ${caseNumber}: ${result.solvable ? result.length : -1}`;

export const printJudgeOutput = (runtime: Runtime, format: JudgeFormat): Promise<void> =>
  format === "hdu1043" ? printHdu1043(runtime) : printHdu3567(runtime);

function printHdu1043({ cache, output }: Runtime): Promise<void> {
  const lines = new LineBuffer(HDU_1043_GOAL, (board) => {
    const position = { board, goal: HDU_1043_GOAL };
    // The result for an unsolvable board has a parity argument, which is slow to format.
    return formatSolutionLine(
      isSolvable(position) ? solveCase(position, cache) : { solvable: false },
    );
  });
  return scanInput(new BoardScanner((board) => lines.add(board)), () => output.write(lines.take()));
}

function printHdu3567({ cache, output }: Runtime): Promise<void> {
  let caseCount = 0;
  return readCases("hdu3567", (cases) => {
    const texts = cases.map((position) => {
      const result = solveCase(position, cache);
      return `${formatHeading(++caseCount, result)}\n${formatSolutionLine(result)}\n`;
    });
    return output.write(texts.join(""));
  });
}
