// Results as text, for a person to read.

import { parseBoard } from "../notation/parse-board.ts";
import { pluralize, toPrintable } from "../puzzle/error.ts";
import { applyMoves } from "../puzzle/moves.ts";
import type { Analysis, SolveAnswer, Unsolvable, Verdict } from "../queries/results.ts";
import { describeCorrection } from "../queries/verify.ts";
import { renderBoardText } from "../render/terminal.ts";

const HEURISTIC_LABELS = {
  uniformCost: "uniform cost",
  misplaced: "misplaced",
  manhattan: "Manhattan",
  linearConflict: "linear conflict",
};

/** The length of a result's moves, in its metric. */
const formatLength = ({ length, mtmLength }: { length: number; mtmLength?: number }) =>
  mtmLength === undefined ? pluralize(length, "move") : pluralize(mtmLength, "multi-tile move");

function describeUnsolvable({ reason, solvableFor, repaired }: Unsolvable): string {
  const goals = solvableFor.length > 0 ? `It can reach the goal ${solvableFor.join(" or ")}. ` : "";
  return `Unsolvable. ${reason}\n${goals}With its last two tiles swapped it is solvable: ${repaired}`;
}

/** The board after each move. In the multi-tile metric, a run is one move. */
export function describeSteps(result: SolveAnswer): string {
  let board = parseBoard(result.board);
  const parts = [renderBoardText(board)];
  if (!result.solvable) return [...parts, describeUnsolvable(result)].join("\n\n");
  const letters = result.moves
    .toLowerCase()
    .replace(/(\D)(\d+)/g, (_, move, count) => move.repeat(count));
  const steps = letters.matchAll(result.mtmLength === undefined ? /./g : /(.)\1*/g);
  for (const { 0: step, index } of steps) {
    const tiles = result.tiles.slice(index, index + step.length);
    board = applyMoves(board, tiles).end;
    const label = `${step}, ${tiles.length > 1 ? "tiles" : "tile"} ${tiles.join(" ")}`;
    parts.push(`${parts.length}. ${label}\n${renderBoardText(board)}`);
  }
  const total = formatLength(result) + (result.length > 0 ? `: ${result.moves}` : "");
  const bound = result.optimal
    ? ""
    : `\nThis is not proved optimal, but no solution is shorter than ${result.lowerBound}.`;
  return [...parts, total + bound].join("\n\n");
}

export function describeAnalysis(analysis: Analysis): string {
  const { misplaced, manhattan, linearConflict } = analysis.heuristics;
  const parts = [
    renderBoardText(parseBoard(analysis.board)),
    analysis.solvable ? describeSolutions(analysis) : describeUnsolvable(analysis),
    `Misplaced ${misplaced}, Manhattan ${manhattan}, linear conflict ${linearConflict}`,
  ];
  if (analysis.expansions) parts.push(describeExpansions(analysis.expansions));
  return parts.filter(Boolean).join("\n\n");
}

function describeSolutions(analysis: Extract<Analysis, { solvable: true }>): string {
  const { goal, distance, solutionCount, solutions, next } = analysis;
  return [
    `${pluralize(distance, "move")} from ${goal}, by ${pluralize(solutionCount, "optimal solution")}`,
    ...solutions.filter(Boolean).map((moves) => `  ${moves}`),
    "",
    ...next.map(
      ({ move, tile, board, distance }) =>
        `${move}  tile ${tile} leaves ${board}, ${pluralize(distance, "move")} away`,
    ),
  ].join("\n");
}

function describeExpansions(expansions: NonNullable<Analysis["expansions"]>): string {
  const rows = Object.entries(HEURISTIC_LABELS).map(([name, label]) => {
    const { min, max } = expansions[name as keyof typeof HEURISTIC_LABELS];
    return `  ${label}: ${min} to ${max}`;
  });
  return ["States that A* expands:", ...rows].join("\n");
}

/** The verdict, and then any advice. `isFinal` is whether a larger budget would give the same. */
export function describeVerdict(verdict: Verdict, isFinal = true): string[] {
  const lines = [summarizeVerdict(verdict)];
  if (verdict.correction) {
    lines.push(describeCorrection(verdict.correction, (name, value) => `--${name} ${value}`));
  }
  if (verdict.optimal === null && !isFinal) {
    lines.push("The search exceeded its budget. Pass --budget Infinity to search without a limit.");
  }
  return lines;
}

function summarizeVerdict(verdict: Verdict): string {
  const { length, illegalAt, illegalMove = "", end, goal, distance, optimal } = verdict;
  if (verdict.claimsUnsolvable) {
    if (verdict.correct) return "Correct: the board is unsolvable.";
    return `Incorrect: the board is solvable${distance === null ? "" : `, at distance ${distance}`}.`;
  }
  if (illegalAt !== null) {
    return `Illegal: move ${illegalAt + 1} of ${length} (${toPrintable(illegalMove)}) cannot be made on ${end}.`;
  }
  const moves = formatLength(verdict);
  if (!verdict.solved) {
    return `Not solved: after ${moves} the board is ${end}, and the goal is ${goal}.`;
  }
  if (optimal === null) return `Solved in ${moves}. Whether that is optimal is unknown.`;
  return `Solved in ${moves}, ${optimal ? "which is optimal" : `but ${distance} would do`}.`;
}
