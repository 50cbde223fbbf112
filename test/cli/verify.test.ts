import { afterAll, expect, test } from "vitest";
import { scramble, solve } from "../../dist/lib/index.js";
import { createSandbox } from "../support/cli.ts";

const { run, remove } = createSandbox();
afterAll(remove);

test.each([
  ["12x453786 dr", 1, "Illegal: move 2 of 2 (r) cannot be made on 12345x786."],
  ["12x453786 uu", 1, "The moves solve the board with --direction tile."],
  ["12345687x unsolvable --require-optimal", 0, "Correct: the board is unsolvable."],
  ["12345687x -1", 0, "Correct"],
  ["12x453786 unsolvable", 1, "Incorrect: the board is solvable, at distance 2."],
  ["12x453786 dd --require-optimal", 0, "which is optimal"],
  ["12x453786 lrdd --require-optimal", 1, "but 2 would do"],
])("verify %s exits %i", (args, status, text) => {
  expect(run(["verify", ...args.split(" ")])).toMatchObject({
    status,
    stdout: expect.stringContaining(text),
  });
});

test("verify exits 0 if optimality is unknown, and 3 with --require-optimal", () => {
  const { board } = scramble({ size: "2x10", seed: "a" });
  const { moves } = solve(board, { optimal: false });
  expect(run(["verify", board, moves]).status).toBe(0);
  expect(run(["verify", board, moves, "--require-optimal"]).status).toBe(3);
});

test("verify --lines prints one line for each entry, and then a summary", () => {
  const entries = [
    { id: "a", board: "12x453786", moves: "dd" },
    { id: 2, board: "12x453786", moves: ["Left", "Right", "Down", "Down"] },
    { id: "\u001b[2J\n", board: "12x453786", moves: "uu" },
  ];
  const input = entries.map((entry) => JSON.stringify(entry)).join("\n");
  const { status, stdout, stderr } = run(["verify", "--lines"], input);
  expect([status, stderr]).toEqual([1, "2 of 3 correct, 1 optimal.\n"]);
  expect(stdout.split("\n").map((line) => line.split("\t")[0])).toEqual([
    "a",
    "2",
    "\\u{1b}[2J\\u{a}",
    "",
  ]);
});

test("verify --lines accepts the output of solve --json, unsolvable boards included", () => {
  const { stdout } = run(["solve", "23415x768", "12345687x", "--json"]);
  expect(run(["verify", "--lines", "--require-optimal", "-"], stdout)).toMatchObject({
    status: 0,
    stderr: "2 of 2 correct, 1 optimal.\n",
  });
});
