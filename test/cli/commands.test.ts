import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { analyze, drawBoard, drawSolution, scramble, solve } from "../../dist/lib/index.js";
import { createSandbox } from "../support/cli.ts";

const { directory, run, remove } = createSandbox();
afterAll(remove);

test("solve prints a line for each board, from arguments, files and lines", () => {
  const expected = { status: 0, stdout: "dd\nunsolvable\n", stderr: "" };
  writeFileSync(join(directory, "course.txt"), "\ufeff3\r\n 1 2 0\r\n 4 5 3\r\n 7 8 6\r\n");
  expect(run(["solve", "12x453786", "12345687x"])).toMatchObject(expected);
  expect(run(["solve", "--file", "course.txt", "-"], "12345687x")).toMatchObject(expected);
  expect(run(["solve", "--lines", "--file", "-"], "# two\r12x453786\r\n\n12345687x")).toMatchObject(
    expected,
  );
});

test("--json, --svg and draw print what the library returns", () => {
  const json = (...args) => JSON.parse(run([...args, "--json"]).stdout);
  expect(json("solve", "1348x2765", "--goal", "spiral", "--direction", "tile")).toEqual(
    solve("1348x2765", { goal: "spiral", direction: "tile" }),
  );
  expect(json("analyze", "23415x768", "--limit", "1")).toEqual(analyze("23415x768", { limit: 1 }));
  expect(json("scramble", "--size", "4", "--seed", "a")).toEqual(scramble({ size: 4, seed: "a" }));
  expect(run(["solve", "23415x768", "--svg"]).stdout).toBe(drawSolution("23415x768"));
  expect(run(["solve", "23415x768", "--svg", "--theme", "print"]).stdout).toBe(
    drawSolution("23415x768", { theme: "print" }),
  );
  expect(run(["draw", "23415x768", "--theme", "print"]).stdout).toBe(
    drawBoard("23415x768", { theme: "print" }),
  );
  const options = { size: 4, distance: 20, sampling: "solution", seed: "a" };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  expect(json("scramble", ...flags)).toEqual(scramble(options));
});

test.each(["--expansions 1x2345678", "1x2345678 --expansions", "--expansions true 1x2345678"])(
  "analyze %s prints the expansion ranges",
  (args) => {
    const { min, max } = analyze("1x2345678", { expansions: true }).expansions.manhattan;
    expect(run(["analyze", ...args.split(" ")]).stdout).toContain(`Manhattan: ${min} to ${max}`);
  },
);

test("scramble --count derives valid seeds from a seed of the maximum length", () => {
  const { stdout } = run(["scramble", "--seed", "a".repeat(64), "--count", "3", "--json"]);
  const results = stdout.trim().split("\n").map(JSON.parse);
  expect(results).toHaveLength(3);
  for (const result of results) expect(scramble({ seed: result.seed })).toEqual(result);
});

test("scramble --count numbers its seeds", () => {
  const boards = ["a", "a-2", "a-3"].map((seed) => `${scramble({ seed }).board}\n`);
  expect(run(["scramble", "--seed", "a", "--count", "3"]).stdout).toBe(boards.join(""));
});

