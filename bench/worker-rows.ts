// The rows of the benchmark that run in workerd, on its own socket.

import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { CLI_PATH } from "../test/support/cli.ts";
import { createLastGoal, formatRows } from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import {
  getMedian,
  measureBestMs,
  measureMs,
  random,
  repeatAsync,
  tempDirectory,
} from "./timing.ts";
import { BUILT_WORKER, createHostOptions, withWorker } from "./workers.ts";

const PATH = "/v1/solve/23415x768";

const generateBoards = (count) =>
  generateArray(count, () => formatRows(random.sampleSolvable(createLastGoal(3, 3))));

const { output } = await build({
  input: "bench/bare-hono.ts",
  write: false,
  output: { minify: true },
});
const BARE_HONO = output[0].code;

/**
 * The median time of a new isolate's second request, whose first does not reach `worker`. KV is a
 * mock that answers at once and V8 has no background threads, so this is close to the CPU time
 * that Cloudflare would count.
 */
async function measureColdMs(host, worker, options) {
  const module = `${host}
    export default { fetch: (request, env, context) =>
      request.url.endsWith("/connect") ? new Response() : handle(request, env, context) };`;
  const measure = (request) => request("/connect").then(() => measureMs(() => request(PATH)));
  process.env.MINIFLARE_WORKERD_V8_FLAGS = "--single-threaded";
  const samples = await repeatAsync(11, () =>
    withWorker({ ...createHostOptions(module, worker), ...options }, measure),
  );
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  return getMedian(samples);
}

const STARTUP_HOST = `const handle = () => import("./worker.js").then(() => new Response());`;

// The first line that a local workerd logs costs 2 ms, to load its formatter for a terminal.
const REQUEST_HOST = `import worker from "./worker.js";
  console.info = () => {};
  const handle = (request, { FILE }, context) =>
    worker.fetch(request, { TABLES: { get: async () => FILE, put() {} } }, context);`;

const compareWithBareHono = async (host, options) => [
  await measureColdMs(host, BUILT_WORKER, options),
  "bare Hono",
  await measureColdMs(host, BARE_HONO),
];

export const WORKER_ROWS = {
  async http() {
    const script = join(tempDirectory, "boards.lua");
    writeFileSync(
      script,
      `local boards, at = {"${generateBoards(20_000).join('","')}"}, 0
       function request() at = at % #boards + 1; return wrk.format("GET", "/v1/solve/" .. boards[at]) end`,
    );
    const measureRequestMs = ({ direct }) => {
      const report = execFileSync("wrk", ["-t1", "-c16", "-d2s", "-s", script, direct], {
        encoding: "utf8",
      });
      return 1000 / Number(/Requests\/sec:\s*(\S+)/.exec(report)[1]);
    };
    const bareOptions = { modules: [{ type: "ESModule", path: "bare.js", contents: BARE_HONO }] };
    const rounds = await withWorker({}, (_, product) =>
      withWorker(bareOptions, (_, baseline) =>
        repeatAsync(5, () => [product, baseline].map(measureRequestMs)),
      ),
    );
    const getBestMs = (index) => Math.min(...rounds.map((round) => round[index]));
    return [getBestMs(0), "bare Hono", getBestMs(1)];
  },

  async batch() {
    const body = JSON.stringify({ boards: generateBoards(10_000) });
    return [await withWorker({}, (request) => measureBestMs(10, () => request("/v1/solve", body)))];
  },

  start: () => compareWithBareHono(STARTUP_HOST),

  built: () => compareWithBareHono(REQUEST_HOST),

  kv() {
    execFileSync(process.execPath, [CLI_PATH, "tables", "build", "--out", tempDirectory]);
    const [file] = readdirSync(tempDirectory).filter((name) => name.endsWith("3x3-8"));
    return compareWithBareHono(REQUEST_HOST, {
      dataBlobBindings: { FILE: join(tempDirectory, file) },
    });
  },
};
