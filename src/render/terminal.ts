import type { Board } from "../puzzle/board.ts";

/** A board as lines of text, which parse as the same board. */
export function renderBoardText({ size, tiles }: Board): string {
  const width = String(size.cellCount - 1).length;
  const cells = tiles.map((tile) => String(tile || ".").padStart(width));
  const renderRow = (index: number) =>
    cells.slice(index * size.columnCount, (index + 1) * size.columnCount).join(" ");
  return Array.from({ length: size.rowCount }, (_, index) => renderRow(index)).join("\n");
}

/** The result of `solve` as one line. */
export const formatSolutionLine = (
  result: { solvable: true; moves: string } | { solvable: false },
) => (result.solvable ? result.moves : "unsolvable");
