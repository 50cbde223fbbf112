import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { formatBoard } from "../../src/puzzle/board.ts";
import { BLANK_MARKS, FORMS } from "../support/forms.ts";
import { formatRows, toRows } from "../support/reference-solver.ts";
import { SeededRandom } from "../support/seeded-random.ts";

fc.configureGlobal({ seed: 3567, numRuns: 3000 });

function parseOrGetCode(text) {
  try {
    return formatBoard(parseBoard(text));
  } catch (error) {
    return error.code;
  }
}

/** Boards that are a valid smaller board without one of their rows, as few random boards are. */
const boardWithSubBoard = fc
  .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 2, max: 4 }), fc.nat(), fc.boolean())
  .map(([rowCount, columnCount, seed, hasBlank]) => {
    const random = new SeededRandom(seed);
    const cells = (rowCount - 1) * columnCount;
    const rest = random.sampleRows(rowCount - 1, columnCount).flat();
    const row = Array.from({ length: columnCount }, (_, index) => cells + index);
    if (hasBlank) [rest[rest.indexOf(0)], row[0]] = [cells, 0];
    row.push(...row.splice(0, random.nextInt(columnCount)));
    return toRows(rest, columnCount).toSpliced(random.pick([0, 0, rowCount - 1, 1]), 0, row);
  });

const packed = (rows) => rows.map((row) => row.join("")).join("\n");

/** A board, and its text in some form. */
const boardAndText = fc
  .tuple(
    boardWithSubBoard,
    fc.constantFrom(...BLANK_MARKS),
    fc.constantFrom(packed, ...Object.values(FORMS)),
  )
  .filter(
    ([board, mark, form]) =>
      form !== packed || (board.flat().length <= 10 && `${mark}`.length === 1),
  )
  .map(([board, mark, form]) => [
    formatRows(board),
    form(board.map((row) => row.map((tile) => tile || mark))),
  ]);

test("parseBoard parses a board after a label", async () => {
  const label = fc.constantFrom(
    "Start: ",
    "The start state is ",
    "s = ",
    "Puzzle 7: ",
    "Week 4\nStart ",
  );
  await fc.assert(
    fc.property(boardAndText, label, ([board, text], label) => {
      fc.pre(!/^(Week|start|┌)/.test(text));
      expect(parseOrGetCode(label + text)).toBe(board);
    }),
  );
});

test("parseBoard returns the board or an error after an arbitrary label", async () => {
  const word = fc.constantFrom(
    "Start",
    "puzzle",
    "is",
    "no.",
    "b",
    "#",
    "7",
    "12",
    "2027",
    "3x3",
    "-",
  );
  const label = fc
    .array(fc.tuple(word, fc.constantFrom(" ", " ", ": ", " = ", ", ", "\n")), { maxLength: 4 })
    .map((words) => `Test ${words.flat().join("")}`);
  await fc.assert(
    fc.property(boardAndText, label, ([board, text], label) => {
      // A stray mark before a `#` makes a valid board too, with a comment.
      fc.pre(!(/[b#-]/.test(label) && text.includes("#")));
      // A comment that runs into the first row removes that row.
      fc.pre(!/#.*$/.test(label));
      expect([board, "bad-board"]).toContain(parseOrGetCode(label + text));
    }),
  );
});

test.each([
  "Puzzle 9",
  "Puzzle 10",
  "Week 9 of 10",
  "Saved 2027-10-11",
  "3x3 board",
  "# 10 moves",
  "# 9 10 11 12",
  "# 1 2 3\n# 4 5 6\n# 7 8 0",
  "# goal: 123456780",
  `# ${"1,2,".repeat(2000)}`,
  "#\n# Week 4\n#",
])("parseBoard ignores the numbers of a title or a comment: %#", (title) => {
  expect(parseOrGetCode(`${title}\n8 6 7\n1 0 2\n5 4 3`)).toBe("8671x2543");
  expect(parseOrGetCode(`${title}\n867\n192\n543 # 27 moves`)).toBe("8671x2543");
});

test("parseBoard includes a commented row that completes the board", () => {
  expect(parseOrGetCode("# 8 6 7\n1 0 2\n5 4 3")).toBe("8671x2543");
  expect(parseOrGetCode("# top row: 867\n102\n543")).toBe("8671x2543");
});
