import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { analyze, scramble, solve } from "../../dist/lib/index.js";
import { createSandbox } from "../support/cli.ts";
import { generateArray } from "../support/seeded-random.ts";

const { directory, run, remove } = createSandbox();
afterAll(remove);

const parseJsonLines = (text) => text.trim().split("\n").map(JSON.parse);

const HARD_BOARD = scramble({ size: 5, seed: "a" }).board;

test("solve --lines reads --json output with its goal, and a board that starts with #", () => {
  const { stdout } = run(["solve", "12x345678", "--goal", "first", "--json"]);
  const solveLines = (input, ...flags) => run(["solve", "--lines", "-", ...flags], input).stdout;
  expect(solveLines(`${stdout}# 12x453786\n#13425786\n`)).toBe("ll\nrdrd\n");
  expect(solveLines(stdout, "--goal", "1x2345678")).toBe("l\n");
});

test("analyze --lines reads the output of scramble, and echoes each id", () => {
  const entries = [3, 4].map((size) => ({
    id: size,
    ...scramble({ size, distance: 9, seed: "a" }),
  }));
  writeFileSync(
    join(directory, "boards"),
    entries.map((entry) => JSON.stringify(entry)).join("\n"),
  );
  const expected = entries.map(({ id, board }) => ({ id, ...analyze(board) }));
  for (const args of [["boards"], ["--file", "boards"]]) {
    expect(parseJsonLines(run(["analyze", "--lines", "--json", ...args]).stdout)).toEqual(expected);
  }
});

test("--lines reports an invalid line by number, after the results before it", () => {
  expect(run(["solve", "--lines"], "12x453786\n\n11345678x\n12x453786\n")).toMatchObject({
    status: 2,
    stdout: "dd\n",
    stderr: expect.stringContaining("standard input, line 3: "),
  });
});

test("--lines counts a CRLF pair that spans two chunks as one line end", () => {
  writeFileSync(join(directory, "crlf"), `${"#".repeat(64 * 1024 - 1)}\r\noops`);
  expect(run(["solve", "--lines", "crlf"]).stderr).toContain("crlf, line 2: ");
});

test("--keep-going prints each error in order, with its id and line", () => {
  const lines = [
    JSON.stringify({ id: "hard", board: HARD_BOARD }),
    '{"id":"typo","board":"12x453786","gaol":"first"}',
    '{"board":"12x453786"',
    "1".repeat(9e6),
    "12x453786",
  ];
  const args = ["solve", "--lines", "--keep-going", "--json", "--budget", "1000", "-", "absent"];
  const { status, stdout } = run(args, lines.join("\n"));
  expect(status).toBe(2);
  expect(parseJsonLines(stdout)).toMatchObject([
    { id: "hard", line: 1, error: { code: "too-hard", reason: "budget-exceeded" } },
    { id: "typo", line: 2, error: { code: "bad-parameter" } },
    { line: 3, error: { code: "bad-board" } },
    { line: 4, error: { code: "too-large" } },
    { moves: "dd" },
    { error: { detail: expect.stringContaining("absent") } },
  ]);
});

test("--keep-going exits 3 if a line was too hard and none was invalid", () => {
  const args = ["solve", "--lines", "--keep-going", "--budget", "0"];
  expect(run(args, `${HARD_BOARD}\n12x453786`)).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/^error: standard input, line 1: .*\ndd\n$/),
  });
});

test.each([{}, { optimal: "try", budget: 100_000 }])(
  "solve %j prints the library's moves in order, with any --jobs",
  (options) => {
    const sizes = ["4x4", "3x3", "4x4", "2x5", "4x4", "3x4"];
    const boards = generateArray(72, (seed) => scramble({ size: sizes[seed % 6], seed }).board);
    const expected = boards.map((board) => `${solve(board, options).moves}\n`).join("");
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    for (const jobs of ["3", "1"]) {
      const { stdout } = run(["solve", "--lines", "--jobs", jobs, ...flags], boards.join("\n"));
      expect(stdout).toBe(expected);
    }
  },
);

test("scramble --count prints the same boards with any --jobs", () => {
  const options = { size: "4x4", distance: 40 };
  const expected = generateArray(40, (index) => (index ? `a-${index + 1}` : "a"))
    .map((seed) => `${scramble({ ...options, seed }).board}\n`)
    .join("");
  const args = "scramble --size 4x4 --distance 40 --seed a --count 40 --jobs".split(" ");
  for (const jobs of ["1", "2"]) expect(run([...args, jobs]).stdout).toBe(expected);
});
