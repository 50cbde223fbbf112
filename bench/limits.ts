// Each limit just under it and at ten times it, and the most expensive requests.

import { rank, verify } from "slidebase";
import { generateArray } from "../test/support/seeded-random.ts";
import { LARGE_BATCHES } from "./large-batches.ts";
import { countOutcomes, createBatchRequest, generateBoard } from "./requests.ts";
import { formatDuration, printHeading, printRow } from "./timing.ts";
import { withMeteredWorker, withWorker } from "./workers.ts";

/** Among the farthest 4x4 boards. */
const FARTHEST_BOARD = "x,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

const CALLS = {
  "64 KiB of board": () => rank("12x3".padEnd(65_536, "\n")),
  "640 KiB of board": () => rank("12x3".padEnd(655_360, "\n")),
  "100,000 moves": () => verify("12x453786", "du".repeat(50_000)),
  "1,000,000 moves": () => verify("12x453786", "du".repeat(500_000)),
};

const REQUESTS = {
  "A side of 10": ["/v1/scramble?size=10&distance=200"],
  "A side of 100": ["/v1/scramble?size=100"],
  "A 4x4 scramble of 60": ["/v1/scramble?size=4&distance=60&seed=a"],
  "A 4x4 scramble of 61": ["/v1/scramble?size=4&distance=61&seed=a"],
  "A rank on 18 cells": [`/v1/rank/${generateBoard(3, 6)}`],
  "A rank on 100 cells": [`/v1/rank/${generateBoard(10, 10)}`],
  "`limit=1000`": ["/v1/analyze/8672543x1?limit=1000"],
  "`limit=10000`": ["/v1/analyze/8672543x1?limit=10000"],
  "A seed of 64": [`/v1/scramble?seed=${"s".repeat(64)}`],
  "A seed of 640": [`/v1/scramble?seed=${"s".repeat(640)}`],
  "100,000 boards": createBatchRequest(Array(100_000).fill("12x453786")),
  "A shared goal of 64 KiB": createBatchRequest(Array(10_000).fill("12x453786"), {
    goal: "12345678x".padEnd(65_536),
  }),
  "10,000,000 moves in a batch": [
    "/v1/verify",
    JSON.stringify({ boards: Array(100).fill({ board: "12x453786", moves: "l100000" }) }),
  ],
  "20 MiB": createBatchRequest(["1".repeat(20 * 2 ** 20)]),
  "The whole budget on 4x4, tables included": [`/v1/solve/${FARTHEST_BOARD}`],
  "The whole budget on 10x10": [`/v1/solve/${generateBoard(10, 10)}`],
  "The widest beam on 10x10": [`/v1/solve/${generateBoard(10, 10)}?optimal=try`],
  ...LARGE_BATCHES,
};

printHeading("Library call", "Outcome", "Time");
for (const [name, call] of Object.entries(CALLS)) {
  let outcome = "answered";
  const start = performance.now();
  try {
    call();
  } catch (error) {
    outcome = error.code;
  }
  printRow(name, outcome, formatDuration(performance.now() - start));
}

printHeading("Request to a new isolate", "Status", "Time", "Peak memory, with garbage");
for (const [name, args] of Object.entries(REQUESTS)) {
  await withMeteredWorker({}, async (request, meter) => {
    const send = () => request(...args).catch(({ code }) => ({ status: `closed (${code})` }));
    const { result, elapsedMs, peak } = await meter.watchTotal(send);
    printRow(name, result.status, formatDuration(elapsedMs), `${peak} MB`);
  });
}

const createOverBudgetRequest = (address) => [
  `/v1/solve/${generateBoard(6, 6)}`,
  undefined,
  address,
];

/** For each limit of the Solver: variables, and requests that go past it. */
const BURSTS = {
  "25 whole budgets from one address": [
    { SEARCH_BUDGET: 1e6 },
    generateArray(25, () => createOverBudgetRequest("192.0.2.1")),
  ],
  "25 whole budgets, in a day of 5": [
    { SEARCH_BUDGET: 1e6, DAILY_BUDGET: 5e6 },
    generateArray(25, () => createOverBudgetRequest()),
  ],
  "25 default budgets, more than the queue holds": [
    {},
    generateArray(25, () => createOverBudgetRequest()),
  ],
};

const describeOutcome = ({ code, reason }) => reason ?? code;

printHeading("Concurrent requests", "Outcomes", "Time");
for (const [name, [bindings, requests]] of Object.entries(BURSTS)) {
  await withWorker({ bindings }, async (request) => {
    const start = performance.now();
    const responses = await Promise.all(requests.map((args) => request(...args)));
    const outcomes = responses.map(({ text }) => describeOutcome(JSON.parse(text)));
    printRow(name, countOutcomes(outcomes), formatDuration(performance.now() - start));
  });
}
