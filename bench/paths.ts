// Every query through every interface, on fresh boards of five sizes. A cell is "cold / warm".
//
//     node bench/paths.ts [--samples N] [library promises http cli batches element]

import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { solve } from "slidebase";
import { CLI_PATH } from "../test/support/cli.ts";
import { createLastGoal, formatRows, listNextRows } from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { printElement } from "./element.ts";
import {
  formatDuration,
  measureColdAndWarmMs,
  measureProcessMs,
  printHeading,
  printRow,
  random,
  repeatAsync,
  runInNewProcess,
  tempDirectory,
} from "./timing.ts";
import { withWorker } from "./workers.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { samples: { type: "string", default: "2000" } },
});

const SIZES = ["3x3", "2x5", "3x4", "4x4", "10x10"];

const createGoal = (size) => createLastGoal(...size.split("x").map(Number));
const sampleRows = (size) => random.sampleSolvable(createGoal(size));
const sampleBoard = (size) => formatRows(sampleRows(size));
const sampleWalk = (size, moveCount) => formatRows(random.sampleWalk(createGoal(size), moveCount));
const sampleSeed = () => String(random.nextInt(1e9));

/** No optimal search can solve a random 10x10 board, so that size gets a short random walk. */
const sampleFeasibleBoard = (size) => (size === "10x10" ? sampleWalk(size, 30) : sampleBoard(size));

/** `createCall` returns a library call's arguments, of which the last is the options. */
const defineCase = (name, variant, createCall, sizes = SIZES) => ({
  label: variant ? `${name}, \`${variant}\`` : name,
  name,
  createCall,
  sizes,
});

const CASES = [
  defineCase("solve", "", (size) => [sampleFeasibleBoard(size), {}]),
  defineCase("solve", "optimal=false", (size) => [sampleBoard(size), { optimal: false }]),
  defineCase("solve", "metric=mtm", (size) => [sampleBoard(size), { metric: "mtm" }], [
    "3x3",
    "2x5",
    "4x4",
    "10x10",
  ]),
  defineCase(
    "solve",
    "metric=mtm&optimal=false",
    (size) => [sampleBoard(size), { metric: "mtm", optimal: false }],
    ["4x4", "10x10"],
  ),
  defineCase("analyze", "", (size) => [sampleFeasibleBoard(size), {}]),
  defineCase("analyze", "expansions=true", (size) => [sampleBoard(size), { expansions: true }], [
    "3x3",
  ]),
  defineCase("verify", "", (size) => [sampleFeasibleBoard(size), "ul", {}]),
  defineCase("verify", "metric=mtm", (size) => [sampleBoard(size), "ul", { metric: "mtm" }], [
    "3x3",
    "2x5",
    "10x10",
  ]),
  defineCase("scramble", "", (size) => [{ size, seed: sampleSeed(), distance: 6 }]),
  defineCase(
    "scramble",
    "sampling=solution",
    (size) => [{ size, seed: sampleSeed(), distance: 30, sampling: "solution" }],
    ["4x4"],
  ),
  defineCase("rank", "", (size) => [sampleBoard(size), {}], ["3x3", "4x4"]),
  defineCase("drawBoard", "theme=print", (size) => [sampleBoard(size), { theme: "print" }], [
    "3x3",
    "10x10",
  ]),
  defineCase("drawSolution", "optimal=false", (size) => [sampleBoard(size), { optimal: false }], [
    "3x3",
    "10x10",
  ]),
  defineCase("inspectBoard", "", (size) => [sampleBoard(size), {}], ["3x3", "4x4", "10x10"]),
  defineCase(
    "applyMoves",
    "",
    (size) => {
      const rows = sampleRows(size);
      return [formatRows(rows), random.pick(listNextRows(rows))[0], {}];
    },
    ["3x3", "4x4", "10x10"],
  ),
];

/** The calls that may search, which are those of `slidebase/promises`. */
const SEARCH_CALLS = ["solve", "analyze", "verify", "scramble", "drawSolution"];
const LIBRARY_ONLY_CALLS = ["inspectBoard", "applyMoves"];

/** Where a call's route or command has another name. */
const ROUTES = { drawBoard: "board", drawSolution: "solve" };
const COMMANDS = { drawBoard: ["draw"], drawSolution: ["solve", "--svg"] };

const measureLibrary = (entry) => (name, calls) => {
  if (SEARCH_CALLS.includes(name)) for (const call of calls) call.at(-1).budget = Infinity;
  const source = `import { json } from "node:stream/consumers";
    import { ${name} } from "${entry}";
    import { measureColdAndWarmMs } from "${import.meta.resolve("./timing.ts")}";
    console.log(JSON.stringify(await measureColdAndWarmMs(await json(process.stdin), (call) => ${name}(...call))));`;
  return runInNewProcess(source, JSON.stringify(calls));
};

