// The benchmark's rows for 4x4 boards that go through one Solver, with the small PDB.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { generateArray } from "../test/support/seeded-random.ts";
import { generateBoard } from "./requests.ts";
import { getMedian, measureMs, repeatAsync } from "./timing.ts";
import { seedPatterns, withWorker } from "./workers.ts";

const CONNECTION_COUNT = 16;

/** A metered search that is so short that a first response's time is that of loading the tables. */
const EASY_PATH = "/v1/solve/14,1,9,6/4,8,12,5/7,2,3,x/10,11,13,15?goal=first";

const createPath = (side) => `/v1/solve/${generateBoard(side, side)}?optimal=try`;

/** The median time of a new Solver's first response, with tables from `source`. */
async function measureFirstResponse(source) {
  const measure = async (request, worker) => {
    if (source === "kv") await seedPatterns(worker, "small");
    await request("/health");
    return measureMs(async () =>
      assert.equal((await request(EASY_PATH)).headers["slidebase-source"], source),
    );
  };
  return [getMedian(await repeatAsync(5, () => withWorker({}, measure)))];
}

/** The 90th percentile of 200 requests, sent one at a time. */
async function measureLatency(request) {
  const latencies = await repeatAsync(200, () =>
    sleep(10).then(() => measureMs(() => request(createPath(4)))),
  );
  return latencies.sort((a, b) => a - b)[180];
}

export const SOLVER_ROWS = {
  /** The time for each response of a saturated Solver. No board is repeated, so none is cached. */
  solver: () =>
    withWorker({}, async (request) => {
      const measureResponseMs = async () => {
        const paths = generateArray(500, () => createPath(4));
        const queue = paths.values();
        const runConnection = async () => {
          for (const path of queue) assert.equal((await request(path)).status, 200);
        };
        return (
          (await measureMs(() => Promise.all(generateArray(CONNECTION_COUNT, runConnection)))) /
          paths.length
        );
      };
      await request(EASY_PATH);
      return [getMedian(await repeatAsync(3, measureResponseMs))];
    }),

  /** 4x4 latency while three clients loop on 5x5 searches, and with no other load. */
  "mixed-load": () =>
    withWorker({}, async (request) => {
      await request(EASY_PATH);
      const idleLatency = await measureLatency(request);
      let isRunning = true;
      const clients = generateArray(3, async () => {
        while (isRunning) await Promise.all([request(createPath(5)), sleep(200)]);
      });
      const loadedLatency = await measureLatency(request);
      isRunning = false;
      await Promise.all(clients);
      return [loadedLatency, "an idle Solver", idleLatency];
    }),

  "solver-kv": () => measureFirstResponse("kv"),

  "solver-built": () => measureFirstResponse("built"),
};
