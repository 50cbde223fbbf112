// Searches and table builds are generators. Suspended ones must not corrupt each other.

import { describe, expect, test } from "vitest";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { getSize } from "../../src/puzzle/size.ts";
import { runBeamSearch } from "../../src/search/beam/beam.ts";
import { runBidirectionalSearch } from "../../src/search/bidirectional.ts";
import { countExpansions } from "../../src/search/expansions.ts";
import { findAllSolutions } from "../../src/search/ida/all-solutions.ts";
import { runIdaStar } from "../../src/search/ida/ida.ts";
import { PatternProvider } from "../../src/search/ida/pattern-provider.ts";
import { SolutionSet } from "../../src/search/solution-set.ts";
import { getAutomatonTable } from "../../src/tables/automaton.ts";
import { listDistanceTables } from "../../src/tables/distance/distance-table.ts";
import { TableLoader } from "../../src/tables/loader.ts";
import { getDatabase } from "../../src/tables/patterns/database.ts";
import { TableCache } from "../../src/tables/table.ts";
import { hashSha256 } from "../../src/util/platform.ts";
import { finishComputation, SLICE_COST } from "../../src/util/task.ts";
import { createLastGoal, findOptimalSolutions } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

/** Runs the computations one time slice at a time, in random order. Returns their results and yield counts. */
function runInterleaved(computations, random) {
  const runs = computations.map((computation) => ({ computation, yieldCount: 0 }));
  for (let pending = runs; pending.length > 0;) {
    const run = random.pick(pending);
    const { done, value } = run.computation.next();
    if (done) {
      run.result = value;
      pending = pending.filter((other) => other !== run);
    } else run.yieldCount++;
  }
  return {
    results: runs.map(({ result }) => result),
    yieldCounts: runs.map(({ yieldCount }) => yieldCount),
  };
}

/** Slices this short suspend even an easy search many times. */
const LIMITS = { maxNodes: Infinity, nodesPerSlice: 20 };

const loadPatterns = (size, cache) => new PatternProvider().load(size, new TableLoader({ cache }));

describe("interleaved searches", () => {
  const cache = new TableCache();

  /** Each has `start`, which creates a search, and the reference solver's `solutions`. */
  function createIdaCases() {
    const random = new SeededRandom(40);
    return [
      [3, 4, 40, true],
      [3, 4, 40, true],
      [6, 2, 40, true],
      [4, 4, 40, true],
      [4, 4, 36, true],
      [3, 3, 40, false],
      [4, 4, 30, false],
      [5, 5, 32, false],
      [10, 10, 40, false],
    ].flatMap(([rows, cols, moveCount, usesPatterns]) => {
      const goal = random.sampleRows(rows, cols);
      const board = random.sampleWalk(goal, moveCount);
      const position = parsePosition(board, { goal });
      const patterns = usesPatterns
        ? finishComputation(loadPatterns(position.goal.size, cache))
        : undefined;
      const solutions = findOptimalSolutions(board, goal);
      return [
        {
          start: () => runIdaStar(position, { ...LIMITS, patterns }),
          expected: { moves: solutions[0] },
        },
        {
          *start() {
            const set = new SolutionSet(Infinity);
            return {
              ...(yield* findAllSolutions(position, { ...LIMITS, patterns }, set)),
              solutions: set.listed,
            };
          },
          expected: { solutions },
        },
      ];
    });
  }

  function createOtherCases() {
    const random = new SeededRandom(41);
    const samplePosition = (rows, cols) =>
      parsePosition(random.sampleSolvable(createLastGoal(rows, cols)));
    return [
      ...[
        samplePosition(3, 3),
        samplePosition(3, 3),
        samplePosition(2, 5),
        samplePosition(5, 2),
      ].map((position) => () => runBidirectionalSearch(position, LIMITS)),
      ...[
        [samplePosition(5, 5), "stm"],
        [samplePosition(5, 5), "mtm"],
        [samplePosition(3, 7), "stm"],
      ].map(
        ([position, metric]) =>
          () =>
            runBeamSearch(position, { budget: 5 * SLICE_COST, metric }),
      ),
      () => countExpansions(parsePosition("7245x6831", { goal: "first" }), 26, 1000),
    ].map((start) => ({ start, expected: {} }));
  }

  const cases = [...createIdaCases(), ...createOtherCases()];
  const sequentialResults = cases.map(({ start }) => finishComputation(start()));

  test.each([1, 2, 3])("return the results of sequential ones, under schedule %i", (seed) => {
    const { results, yieldCounts } = runInterleaved(
      cases.map(({ start }) => start()),
      new SeededRandom(seed),
    );
    expect(results).toEqual(sequentialResults);
    expect(results).toMatchObject(cases.map(({ expected }) => expected));
    expect(Math.min(...yieldCounts)).toBeGreaterThan(0);
  });

  test("are not disturbed by abandoned ones", () => {
    for (const [index, { start }] of cases.entries()) {
      const search = start();
      search.next();
      for (const offset of [0, 1, 5]) cases[(index + offset) % cases.length].start().next();
      expect(finishComputation(search)).toEqual(sequentialResults[index]);
    }
  });
});

describe("interleaved table builds", () => {
  const hashTables = (tables) => Promise.all(tables.map(hashSha256));

  test("return the bytes of sequential ones, and each yields", async () => {
    const tables = [
      listDistanceTables(getSize(2, 5))[0],
      listDistanceTables(getSize(2, 5))[1],
      listDistanceTables(getSize(5, 2), "mtm")[0],
      ...getDatabase(getSize(2, 7), "small").tables.slice(0, 2),
      getAutomatonTable(getSize(3, 4)),
    ];
    const { results, yieldCounts } = runInterleaved(
      tables.map((table) => table.build()),
      new SeededRandom(42),
    );
    expect(await hashTables(results)).toEqual(
      await hashTables(tables.map((table) => finishComputation(table.build()))),
    );
    expect(Math.min(...yieldCounts)).toBeGreaterThanOrEqual(8);
  });

  test("are shared by searches on transposed sizes, even if their first user is abandoned", () => {
    const random = new SeededRandom(43);
    const cache = new TableCache();
    loadPatterns(getSize(3, 4), cache).take(5).toArray();
    const goals = [random.sampleRows(3, 4), random.sampleRows(4, 3), random.sampleRows(3, 4)];
    const boards = goals.map((goal) => random.sampleWalk(goal, 30));
    const searches = boards.map(function* (board, index) {
      const position = parsePosition(board, { goal: goals[index] });
      const patterns = yield* loadPatterns(position.goal.size, cache);
      return (yield* runIdaStar(position, { ...LIMITS, patterns })).moves;
    });
    expect(runInterleaved(searches, random).results).toEqual(
      boards.map((board, index) => findOptimalSolutions(board, goals[index], 1)[0]),
    );
  });
});
