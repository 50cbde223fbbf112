import { type Board, formatBoard } from "../puzzle/board.ts";
import { getFactorial, MAX_RANKED_CELLS, rankBoard, unrankBoard } from "../puzzle/cantor.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import { type Size, THREE_BY_THREE } from "../puzzle/size.ts";
import type { Ranked } from "./results.ts";
import type { Settings } from "./settings.ts";

function validateSize({ cellCount, name }: Size): void {
  if (cellCount <= MAX_RANKED_CELLS) return;
  const message = `Only boards of up to ${MAX_RANKED_CELLS} cells have a rank, and ${name} has ${cellCount}.`;
  throw new SlidebaseError("too-large", message);
}

export function runRank(board: Board): Ranked {
  validateSize(board.size);
  return { board: formatBoard(board), size: board.size.name, rank: rankBoard(board) };
}

export function runUnrank(input: unknown, { size = THREE_BY_THREE }: Settings): Ranked {
  validateSize(size);
  const rank = typeof input === "string" && /^\s*\d+\s*$/.test(input) ? Number(input) : input;
  const maxRank = getFactorial(size.cellCount) - 1;
  if (typeof rank !== "number" || !Number.isInteger(rank) || rank < 0 || rank > maxRank) {
    const message = `On ${size.name}, a rank is an integer from 0 to ${maxRank}.`;
    throw new SlidebaseError("bad-parameter", message);
  }
  return { board: formatBoard(unrankBoard(size, rank)), size: size.name, rank };
}
