import { Argument, Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { toPrintable } from "../puzzle/error.ts";
import { QUERY_PARAMETERS, type SettingName } from "../queries/settings.ts";
import { runAnalyzeCommand } from "./commands/analyze.ts";
import { runDrawCommand, runRankCommand, runUnrankCommand } from "./commands/boards.ts";
import { runScrambleCommand } from "./commands/scramble.ts";
import { runSolveCommand } from "./commands/solve.ts";
import { runTablesBuildCommand } from "./commands/tables.ts";
import { runVerifyCommand } from "./commands/verify.ts";
import { addSettingFlags, rejectConflictingFlags } from "./flags.ts";
import { JUDGE_FORMATS, type JudgeFormat } from "./judge/cases.ts";
import { checkJudgeOutput } from "./judge/check.ts";
import { printJudgeOutput } from "./judge/print.ts";
import type { Runtime } from "./runtime.ts";

const SEARCH_SETTINGS = ["budget", "patterns"] as const;

const MAX_ERROR_LINE_LENGTH = 200;

const OPTIONS = {
  json: ["--json", "print each result as a line of JSON, as the HTTP API returns it"],
  file: ["--file <file>", "read the board from a file; - is standard input"],
  lines: ["--lines", "the arguments are files with one entry a line: a board or a JSON object"],
  keepGoing: ["--keep-going", "print an invalid or too-hard entry's error in order, and continue"],
  jobs: [
    "--jobs <n>",
    "the maximum number of threads that search; by default, the available cores",
  ],
} as const;

interface CommandDefinition {
  readonly usage: string;
  readonly description: string;
  readonly settings?: readonly SettingName[];
  readonly options?: readonly (keyof typeof OPTIONS)[];
  readonly examples: readonly string[];
}

const formatExamples = (examples: readonly string[]) =>
  `\nExamples:\n${examples.map((example) => `  slidebase ${example}\n`).join("")}`;

function addCommand(parent: Command, definition: CommandDefinition): Command {
  const { usage, description, settings = [], options = [], examples } = definition;
  const command = addSettingFlags(parent.command(usage).description(description), settings);
  for (const name of options) command.option(OPTIONS[name][0], OPTIONS[name][1]);
  return command.addHelpText("after", formatExamples(examples));
}

export function createProgram(runtime: Runtime): Command {
  const program = new Command("slidebase")
    .description("Solves sliding puzzles optimally. A move is the direction of the blank.")
    .version(manifest.version)
    .configureOutput({
      outputError: (text, write) =>
        write(text.replace(/.+/g, (line) => toPrintable(line, MAX_ERROR_LINE_LENGTH))),
    })
    .exitOverride()
    .addHelpText(
      "after",
      formatExamples([
        "solve 23415x768",
        "scramble --size 4x4",
        "verify 12x453786 dd",
        "help solve",
      ]),
    );

  addCommand(program, {
    usage: "solve [boards...]",
    description: "print each board's moves, or unsolvable",
    settings: [...QUERY_PARAMETERS.solve, ...SEARCH_SETTINGS, "theme"],
    options: ["json", "lines", "keepGoing", "jobs"],
    examples: [
      'solve "2 3 4/1 5 0/7 6 8" --show',
      "solve 1348x2765 --goal spiral",
      "solve x84671352 --metric mtm",
      "solve --file puzzle04.txt",
      "solve --lines boards.txt",
    ],
  })
    .option("--file", "the arguments are files with one board each; - is standard input")
    .addOption(new Option("--show", "draw each step").conflicts(["json", "svg"]))
    .addOption(
      new Option("--svg", "print an animation; --optimal defaults to try").conflicts("json"),
    )
    .action((args, flags) => runSolveCommand(runtime, args, flags));

  addCommand(program, {
    usage: "analyze [board...]",
    description: "print the distance, each next move and the optimal solutions",
    settings: [...QUERY_PARAMETERS.analyze, ...SEARCH_SETTINGS],
    options: ["json", "file", "lines", "keepGoing", "jobs"],
    examples: [
      "analyze 23415x768 --limit 3",
      "analyze 7245x6831 --goal first --expansions",
      "analyze --lines boards.txt --json",
    ],
  }).action((args, flags) => runAnalyzeCommand(runtime, args, flags));

  addCommand(program, {
    usage: "verify [board] [moves...]",
    description: "check a solution, or a claim that there is none; exit 1 if it is incorrect",
    settings: [...QUERY_PARAMETERS.verify, ...SEARCH_SETTINGS],
    options: ["json", "file", "lines", "keepGoing", "jobs"],
    examples: [
      "verify 12x453786 dd",
      "verify 12x453786 Up Up --direction tile",
      "verify 12x453786 3,6 --require-optimal",
      "verify --file puzzle04.txt --moves-file output.txt",
      "verify --lines submissions.jsonl --keep-going",
    ],
  })
    .addOption(
      new Option(
        "--moves-file <file>",
        "read the moves from a file; - is standard input",
      ).conflicts("lines"),
    )
    .option("--require-optimal", "exit 1 if a solution is suboptimal, and 3 if that is unknown")
    .action((_board, _moves, flags, { args }) => runVerifyCommand(runtime, args, flags));

  addCommand(program, {
    usage: "scramble",
    description: "print a solvable board",
    settings: [...QUERY_PARAMETERS.scramble, ...SEARCH_SETTINGS],
    options: ["json", "jobs"],
    examples: [
      "scramble --distance 20 --seed 2027-01-02",
      "scramble --size 4x4 --distance 30 --sampling solution --count 100",
    ],
  })
    .option("--count <n>", "print this many distinct boards; 1 by default")
    .action((flags) => runScrambleCommand(runtime, flags));

  addCommand(program, {
    usage: "draw [board...]",
    description: "print a board as an SVG image",
    settings: QUERY_PARAMETERS.draw,
    options: ["file"],
    examples: ["draw 23415x768 --theme print > board.svg"],
  }).action((args, flags) => runDrawCommand(runtime, args, flags));

  addCommand(program, {
    usage: "rank [board...]",
    description: "print a board's Cantor rank",
    settings: QUERY_PARAMETERS.rank,
    options: ["json", "file"],
    examples: ["rank 23415x768"],
  }).action((args, flags) => runRankCommand(runtime, args, flags));

  addCommand(program, {
    usage: "unrank <rank>",
    description: "print the board of a Cantor rank",
    settings: QUERY_PARAMETERS.unrank,
    options: ["json"],
    examples: ["unrank 46100"],
  }).action((rank, flags) => runUnrankCommand(runtime, rank, flags));

  addCommand(program, {
    usage: "judge",
    description: "solve an online judge's input, from standard input",
    examples: ["judge hdu1043 < input.txt", "judge hdu3567 --check mine.txt < input.txt"],
  })
    .addArgument(new Argument("<format>", "hdu1043 is also POJ 1077").choices(JUDGE_FORMATS))
    .option("--check <file>", "check another program's output instead; exit 1 at its first error")
    .action((format: JudgeFormat, { check }) =>
      check === undefined
        ? printJudgeOutput(runtime, format)
        : checkJudgeOutput(runtime, format, check),
    );

  addCommand(program.command("tables").description("build table files ahead of time"), {
    usage: "build",
    description: "write a size's table files, and print the commands that upload them to KV",
    settings: ["size", "patterns", "metric"],
    examples: ["tables build --size 4x4 --patterns large --out tables"],
  })
    .requiredOption("--out <directory>", "the output directory")
    .action((flags) => runTablesBuildCommand(runtime, flags));

  return rejectConflictingFlags(program);
}
