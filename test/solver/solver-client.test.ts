import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sleep } from "../../src/util/timers.ts";
import { callSolver } from "../../src/worker/solver-client.ts";

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const hang = () => new Promise(() => {});

/** The response or the error's message, and the seconds that it took. */
async function callMockSolver(solver) {
  const call = callSolver({ getByName: () => solver }, "EU", {}).catch(({ message }) => message);
  const result = call.then((response) => [response, Date.now() / 1000]);
  await vi.runAllTimersAsync();
  return result;
}

test("callSolver waits for a slow job while the Solver answers health checks", async () => {
  const solver = { runJob: () => sleep(40_000).then(() => "done"), ping: async () => {} };
  expect(await callMockSolver(solver)).toEqual(["done", 40]);
});

test("callSolver returns a response that arrives during a health check", async () => {
  expect(
    await callMockSolver({ runJob: () => sleep(4000).then(() => "done"), ping: hang }),
  ).toEqual(["done", 4]);
});

test.each([
  ["answers nothing", { runJob: hang, ping: hang }, 8],
  ["never finishes the job", { runJob: hang, ping: async () => {} }, 60],
  ["throws", { runJob: () => Promise.reject(new Error("reset")) }, 0],
])("callSolver gives up on a Solver that %s", async (_, solver, seconds) => {
  expect(await callMockSolver(solver)).toEqual([
    expect.stringMatching(/Timed out|busy|reset/),
    seconds,
  ]);
});

test.each([
  ["AF", "afr"],
  ["AS", "apac"],
  ["EU", "weur"],
  ["NA", "enam"],
  ["OC", "oc"],
  ["SA", "sam"],
  ["AN", "enam"],
  [undefined, "enam"],
])("callSolver sends continent %s to %s, with the default retries", async (continent, region) => {
  const getByName = vi.fn(() => ({ runJob: async () => "done" }));
  await callSolver({ getByName }, continent, {});
  expect(getByName.mock.calls).toEqual([[region, { locationHint: region }]]);
});
