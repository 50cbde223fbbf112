// The app runs from source and each Solver from dist/, so they share no table.

import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as library from "../../src/index.ts";
import { KORF } from "../support/korf.ts";
import { createLastGoal, formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";
import { createClientInit, createPostInit, createTestApp, spyOnLog } from "./test-app.ts";

/** A search that uses the whole budget, and no table. */
const createOverBudgetPath = (seed) =>
  `/v1/solve/${formatRows(new SeededRandom(seed).sampleSolvable(createLastGoal(6, 6)))}`;

const [FIFTEEN] = KORF[1];
const FIFTEEN_PATH = `${FIFTEEN}?goal=first`;
const BUDGET = 100_000;
const NO_STORE = { "cache-control": "no-store" };
const QUOTA_EXCEEDED = {
  json: { reason: "daily-quota-exceeded" },
  headers: { "retry-after": "43200" },
};
const BUDGET_EXCEEDED = { status: 422, json: { reason: "budget-exceeded" } };

beforeEach(() => vi.setSystemTime(Date.UTC(2027, 0, 2, 12)));
afterEach(() => vi.useRealTimers());

/** An app with Solvers that no other test has used. */
function deployApp(variables) {
  const prefix = crypto.randomUUID();
  const getStub = (name = "enam", options = undefined) =>
    env.SOLVER.getByName(`${prefix}-${name}`, options);
  const getByName = vi.fn(getStub);
  return {
    getByName,
    send: createTestApp({ SOLVER: { getByName }, SEARCH_BUDGET: BUDGET, ...variables }),
    evictSolver: () => evictDurableObject(getStub()),
    useStorage: (use) => runInDurableObject(getStub(), (_, { storage }) => use(storage.kv)),
  };
}

describe("the Solver", () => {
  const options = { goal: "first" };
  const scramble = { size: "4x4", distance: 40, seed: "a" };
  const tenCells = "1,2,3,4,5/6,7,8,x,9";

  test.each([
    [`solve/${FIFTEEN_PATH}`, () => library.solve(FIFTEEN, options)],
    [`solve/${FIFTEEN_PATH}&optimal=try`, () => library.solve(FIFTEEN, options)],
    [`solve/${tenCells}`, () => library.solve(tenCells)],
    [`solve/${tenCells}?metric=mtm`, () => library.solve(tenCells, { metric: "mtm" })],
    [`analyze/${FIFTEEN_PATH}`, () => library.analyze(FIFTEEN, options)],
    ["analyze/23415x768?expansions=true", () => library.analyze("23415x768", { expansions: true })],
    [`verify/${FIFTEEN_PATH}&moves=u`, () => library.verify(FIFTEEN, "u", options)],
    [`scramble?${new URLSearchParams(scramble)}`, () => library.scramble(scramble)],
    [
      "solve",
      () => ({ results: [library.solve(FIFTEEN, options), library.solve("1x2345678", options)] }),
      createPostInit({ boards: [FIFTEEN, "1x2345678"], ...options }),
    ],
  ])("is called once for %s, and returns the library's result", async (path, getExpected, init) => {
    const { getByName, send } = deployApp({ SEARCH_BUDGET: undefined });
    expect((await send(`/v1/${path}`, init)).json).toEqual(getExpected());
    expect(getByName).toHaveBeenCalledTimes(1);
  });

  test("is not called for unmetered work, even from a cold isolate", async () => {
    const { getByName, send } = deployApp();
    for (const [path, init] of [
      ["/v1/solve", createPostInit({ boards: ["12x453786", "412/5x3"], optimal: "try" })],
      ["/v1/solve/1348x2765.svg?goal=spiral&metric=mtm"],
      ["/v1/analyze/8672543x1?goal=8672543x1"],
      ["/v1/verify/1x2345678?goal=first&moves=l"],
      ["/v1/scramble?distance=31"],
      ["/v1/scramble?size=4&distance=32"],
      ["/v1/solve/1,2,3/4,5,6/7,8,9/10,x,11"],
      [`${createOverBudgetPath(1)}?optimal=false`],
    ]) {
      expect((await send(path, init)).status, path).toBe(200);
    }
    expect(getByName).not.toHaveBeenCalled();
  });

  test("runs one wide beam for identical concurrent requests, which beats the narrow one", async () => {
    const { send, useStorage } = deployApp({ SEARCH_BUDGET: 2_000_000 });
    const path = createOverBudgetPath(2);
    const responses = await Promise.all(generateArray(20, () => send(`${path}?optimal=try`)));
    expect(new Set(responses.map(({ text }) => text)).size).toBe(1);
    expect(responses[0].json.length).toBeLessThan(
      (await send(`${path}?optimal=false`)).json.length,
    );
    expect((await useStorage((kv) => kv.get("ledger"))).spentToday).toBeLessThan(
      2_000_000 + 3_100_000,
    );
  });

  test("returns an error that only it can find as the same problem", async () => {
    const { send } = deployApp();
    expect((await send("/v1/scramble?size=2x5&distance=56")).json).toMatchObject({
      code: "bad-parameter",
      detail: expect.stringContaining("from 1 to 55"),
    });
  });

  test("answers every board of a batch whose budget barely covers its narrow beams", async () => {
    const { send } = deployApp({ SEARCH_BUDGET: 3_000_000 });
    const random = new SeededRandom(3);
    const boards = generateArray(70, () => random.sampleSolvable(createLastGoal(4, 4)));
    for (const count of [20, 70]) {
      const { json } = await send(
        "/v1/solve",
        createPostInit({ boards: boards.slice(0, count), optimal: "try" }),
      );
      expect(json.results.filter(({ moves }) => moves)).toHaveLength(count);
    }
  });
});

describe("a failing Solver", () => {
  test("leaves each query its fallback, which states the reason and is not cached", async (context) => {
    const listWarnings = spyOnLog("warn", context);
    const runJob = vi.fn(() => Promise.reject(new Error("reset")));
    const send = createTestApp({ SOLVER: { getByName: () => ({ runJob }) } });
    const fallbackReason = "solver-unavailable";
    const { json: unmetered } = await send(`/v1/solve/${FIFTEEN_PATH}&optimal=false`);

    expect(await send(`/v1/solve/${FIFTEEN_PATH}&optimal=try`)).toMatchObject({
      json: { ...unmetered, fallbackReason },
      headers: NO_STORE,
    });
    expect(await send(`/v1/verify/${FIFTEEN_PATH}`)).toMatchObject({
      json: { distance: null, fallbackReason },
      headers: NO_STORE,
    });
    const tooHard = { status: 422, reason: fallbackReason, lowerBound: expect.any(Number) };
    expect(await send(`/v1/solve/${FIFTEEN_PATH}`)).toMatchObject({
      json: tooHard,
      headers: { "retry-after": "5" },
    });
    const { json } = await send(
      "/v1/solve",
      createPostInit({ goal: "first", boards: [FIFTEEN, "1x2345678"] }),
    );
    expect(json.results).toMatchObject([{ error: tooHard }, { moves: "l" }]);
    expect(listWarnings()).toEqual(
      Array(4).fill({ event: "solver_failed", error: "Error: reset" }),
    );
  });

  test("does not affect the next request, which gets a new stub", async () => {
    const { getByName, send } = deployApp();
    getByName.mockImplementationOnce(() => {
      throw new Error("no such object");
    });
    expect((await send(createOverBudgetPath(4))).json.reason).toBe("solver-unavailable");
    expect(await send(createOverBudgetPath(4))).toMatchObject(BUDGET_EXCEEDED);
  });
});

describe("the Solver's quota", () => {
  test("survives an eviction, applies to one region, and is reset the next day", async () => {
    const { send, evictSolver } = deployApp({ DAILY_BUDGET: 1.5 * BUDGET });
    expect(await send(createOverBudgetPath(5))).toMatchObject(BUDGET_EXCEEDED);
    await evictSolver();
    const path = createOverBudgetPath(6);
    expect(await send(path)).toMatchObject(QUOTA_EXCEEDED);
    expect(await send(`${path}?optimal=try`)).toMatchObject({
      json: { fallbackReason: "daily-quota-exceeded" },
      headers: NO_STORE,
    });
    expect(await send(createOverBudgetPath(7), { cf: { continent: "EU" } })).toMatchObject(
      BUDGET_EXCEEDED,
    );
    vi.setSystemTime(Date.UTC(2027, 0, 3));
    expect(await send(path)).toMatchObject(BUDGET_EXCEEDED);
  });

  test("counts a stored record of version 1", async () => {
    const { send, evictSolver, useStorage } = deployApp({ DAILY_BUDGET: 5_000_000 });
    const spentThisMinute = new Map([["192.0.2.1", 1_000_000]]);
    await useStorage((kv) =>
      kv.put("ledger", {
        version: 1,
        day: 20_820,
        spentToday: 5_000_000,
        minute: 29_981_520,
        spentThisMinute,
      }),
    );
    await evictSolver();
    expect(await send(createOverBudgetPath(8))).toMatchObject(QUOTA_EXCEEDED);
  });

  test("limits one client to ten budgets a minute, and still serves others", async () => {
    const { send } = deployApp();
    const statuses = [];
    for (let seed = 10; seed < 21; seed++) {
      statuses.push((await send(createOverBudgetPath(seed), createClientInit("192.0.2.1"))).status);
    }
    expect(statuses).toEqual([...Array(10).fill(422), 429]);
    expect(await send(createOverBudgetPath(21), createClientInit("192.0.2.2"))).toMatchObject(
      BUDGET_EXCEEDED,
    );
  });
});
