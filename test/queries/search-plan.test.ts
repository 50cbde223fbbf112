import { describe, expect, test } from "vitest";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { Budget, DEFAULT_BUDGET } from "../../src/queries/budget.ts";
import { createContext } from "../../src/queries/context.ts";
import { runPlan } from "../../src/queries/plan-runner.ts";
import {
  planBestSearch,
  planOptimalSearch,
  planUnmeteredSearch,
} from "../../src/queries/search-plan.ts";
import { PatternProvider } from "../../src/search/ida/pattern-provider.ts";
import { TableCache } from "../../src/tables/table.ts";
import { runSync, SLICE_COST } from "../../src/util/task.ts";
import { applyToRows, createLastGoal, findOptimalSolutions } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

const createColdContext = (budget, options) =>
  createContext({ cache: new TableCache(), patterns: new PatternProvider(), ...options }, budget);

const sampleRows = (rows, cols) => new SeededRandom(70).sampleSolvable(createLastGoal(rows, cols));
const samplePosition = (rows, cols) => parsePosition(sampleRows(rows, cols));

const describeStages = ({ stages }) =>
  stages.map(({ algorithm, isMetered }) => `${isMetered ? "metered" : "unmetered"} ${algorithm}`);

describe("planOptimalSearch", () => {
  test("starts with an unmetered search only if the pattern database is not cached", () => {
    const [position, context] = [samplePosition(4, 4), createColdContext(DEFAULT_BUDGET)];
    expect(describeStages(planOptimalSearch(position, context))).toEqual([
      "unmetered optimal",
      "metered optimal",
    ]);
    for (const table of context.host.patterns.listTables(position.goal.size))
      context.host.cache.add(table, new Uint8Array());
    expect(describeStages(planOptimalSearch(position, context))).toEqual(["metered optimal"]);
  });

  test("starts with an unmetered search if the budget is smaller than its limit", () => {
    const getFirstStage = (budget) =>
      describeStages(planOptimalSearch(samplePosition(5, 5), createColdContext(budget)))[0];
    expect([0, 39_999, 40_000].map(getFirstStage)).toEqual([
      "unmetered optimal",
      "unmetered optimal",
      "metered optimal",
    ]);
  });
});

test("planUnmeteredSearch has no metered stage, and no optimal one in the multi-tile metric", () => {
  expect(describeStages(planUnmeteredSearch(samplePosition(4, 4), "stm"))).toEqual([
    "unmetered beam",
    "unmetered optimal",
  ]);
  expect(describeStages(planUnmeteredSearch(samplePosition(4, 4), "mtm"))).toEqual([
    "unmetered beam",
  ]);
});

describe("planBestSearch", () => {
  test.each([
    [4, "stm", ["unmetered optimal", "metered optimal", "unmetered beam", "metered beam"]],
    [
      5,
      "stm",
      ["metered optimal", "unmetered beam", "metered beam", "metered optimal", "metered beam"],
    ],
    [4, "mtm", ["unmetered beam", "metered beam"]],
  ])("on a board of side %i in %s has the stages %j", (side, metric, expected) => {
    const plan = planBestSearch(samplePosition(side, side), metric, createColdContext(Infinity));
    expect(describeStages(plan)).toEqual(expected);
    expect(plan.meteredLimit).toBe(DEFAULT_BUDGET);
  });

  test.each([0, 1, 39_999, 40_000])(
    "with a budget of %i includes the narrow beam of optimal=false",
    (budget) => {
      for (const position of [samplePosition(4, 4), samplePosition(7, 7)]) {
        for (const metric of ["stm", "mtm"]) {
          const { stages } = planBestSearch(position, metric, createColdContext(budget));
          expect(stages).toContainEqual(planUnmeteredSearch(position, metric).stages[0]);
        }
      }
    },
  );

  test.each([1, 50_000, 1_000_000])(
    "with a budget of %i proves at least the lower bound of an unmetered search",
    (budget) => {
      const position = samplePosition(2, 8);
      const getLowerBound = (createPlan, context) =>
        runSync(runPlan(createPlan(context), position, context)).lowerBound;
      expect(
        getLowerBound(
          (context) => planBestSearch(position, "stm", context),
          createColdContext(budget),
        ),
      ).toBeGreaterThanOrEqual(
        getLowerBound((context) => planOptimalSearch(position, context), createColdContext(0)),
      );
    },
  );

  test("with a small budget spends it on a beam that is wider than the narrow one", () => {
    const [position, context] = [samplePosition(6, 6), createColdContext(79_000)];
    runSync(runPlan(planBestSearch(position, "stm", context), position, context));
    expect(context.budget.spent).toBeGreaterThan(40_000);
  });

  test.each([0, 1])("with a budget of %i loads no pattern database", (budget) => {
    const [position, context] = [samplePosition(4, 4), createColdContext(budget)];
    runSync(runPlan(planBestSearch(position, "stm", context), position, context));
    expect([context.tables.source, context.budget.spent]).toEqual([undefined, 0]);
  });
});

