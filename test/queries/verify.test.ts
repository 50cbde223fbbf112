import { expect, test } from "vitest";
import { scramble, solve, verify } from "../../src/index.ts";
import { KORF } from "../support/korf.ts";

test.each([
  [
    "dd",
    { length: 2, illegalAt: null, end: "12345678x", solved: true, distance: 2, optimal: true },
  ],
  ["lrdd", { solved: true, optimal: false }],
  ["dl", { illegalAt: null, end: "1234x5786", solved: false, optimal: false }],
  ["dddu", { length: 4, illegalAt: 2, end: "12345678x", solved: false }],
  ["3 6", { solved: true }],
  ["3 1 6", { length: 3, illegalAt: 1, end: "12345x786" }],
])("verify judges the moves %s", (moves, verdict) => {
  expect(verify("12x453786", moves)).toMatchObject(verdict);
});

test.each([
  ["12x453786", "uu", {}, "direction=tile"],
  ["12x453786", "dd", { direction: "tile" }, "direction=blank"],
  ["12x345678", "ll", {}, "goal=first"],
  ["12x345678", "2 1", {}, "goal=first"],
  ["123x84765", "l", {}, "direction=tile and goal=spiral"],
  ["12x453786", "dd", { goal: "snail" }, "goal=last"],
])("verify on %s gives the failed moves %s a hint", (board, moves, options, settings) => {
  const hint = `The moves solve the board with ${settings}.`;
  expect(verify(board, moves, options)).toMatchObject({ solved: false, hint });
});

test.each(["dd", "d", "ddd"])("verify gives the moves %s no hint", (moves) => {
  expect(verify("12x453786", moves)).not.toHaveProperty("hint");
});

test("verify with notation=runs expands a tile number to the single-tile moves of its run", () => {
  expect(verify("12x453786", "6", { notation: "runs" })).toMatchObject({ length: 2, solved: true });
  expect(verify("12x453786", "6 1", { notation: "runs" })).toMatchObject({ illegalAt: 2 });
});

test("verify gives an unsolvable board no distance", () => {
  expect(verify("12345687x", "l")).toMatchObject({ solved: false, distance: null, optimal: false });
});

test("verify leaves distance and optimal unknown if the search fails", () => {
  const cases = [
    [scramble({ size: 6, seed: "a" }).board, {}],
    [KORF[0][0], { goal: "first", budget: 0 }],
  ];
  for (const [board, options] of cases) {
    const { moves } = solve(board, { ...options, optimal: false });
    expect(verify(board, moves, options)).toMatchObject({
      solved: true,
      distance: null,
      optimal: null,
    });
  }
});
