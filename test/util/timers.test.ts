import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runWithTimeout, sleep } from "../../src/util/timers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("runWithTimeout settles as its promise does, and leaves no timer", async () => {
  expect(await runWithTimeout(100, Promise.resolve("value"))).toBe("value");
  await expect(runWithTimeout(100, Promise.reject("reason"))).rejects.toBe("reason");
  expect(vi.getTimerCount()).toBe(0);
});

test("runWithTimeout rejects after timeoutMs, and not before", async () => {
  await Promise.all([
    expect(runWithTimeout(100, sleep(99))).resolves.toBeUndefined(),
    expect(runWithTimeout(100, sleep(101))).rejects.toThrow("Timed out after 100 ms."),
    vi.runAllTimersAsync(),
  ]);
});
