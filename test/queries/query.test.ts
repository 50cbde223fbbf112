import { describe, expect, test } from "vitest";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { checkMoves } from "../../src/queries/check-moves.ts";
import { createContext } from "../../src/queries/context.ts";
import { QUERIES } from "../../src/queries/queries.ts";
import { unwrapOutcome } from "../../src/queries/query.ts";
import { parseScrambleInput } from "../../src/queries/scramble.ts";
import { parseSettings, SETTING_NAMES } from "../../src/queries/settings.ts";
import { TableCache } from "../../src/tables/table.ts";
import { runSync } from "../../src/util/task.ts";
import { createLastGoal } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

const SAMPLERS = {
  random: (random, goal) => random.sampleSolvable(goal),
  easy: (random, goal) => random.sampleWalk(goal, 12),
  unsolvable: (_, goal) => goal.map((cells) => cells.map((tile) => [0, 2, 1][tile] ?? tile)),
};

/** `subject` is a sampler and a size, such as "easy 4x4". `scramble` takes only the size. */
function prepareQuery(queryName, subject, options, cache = new TableCache()) {
  const [sampler, size] = subject.split(" ");
  const settings = parseSettings({ size, ...options }, SETTING_NAMES);
  const board = SAMPLERS[sampler](
    new SeededRandom(80),
    createLastGoal(...size.split("x").map(Number)),
  );
  const input = queryName === "scramble" ? parseScrambleInput(settings) : parsePosition(board);
  if (queryName === "verify") input.moveCheck = checkMoves(input, "u", settings);
  return {
    classify: () => QUERIES[queryName].classify(input, settings, cache),
    run(budget) {
      const context = createContext({ cache }, budget);
      const outcome = runSync(QUERIES[queryName].run(input, settings, context));
      return {
        ...outcome,
        meteredCost: context.budget.spent,
        unmeteredCost: context.unmeteredBudget.spent,
      };
    },
  };
}

