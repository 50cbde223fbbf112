import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { scramble } from "../../src/index.ts";
import { createLastGoal, formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";
import {
  createClientInit,
  createLimiter,
  createPostInit,
  createTestApp,
  spyOnLog,
} from "./test-app.ts";

const generateBoard = (side, seed) =>
  formatRows(new SeededRandom(seed).sampleSolvable(createLastGoal(side, side)));

const HARD = generateBoard(5, 10);
const FIFTEEN = generateBoard(4, 10);
const EASY = "1,2,3/4,5,6/7,8,9/10,x,11";
const TEN_CELLS = "1,2,3,4,5/6,7,8,x,9";
const NO_STORE = { "cache-control": "no-store" };

async function expectUnmeteredResults(send) {
  for (const board of ["1234567x8", EASY, TEN_CELLS])
    expect((await send(`/v1/solve/${board}`)).json.moves).toBe("r");
  expect((await send(`/v1/solve/${HARD}?optimal=false`)).json.method).toBe("beam");
  // Its lower bound is high, so the unmetered search runs only after a rejection.
  const { board } = scramble({ size: 5, distance: 50, seed: "a" });
  expect((await send(`/v1/solve/${board}`)).json).toMatchObject({ length: 50, optimal: true });
}

describe("the cache", () => {
  test("is keyed by position and settings, not by input format", async () => {
    const send = createTestApp();
    const { source, json } = await send("/v1/solve/23415x768?method=ida&metric=stm");
    expect(source).toBeUndefined();
    expect(await send("/v1/solve/2,3,4,1,5,0,7,6,8?metric=stm&method=ida&goal=LAST")).toMatchObject(
      { source: "cache", json },
    );
    expect((await send("/v1/solve/123048657.txt?method=ida&metric=stm&blank=8")).source).toBe(
      "cache",
    );
    expect((await send("/v1/solve/23415x768.txt?method=ida&direction=tile")).text).toBe(
      "urdldrruuldlurrdlul\n",
    );
    expect((await send("/v1/solve/23415x768?method=bidirectional")).json.method).toBe(
      "bidirectional",
    );
    expect((await send("/v1/solve/23415x768?method=ida&goal=23415x768")).json.moves).toBe("");
    expect((await send(`/v1/analyze/${EASY}?limit=0`)).json.solutions).toEqual([]);
    expect((await send(`/v1/analyze/${EASY}?limit=1`)).json.solutions).toEqual(["r"]);
    expect((await send(`/v1/verify/${EASY}?moves=r`)).json.solved).toBe(true);
    expect((await send(`/v1/verify/${EASY}?moves=l`)).json.solved).toBe(false);
    expect((await send(`/v1/verify/${EASY}?moves=Right`)).source).toBe("cache");
  });

  test("keeps an exceeded budget under that budget, though clients must not", async () => {
    const bindings = { SEARCH_LIMITER: createLimiter(true), VERSION: { id: crypto.randomUUID() } };
    const send = createTestApp({ ...bindings, SEARCH_BUDGET: "5.0e4" });
    const response = await send(`/v1/solve/${HARD}`);
    expect(response).toMatchObject({
      status: 422,
      json: { reason: "budget-exceeded", lowerBound: expect.any(Number) },
      headers: NO_STORE,
    });
    expect(await send(`/v1/solve/${HARD}`)).toEqual(response);
    expect(bindings.SEARCH_LIMITER.limit).toHaveBeenCalledTimes(1);
    await createTestApp({ ...bindings, SEARCH_BUDGET: 60_000 })(`/v1/solve/${HARD}`);
    expect(bindings.SEARCH_LIMITER.limit).toHaveBeenCalledTimes(2);
  });

  test("does not give two unseeded scrambles the same board", async () => {
    const send = createTestApp();
    const responses = await Promise.all(
      generateArray(3, () => send("/v1/scramble?size=2x5&distance=30")),
    );
    expect(new Set(responses.map(({ json }) => json.seed)).size).toBe(3);
  });
});

describe("the variables", () => {
  test.each(["0", "plenty"])(
    "SEARCH_BUDGET=%s disables only metered search",
    async (SEARCH_BUDGET) => {
      const send = createTestApp({ SEARCH_BUDGET });
      for (const path of [
        `solve/${HARD}`,
        `solve/${TEN_CELLS}?method=table`,
        "scramble?size=2x5&distance=9",
        "analyze/23415x768?expansions=true",
      ]) {
        expect((await send(`/v1/${path}`)).json).toMatchObject({
          reason: "search-disabled",
          detail: expect.stringContaining("SEARCH_BUDGET"),
        });
      }
      expect(await send(`/v1/verify/${FIFTEEN}`)).toMatchObject({
        json: { distance: null, fallbackReason: "search-disabled" },
        headers: NO_STORE,
      });
      await expectUnmeteredResults(send);
    },
  );

  test.for(["SEARCH_BUDGET", "DAILY_BUDGET", "PATTERNS"])(
    "an invalid %s is logged by name",
    async (variable, context) => {
      const listErrors = spyOnLog("error", context);
      expect((await createTestApp({ [variable]: "plenty" })(`/v1/solve/${HARD}`)).json.reason).toBe(
        "search-disabled",
      );
      expect(listErrors()).toMatchObject([{ event: "variable_invalid", variable }]);
    },
  );
});

describe("the rate limiter", () => {
  test("rejects only metered search, and its rejection is not cached", async () => {
    const SEARCH_LIMITER = createLimiter(false);
    const send = createTestApp({ SEARCH_LIMITER, SEARCH_BUDGET: 1000 });
    expect(await send(`/v1/solve/${HARD}`)).toMatchObject({
      status: 429,
      headers: { "retry-after": "60" },
    });
    expect(
      (await send("/v1/solve", createPostInit({ boards: ["12x453786", EASY], optimal: false })))
        .status,
    ).toBe(429);
    expect((await send("/v1/solve", createPostInit({ boards: ["12x453786"] }))).status).toBe(200);
    await expectUnmeteredResults(send);
    SEARCH_LIMITER.limit.mockResolvedValue({ success: true });
    expect((await send(`/v1/solve/${HARD}`)).status).toBe(422);
  });

  test("leaves optimal=try the result of optimal=false, which is not cached", async () => {
    const SEARCH_LIMITER = createLimiter(false);
    const send = createTestApp({ SEARCH_LIMITER, SEARCH_BUDGET: 1_000_000 });
    const unmetered = await send(`/v1/solve/${HARD}?optimal=false`);
    expect(await send(`/v1/solve/${HARD}?optimal=try`)).toMatchObject({
      json: { ...unmetered.json, fallbackReason: "rate-limited" },
      headers: NO_STORE,
    });

    SEARCH_LIMITER.limit.mockResolvedValue({ success: true });
    const { json, headers } = await send(`/v1/solve/${HARD}?optimal=try`);
    expect(json.length).toBeLessThanOrEqual(unmetered.json.length);
    expect([json.fallbackReason, headers["cache-control"]]).toEqual([
      undefined,
      expect.stringMatching(/^public/),
    ]);
  });

  test.each([
    ["192.0.2.1", "example.com", "192.0.2.1"],
    ["2001:db8:1::7", undefined, "2001:0db8:0001:0000"],
    ["2a06:98c0:3600::103", "example.com", "zone example.com"],
  ])("keys the address %s with CF-Worker %s as %s", async (address, zone, key) => {
    const SEARCH_LIMITER = createLimiter(false);
    const headers = { "CF-Connecting-IP": address, ...(zone && { "CF-Worker": zone }) };
    await createTestApp({ SEARCH_LIMITER })(`/v1/solve/${HARD}`, { headers });
    expect(SEARCH_LIMITER.limit.mock.calls).toEqual([[{ key }]]);
  });

  test("of wrangler.toml rejects a client's 601st request in a minute", async () => {
    const send = createTestApp({ SEARCH_LIMITER: env.SEARCH_LIMITER });
    const getMinute = () => Math.floor(Date.now() / 60_000);
    // The limiter counts by the clock's minutes, so a run that spans two is repeated.
    async function listLastStatuses(host) {
      const [startMinute, key] = [getMinute(), `192.0.2.${host}`];
      for (let count = 0; count < 599; count++) await env.SEARCH_LIMITER.limit({ key });
      const init = {
        ...createPostInit({ boards: ["1234567x8"], method: "ida" }),
        ...createClientInit(key),
      };
      const statuses = [
        (await send("/v1/solve", init)).status,
        (await send("/v1/solve", init)).status,
      ];
      return getMinute() === startMinute ? statuses : listLastStatuses(host + 1);
    }
    expect(await listLastStatuses(1)).toEqual([200, 429]);
  });
});

describe.each([0, 1000])("with a budget of %i, the advice of too-hard", (SEARCH_BUDGET) => {
  test.each([`${HARD}?goal=last`, `${HARD}.txt?optimal=true`])("works for %s", async (path) => {
    const send = createTestApp({ SEARCH_BUDGET });
    const url = new URL(`https://puzzles.test/v1/solve/${path}`);
    expect((await send(url.pathname + url.search)).json.detail).toContain("optimal=try");
    url.searchParams.set("optimal", "try");
    expect((await send(url.pathname + url.search)).status).toBe(200);
  });

  test("names GET for a board in a batch", async () => {
    const { json } = await createTestApp({ SEARCH_BUDGET })(
      "/v1/solve",
      createPostInit({ boards: [HARD] }),
    );
    expect(json.results[0].error.detail).toContain("alone, with GET and optimal=try");
  });

  test("does not name optimal for a route without that parameter", async () => {
    const { json } = await createTestApp({ SEARCH_BUDGET })(`/v1/analyze/${HARD}`);
    expect(json).toMatchObject({
      code: "too-hard",
      detail: expect.not.stringContaining("optimal"),
    });
  });
});

test("without a SOLVER binding, identical concurrent requests get one result from the isolate", async () => {
  const send = createTestApp({ SEARCH_BUDGET: 500_000 });
  const responses = await Promise.all(
    generateArray(10, () => send(`/v1/solve/${HARD}?optimal=try`)),
  );
  expect(new Set(responses.map(({ text }) => text)).size).toBe(1);
  expect(responses[0].json).not.toHaveProperty("fallbackReason");
});

test("a request succeeds when the rate limiter and the cache throw", async (context) => {
  const listWarnings = spyOnLog("warn", context);
  const fail = () => Promise.reject(new Error("down"));
  const openCache = vi.spyOn(caches, "open").mockResolvedValue({ match: fail, put: fail });
  context.onTestFinished(() => openCache.mockRestore());
  const send = createTestApp({ SEARCH_LIMITER: { limit: fail } });
  expect((await send(`/v1/solve/${TEN_CELLS}?method=table`)).json.moves).toBe("r");
  expect(listWarnings().map(({ event }) => event)).toEqual([
    "cache_failed",
    "limiter_failed",
    "cache_failed",
  ]);
});
