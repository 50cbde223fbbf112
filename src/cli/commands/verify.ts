import { MAX_MOVES_TEXT_LENGTH } from "../../notation/limits.ts";
import { checkMoves } from "../../queries/check-moves.ts";
import type { QueryInput } from "../../queries/query.ts";
import type { Verdict } from "../../queries/results.ts";
import type { Settings } from "../../queries/settings.ts";
import { type BulkFlags, runBulk } from "../bulk.ts";
import { describeVerdict } from "../describe.ts";
import { createInputParser, parseInputPosition } from "../entries.ts";
import { EXIT_STATUS, type ExitStatus, recordExitStatus } from "../exit-status.ts";
import { addLocation, readText, STDIN } from "../files.ts";
import { createUsageError, parseSettingFlags } from "../flags.ts";
import { readEntryLines, readSingleInput } from "../inputs.ts";
import type { Runtime } from "../runtime.ts";

interface VerifyFlags extends BulkFlags {
  file?: string;
  movesFile?: string;
  requireOptimal?: boolean;
}

export async function runVerifyCommand(runtime: Runtime, args: string[], flags: VerifyFlags) {
  const settings = parseSettingFlags(flags);
  const source = flags.lines
    ? {
        ...readEntryLines([flags.file ?? [], args].flat(), settings.size),
        parse: createInputParser("verify", settings),
      }
    : toSingleEntry(await readSubmission(args, flags, settings));
  const counts = { verdicts: 0, correct: 0, optimal: 0 };
  const entryCount = await runBulk(runtime, flags, {
    ...source,
    queryName: "verify",
    settings,
    describe: (verdict, isFinal) =>
      describeVerdict(verdict, isFinal).join(flags.lines ? " " : "\n"),
    onResult(verdict) {
      counts.verdicts++;
      if (verdict.correct) counts.correct++;
      if (verdict.optimal) counts.optimal++;
      const status = getVerdictStatus(verdict, flags);
      if (status !== EXIT_STATUS.ok) recordExitStatus(status);
    },
  });
  if (!flags.lines) return;
  const errorCount = entryCount - counts.verdicts;
  const errors = errorCount > 0 ? `, ${errorCount} invalid` : "";
  console.error(`${counts.correct} of ${entryCount} correct, ${counts.optimal} optimal${errors}.`);
}

function getVerdictStatus(verdict: Verdict, { requireOptimal }: VerifyFlags): ExitStatus {
  if (!verdict.correct) return EXIT_STATUS.incorrect;
  if (!requireOptimal || verdict.optimal || verdict.claimsUnsolvable) return EXIT_STATUS.ok;
  return verdict.optimal === null ? EXIT_STATUS.tooHard : EXIT_STATUS.incorrect;
}

const toSingleEntry = (input: QueryInput) => ({
  inputs: [[{ text: "" }]],
  parse: () => ({ input }),
});

/** The first argument is the board, unless `--file` has it. The other arguments are the moves. */
async function readSubmission(
  args: readonly string[],
  flags: VerifyFlags,
  settings: Settings,
): Promise<QueryInput> {
  const boardArgs = args.slice(0, flags.file === undefined ? 1 : 0);
  const moveArgs = args.slice(boardArgs.length);
  if (flags.movesFile !== undefined && moveArgs.length > 0) {
    throw createUsageError("Pass the moves as arguments or with --moves-file, not both.");
  }
  const movesFile = flags.movesFile ?? (moveArgs.join() === STDIN ? STDIN : undefined);
  if (movesFile === STDIN && (flags.file ?? boardArgs[0]) === STDIN) {
    throw createUsageError("Standard input can supply the board or the moves, not both.");
  }

  const position = parseInputPosition(await readSingleInput(boardArgs, flags.file), settings);
  const moves =
    movesFile === undefined ? moveArgs.join(" ") : await readText(movesFile, MAX_MOVES_TEXT_LENGTH);
  try {
    return { ...position, moveCheck: checkMoves(position, moves, settings) };
  } catch (error) {
    throw addLocation(error, { file: movesFile });
  }
}