describe("Query.classify", () => {
  test.each([
    ["solve", "random 3x3", {}],
    ["solve", "random 2x4", { metric: "mtm", optimal: false }],
    ["solve", "unsolvable 5x5", { optimal: "try" }],
    ["solve", "unsolvable 2x5", {}],
    ["analyze", "random 3x3", {}],
    ["analyze", "unsolvable 3x3", { expansions: true }],
    ["analyze", "unsolvable 4x4", {}],
    ["verify", "random 3x3", { metric: "mtm" }],
    ["verify", "random 4x4", { metric: "mtm" }],
    ["verify", "unsolvable 4x4", {}],
    ["scramble", "random 3x3", { distance: 20 }],
    ["scramble", "random 2x5", {}],
    ["scramble", "random 4x4", { distance: 32 }],
  ])("returns lookup for %s (%s board) with %j, which runs no search", (...args) => {
    const query = prepareQuery(...args);
    expect(query.classify()).toBe("lookup");
    for (const budget of [0, 100_000])
      expect(query.run(budget)).toMatchObject({ isFinal: true, meteredCost: 0, unmeteredCost: 0 });
  });

  test.each([
    ["solve", "random 3x3", { method: "ida" }],
    ["solve", "random 3x3", { method: "bidirectional" }],
    ["solve", "easy 4x4", {}],
    ["solve", "easy 6x6", { optimal: "try" }],
    ["solve", "random 2x5", { optimal: false }],
    ["solve", "random 6x6", { optimal: false }],
    ["solve", "random 4x4", { optimal: false, metric: "mtm" }],
    ["analyze", "easy 5x5", {}],
    ["verify", "easy 4x4", {}],
    ["verify", "random 5x5", {}],
  ])("returns unmetered for %s (%s board) with %j, whose search needs no budget", (...args) => {
    const query = prepareQuery(...args);
    expect(query.classify()).toBe("unmetered");
    const { isFinal, unmeteredCost } = query.run(0);
    expect(isFinal).toBe(true);
    expect(unmeteredCost).toBeGreaterThan(0);
  });

  test.each([
    ["metered", "solve", "random 4x4", {}],
    ["metered", "solve", "random 4x4", { optimal: "try" }],
    ["metered", "solve", "random 5x5", {}],
    ["metered", "analyze", "random 4x4", {}],
    ["metered", "analyze", "random 3x3", { expansions: true }],
    ["metered", "verify", "random 4x4", {}],
    ["metered", "scramble", "random 4x4", { distance: 33 }],
    ["metered", "scramble", "random 4x4", { distance: 5, sampling: "solution", seed: "a" }],
    ["long", "solve", "random 6x6", { optimal: "try" }],
    ["long", "solve", "random 4x4", { metric: "mtm" }],
  ])("returns %s for %s (%s board) with %j, which spends its budget", (workload, ...args) => {
    const query = prepareQuery(...args);
    expect(query.classify()).toBe(workload);
    expect(query.run(0)).toMatchObject({ isFinal: false, meteredCost: 0 });
    expect(query.run(200_000).meteredCost).toBeGreaterThan(workload === "long" ? 100_000 : 0);
  });

  test.each([
    ["solve", { method: "table" }],
    ["solve", { metric: "mtm" }],
    ["verify", { metric: "mtm" }],
    ["scramble", { distance: 20 }],
  ])(
    "returns metered for %s on 2x5 with %j, and lookup once the table is cached",
    (queryName, options) => {
      const query = prepareQuery(queryName, "random 2x5", options);
      expect([query.classify(), query.run(0).isFinal]).toEqual(["metered", false]);
      expect(query.run(1).isFinal).toBe(true);
      expect([query.classify(), query.run(0).isFinal]).toEqual(["lookup", true]);
    },
  );

  test.each([
    ["solve", "unsolvable 4x4", { method: "table" }],
    ["solve", "easy 4x4", { metric: "mtm", optimal: true }],
    ["analyze", "easy 4x4", { expansions: true }],
    ["scramble", "random 5x5", { distance: 51 }],
    ["scramble", "random 3x3", { sampling: "solution" }],
  ])("rejects %s (%s board) with %j, as run does", (...args) => {
    const query = prepareQuery(...args);
    for (const call of [query.classify, () => query.run(0)])
      expect(call).toThrow(expect.objectContaining({ code: "bad-parameter" }));
  });
});

describe("unwrapOutcome", () => {
  const describeFailure = ({ acceptsTry }) => `Failed; acceptsTry is ${acceptsTry}.`;

  test("throws too-hard with the reason and the lower bound", () => {
    const failure = { isFinal: false, lowerBound: 40, acceptsTry: true };
    expect(() => unwrapOutcome(failure, "solver-unavailable", describeFailure)).toThrow(
      expect.objectContaining({
        code: "too-hard",
        reason: "solver-unavailable",
        lowerBound: 40,
        message: "Failed; acceptsTry is true. No solution is shorter than 40.",
      }),
    );
  });

  test.each([
    ["rate-limited", "rate-limited", false, false],
    ["daily-quota-exceeded", "daily-quota-exceeded", false, null],
    [undefined, "budget-exceeded", false, false],
    [undefined, "rate-limited", true, false],
    [undefined, "rate-limited", false, true],
  ])(
    "sets fallbackReason to %s for the reason %s, with isFinal %s and optimal %s",
    (fallbackReason, reason, isFinal, optimal) => {
      expect(unwrapOutcome({ result: { optimal }, isFinal }, reason, describeFailure)).toEqual({
        optimal,
        fallbackReason,
      });
    },
  );
});

test("analyze charges expansions=true by the number of states", () => {
  function getCost(board) {
    const context = createContext({ cache: new TableCache() }, Infinity);
    runSync(QUERIES.analyze.run(parsePosition(board), { expansions: true }, context));
    return context.budget.spent;
  }
  expect(getCost("12x453786")).toBeLessThan(5000);
  expect(getCost("8672543x1")).toBeGreaterThan(1_000_000);
});
