import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { Pool, WebSocket } from "undici";
import { unstable_getMiniflareWorkerOptions as getMiniflareOptions } from "wrangler";
import "../test/support/offline.ts";
import { CLI_PATH } from "../test/support/cli.ts";
import { tempDirectory } from "./timing.ts";

const { workerOptions, main } = getMiniflareOptions("wrangler.toml");

/** The option that binds the Solver, for other modules than the built Worker that export one. */
export const WITH_SOLVER = { durableObjects: workerOptions.durableObjects };

/** Requests rotate through this many addresses, so that they seldom reach a client's quota. */
const ADDRESS_COUNT = 1000;

export const BUILT_WORKER = readFileSync("dist/worker/index.js", "utf8");

/** Options that run `host`, a module that can import `worker` as ./worker.js. */
export const createHostOptions = (host, worker = BUILT_WORKER) => ({
  modules: [
    { type: "ESModule", path: "host.js", contents: host },
    { type: "ESModule", path: "worker.js", contents: worker },
  ],
});

/** The built Worker on workerd's own socket, `direct`, with no proxy to slow it. */
async function startWorker(options) {
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...workerOptions,
      modules: [{ type: "ESModule", path: main }],
      unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
      handleStructuredLogs() {},
      ...(options.modules && { durableObjects: {} }),
      ...options,
    }),
  );
  const { origin: direct } = await miniflare.unsafeGetDirectURL();
  return { direct, miniflare, stop: () => miniflare.dispose() };
}

/**
 * Calls `use` with a function that sends requests to a new Worker, and with that Worker.
 */
export async function withWorker(options, use) {
  const worker = await startWorker({ assets: undefined, ratelimits: {}, ...options });
  const pool = new Pool(worker.direct, { connections: 64 });
  let count = 0;
  const request = async (path, body, address = `2001:db8:${count++ % ADDRESS_COUNT}::1`) => {
    const headers = { "CF-Connecting-IP": address };
    const response = await pool.request({ path, method: body ? "POST" : "GET", body, headers });
    return {
      status: response.statusCode,
      headers: response.headers,
      text: await response.body.text(),
    };
  };
  try {
    return await use(request, worker);
  } finally {
    await pool.close();
    await worker.stop();
  }
}

/** Puts a 4x4 pattern database into a Worker's KV. */
export async function seedPatterns({ miniflare }, set) {
  const directory = join(tempDirectory, `${set}-patterns`);
  const flags = ["--size=4", `--patterns=${set}`, `--out=${directory}`];
  if (!existsSync(directory))
    execFileSync(process.execPath, [CLI_PATH, "tables", "build", ...flags]);
  const kv = await miniflare.getKVNamespace("TABLES");
  for (const key of readdirSync(directory)) {
    await kv.put(key, new Uint8Array(readFileSync(join(directory, key))).buffer);
  }
}

/** Like `withWorker`, with a meter of the isolate's memory, which the Solver shares. */
export async function withMeteredWorker(options, use) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const inspectorPort = probe.address().port;
  await once(probe.close(), "close");

  return withWorker({ ...options, name: "metered", inspectorPort }, async (request, worker) => {
    const inspector = new WebSocket(`ws://127.0.0.1:${inspectorPort}/core:user:metered`);
    await once(inspector, "open");
    return use(request, createMeter(inspector), worker).finally(() => inspector.close());
  });
}

/** Measures an isolate's heap and buffers, in MB. */
function createMeter(inspector) {
  const callbacks = [];
  let snapshotChunks = [];
  inspector.onmessage = ({ data }) => {
    const { id, result, params } = JSON.parse(data);
    if (params?.chunk) snapshotChunks.push(params.chunk);
    callbacks[id]?.(result);
  };
  const callMethod = (method) =>
    new Promise((resolve) =>
      inspector.send(JSON.stringify({ id: callbacks.push(resolve) - 1, method })),
    );

  async function measureTotal() {
    const { usedSize, backingStorageSize } = await callMethod("Runtime.getHeapUsage");
    return Math.round((usedSize + backingStorageSize) / 1e6);
  }

  /** The sum of the objects and buffers in a heap snapshot, which has no garbage. */
  async function measureLive() {
    snapshotChunks = [];
    await callMethod("HeapProfiler.takeHeapSnapshot");
    const { snapshot, nodes } = JSON.parse(snapshotChunks.join(""));
    const fields = snapshot.meta.node_fields;
    let bytes = 0;
    for (let index = fields.indexOf("self_size"); index < nodes.length; index += fields.length)
      bytes += nodes[index];
    return Math.round(bytes / 1e6);
  }

  /** Returns the result of `work`, its time, and the greatest sample taken meanwhile. */
  async function watchPeak(measure, intervalMs, work) {
    const start = performance.now();
    let [peak, elapsedMs] = [0, undefined];
    const samplePeak = async () => {
      for (; elapsedMs === undefined; await sleep(intervalMs))
        peak = Math.max(peak, await measure());
    };
    const [result] = await Promise.all([
      work().finally(() => (elapsedMs = performance.now() - start)),
      samplePeak(),
    ]);
    return { result, elapsedMs, peak: Math.max(peak, await measure()) };
  }

  return {
    measureLive,
    watchTotal: (work) => watchPeak(measureTotal, 5, work),
    watchLive: (work) => watchPeak(measureLive, 300, work),
  };
}
