import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { analyze, scramble, solve, verify } from "../../src/index.ts";
import { createEntryParser } from "../../src/queries/entry.ts";
import api from "../../src/worker/api.ts";
import { applyToRows, createLastGoal, formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";
import { createLimiter, createPostInit, createTestApp } from "./test-app.ts";

const GOAL = createLastGoal(5, 5);
const EASY = "1,2,3/4,5,6/7,8,9/10,x,11";

const createRawInit = (body) => ({ method: "POST", body });

async function postBatch(queryName, body, bindings) {
  return (await createTestApp(bindings)(`/v1/${queryName}`, createPostInit(body))).json.results;
}

const summarizeResults = (results) => results.map((result) => result.length ?? result.error.code);

describe("a batch's body", () => {
  test.each([
    ["no boards", 200, createPostInit({ boards: [] })],
    ["10,000 boards", 200, createPostInit({ boards: Array(10_000).fill("12x453786") })],
    ["10,001 boards", 413, createPostInit({ boards: Array(10_001).fill("12x453786") })],
    ["over 2 MiB", 413, createPostInit({ boards: [" ".repeat(2 ** 21)] })],
    ["a byte order mark", 200, createRawInit('\ufeff{"boards": ["12x3"]}')],
    ["an escaped key", 200, createRawInit('{"\\u0062oards": ["12x3"]}')],
    [
      "a repeated key, whose last value counts",
      400,
      createRawInit('{"boards": ["12x3"], "boards": 5}'),
    ],
    [
      "deep nesting",
      200,
      createRawInit(`{"boards": [${'{"1":'.repeat(4000)}1${"}".repeat(4000)}]}`),
    ],
    ["an unknown setting", 400, createPostInit({ boards: [], gaol: "first" })],
    ["a string for boards", 400, createPostInit({ boards: "12x453786" })],
    ["an array at the top", 400, createPostInit([{ boards: ["12x453786"] }])],
    ["null at the top", 400, createPostInit(null)],
    ["malformed JSON", 400, createRawInit("{")],
    ["no content", 400, createRawInit()],
  ])("with %s gets status %i", async (_, status, init) => {
    const response = await createTestApp()("/v1/solve", init);
    expect(response.status).toBe(status);
    expect(response.json).toHaveProperty(status === 200 ? "results" : "detail");
  });

  test("may have 1,000,000 moves, and no more", async () => {
    const boards = Array(10).fill({ board: "12x453786", moves: "l100000" });
    expect(await postBatch("verify", { boards })).toHaveLength(10);
    const init = createPostInit({ boards: [...boards, { board: "12x453786", moves: "l" }] });
    expect((await createTestApp()("/v1/verify", init)).json.code).toBe("too-large");
  });

  test("is bad-parameter if its upload fails", async () => {
    const body = new ReadableStream({
      pull: (controller) => controller.error(new Error("disconnected")),
    });
    expect((await createTestApp()("/v1/solve", createRawInit(body))).json.code).toBe(
      "bad-parameter",
    );
  });

  test("delays no other batch while its upload stalls", async () => {
    const send = createTestApp();
    const { readable, writable } = new TransformStream();
    const stalled = send("/v1/solve", createRawInit(readable));
    const init = createPostInit({ boards: Array(1000).fill("12x453786") });
    expect((await send("/v1/solve", init)).json.results).toHaveLength(1000);
    await new Response(init.body).body.pipeTo(writable);
    expect((await stalled).json.results).toHaveLength(1000);
  });

  test("can be read by a parent app first", async () => {
    const body = { boards: ["12x453786"] };
    const parent = new Hono()
      .use(async (c, next) => {
        expect(await c.req.json()).toEqual(body);
        await next();
      })
      .route("/puzzles", api);
    const headers = { "Content-Length": JSON.stringify(body).length };
    const response = await parent.request("/puzzles/v1/solve", {
      ...createPostInit(body),
      headers,
    });
    expect(await response.json()).toMatchObject({ results: [{ moves: "dd" }] });
  });
});

describe("a batch's entries", () => {
  test("get results in order, and an invalid one affects no other", async () => {
    const boards = [
      [1, 3, 4, 8, 0, 2, 7, 6, 5],
      "oops",
      { board: "12x453786", goal: "last" },
      null,
      { board: "12x3", gaol: "first" },
      { board: "123405", size: "2x3", goal: "last" },
      { board: "12x3", id: {} },
      Array(500_000).fill({}),
    ];
    expect(summarizeResults(await postBatch("solve", { goal: "spiral", boards }))).toEqual([
      4,
      "bad-board",
      2,
      "bad-board",
      "bad-parameter",
      1,
      "bad-parameter",
      "too-large",
    ]);
  });

  test("get bad-board if their size conflicts with the batch's", async () => {
    const boards = ["2x3", "3x2"].map((size) => ({ board: "123405", size }));
    expect(summarizeResults(await postBatch("solve", { size: "2x3", boards }))).toEqual([
      1,
      "bad-board",
    ]);
  });

  test("get the library's results across many chunks, with their ids", async () => {
    const random = new SeededRandom(11);
    const samplers = [
      () => random.sampleRows(3, 3),
      () => random.sampleWalk(createLastGoal(10, 10), 3),
      () => random.sampleWalk(GOAL, 5),
      () => random.sampleRows(2, 3),
      () => "🧩",
    ];
    const boards = generateArray(1000, (id) => ({
      id,
      board: random.pick(samplers)(),
      moves: "ul",
    }));
    for (const [queryName, query] of Object.entries({
      solve,
      analyze,
      verify: (board) => verify(board, "ul"),
    })) {
      const expected = boards.map(({ id, board }) =>
        board === "🧩"
          ? { id, error: expect.objectContaining({ code: "bad-board" }) }
          : { id, ...query(board) },
      );
      expect(await postBatch(queryName, { boards })).toEqual(expected);
    }
  });

  test("may be the results of any query", async () => {
    const scrambles = [
      scramble({ seed: "a", goal: "spiral", distance: 9 }),
      { board: "21345678x" },
    ];
    const analyses = await postBatch("analyze", { boards: scrambles, expansions: true });
    const solutions = await postBatch("solve", { boards: analyses, blank: 8 });
    const verdicts = await postBatch("verify", { boards: solutions });
    expect(await postBatch("verify", { boards: verdicts.slice(0, 1) })).toEqual(
      verdicts.slice(0, 1),
    );
    expect(verdicts).toMatchObject([
      { correct: true, optimal: true, distance: 9 },
      { correct: true, claimsUnsolvable: true },
    ]);
  });

  test("share one parse of the batch's goal, valid or not", () => {
    const parseInputs = (goal) =>
      Array(100)
        .fill(EASY)
        .map(createEntryParser("solve", { goal }))
        .map(({ input }) => input);
    expect([...new Set(parseInputs(EASY).map(({ goal }) => goal))]).toMatchObject([{ text: EASY }]);
    expect([...new Set(parseInputs("sideways"))]).toMatchObject([{ code: "bad-goal" }]);
  });
});

describe("a batch's budget", () => {
  test.each([{ optimal: false }, { optimal: "try" }, { metric: "mtm" }])(
    "is divided among its boards with %j",
    async (settings) => {
      const random = new SeededRandom(12);
      const SEARCH_LIMITER = createLimiter(true);
      const boards = generateArray(50, () => random.sampleSolvable(GOAL));
      const results = await postBatch(
        "solve",
        { boards: [...boards, "12x453786"], ...settings },
        { SEARCH_LIMITER, SEARCH_BUDGET: 1_000_000 },
      );
      expect(results.pop().method).toBe("table");
      expect(results.map(({ moves }, index) => moves && applyToRows(boards[index], moves))).toEqual(
        Array(50).fill(GOAL),
      );
      expect(SEARCH_LIMITER.limit).toHaveBeenCalledTimes(1);
    },
  );

  test("is used in order by optimal searches, and not by lookups", async () => {
    const random = new SeededRandom(13);
    const easy = formatRows(random.sampleWalk(GOAL, 3));
    const boards = [easy, random.sampleSolvable(GOAL), easy, "12x453786"];
    expect(
      summarizeResults(await postBatch("solve", { boards }, { SEARCH_BUDGET: 100_000 })),
    ).toEqual([3, "too-hard", "too-hard", 2]);
  });

  test("leaves a verdict without its distance once it is spent", async () => {
    const board = new SeededRandom(14).sampleSolvable(createLastGoal(2, 8));
    const boards = Array(3).fill({ board, moves: solve(board, { optimal: false }).moves });
    expect(await postBatch("verify", { boards }, { SEARCH_BUDGET: 1000 })).toMatchObject(
      Array(3).fill({ correct: true, optimal: null }),
    );
  });
});
