import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { scramble } from "../../src/index.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { listTables } from "../../src/tables/catalog.ts";
import { getTableKey } from "../../src/tables/file.ts";
import { KORF } from "../support/korf.ts";
import { createLastGoal, formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";
import { createLimiter, createTestApp, spyOnLog } from "./test-app.ts";

const KEY = "v1-distance-3x3-8";
const TABLE = "distance-3x3-8";

/** A namespace in memory, which answers within any timeout. */
function createKv() {
  const files = new Map();
  return {
    files,
    get: vi.fn(async (key) => files.get(key)?.slice().buffer ?? null),
    put: vi.fn(async (key, file) => void files.set(key, file)),
  };
}

const listKeys = ({ mock }) => mock.calls.map(([key]) => key);

/** Checks a solution, and returns its source. */
async function solveAndGetSource(send) {
  const { json, source } = await send("/v1/solve/23415x768");
  expect(json.moves).toBe("dlurullddrurdllurdr");
  return source;
}

test("KvTables writes a built table to a real namespace, and the next isolate reads it", async (context) => {
  // The read's timeout must not depend on the machine's speed.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  context.onTestFinished(() => vi.useRealTimers());
  const listInfo = spyOnLog("info", context);
  const listWarnings = spyOnLog("warn", context);
  await env.TABLES.delete(KEY);
  for (const source of ["built", "kv"]) {
    const send = createTestApp({ TABLES: env.TABLES });
    expect((await send("/v1/solve/12345687x")).source).toBeUndefined();
    expect([await solveAndGetSource(send), await solveAndGetSource(send)]).toEqual([
      source,
      "memory",
    ]);
  }
  expect(listInfo()).toEqual(
    ["table_built", "table_read"].map((event) => ({ event, table: TABLE })),
  );
  expect(listWarnings()).toEqual([]);
});

test("KvTables reads once and writes once for a burst on a cold isolate", async () => {
  const TABLES = createKv();
  const send = createTestApp({ TABLES });
  await Promise.all(generateArray(50, () => solveAndGetSource(send)));
  expect([listKeys(TABLES.get), listKeys(TABLES.put)]).toEqual([[KEY], [KEY]]);
});

test("KvTables does not use KV for a table that is built in a millisecond", async () => {
  const TABLES = createKv();
  expect((await createTestApp({ TABLES })("/v1/solve/1,2,3,4/5,6,x,7")).source).toBe("built");
  expect([listKeys(TABLES.get), listKeys(TABLES.put)]).toEqual([[], []]);
});

test.for([
  ["with a flipped bit", (file) => file.with(900, file[900] ^ 4)],
  ["of another version", (file) => file.with(10, 57)],
  ["that is truncated", (file) => file.slice(0, -1)],
  ["that is empty", () => new Uint8Array()],
])("KvTables logs and replaces a file %s", async ([, damageFile], context) => {
  const listWarnings = spyOnLog("warn", context);
  const TABLES = createKv();
  await solveAndGetSource(createTestApp({ TABLES }));
  TABLES.files.set(KEY, damageFile(TABLES.files.get(KEY)));
  expect(await solveAndGetSource(createTestApp({ TABLES }))).toBe("built");
  expect(await solveAndGetSource(createTestApp({ TABLES }))).toBe("kv");
  expect(listWarnings()).toEqual([{ event: "table_damaged", table: TABLE }]);
});

test.each([
  ["fails", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => {})],
])("KvTables builds a table and overwrites nothing if the read %s", async (_, get) => {
  const put = vi.fn();
  expect(await solveAndGetSource(createTestApp({ TABLES: { get, put } }))).toBe("built");
  expect(put).not.toHaveBeenCalled();
});

test("KvTables logs a write that fails", async (context) => {
  const listWarnings = spyOnLog("warn", context);
  await solveAndGetSource(
    createTestApp({ TABLES: { ...createKv(), put: () => Promise.reject("down") } }),
  );
  expect(listWarnings()).toEqual([{ event: "table_write_failed", table: TABLE, error: "down" }]);
});

test("KvTables reads again once the lease of a killed request has expired", async ({
  onTestFinished,
}) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const TABLES = createKv();
  TABLES.get.mockReturnValueOnce(new Promise(() => {}));
  const send = createTestApp({ TABLES });
  send("/v1/solve/23415x768");
  await vi.advanceTimersByTimeAsync(0);
  vi.clearAllTimers();

  const source = solveAndGetSource(send);
  await vi.advanceTimersByTimeAsync(100);
  expect(TABLES.get).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(100);
  expect(await source).toBe("built");
});

describe("PATTERNS=large with no tables in KV", () => {
  const path = `/v1/solve/${KORF[1][0]}?goal=first`;

  test("falls back to the small PDB, caches no result, and does not read KV again at once", async () => {
    const [TABLES, SEARCH_LIMITER] = [createKv(), createLimiter(true)];
    const send = createTestApp({ TABLES, SEARCH_LIMITER, PATTERNS: "large" });
    const expected = {
      json: { optimal: true, length: KORF[1][1] },
      headers: { "cache-control": "no-store" },
    };
    expect(await send(path)).toMatchObject(expected);
    const storedTables = listTables(parseSize("4x4"), "small").filter(
      ({ byteLength }) => byteLength > 100_000,
    );
    expect(listKeys(TABLES.put).toSorted()).toEqual(storedTables.map(getTableKey).toSorted());

    TABLES.get.mockClear();
    expect(await send(path)).toMatchObject(expected);
    expect(listKeys(TABLES.get)).toEqual([]);
    expect(SEARCH_LIMITER.limit).toHaveBeenCalledTimes(2);
  });
});

test("a cacheable response is the same whatever tables the isolate has", async ({
  onTestFinished,
}) => {
  const openCache = vi.spyOn(caches, "open").mockResolvedValue({ match() {}, put() {} });
  onTestFinished(() => openCache.mockRestore());
  const random = new SeededRandom(13);
  const boards = [
    random.sampleWalk(createLastGoal(4, 4), 20),
    scramble({ size: 4, distance: 32, seed: "a" }).board,
    random.sampleSolvable(createLastGoal(3, 4)),
    random.sampleWalk(createLastGoal(2, 5), 10),
  ].map((board) => (typeof board === "string" ? board : formatRows(board)));
  const paths = boards.flatMap((board) => [
    ...["true", "try", "false"].map((optimal) => `/v1/solve/${board}?optimal=${optimal}`),
    `/v1/analyze/${board}`,
  ]);
  const getResponse = async (path, send) => {
    const { text, headers } = await send(path);
    return { path, text, etag: headers.etag };
  };

  const TABLES = createKv();
  const sendWarm = createTestApp({ TABLES });
  for (const path of paths) await sendWarm(path);
  for (const path of paths) {
    const cold = await getResponse(path, createTestApp({ TABLES }));
    expect(cold.etag).toBeDefined();
    expect(await getResponse(path, sendWarm)).toEqual(cold);
  }
});
