import { expect, onTestFinished, test, vi } from "vitest";
import { runInSlices } from "../../src/util/event-loop.ts";

test.each([
  ["setImmediate", "MessageChannel"],
  ["MessageChannel", "setImmediate"],
])("runInSlices lets a timer fire between time slices, with only %s", async (_, missingGlobal) => {
  vi.stubGlobal(missingGlobal, undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  let hasTimerFired = false;
  function* waitForTimer() {
    setTimeout(() => {
      hasTimerFired = true;
    });
    while (!hasTimerFired) yield;
    return "result";
  }
  expect(await runInSlices(waitForTimer())).toBe("result");
});
