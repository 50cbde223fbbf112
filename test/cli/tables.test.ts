// A search's `expanded` count identifies the PDB that it used.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createSandbox } from "../support/cli.ts";
import { KORF } from "../support/korf.ts";
import { startWorker } from "../support/workerd.ts";

const { directory, run, remove } = createSandbox();
afterAll(remove);

const [[BOARD]] = KORF;

const solveCopies = (count, ...flags) =>
  run(["solve", "--lines", "--json", "--goal", "first", ...flags], `${BOARD}\n`.repeat(count))
    .stdout.trim()
    .split("\n")
    .map(JSON.parse);

let uploadScript = "";
let expected = {};

beforeAll(() => {
  // On Linux the output directory is also the cache directory, which saves a second build.
  uploadScript = run("tables build --size 4x4 --patterns large --out slidebase".split(" ")).stdout;
  [expected] = solveCopies(1, "--patterns", "large");
}, 300_000);

test("tables build writes the files of the large PDB, which the Worker reads from KV", async () => {
  await using worker = await startWorker({ PATTERNS: "large" });
  const { TABLES: kv } = await worker.bindings();
  for (const [, key, path] of uploadScript.matchAll(/kv key put (\S+) --path '(.*?)'/g)) {
    await kv.put(key, new Uint8Array(readFileSync(join(directory, path))).buffer);
  }
  const response = await fetch(`${worker.origin}/v1/solve/${BOARD}?goal=first`);
  expect(await response.json()).toEqual(expected);
});

test("solve loads the cached large PDB for many boards, but not for one", () => {
  // Unlike `tables build`, a search does not store the table of a one-tile pattern.
  rmSync(join(directory, "slidebase/v1-pattern-4x4-7-c"));
  expect(solveCopies(50, "--jobs", "2")).toEqual(Array(50).fill(expected));
  const [withSmall] = solveCopies(1);
  expect(withSmall.moves).toBe(expected.moves);
  expect(withSmall.expanded).toBeGreaterThan(expected.expanded);
});
