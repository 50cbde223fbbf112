import { describe, expect, test, vi } from "vitest";
import { KORF } from "../support/korf.ts";

const sync = await import("../../dist/lib/index.js");
const promises = await import("../../dist/lib/promises.js");

const HARD_BOARD = sync.scramble({ size: 6, seed: "a" }).board;

const SEARCH_CALLS = [
  ...KORF.map(([board]) => ["solve", board, { goal: "first" }]),
  ["solve", sync.scramble({ size: "3x5", seed: "a" }).board],
  ["solve", sync.scramble({ size: "2x5", seed: "a" }).board, { metric: "mtm" }],
  ["solve", sync.scramble({ size: "5x2", seed: "a" }).board, { method: "bidirectional" }],
  ["solve", HARD_BOARD, { optimal: "try", budget: 1e6 }],
  ["solve", HARD_BOARD, { metric: "mtm", budget: 1e6 }],
  ["analyze", KORF[1][0], { goal: "first" }],
  ["analyze", "8672543x1", { expansions: true }],
  ["verify", KORF[0][0], "u", { goal: "first" }],
  ["scramble", { size: 4, distance: 40, seed: "a" }],
  ["drawSolution", HARD_BOARD, { budget: 500_000, theme: "print" }],
];

function captureError(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

describe("slidebase/promises", () => {
  test("returns the synchronous results from overlapping calls", async () => {
    const results = await Promise.all(
      SEARCH_CALLS.map(([name, ...args]) => promises[name](...args)),
    );
    expect(results).toEqual(SEARCH_CALLS.map(([name, ...args]) => sync[name](...args)));
  });

  test.each([
    ["solve", "23415x768"],
    ["solve", "23415x768", null],
    ["solve", "12345687x", { signal: undefined }],
    ["analyze", "12x453786", null],
    ["verify", "12x453786", "uu", null],
    ["scramble", { seed: "a" }],
    ["drawSolution", "12x453786", null],
  ])("%s(%j, %j) returns the synchronous result", async (name, ...args) => {
    expect(await promises[name](...args)).toEqual(sync[name](...args));
  });

  test.each([
    ["bad-board", "solve", "11345678x"],
    ["bad-goal", "analyze", "12x453786", { goal: "sideways" }],
    ["bad-moves", "verify", "12x453786", "d?q"],
    ["bad-parameter", "scramble", { distance: 99 }],
    ["bad-parameter", "drawSolution", "12x453786", { limit: 1 }],
    ["too-hard", "solve", HARD_BOARD, { budget: 200_000 }],
  ])("rejects with the synchronous %s error of %s", async (code, name, ...args) => {
    const error = await promises[name](...args).catch((error) => error);
    expect(error).toBeInstanceOf(sync.SlidebaseError);
    expect(error).toBeInstanceOf(promises.SlidebaseError);
    expect(error.code).toBe(code);
    expect(error).toEqual(captureError(() => sync[name](...args)));
  });

  test("reports the progress that the synchronous call reports", async () => {
    const [expected, actual] = [vi.fn(), vi.fn()];
    const options = { optimal: "try", budget: 2e6 };
    sync.solve(HARD_BOARD, { ...options, onProgress: expected });
    await promises.solve(HARD_BOARD, { ...options, onProgress: actual });
    expect(actual).toHaveBeenCalled();
    expect(actual.mock.calls).toEqual(expected.mock.calls);
  });

  test("lets timers and other calls run during an endless search, until its signal is aborted", async () => {
    const controller = new AbortController();
    const endless = promises.solve(HARD_BOARD, { budget: Infinity, signal: controller.signal });
    await new Promise((resolve) => setTimeout(resolve, 1));
    expect((await promises.solve(KORF[2][0], { goal: "first" })).length).toBe(KORF[2][1]);
    controller.abort("cancelled");
    await expect(endless).rejects.toBe("cancelled");
  });

  test("runs no time slice after its signal is aborted", async () => {
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort());
    const call = promises.solve(HARD_BOARD, { signal: controller.signal, onProgress });
    await expect(call).rejects.toBe(controller.signal.reason);
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  test("leaves an aborted table build for the next call to finish", async () => {
    const { board } = sync.scramble({ size: "2x7", seed: "a" });
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "table" && setImmediate(() => controller.abort());
    await expect(promises.solve(board, { signal: controller.signal, onProgress })).rejects.toThrow(
      "aborted",
    );
    expect(sync.applyMoves(board, sync.solve(board, { budget: Infinity }).moves).solved).toBe(true);
  });

  test.each([
    ["solve", "12x453786"],
    ["analyze", "12x453786"],
    ["verify", "12x453786", "dd"],
    ["scramble"],
    ["drawSolution", "12x453786"],
  ])("%s rejects a signal that is already aborted, or is no AbortSignal", async (name, ...args) => {
    await expect(promises[name](...args, { signal: AbortSignal.abort("early") })).rejects.toBe(
      "early",
    );
    await expect(promises[name](...args, { signal: new AbortController() })).rejects.toMatchObject({
      code: "bad-parameter",
    });
  });
});