describe("runPlan", () => {
  const OPTIMAL = { algorithm: "optimal", isMetered: true, limit: Infinity };
  const NARROW_BEAM = { algorithm: "beam", isMetered: false, limit: 30_000 };

  function runStages(board, stages, meteredLimit, context = createColdContext(meteredLimit)) {
    const state = runSync(runPlan({ stages, meteredLimit }, parsePosition(board), context));
    return {
      ...state,
      meteredCost: context.budget.spent,
      unmeteredCost: context.unmeteredBudget.spent,
    };
  }

  test("stops at the first stage that proves a solution optimal, and so loads no table", () => {
    const goal = createLastGoal(4, 4);
    const board = new SeededRandom(71).sampleWalk(goal, 20);
    const context = createColdContext(DEFAULT_BUDGET);
    const { stages } = planOptimalSearch(parsePosition(board), context);
    const [moves] = findOptimalSolutions(board, goal, 1);
    expect(runStages(board, stages, DEFAULT_BUDGET, context)).toMatchObject({
      moves,
      lowerBound: moves.length,
      isOptimal: true,
      meteredCost: 0,
    });
    expect(context.tables.source).toBeUndefined();
  });

  test("charges each stage to its own budget, and shares meteredLimit among the metered ones", () => {
    const stages = [
      { ...OPTIMAL, isMetered: false, limit: 20_000 },
      { ...OPTIMAL, limit: 60_000 },
      OPTIMAL,
      OPTIMAL,
    ];
    const state = runStages(sampleRows(6, 6), stages, 100_000, createColdContext(Infinity));
    expect(state.moves).toBeUndefined();
    // A search may exceed its limit by the cost of its setup, which is 1,000.
    expect(Math.abs(state.unmeteredCost - 20_500)).toBeLessThanOrEqual(500);
    expect(Math.abs(state.meteredCost - 100_500)).toBeLessThanOrEqual(500);
  });

  test.each([
    ["optimal", "search"],
    ["beam", "beam"],
  ])("charges a long %s stage after each time slice", (algorithm, stageName) => {
    const limit = 20 * SLICE_COST;
    const context = createColdContext(limit);
    const costs = [0];
    const plan = { stages: [{ ...OPTIMAL, algorithm }], meteredLimit: limit };
    runSync(runPlan(plan, samplePosition(6, 6), context), ({ stage }) => {
      expect(stage).toBe(stageName);
      costs.push(context.budget.spent);
    });
    costs.push(context.budget.spent);
    const sliceCosts = costs.slice(1).map((cost, index) => cost - costs[index]);
    expect(sliceCosts.length).toBeGreaterThan(8);
    expect(Math.max(...sliceCosts)).toBeLessThan(2 * SLICE_COST);
  });

  test("skips a stage whose minLimit or maxGap is not met", () => {
    const getCost = (conditions) =>
      runStages(sampleRows(6, 6), [NARROW_BEAM, { ...OPTIMAL, ...conditions }], 5000).meteredCost;
    expect([{ minLimit: 5000 }, { maxGap: 10 }].map(getCost)).toEqual([0, 0]);
    expect(getCost({ minLimit: 4999, maxGap: 1000 })).toBeGreaterThan(0);
  });

  test("runs the first beam even with no budget", () => {
    const board = sampleRows(6, 6);
    const context = { ...createColdContext(0), unmeteredBudget: new Budget(0) };
    expect(applyToRows(board, runStages(board, [NARROW_BEAM], 0, context).moves)).toEqual(
      createLastGoal(6, 6),
    );
  });

  test("keeps the shortest solution and the greatest lower bound of all stages", () => {
    const board = sampleRows(5, 5);
    const strongStages = [
      { ...OPTIMAL, limit: 100_000 },
      { ...NARROW_BEAM, limit: 200_000 },
    ];
    const weakStages = [
      { ...OPTIMAL, limit: 10 },
      { ...NARROW_BEAM, limit: 100 },
    ];
    const [strong, weak] = [strongStages, weakStages].map((stages) =>
      runStages(board, stages, Infinity),
    );
    expect(strong.moves.length).toBeLessThan(weak.moves.length);
    expect(strong.lowerBound).toBeGreaterThan(weak.lowerBound);
    for (const stages of [
      [...strongStages, ...weakStages],
      [...weakStages, ...strongStages],
    ]) {
      expect(runStages(board, stages, Infinity)).toMatchObject({
        moves: strong.moves,
        lowerBound: strong.lowerBound,
        isOptimal: false,
      });
    }
  });

  test("falls back to the small pattern database if the large one cannot be built", () => {
    const context = createColdContext(Infinity, {
      patterns: new PatternProvider("large"),
      maxBuildBytes: 4e6,
    });
    const board = applyToRows(createLastGoal(4, 4), "llu");
    expect(runStages(board, [OPTIMAL], Infinity, context).moves).toBe("drr");
    expect(context.tables).toMatchObject({ source: "built", hasMissingTable: true });
  });

  test("falls back to linear conflict if no pattern database can be built", () => {
    const context = createColdContext(Infinity, { maxBuildBytes: 0 });
    const board = applyToRows(createLastGoal(4, 4), "llu");
    expect(runStages(board, [OPTIMAL], Infinity, context).moves).toBe("drr");
    expect(context.tables).toMatchObject({ loadedBytes: 0, hasMissingTable: true });
  });
});
