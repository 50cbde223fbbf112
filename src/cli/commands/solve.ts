import { parsePosition } from "../../notation/parse-position.ts";
import type { SolveAnswer } from "../../queries/results.ts";
import { renderSolutionSvg, type Theme } from "../../render/svg.ts";
import { formatSolutionLine } from "../../render/terminal.ts";
import { type BulkFlags, runBulk } from "../bulk.ts";
import { describeSteps } from "../describe.ts";
import { createInputParser } from "../entries.ts";
import { createUsageError, parseSettingFlags } from "../flags.ts";
import { readArguments, readBoardFiles, readEntryLines } from "../inputs.ts";
import type { Runtime } from "../runtime.ts";

interface SolveFlags extends BulkFlags {
  file?: boolean;
  show?: boolean;
  svg?: boolean;
}

export async function runSolveCommand(runtime: Runtime, args: string[], flags: SolveFlags) {
  const settings = parseSettingFlags(flags);
  if (flags.svg) settings.optimal ??= "try";
  if (args.length === 0 && !flags.lines) {
    throw createUsageError(
      "Expected a board: as an argument, with --file, or as - for standard input.",
    );
  }
  const describeText = flags.show ? describeSteps : formatSolutionLine;
  const source = flags.lines
    ? readEntryLines(args, settings.size)
    : flags.file
      ? readBoardFiles(args)
      : { inputs: [await readArguments(args)] };
  await runBulk(runtime, flags, {
    ...source,
    queryName: "solve",
    settings,
    parse: createInputParser("solve", settings),
    describe: flags.svg ? (result) => drawResult(result, settings.theme) : describeText,
    omitsId: flags.svg,
  });
}

const drawResult = (result: SolveAnswer, theme?: Theme) =>
  renderSolutionSvg(parsePosition(result.board, { goal: result.goal }), result, theme).trimEnd();
