// The CLI as a process: pipes, signals, threads and the cache directory.

import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scramble } from "../../dist/lib/index.js";
import { createSandbox } from "../support/cli.ts";
import { KORF } from "../support/korf.ts";
import { generateArray } from "../support/seeded-random.ts";

function createTestSandbox() {
  const sandbox = createSandbox();
  onTestFinished(sandbox.remove);
  const start = (...args) => {
    const child = sandbox.start(args);
    onTestFinished(() => child.kill("SIGKILL"));
    return child;
  };
  return { ...sandbox, start };
}

/** Its distance table is large enough to be cached. */
const TEN_CELLS = "1,2,3,4,5/6,7,8,x,9";

/** An optimal search of it never ends. */
const INTRACTABLE = scramble({ size: 7, seed: "a" }).board;

const listTableFiles = (directory) =>
  readdirSync(directory, { recursive: true }).filter((name) => /v\d+-/.test(name));

test.each([
  [0, "scramble --size 4 --count 10000000"],
  [1, "verify 12x453786 d"],
  [1, "judge hdu1043 --check output.txt"],
  [2, "solve 12x453786 11x453786"],
])("with a closed pipe, the CLI still exits %i for %s", async (status, line) => {
  const { directory, start } = createTestSandbox();
  writeFileSync(join(directory, "output.txt"), "d\n");
  const child = start(...line.split(" "));
  const errors = child.stderr.toArray();
  child.stdout.destroy();
  child.stdin.end("12x453786");
  expect(await once(child, "exit")).toEqual([status, null]);
  expect((await errors).length > 0).toBe(status === 2);
});

test("solve --lines prints each result, and exits on an error, while its input is open", async () => {
  const child = createTestSandbox().start("solve", "--lines", "--budget", "Infinity");
  child.stdin.write("12x453786\n");
  expect(String(await once(child.stdout, "data"))).toBe("dd\n");
  child.stdin.write(`oops\n${INTRACTABLE}\n`);
  expect(await once(child, "exit")).toEqual([2, null]);
});

test.each([
  ["SIGINT", "1"],
  ["SIGINT", "3"],
  ["SIGTERM", "3"],
])("%s ends unlimited searches with --jobs %s", async (signal, jobs) => {
  const { directory, start } = createTestSandbox();
  const boards = [TEN_CELLS, ...generateArray(40, () => INTRACTABLE)];
  const child = start("solve", ...boards, "--budget", "Infinity", "--jobs", jobs);
  await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(listTableFiles(directory)).toHaveLength(1);
});

test("worker threads start only for a backlog of searches, and number at most --jobs", () => {
  const { directory, env, run } = createTestSandbox();
  writeFileSync(join(directory, "trace.cjs"), 'process.on("worker", () => console.error("+"));');
  env.NODE_OPTIONS = "--require ./trace.cjs";
  const countThreads = (board, count, jobs) => {
    const args = ["solve", "--lines", "--goal", "first", "--jobs", jobs];
    const { status, stderr } = run(args, `${board}\n`.repeat(count));
    expect(status).toBe(0);
    return stderr.split("+").length - 1;
  };
  const [board] = KORF[3];
  expect(countThreads("1x2345678", 50_000, "3")).toBe(0);
  expect(countThreads(board, 1, "3")).toBe(0);
  expect(countThreads(board, 50, "1")).toBe(0);
  expect(countThreads(board, 50, "3")).toBe(3);
});

test("the cache directory stores a large table, and a corrupt file is replaced", () => {
  const { directory, run } = createTestSandbox();
  expect(run(["solve", TEN_CELLS]).stdout).toBe("r\n");
  const path = join(directory, listTableFiles(directory)[0]);
  const original = readFileSync(path);
  writeFileSync(path, Buffer.from(original).fill(7, 128));
  expect(run(["solve", TEN_CELLS]).stdout).toBe("r\n");
  expect(readFileSync(path).equals(original)).toBe(true);
});

test("an unwritable cache directory causes no error", () => {
  const { directory, run } = createTestSandbox();
  writeFileSync(join(directory, "slidebase"), "a file at the directory's path");
  expect(run(["solve", TEN_CELLS])).toMatchObject({ status: 0, stdout: "r\n", stderr: "" });
});
