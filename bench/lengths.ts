// The mean length and time of suboptimal solutions.

import { solve } from "slidebase";
import { createLastGoal, formatRows } from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { generateBoard } from "./requests.ts";
import { formatDuration, measureMs, printHeading, printRow, random } from "./timing.ts";

const STM_SIZES = ["4x4", "5x5", "6x6", "7x7", "10x10", "2x10", "3x6"];
const MTM_SIZES = ["4x4", "5x5", "6x6", "10x10"];
const WALK_LENGTH = 200;

const getMean = (values) => values.reduce((a, b) => a + b) / values.length;

/** The mean length in the metric of `options`, the mean warm time, and each length. */
export async function measureSolutions(boards, options) {
  for (const board of boards.slice(0, boards.length / 10)) solve(board, options);
  const lengths = [];
  const elapsedMs = await measureMs(() => {
    for (const board of boards) {
      const { length, mtmLength = length } = solve(board, options);
      lengths.push(mtmLength);
    }
  });
  return [getMean(lengths), elapsedMs / boards.length, lengths];
}

/** Prints a row for `optimal=false` on all boards, and `optimal=try` on the first `tryCount`. */
async function printLengthRow(label, boards, tryCount, metric, formatSuffix = () => "") {
  const results = [
    await measureSolutions(boards, { optimal: false, metric }),
    await measureSolutions(boards.slice(0, tryCount), { optimal: "try", metric }),
  ];
  printRow(
    label,
    ...results.flatMap(([meanLength, meanMs, lengths]) => [
      meanLength.toFixed(1) + formatSuffix(lengths),
      formatDuration(meanMs),
    ]),
  );
}

const generateBoards = (size) =>
  generateArray(200, () => generateBoard(...size.split("x").map(Number)));

function formatLongerShare(lengths) {
  const share = getMean(lengths.map((length) => Number(length > WALK_LENGTH)));
  return ` (${Math.round(100 * share)}% longer than the walk)`;
}

export async function printLengths() {
  printHeading("Random boards", "`false`: moves", "time", "`try`: moves", "time");
  for (const size of STM_SIZES) {
    await printLengthRow(size, generateBoards(size), size === "4x4" ? 200 : 20, "stm");
  }
  const walks = generateArray(200, () =>
    formatRows(random.sampleWalk(createLastGoal(10, 10), WALK_LENGTH)),
  );
  await printLengthRow(`10x10, ${WALK_LENGTH}-move walks`, walks, 20, "stm", formatLongerShare);
  for (const size of MTM_SIZES) {
    await printLengthRow(`${size}, \`metric=mtm\``, generateBoards(size), 20, "mtm");
  }
}
