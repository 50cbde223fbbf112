import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePosition } from "../../src/notation/parse-position.ts";
import { checkMoves } from "../../src/queries/check-moves.ts";
import { FORMS } from "../support/forms.ts";
import { runUnlessRejected } from "../support/fuzz.ts";
import { formatRows, listNextRows } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

fc.configureGlobal({ seed: 1077, numRuns: 150 });

const check = (board, moves, settings = {}) =>
  checkMoves(parsePosition(board, settings), moves, settings);

describe("checkMoves", () => {
  test("omits the optional fields for a solution", () => {
    expect(check("123x46758", [4, 5, 8])).toStrictEqual({
      length: 3,
      moves: "rdr",
      illegalAt: null,
      end: "12345678x",
      solved: true,
      correct: true,
    });
  });

  test.each([
    ["rddr", { moves: "rd", length: 4, illegalAt: 2, illegalMove: "d", end: "1234567x8" }],
    ["luul", { moves: "lu", illegalAt: 2, illegalMove: "u" }, { direction: "tile" }],
    ["4 8", { moves: "l", illegalAt: 1, illegalMove: "tile 8" }, { direction: "tile" }],
    ["tile 4 left, tile 5 down", { moves: "r", illegalAt: 1, illegalMove: "tile 5 down" }],
    [[{ tile: 4, move: "u" }], { moves: "", illegalAt: 0, illegalMove: "tile 4 up" }],
    ["1234x6758 12345678x", { moves: "r", illegalAt: 1, illegalMove: "to 12345678x" }],
  ])("reports the legal prefix and the illegal move of %j", (moves, expected, settings) => {
    expect(check("123x46758", moves, settings)).toMatchObject({ ...expected, correct: false });
  });

  test.each([
    ["1234x6758 d 1234567x8 12345678x", /the boards show 3 moves, but the list names 1/],
    ["1234x6758\n1\n1234567x8\n12345678x", /1 is not part of a valid 3x3 board/],
    ["r ->\n-> start -> d -> r", /unexpected "start/],
  ])("rejects the stray token in %j", (moves, message) => {
    expect(() => check("123x46758", moves)).toThrow(message);
  });

  test.each([
    ["12345687x", true],
    ["1234567x8", false],
    ["12345678x", false],
  ])("judges a claim that %s has no solution", (board, correct) => {
    const expected = { length: 0, solved: false, claimsUnsolvable: true, correct };
    expect(check(board, "unsolvable")).toMatchObject(expected);
  });

  test.each([
    ["123x46758", "lul", { direction: "tile" }],
    ["1x2345678", "r", { direction: "tile", goal: "first" }],
    ["1234x6758", "12345678x 1234567x8 1234x6758", { reversed: true }],
    ["1234x6758", "1472x5368 14725x368 14725836x", { transposed: true }],
    ["1234x6758", "14725836x 14725x368", { reversed: true, transposed: true }],
    ["1234x6758", "5 up, 8 right", undefined],
  ])("finds the correction for %s and %j", (board, moves, correction) => {
    const result = check(board, moves);
    expect([result.solved, result.correction]).toEqual([false, correction]);
  });
});

const WORDS = { d: "Down", l: "Left", r: "Right", u: "Up" };
const OPPOSITES = { d: "Up", l: "Right", r: "Left", u: "Down" };
const side = fc.integer({ min: 2, max: 5 });

/** A random walk, whose last board is the goal. */
const walks = fc
  .tuple(side, side, fc.nat(), fc.integer({ min: 3, max: 12 }))
  .map(([rowCount, columnCount, seed, length]) => {
    const random = new SeededRandom(seed);
    const start = random.sampleRows(rowCount, columnCount);
    const steps = [];
    for (let board = start; steps.length < length; board = steps.at(-1).board) {
      const [letter, next] = random.pick(listNextRows(board));
      steps.push({ letter, board: next, tile: board.flat()[next.flat().indexOf(0)] });
    }
    return { start, goal: steps.at(-1).board, steps };
  });

const ELEMENTS = {
  letters: ({ letter }) => letter,
  words: ({ letter }) => WORDS[letter],
  tiles: ({ tile }) => `tile ${tile}`,
  "tiles with directions": ({ tile, letter }) => `Move tile ${tile} ${OPPOSITES[letter]}`,
  "canonical boards": ({ board }) => formatRows(board),
  "flat boards": ({ board }) => `(${board.flat().join(", ")})`,
  "nested boards": ({ board }) => JSON.stringify(board),
  "drawn boards": ({ board }) => `\n${FORMS.boxes(board)}\n`,
  "course boards": ({ board }) => `\n${FORMS.lines(board)}\n`,
};

const LAYOUTS = {
  lines: (elements) => elements.join("\n"),
  arrows: (elements) => `Searching...\nPath: ${elements.join(" -> ")}\nNodes expanded: 41`,
  steps: (elements) => elements.map((text, index) => `Step ${index + 1}: ${text}`).join(", "),
  annotations: (elements) =>
    elements.map((text, index) => `${index + 1}. ${text} (f=${index})`).join("\n"),
  tags: (elements) => `Up is wrong.\n<answer>\n${elements.join("\n")}\n</answer>`,
  json: (elements) => JSON.stringify({ moves: elements.map((move) => ({ move })) }),
};

const tokens = fc.oneof(
  fc.constantFrom("Up", "d", "1", "555", "-1", "?", "...", "Lefft", "turn around", "skip: yes"),
  fc.constantFrom("the", "move", "tile", "blank", "none", "start", "goal", "unsolvable", "↓"),
  fc.stringMatching(/^[a-z]{3,6}$/),
);

describe.each(Object.keys(ELEMENTS))("checkMoves on %s", (form) => {
  test.each(Object.keys(LAYOUTS))("accepts a solution laid out as %s", (layout) => {
    const property = fc.property(walks, ({ start, goal, steps }) => {
      const text = LAYOUTS[layout](steps.map(ELEMENTS[form]));
      const moves = steps.map(({ letter }) => letter).join("");
      expect(check(start, text, { goal }), text).toMatchObject({ solved: true, moves });
    });
    return fc.assert(property, { numRuns: 40 });
  });

  test("never accepts a solution with a token inserted", () => {
    const layouts = fc.constantFrom(...Object.values(LAYOUTS));
    const property = fc.property(walks, layouts, tokens, fc.nat(), (walk, layout, token, seed) => {
      // Between boards, a lone arrow is a separator.
      fc.pre(!(token === "↓" && form.endsWith("boards")));
      // `blank -> right` is one move.
      fc.pre(!(token === "blank" && layout === LAYOUTS.arrows && /letters|words/.test(form)));
      const elements = walk.steps.map(ELEMENTS[form]);
      const text = layout(elements.toSpliced(1 + (seed % (elements.length - 1)), 0, token));
      const result = runUnlessRejected(["bad-moves"], () => check(walk.start, text, walk));
      expect(result?.solved ?? false, text).toBe(false);
    });
    return fc.assert(property, { numRuns: 400 });
  });
});
