import { expect, test } from "vitest";
import { getBudget } from "../../src/cli/search/budgets.ts";
import { canSelectPatterns, PatternPolicy } from "../../src/cli/search/pattern-policy.ts";
import { parseSize } from "../../src/puzzle/size.ts";
import { DEFAULT_BUDGET } from "../../src/queries/budget.ts";

test.each([
  ["solve", "2x5", {}, Infinity],
  ["verify", "4x4", {}, Infinity],
  ["solve", "5x5", {}, 10 * DEFAULT_BUDGET],
  ["analyze", "2x8", {}, 10 * DEFAULT_BUDGET],
  ["verify", "2x8", {}, DEFAULT_BUDGET],
  ["solve", "5x5", { optimal: "try" }, Infinity],
  ["solve", "4x4", { budget: 0 }, 0],
])("getBudget of %s on %s with %j is %d", (queryName, size, settings, expected) => {
  expect(getBudget(queryName, parseSize(size), settings)).toBe(expected);
});

test.each([
  [{}, true],
  [{ budget: 1e9 }, false],
  [{ optimal: "try" }, false],
  [{ patterns: "small" }, false],
])("canSelectPatterns with %j is %s", (settings, expected) => {
  expect(canSelectPatterns(parseSize("4x4"), { budget: Infinity, ...settings })).toBe(expected);
});

/** Runs searches of the given costs, and returns the PDB of each attempt. */
async function listAttempts(costs, { isCached, pendingCount }) {
  const policy = new PatternPolicy(async () => isCached);
  const attempts = [];
  for (const cost of costs) {
    const run = async ({ settings: { patterns, budget } }) => {
      attempts.push(patterns);
      return { outcome: { isFinal: cost <= budget }, cost: Math.min(cost, budget) };
    };
    const { outcome } = await policy.run({ run }, { settings: {} }, pendingCount);
    expect(outcome.isFinal).toBe(true);
  }
  return attempts.join(" ");
}

test.each([
  ["does not build large for a backlog alone", [1e5, 1e5], false, 1e6, "small small"],
  ["restarts a long search with large, and keeps it", [1e10, 1], false, 1, "small large large"],
  ["does not load large for one search", [1e5], true, 1, "small"],
  ["loads large for a backlog", [1e5], true, 2000, "large"],
  ["loads large sooner than it builds it", [2e7], true, 1, "small large"],
])("PatternPolicy %s", async (_title, costs, isCached, pendingCount, expected) => {
  expect(await listAttempts(costs, { isCached, pendingCount })).toBe(expected);
});

test("PatternPolicy builds large once many short searches have cost as much", async () => {
  const attempts = await listAttempts(Array(300).fill(1e6), { isCached: false, pendingCount: 1 });
  expect(attempts).toMatch(/^(small ){50,}(large ?){50,}$/);
});
