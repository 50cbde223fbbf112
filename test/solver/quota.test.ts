import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Quota } from "../../src/worker/quota.ts";

const NOON = Date.UTC(2027, 0, 2, 12);
const TODAY = 20_820;
const MINUTE_MS = 60_000;
const DEFAULTS = { searchBudget: 15e6, dailyBudget: 150e9 };

beforeEach(() => vi.useFakeTimers({ now: NOON }));
afterEach(() => vi.useRealTimers());

function createStorage(...records) {
  return { records, read: () => records.at(-1), write: (record) => records.push(record) };
}

/** Charges `cost` if the quota allows it, and otherwise returns the rejection reason. */
function tryCharge(quota, client, cost, isLong = false) {
  return quota.check(client, isLong, DEFAULTS) ?? quota.charge(client, cost, DEFAULTS);
}

test("Quota prepays in blocks, never stores less than the usage, and stores no client", () => {
  const storage = createStorage();
  const quota = new Quota(storage);
  for (let count = 1; count <= 300; count++) {
    tryCharge(quota, "192.0.2.1", 100_000);
    expect(storage.read().spentToday).toBeGreaterThanOrEqual(count * 100_000);
  }
  expect(storage.records).toHaveLength(10);
  expect(storage.read()).toEqual({ version: 2, day: TODAY, spentToday: 31_000_000 });
});

test("Quota is not refilled by a restart, and is reset at midnight UTC", () => {
  const storage = createStorage();
  tryCharge(new Quota(storage), "a", DEFAULTS.dailyBudget);
  const restarted = new Quota(storage);
  vi.setSystemTime(Date.UTC(2027, 0, 3) - 1);
  expect(tryCharge(restarted, "b", 1)).toBe("daily-quota-exceeded");
  vi.setSystemTime(Date.UTC(2027, 0, 3));
  expect(tryCharge(restarted, "b", 1, true)).toBeUndefined();
  expect(storage.read()).toMatchObject({ day: TODAY + 1, spentToday: 3_000_001 });
});

test("Quota counts a version 1 record, and rewrites it without its addresses", () => {
  const spentThisMinute = new Map([["192.0.2.1", 1_000_000]]);
  const storage = createStorage({
    version: 1,
    day: TODAY,
    spentToday: 120e9,
    minute: 29_981_520,
    spentThisMinute,
  });
  const quota = new Quota(storage);
  expect([tryCharge(quota, "a", 1, true), tryCharge(quota, "a", 1)]).toEqual([
    "daily-quota-exceeded",
    undefined,
  ]);
  expect(storage.read()).toEqual({ version: 2, day: TODAY, spentToday: 120_003_000_001 });
});

test("Quota allows each client ten budgets in a minute", () => {
  const quota = new Quota(createStorage());
  const reasons = Array.from({ length: 11 }, () => tryCharge(quota, "a", DEFAULTS.searchBudget));
  expect(reasons).toEqual([...Array(10), "rate-limited"]);
  expect(tryCharge(quota, "b", 1)).toBeUndefined();
  vi.setSystemTime(NOON + MINUTE_MS);
  expect(tryCharge(quota, "a", 1)).toBeUndefined();
});

test("Quota keeps short searches available all day beside one client that never stops", () => {
  const quota = new Quota(createStorage());
  for (let minute = 0; minute < 24 * 60; minute++) {
    vi.setSystemTime(Date.UTC(2027, 0, 2) + minute * MINUTE_MS);
    while (!tryCharge(quota, "a", DEFAULTS.searchBudget / 16));
  }
  expect([tryCharge(quota, "b", 1, true), tryCharge(quota, "b", 1)]).toEqual([
    "daily-quota-exceeded",
    undefined,
  ]);
});