test("scramble --count prints no duplicate, and fails if there are too few boards", () => {
  const all = run(["scramble", "--size", "2", "--count", "11"]);
  expect([all.status, new Set(all.stdout.trim().split("\n")).size]).toEqual([0, 11]);
  expect(run(["scramble", "--size", "2", "--count", "12"]).stderr).toContain("only 11 boards");
  expect(run(["scramble", "--size", "5", "--distance", "2", "--count", "5"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("only 4 boards"),
  });
});

test.each([
  ["verify --file board.txt --moves-file moves.txt", ""],
  ["verify --file board.txt d d", ""],
  ["verify --file - --moves-file moves.txt", "12x453786"],
  ["verify - dd", "12x453786"],
  ["verify 12x453786 -", "dd\n"],
  ["analyze --file board.txt", ""],
  ["analyze 12x 453 786", ""],
  ["rank -", "12x453786"],
  ["solve -", "12x453786"],
])("%s reads its input", (line, input) => {
  writeFileSync(join(directory, "board.txt"), "3\n1 2 0\n4 5 3\n7 8 6\n");
  writeFileSync(join(directory, "moves.txt"), "\ufeffMoves: Down, Down\r\nNodes: 3\r\n");
  const { status, stdout } = run([...line.split(" "), "--json"], input);
  expect([status, JSON.parse(stdout).board]).toEqual([0, "12x453786"]);
});

test("solve joins short arguments into one board, unless they are 2x2 boards", () => {
  expect(run(["solve", "1234", "5678", "9abc", "de0f"]).stdout).toBe("r\n");
  expect(run(["solve", "1203", "1032", "1203", "1032"]).stdout).toBe("r\nd\nr\nd\n");
  expect(run(["solve", "12x3", "-"], "1x32").stdout).toBe("r\nd\n");
});

test.each(["le", "be"])("--file decodes UTF-16%s with a byte order mark", (order) => {
  const bytes = Buffer.from("\ufeff1\t2\t0\r\n4\t5\t3\r\n7\t8\t6\r\n", "utf16le");
  expect(run(["solve", "--file", "-"], order === "le" ? bytes : bytes.swap16()).stdout).toBe(
    "dd\n",
  );
});

test("solve --file applies the goal of a --json result, and of another program's JSON", () => {
  const { stdout } = run(["analyze", "12x345678", "--goal", "first", "--json"]);
  for (const input of [stdout, '{"board":"12x345678","target":"first"}']) {
    expect(run(["solve", "--file", "-"], input).stdout).toBe("ll\n");
  }
});

test("--metric mtm counts runs in solve --show and verify, and selects the tables to build", () => {
  const runMtm = (line) => run([...line.split(" "), "--metric", "mtm"]).stdout;
  expect(runMtm("solve 12x453786 --show")).toMatch(/1\. dd, tiles 3 6.*1 multi-tile move: dd\n$/s);
  expect(runMtm("verify 12x453786 lrdd")).toBe("Solved in 3 multi-tile moves, but 1 would do.\n");
  expect(runMtm("tables build --size 2x2 --out mtm")).toContain("v1-mtm-2x2-3");
});

test("a too-hard message names only the flags that apply to its command", () => {
  const { board } = scramble({ size: 5, seed: "a" });
  const getMessage = (command) => run([command, board, "--budget", "1000"]).stderr;
  expect(getMessage("solve")).toMatch(/--optimal try.*--budget Infinity/);
  expect(getMessage("analyze")).toMatch(/Pass --budget Infinity/);
  expect(run(["solve", board, "--budget", "1000", "--svg"]).stdout).toMatch(/^<svg/);
});

test("solve --show expands runs, and prints the lower bound of a suboptimal solution", () => {
  expect(run(["solve", "12x453786", "--show", "--notation", "runs"]).stdout).toMatch(
    /1\. d, tile 3.*2\. d, tile 6.*2 moves: D2\n$/s,
  );
  const { board } = scramble({ size: 5, seed: "a" });
  const { lowerBound } = solve(board, { optimal: false });
  expect(run(["solve", board, "--show", "--optimal", "false"]).stdout).toContain(
    `no solution is shorter than ${lowerBound}.`,
  );
});

test.each([
  [0, "verify 12x453786 l r d d"],
  [0, "solve 1 2 3 4 5 6 7 x 8"],
  [0, "--help"],
  [1, "verify 12x453786 d"],
  [1, "verify 12x453786 u"],
  [2, "solve oops"],
  [2, "verify - -"],
  [2, "verify 12x453786 dd --moves-file -"],
  [2, "verify 12x453786 --moves-file a --moves-file b"],
  [2, "verify --lines --moves-file a"],
  [2, "solve 12x453786 --goal first --goal last"],
  [0, "solve 12x453786 --goal last --goal last"],
  [2, "solve 12x453786 --jobs 0"],
  [2, "scramble --size 2x5 --distance 99"],
  [2, "solve"],
  [2, "analyze"],
  [2, "rank 12x453786 --file -"],
  [2, "solve 12x453786 --gaol first"],
  [2, "solve --file absent"],
  [2, "solve --file ."],
  [2, "tables build --size 5 --out tables"],
  [2, "\u001b[2J"],
  [3, `solve ${scramble({ size: 5, seed: "a" }).board} --budget 1000`],
])("the CLI exits %i for %j", (status, line) => {
  const result = run(line.split(" "));
  expect(result.status).toBe(status);
  expect(result.stderr !== "").toBe(status >= 2);
  expect(result.stderr).not.toMatch(/^\s+at |[^\P{C}\n]/mu);
});
