// The batches that take the most time or memory, each for a different reason.

import { canReach, createLastGoal, formatRows } from "../test/support/reference-solver.ts";
import { generateArray } from "../test/support/seeded-random.ts";
import { generateBoard } from "./requests.ts";
import { random } from "./timing.ts";

export const TEN_CELL_SIZES = [
  [2, 5],
  [5, 2],
];

const createRequest = (queryName, boards, settings) => [
  `/v1/${queryName}`,
  JSON.stringify({ boards, ...settings }),
];

const generateUnsolvable = (board = random.sampleRows(10, 10)) =>
  canReach(board, createLastGoal(10, 10)) ? generateUnsolvable() : formatRows(board);

function generateTenCellEntry() {
  const goal = random.sampleRows(...random.pick(TEN_CELL_SIZES));
  return { board: random.sampleSolvable(goal), goal };
}

const generateEasy = () => formatRows(random.sampleWalk(createLastGoal(10, 10), 12));

export const LARGE_BATCHES = {
  "10,000 3x3 boards": createRequest(
    "solve",
    generateArray(10_000, () => generateBoard(3, 3)),
  ),
  "2 MiB of unsolvable 10x10 boards": createRequest(
    "solve",
    generateArray(7000, () => generateUnsolvable()),
  ),
  "2 MiB of separators": createRequest("solve", Array(1000).fill("1/".repeat(1000))),
  "10,000 4x4 searches": createRequest(
    "solve",
    generateArray(10_000, () => generateBoard(4, 4)),
  ),
  "7,000 suboptimal 10x10 solutions": createRequest(
    "solve",
    generateArray(7000, () => generateBoard(10, 10)),
    { optimal: false },
  ),
  "7,000 optimal 10x10 solutions": createRequest("solve", generateArray(7000, generateEasy)),
  "10,000 errors": createRequest(
    "solve",
    generateArray(10_000, (index) => `1,2,3,${index + 5}`),
  ),
  "10,000 boards and goals as rows of two": createRequest(
    "solve",
    Array(10_000).fill({ board: createLastGoal(10, 2), goal: createLastGoal(10, 2) }),
  ),
  "2 MiB of empty objects": createRequest("solve", Array(128).fill(Array(5400).fill({}))),
  "10,000 ten-cell boards, any goal": createRequest(
    "solve",
    generateArray(10_000, generateTenCellEntry),
  ),
  "10,000 ten-cell boards, multi-tile": createRequest(
    "solve",
    generateArray(10_000, generateTenCellEntry),
    { metric: "mtm" },
  ),
  "10,000 ten-cell boards, bidirectional": createRequest(
    "solve",
    generateArray(10_000, generateTenCellEntry),
    { method: "bidirectional" },
  ),
  "10,000 analyses with 40 solutions": createRequest("analyze", Array(10_000).fill("8672543x1"), {
    limit: 1000,
  }),
  "7,000 10x10 analyses": createRequest("analyze", generateArray(7000, generateEasy), {
    limit: 1000,
  }),
  "1,000,000 moves": createRequest(
    "verify",
    Array(10_000).fill({ board: "12x453786", moves: "du".repeat(50) }),
  ),
  "2 MiB of numbered steps": createRequest(
    "verify",
    Array(10).fill({
      board: "12x453786",
      moves: generateArray(
        11_000,
        (index) => `Step ${index + 1}: ${index % 2 ? "Up" : "Down"}`,
      ).join("\n"),
    }),
  ),
};