/** Each request is a path and an optional body. The first goes to a new isolate with an empty KV. */
const measureRequests = (requests) =>
  withWorker({}, (sendRequest) =>
    measureColdAndWarmMs(requests, async ([path, body]) => {
      const { status, text } = await sendRequest(path, body);
      // A few random 4x4 boards exceed the budget, which is a valid outcome.
      if (status !== 200 && status !== 422) throw new Error(`${path} returned ${status}: ${text}`);
    }),
  );

function toRequest(name, call) {
  const [board, moves] = call.slice(0, -1);
  const query = new URLSearchParams({ ...call.at(-1), ...(moves && { moves }) });
  const resource = [ROUTES[name] ?? name, board].filter(Boolean).join("/");
  return [`/v1/${resource}${name in ROUTES ? ".svg" : ""}?${query}`];
}

/** Each command is its arguments and its input. The first starts with an empty cache directory. */
function measureCommands(commands) {
  rmSync(join(tempDirectory, "slidebase"), { recursive: true, force: true });
  return measureColdAndWarmMs(commands, ([args, input]) =>
    measureProcessMs([process.execPath, CLI_PATH, ...args], input, 1),
  );
}

function toCommand(name, call) {
  const toFlag = ([option, value]) => (value === true ? `--${option}` : `--${option}=${value}`);
  return [
    [
      ...(COMMANDS[name] ?? [name]),
      ...call.slice(0, -1),
      ...Object.entries(call.at(-1)).map(toFlag),
    ],
  ];
}

const formatCell = (times) => times.map(formatDuration).join(" / ");

/** `measure` takes a call's name and its lists of arguments, and returns the cold and warm times. */
async function printCalls(title, hasCall, measure, maxSampleCount = Infinity) {
  printHeading(title, ...SIZES);
  for (const { label, name, createCall, sizes } of CASES.filter(({ name }) => hasCall(name))) {
    const cells = await repeatAsync(SIZES.length, async (index) => {
      const size = SIZES[index];
      if (!sizes.includes(size)) return "";
      const sampleCount = Math.min(
        Number(flags.samples),
        size === "10x10" ? 200 : Infinity,
        maxSampleCount,
      );
      return formatCell(
        await measure(
          name,
          generateArray(1 + sampleCount, () => createCall(size)),
        ),
      );
    });
    printRow(label, ...cells);
  }
}

/** The 4x4 boards are random walks, so that a whole batch fits the default budget. */
const BATCHES = {
  "10 × 3x3": [10, () => sampleBoard("3x3")],
  "10,000 × 3x3": [10_000, () => sampleBoard("3x3")],
  "200 × 4x4": [200, () => sampleWalk("4x4", 40)],
};

const BATCH_INTERFACES = {
  POST: (name, batches) =>
    measureRequests(batches.map((boards) => [`/v1/${name}`, JSON.stringify({ boards })])),
  "--lines": (name, batches) =>
    measureCommands(
      batches.map((entries) => [
        [name, "--lines", "--json", "-"],
        entries.map((entry) => JSON.stringify(entry)).join("\n"),
      ]),
    ),
};

async function printBatches() {
  printHeading("Batch", ...Object.keys(BATCHES));
  for (const name of ["solve", "analyze", "verify"]) {
    const createEntry = (board, id) => ({
      id,
      board,
      ...(name === "verify" && { moves: solve(board).moves }),
    });
    const columns = Object.values(BATCHES).map(([entryCount, createBoard]) =>
      generateArray(1 + Math.min(Number(flags.samples), 5), () =>
        generateArray(entryCount, (id) => createEntry(createBoard(), id)),
      ),
    );
    for (const [interfaceName, measure] of Object.entries(BATCH_INTERFACES)) {
      const cells = await repeatAsync(columns.length, (index) => measure(name, columns[index]));
      printRow(`${name}, \`${interfaceName}\``, ...cells.map(formatCell));
    }
  }
}

const isRemoteCall = (name) => !LIBRARY_ONLY_CALLS.includes(name);

const TABLES = {
  library: () => printCalls("Library", () => true, measureLibrary("slidebase")),
  promises: () =>
    printCalls(
      "Promises",
      (name) => SEARCH_CALLS.includes(name),
      measureLibrary("slidebase/promises"),
    ),
  http: () =>
    printCalls("HTTP", isRemoteCall, (name, calls) =>
      measureRequests(calls.map((call) => toRequest(name, call))),
    ),
  cli: () =>
    printCalls(
      "CLI",
      isRemoteCall,
      (name, calls) => measureCommands(calls.map((call) => toCommand(name, call))),
      5,
    ),
  batches: printBatches,
  element: () => printElement(SIZES),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES)) {
  if (!TABLES[name]) throw new Error(`The tables are ${Object.keys(TABLES).join(", ")}.`);
  await TABLES[name]();
}
