// The headline figures, each beside a baseline that is timed in the same run.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { solve } from "slidebase";
import { CLI_PATH } from "../test/support/cli.ts";
import {
  createLastGoal,
  enumerateStates,
  findOptimalSolutions,
  formatRows,
  getBoardKey,
} from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { measureSolutions, printLengths } from "./lengths.ts";
import { SOLVER_ROWS } from "./solver-rows.ts";
import {
  formatDuration,
  getMedian,
  measureBestMs,
  measureMs,
  measureProcessMs,
  printHeading,
  printRow,
  random,
  repeatAsync,
  runInNewProcess,
} from "./timing.ts";
import { WORKER_ROWS } from "./worker-rows.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    hdu1043: { type: "string" },
    hdu3567: { type: "string" },
    boards: { type: "string" },
    goal: { type: "string" },
    patterns: { type: "string" },
    optimal: { type: "string" },
    "bulk-count": { type: "string", default: "2000" },
  },
});

const GOAL = createLastGoal(3, 3);

const sampleBoards = (count, goal = GOAL) =>
  generateArray(count, () => random.sampleSolvable(goal));
const samplePairs = (count) =>
  generateArray(count, () => random.sampleRows(3, 3)).map((goal) => [
    random.sampleSolvable(goal),
    goal,
  ]);

/** The mean duration of `solve` on each list of arguments in `calls`, once warm. */
async function measureSolveMs(calls, runCount = 5) {
  solve(...calls[0]);
  const work = () =>
    calls.reduce(
      (sum, [board, options]) => sum + (solve(board, options).moves?.charCodeAt(0) || 0),
      0,
    );
  return (await measureBestMs(runCount, work)) / calls.length;
}

const measureReferenceSearch = async (pairs) => [
  "reference IDA*",
  (await measureMs(() => pairs.map(([board, goal]) => findOptimalSolutions(board, goal, 1)))) /
    pairs.length,
];

async function measurePairs(method, count) {
  const pairs = samplePairs(count);
  const calls = pairs.map(([board, goal]) => [
    formatRows(board),
    { goal: formatRows(goal), method },
  ]);
  return [await measureSolveMs(calls), ...(await measureReferenceSearch(pairs.slice(0, 1000)))];
}

async function measureFifteenPuzzle(patterns) {
  const calls = sampleBoards(500, createLastGoal(4, 4)).map((board) => [
    formatRows(board),
    { patterns, budget: Infinity },
  ]);
  return [await measureSolveMs(calls, 3)];
}

async function measureJudge(format, input) {
  const productMs = await measureProcessMs([process.execPath, CLI_PATH, "judge", format], input);
  return flags[format]
    ? [productMs, flags[format], await measureProcessMs(["sh", "-c", flags[format]], input, 3)]
    : [productMs];
}

/** The CLI's defaults on a file of 4x4 boards, with both pattern databases in its cache directory. */
async function measureBulk() {
  const boards = sampleBoards(Number(flags["bulk-count"]), createLastGoal(4, 4)).map(formatRows);
  const measureCliMs = (lines, ...args) =>
    measureProcessMs(
      [process.execPath, CLI_PATH, "solve", "--lines", "-", ...args],
      lines.join("\n"),
      1,
    );
  for (const set of ["small", "large"]) await measureCliMs(boards.slice(0, 10), "--patterns", set);
  const baselineArgs = ["--jobs", "1", "--patterns", "small"];
  return [
    await measureCliMs(boards),
    `\`${baselineArgs.join(" ")}\``,
    await measureCliMs(boards, ...baselineArgs),
  ];
}

/** Each returns slidebase's time, and then the name and time of its baseline, if it has one. */
const ROWS = {
  async cold() {
    const source = `import { solve } from "slidebase";
      const start = performance.now(); solve("23415x768"); console.log(performance.now() - start);`;
    return [
      getMedian(await repeatAsync(15, () => runInNewProcess(source))),
      "reference table",
      await measureMs(() => enumerateStates(GOAL)),
    ];
  },
  async solve() {
    const boards = sampleBoards(200_000);
    const table = enumerateStates(GOAL);
    const baselineMs = await measureBestMs(3, () =>
      boards.map((board) => table.get(getBoardKey(board)).moves.charCodeAt(0)),
    );
    return [
      await measureSolveMs(boards.map((board) => [formatRows(board)])),
      "reference table",
      baselineMs / boards.length,
    ];
  },
  pairs: () => measurePairs(undefined, 100_000),
  bidirectional: () => measurePairs("bidirectional", 1000),
  ida: () => measurePairs("ida", 1000),
  small: () => measureFifteenPuzzle("small"),
  large: () => measureFifteenPuzzle("large"),
  hdu1043: () =>
    measureJudge(
      "hdu1043",
      sampleBoards(1_000_000)
        .map((board) => `${[...formatRows(board)].join(" ")}\n`)
        .join(""),
    ),
  hdu3567: () =>
    measureJudge(
      "hdu3567",
      `1000\n${samplePairs(1000).flat().map(formatRows).join("\n").toUpperCase()}\n`,
    ),
  command: async () => [
    await measureProcessMs([process.execPath, CLI_PATH, "solve", "23415x768"], "", 20),
    "empty Node script",
    await measureProcessMs([process.execPath, "-e", ""], "", 20),
  ],
  bulk: measureBulk,
  ...WORKER_ROWS,
  ...SOLVER_ROWS,
};

/** Each line of the file has a board, and optionally a tab and its published solution length. */
async function printFileLengths({ boards: file, goal, patterns, optimal }) {
  const lines = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const options = { goal, patterns, optimal, budget: Infinity };
  const [moves, time] = await measureSolutions(
    lines.map(([board]) => board),
    options,
  );
  const published = lines.reduce((sum, [, length = 0]) => sum + Number(length), 0) / lines.length;
  printHeading("Boards", "Mean moves", "Published", "Mean time");
  printRow(
    lines.length,
    moves.toFixed(1),
    published ? published.toFixed(1) : "",
    formatDuration(time),
  );
}

async function printRows(names) {
  printHeading("Row", "slidebase", "Baseline", "Its time", "Ratio");
  for (const name of names) {
    if (!ROWS[name]) throw new Error(`The rows are ${Object.keys(ROWS).join(", ")} and lengths.`);
    const [productMs, baselineName = "", baselineMs] = await ROWS[name]();
    const comparison = baselineMs
      ? [formatDuration(baselineMs), `${Number((baselineMs / productMs).toPrecision(3))}×`]
      : ["", ""];
    printRow(`\`${name}\``, formatDuration(productMs), baselineName, ...comparison);
  }
}

if (flags.boards) await printFileLengths(flags);
else {
  const names = positionals.length > 0 ? positionals : [...Object.keys(ROWS), "lengths"];
  const rows = names.filter((name) => name !== "lengths");
  if (rows.length > 0) await printRows(rows);
  if (names.includes("lengths")) await printLengths();
}
