// Each fuzzer feeds mutated input to one parser, and throws on anything but the correct result or a
// typed error. The tests run them briefly, and `npm run bench:fuzz` at length.

import assert from "node:assert/strict";
import { BLANK_MARKS, FORMS } from "./forms.ts";
import { applyToRows, createLastGoal, formatRows, listNextRows } from "./reference-solver.ts";

/** The result of `parse`, or `undefined` if it throws a `SlidebaseError` with one of `codes`. */
export function runUnlessRejected(codes, parse) {
  try {
    return parse();
  } catch (error) {
    if (error.name !== "SlidebaseError" || !codes.includes(error.code)) throw error;
    assert.doesNotMatch(error.message, /\p{C}/u);
    return undefined;
  }
}

/** A parsed board must have its tiles in the order of the numbers in the text. */
function fuzzBoards(random, { parseBoard }) {
  const mark = random.pick(BLANK_MARKS);
  const board = random.sampleRows(2 + random.nextInt(4), 2 + random.nextInt(4));
  const text = random.mutateText(
    random.pick(Object.values(FORMS))(board.map((row) => row.map((tile) => tile || mark))),
  );
  const tiles = runUnlessRejected(["bad-board", "too-large"], () => parseBoard(text).tiles);
  if (!tiles) return;
  assert.deepEqual(
    tiles.toSorted((a, b) => a - b),
    [...tiles.keys()],
    text,
  );
  const digits = text.replaceAll("\ufeff", "").normalize("NFKC").replace(/\D/g, "");
  const createOrderPattern = (first) =>
    [...tiles.flatMap((tile) => (tile ? tile - 1 + first : [])).join("")].join(".*?");
  // Beside a blank of -1, the tiles may be numbered from 0.
  const orders = text.includes("-")
    ? [createOrderPattern(1), createOrderPattern(0)]
    : [createOrderPattern(1)];
  assert.match(digits, new RegExp(`^.*?(${orders.join("|")})`), text);
}

/** Where the text has only letters and plain separators, the verdict is that of the reference solver. */
function fuzzMoves(random, { verify }) {
  const start = createLastGoal(3, 3);
  let letters = "";
  while (random.nextInt(10) > 0)
    letters += random.pick(listNextRows(applyToRows(start, letters)))[0];
  const text = random.mutateText([...letters].join(random.pick(["", " ", ","])));
  const verdict = runUnlessRejected(["bad-moves", "too-large"], () => verify(start, text));
  if (!/^[dlru ,]*$/.test(text)) return;
  const expectedMoves = text.replace(/[ ,]/g, "");
  assert.equal(verdict.length, expectedMoves.length, text);
  assert.equal(
    verdict.end,
    formatRows(applyToRows(start, expectedMoves.slice(0, verdict.illegalAt ?? undefined))),
    text,
  );
  if (verdict.illegalAt !== null)
    assert.throws(() => applyToRows(start, expectedMoves.slice(0, verdict.illegalAt + 1)));
}

/** A file is accepted only if it is unchanged. */
async function fuzzTableFiles(random, { encodeTable, decodeTable }) {
  const table = { name: "sample" };
  const file = await encodeTable(
    table,
    Uint8Array.from({ length: 1 + random.nextInt(200) }, () => random.nextInt(256)),
  );
  const mutated = [...file];
  mutated.splice(
    random.nextInt(file.length),
    random.pick([0, 1, 7, 300]),
    ...random.pick([[], [random.nextInt(256)]]),
  );
  assert.equal(
    (await decodeTable(table, Uint8Array.from(mutated))) !== undefined,
    mutated.join() === file.join(),
  );
}

/** A solver's output leads to its last board. Once mutated, it gives a verdict or a typed error. */
function fuzzSolverOutput(random, { verify }) {
  const boards = [random.sampleRows(3, 3)];
  let letters = "";
  do {
    const [letter, board] = random.pick(listNextRows(boards.at(-1)));
    letters += letter;
    boards.push(board);
  } while (random.nextInt(4) > 0);
  const text = random.pick([
    `path: ${JSON.stringify([...letters])}\ncost: ${letters.length}\ntime: 0.25`,
    `${letters.length}\n${letters}`,
    boards.map(random.pick([FORMS.lines, FORMS.json, FORMS.boxes, formatRows])).join("\n\n"),
  ]);
  assert.equal(verify(boards[0], text).end, formatRows(boards.at(-1)), text);
  runUnlessRejected(["bad-moves", "too-large"], () => verify(boards[0], random.mutateText(text)));
}

export const FUZZERS = {
  boards: fuzzBoards,
  moves: fuzzMoves,
  solverOutput: fuzzSolverOutput,
  tableFiles: fuzzTableFiles,
};
