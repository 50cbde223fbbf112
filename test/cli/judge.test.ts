import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { solve } from "../../dist/lib/index.js";
import { BoardScanner } from "../../src/cli/judge/scanner.ts";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { tryCompute } from "../../src/queries/entry.ts";
import { createSandbox } from "../support/cli.ts";
import { formatRows } from "../support/reference-solver.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

const { directory, run, remove } = createSandbox();
afterAll(remove);

const random = new SeededRandom(9);
const sampleBoard = () => formatRows(random.sampleRows(3, 3));

test("judge hdu1043 prints the library's solutions, with any whitespace in its input", () => {
  const boards = [
    "12345678x",
    "1234567x8",
    "8672543x1",
    "64785x321",
    ...generateArray(30_000, sampleBoard),
  ];
  const addWhitespace = (board) =>
    [...board.replace("x", random.pick("xX0_9"))].join(random.pick(["", " ", "\r\n", "\u00a0"]));
  const { status, stdout } = run(
    ["judge", "hdu1043"],
    `\ufeff${boards.map(addWhitespace).join("\n")}`,
  );
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual([
    ...boards.map((board) => solve(board).moves ?? "unsolvable"),
    "",
  ]);
});

test("judge hdu3567 prints the library's solutions", () => {
  const pairs = generateArray(5000, () => [sampleBoard(), sampleBoard()]);
  const cases = pairs.map(([board, goal], index) => {
    const { length = -1, moves = "unsolvable" } = solve(board, { goal });
    return `Case ${index + 1}: ${length}\n${moves}\n`;
  });
  expect(run(["judge", "hdu3567"], `\n5000\n${pairs.flat().join("\n")}`).stdout).toBe(
    cases.join(""),
  );
});

test.each([
  ["hdu1043", "12x453786\n\n11345678x", "dd\n", "line 3: Invalid 3x3 board"],
  ["hdu1043", "12x453786\n123", "dd\n", "after 3 of its 9 cells"],
  ["hdu3567", "2\n12x453786 12345678x\n", "Case 1: 2\ndd\n", "ends after 1 pair"],
  ["hdu3567", "0\n12x453786 12345678x\n", "", "more boards follow"],
  ["hdu3567", "12x453786 12345678x\n", "", "number of pairs"],
])("judge %s rejects %j, after the results before it", (format, input, stdout, text) => {
  expect(run(["judge", format], input)).toMatchObject({
    status: 2,
    stdout,
    stderr: expect.stringContaining(text),
  });
});

const SMALLEST = "dlurullddrurdllurdr";
const OTHER = "ullddrurdllurdruldr";
const INPUTS = { hdu1043: "23415x768 12345687x 12345678x", hdu3567: "1 23415x768 12345678x" };

test.each([
  ["hdu1043", `${OTHER}\r\nunsolvable\r\n\r\n`, 0, "Correct on 3 cases"],
  ["hdu1043", `${SMALLEST} \nunsolvable`, 0, "Correct on 3 cases"],
  ["hdu1043", `ud${OTHER}\n`, 1, "Case 1, 23415x768: Solved in 21 moves, but 19 would do"],
  ["hdu1043", "r\n", 1, "Illegal: move 1"],
  ["hdu1043", "d\n", 1, "Not solved"],
  ["hdu1043", "unsolvable\n", 1, "solvable, at distance 19"],
  ["hdu1043", `${SMALLEST}\nl\n`, 1, "Case 2, 12345687x: The board is unsolvable"],
  ["hdu1043", `${SMALLEST}\n`, 1, "The output ends"],
  ["hdu1043", `${SMALLEST}\nunsolvable\n\ndd\n`, 1, "continues after the last case"],
  ["hdu3567", `Case 1: 19\n${SMALLEST}\n`, 0, "Correct on 1 case"],
  ["hdu3567", `Case 1: 19\n${OTHER}\n`, 1, "is lexicographically smaller"],
  ["hdu3567", `Case 1: 18\n${SMALLEST}\n`, 1, 'not "Case 1: 19"'],
])("judge %s --check on %j exits %i", (format, output, status, text) => {
  writeFileSync(join(directory, "output"), output);
  expect(run(["judge", format, "--check", "output"], INPUTS[format])).toMatchObject({
    status,
    stdout: expect.stringContaining(text),
  });
});

test("BoardScanner agrees with parseBoard on mutated input, wherever a chunk ends", () => {
  for (let iteration = 0; iteration < 3000; iteration++) {
    const texts = generateArray(3, () => [...sampleBoard()].join(random.pick(["", " ", "\r\n"])));
    const chars = [...random.mutateText(texts.join("\n"))];
    const chunkEnd = random.nextInt(chars.length);
    const scanned = [];
    const scanner = new BoardScanner(({ tiles }) => scanned.push(tiles));
    const error = tryCompute(() => {
      scanner.scan(chars.slice(0, chunkEnd).join(""));
      scanner.scan(chars.slice(chunkEnd).join(""));
      scanner.finish();
    });
    const cells = chars.filter((char) => /[^\0-\x20\s]/.test(char));
    if (error) expect([error.code, /\p{C}/u.test(error.message)]).toEqual(["bad-board", false]);
    else expect(scanned.length * 9).toBe(cells.length);
    for (const tiles of scanned) expect(tiles).toEqual(parseBoard(cells.splice(0, 9)).tiles);
  }
});
