import { expect, test, vi } from "vitest";
import { finishComputation, runAsync, runSync, shareComputation } from "../../src/util/task.ts";

const PROGRESS = { stage: "table", name: "sample" };

/** A task that yields each of `values`, and then returns "result". */
function* createTask(...values) {
  yield* values;
  return "result";
}

test("runSync passes each progress value to onProgress, and returns the result", () => {
  const onProgress = vi.fn();
  expect(runSync(createTask(undefined, PROGRESS, undefined), onProgress)).toBe("result");
  expect(onProgress.mock.calls).toEqual([[PROGRESS]]);
});

test("runSync throws on a promise", () => {
  expect(() => runSync(createTask(Promise.resolve()))).toThrow("cannot await");
});

test("runAsync awaits each promise, and pauses after each time slice", async () => {
  const events = [];
  function* task() {
    yield new Promise((resolve) => setTimeout(resolve)).then(() => events.push("resolved"));
    yield PROGRESS;
    return "result";
  }
  const options = {
    onProgress: (progress) => events.push(progress),
    pause: async () => events.push("pause"),
  };
  expect(await runAsync(task(), options)).toBe("result");
  expect(events).toEqual(["resolved", "pause", PROGRESS, "pause"]);
});

test("shareComputation starts once, and any caller advances it", () => {
  const start = vi.fn(() => createTask(undefined, undefined, undefined));
  const join = shareComputation(start);
  const [first, second] = [join(), join()];
  expect(start).not.toHaveBeenCalled();
  first.next();
  expect(second.toArray()).toHaveLength(2);
  expect(first.next()).toEqual({ done: true, value: "result" });
  expect(join().next()).toEqual({ done: true, value: "result" });
  expect(start).toHaveBeenCalledTimes(1);
});

test("shareComputation restarts after an error, for a caller that had joined too", () => {
  const start = vi.fn(createTask).mockImplementationOnce(function* () {
    yield;
    throw new RangeError("Out of memory");
  });
  const join = shareComputation(start);
  const suspended = join();
  suspended.next();
  expect(() => finishComputation(join())).toThrow(RangeError);
  expect(finishComputation(suspended)).toBe("result");
});
