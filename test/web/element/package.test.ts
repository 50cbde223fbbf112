import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test.each(["node", "workerd"])("slidebase/element loads with no DOM, as %s resolves it", (host) => {
  const script = 'console.log(Object.keys(await import("slidebase/element")).join())';
  const flags = [`--conditions=${host}`, "--input-type=module", "-e", script];
  expect(execFileSync(process.execPath, flags, { encoding: "utf8" })).toBe("SlidingPuzzle\n");
});
