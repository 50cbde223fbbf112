import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createContext } from "../../src/queries/context.ts";
import { TableCache } from "../../src/tables/table.ts";
import { Quota } from "../../src/worker/quota.ts";
import { Scheduler } from "../../src/worker/scheduler.ts";

/** A slice costs 1, so a search is short for four slices. */
const SEARCH_BUDGET = 64;

beforeEach(() => vi.useFakeTimers({ now: Date.UTC(2027, 0, 2, 12) }));
afterEach(() => vi.useRealTimers());

/** `trace` has the name of a search for each of its slices. `onSlice` may return a value to yield. */
function createFixture({ dailyBudget = Infinity } = {}) {
  const scheduler = new Scheduler(new Quota({ read() {}, write() {} }));
  const trace = [];
  function submit(name, sliceCount, { onSlice, ...fields } = {}) {
    const context = createContext({ cache: new TableCache() }, SEARCH_BUDGET);
    function* runSlices() {
      for (let slice = 1; ; slice++) {
        trace.push(name);
        context.budget.charge(1);
        if (slice === sliceCount) return { name };
        yield onSlice?.(slice, context);
      }
    }
    const limits = { searchBudget: SEARCH_BUDGET, dailyBudget };
    const defaults = { client: name, isLong: false, boardCount: 1, waitUntil() {} };
    return scheduler.run({ ...defaults, limits, task: runSlices(), context, ...fields });
  }
  return { submit, getTrace: () => trace.join("") };
}

async function settleAll(promises) {
  const results = Promise.all(promises);
  await vi.runAllTimersAsync();
  return (await results).map((result) => result.name ?? result);
}

test("Scheduler runs the short search that has used the least", async () => {
  const { submit, getTrace } = createFixture();
  await settleAll([submit("a", 4, { onSlice: (slice) => void (slice === 2 && submit("b", 3)) })]);
  expect(getTrace()).toBe("aabbaba");
});

test("Scheduler lets a short search preempt a long one", async () => {
  const { submit, getTrace } = createFixture();
  await settleAll([submit("a", 8, { onSlice: (slice) => void (slice === 6 && submit("b", 4)) })]);
  expect(getTrace()).toBe("aaaaaabbbbaa");
});

test("Scheduler runs long searches one at a time, in the order in which they became long", async () => {
  const { submit, getTrace } = createFixture();
  await settleAll([submit("a", 6), submit("b", 6), submit("c", 2, { isLong: true })]);
  expect(getTrace()).toBe("ababababccaabb");
});

test("Scheduler rejects a search that is or becomes long while three others wait", async () => {
  const { submit, getTrace } = createFixture();
  const queued = [..."abcd"].map((name) => submit(name, 2, { isLong: true }));
  expect([await submit("e", 2, { isLong: true }), getTrace()]).toEqual(["solver-unavailable", ""]);
  expect(await settleAll([...queued, submit("f", 5), submit("g", 4)])).toEqual([
    ..."abcd",
    "solver-unavailable",
    "g",
  ]);
});

test("Scheduler does not count a table's load toward making a search long", async () => {
  const { submit } = createFixture();
  const queued = [..."abcd"].map((name) => submit(name, 2, { isLong: true }));
  const onSlice = (_, { tables }) => {
    tables.loadedBytes = 1e6;
  };
  expect(await settleAll([...queued, submit("e", 4, { onSlice })])).toEqual([..."abcde"]);
});

test("Scheduler shares a search among concurrent requests with one key, and no later ones", async () => {
  const { submit, getTrace } = createFixture();
  const requests = [..."abcdef"].map((name) => submit(name, 2, { key: "k", isLong: true }));
  expect(await settleAll(requests)).toEqual([..."aaaaaa"]);
  await settleAll([submit("g", 1, { key: "k" })]);
  expect(getTrace()).toBe("aag");
});

test("Scheduler runs other searches while one waits for I/O", async () => {
  const { submit, getTrace } = createFixture();
  const onSlice = () => new Promise((resolve) => setTimeout(resolve, 100));
  const waitUntil = vi.fn();
  await settleAll([submit("a", 2, { onSlice, waitUntil }), submit("b", 6)]);
  expect([getTrace(), waitUntil.mock.calls.length]).toEqual(["abbbbbba", 1]);
});

test("Scheduler resumes a search whose I/O never ends", async () => {
  const { submit } = createFixture();
  expect(await settleAll([submit("a", 2, { onSlice: () => new Promise(() => {}) })])).toEqual([
    "a",
  ]);
});

test("Scheduler continues when the request that holds the lease is killed", async () => {
  const { submit } = createFixture();
  submit("a", 3);
  vi.clearAllTimers();
  expect(await settleAll([submit("b", 3), submit("c", 1, { isLong: true })])).toEqual(["b", "c"]);
});

test("Scheduler throws a task's error to its own requests only", async () => {
  const { submit } = createFixture();
  const onSlice = () => {
    throw new RangeError("invalid");
  };
  expect(
    await settleAll([submit("a", 3, { onSlice }).catch((error) => error), submit("b", 3)]),
  ).toEqual(["RangeError", "b"]);
});

test("Scheduler bounds its queue, and accepts requests again once it has drained", async () => {
  const { submit } = createFixture();
  const batches = [..."ab"].map((name) => submit(name, 1, { boardCount: 10_000 }));
  expect(await settleAll([...batches, submit("c", 1)])).toEqual(["a", "b", "solver-unavailable"]);
  const results = await settleAll(Array.from({ length: 257 }, (_, index) => submit(`${index}`, 1)));
  expect(results.slice(-2)).toEqual(["255", "solver-unavailable"]);
});

test("Scheduler stops a long search at the reserve, which a short one may use", async () => {
  const { submit, getTrace } = createFixture({ dailyBudget: 10 });
  expect(await settleAll([submit("a", 64)])).toEqual(["daily-quota-exceeded"]);
  expect(await settleAll([submit("b", 2)])).toEqual(["b"]);
  expect(await settleAll([submit("c", 1)])).toEqual(["daily-quota-exceeded"]);
  expect(getTrace()).toBe("aaaaaaaabb");
});

test("Scheduler charges a shared search to another client once the first is rate-limited", async () => {
  const { submit } = createFixture();
  const onSlice = (slice, { budget }) => void (slice === 1 && budget.charge(10 * SEARCH_BUDGET));
  expect(await settleAll([submit("a", 3, { onSlice })])).toEqual(["rate-limited"]);
  expect(
    await settleAll([submit("b", 3, { onSlice, key: "k" }), submit("c", 3, { key: "k" })]),
  ).toEqual(["b", "b"]);
});
