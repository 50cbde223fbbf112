// The worst mix of requests for memory, in one isolate that has both the Worker and the Solver. It
// fails unless the isolate survives a heap limit of 128 MB, with at most 90 MB of live memory.

import assert from "node:assert/strict";
import { formatRows } from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { LARGE_BATCHES, TEN_CELL_SIZES } from "./large-batches.ts";
import { createBatchRequest, generateBoard } from "./requests.ts";
import { printHeading, printRow, random } from "./timing.ts";
import { seedPatterns, withMeteredWorker } from "./workers.ts";

const MAX_LIVE_MEGABYTES = 90;

process.env.MINIFLARE_WORKERD_V8_FLAGS ??= "--max-heap-size=128";

const ALL_SIZES = generateArray(81, (index) => [2 + Math.floor(index / 9), 2 + (index % 9)]);

const createSolveRequest = (goal, query = "") => [
  `/v1/solve/${formatRows(random.sampleSolvable(goal))}?goal=${formatRows(goal)}&${query}`,
];

/** A request for each index of the goal's blank, since each has its own table. */
const listGoalRequests = (sizes, query) =>
  sizes.flatMap(([rows, cols]) =>
    generateArray(rows * cols, (blank) =>
      createSolveRequest(random.sampleRows(rows, cols, blank), query),
    ),
  );

const listTenCellRequests = () =>
  generateArray(3, () =>
    ["", "metric=mtm", "method=bidirectional"].flatMap((query) =>
      listGoalRequests(TEN_CELL_SIZES, query),
    ),
  ).flat();

const listWideBeamRequests = (sizes) =>
  sizes.map((size) => createSolveRequest(random.sampleRows(...size), "optimal=try"));

const sendInSequence = (requests) => async (send) => {
  for (const args of requests) await send(args);
};
const sendConcurrently = (requests) => (send) => Promise.all(requests.map(send));

const smallSizes = ALL_SIZES.filter(([rows, cols]) => rows * cols <= 12);
const largeBatches = Object.values(LARGE_BATCHES);

const PHASES = {
  "64 cold 4x4 requests at once": sendConcurrently(
    generateArray(64, () => [`/v1/solve/${generateBoard(4, 4)}`]),
  ),
  "Every goal of up to 12 cells, in both metrics": sendInSequence(
    ["", "metric=mtm&optimal=false"].flatMap((query) => listGoalRequests(smallSizes, query)),
  ),
  "Wide beams on nine sizes": sendInSequence(
    listWideBeamRequests(ALL_SIZES.filter((_, index) => index % 10 === 0)),
  ),
  "Every ten-cell goal and method at once, beside wide beams": sendConcurrently([
    ...listWideBeamRequests(Array(4).fill([5, 5])),
    ...listTenCellRequests(),
  ]),
  "200 over-budget 10x10 searches at once": sendConcurrently(
    generateArray(200, () => [`/v1/solve/${generateBoard(10, 10)}`]),
  ),
  "64 SVG images of 10x10 solutions at once": sendConcurrently(
    generateArray(64, () => [`/v1/solve/${generateBoard(10, 10)}.svg?optimal=false`]),
  ),
  "64 batches of 1,000 errors at once": sendConcurrently(
    generateArray(64, () => createBatchRequest([...Array(999).fill(1), generateBoard(4, 4)])),
  ),
  "The most expensive batches, one at a time": sendInSequence(largeBatches),
  "All of them at once": sendConcurrently(largeBatches),
};

const measureLiveMemory = (PATTERNS) =>
  withMeteredWorker({ bindings: { PATTERNS } }, async (request, meter, worker) => {
    if (PATTERNS === "large") await seedPatterns(worker, PATTERNS);
    const send = async (args) => assert.match(String((await request(...args)).status), /200|422/);
    const peaks = {};
    for (const [name, runPhase] of Object.entries(PHASES)) {
      peaks[name] = (await meter.watchLive(() => runPhase(send))).peak;
    }
    // Sampling collects garbage, so the batches, which create the most, also run without it.
    for (const runPhase of Object.values(PHASES).slice(-3)) await runPhase(send);
    peaks.Idle = await meter.measureLive();
    return peaks;
  });

const patternSets = process.argv.length > 2 ? process.argv.slice(2) : ["small", "large"];
const columns = [];
for (const set of patternSets) columns.push(await measureLiveMemory(set));

printHeading("Peak live memory", ...patternSets.map((set) => `\`${set}\``));
const names = Object.keys(columns[0]);
for (const name of names) printRow(name, ...columns.map((peaks) => `${peaks[name]} MB`));

const exceedsLimit = (name) => columns.some((peaks) => peaks[name] > MAX_LIVE_MEGABYTES);
assert.deepEqual(names.filter(exceedsLimit), [], `live memory exceeded ${MAX_LIVE_MEGABYTES} MB`);
