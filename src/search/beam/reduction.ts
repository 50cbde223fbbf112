import { BLANK, type Board, createBoard } from "../../puzzle/board.ts";
import { createGoal, type Position } from "../../puzzle/goal.ts";
import { formatMoves } from "../../puzzle/moves.ts";
import { getColumn, getRow, getSize } from "../../puzzle/size.ts";
import { LineSolver } from "./line-solver.ts";

/**
 * Solves one outer line of a board larger than 2x2, and returns the other lines as a smaller
 * position. The line is the shorter side that is farther from the blank's goal cell.
 */
export function reducePosition({ board, goal }: Position): { moves: string; remaining: Position } {
  const { size } = board;
  const isRow = size.rowCount >= size.columnCount;
  const [getLine, lineCount, lineOffset] = isRow
    ? [getRow, size.rowCount, size.columnCount]
    : [getColumn, size.columnCount, 1];
  const [line, inwardOffset] =
    2 * getLine(size, goal.blankIndex) < lineCount ? [lineCount - 1, -lineOffset] : [0, lineOffset];
  const isInLine = (cell: number) => getLine(size, cell) === line;

  const solver = new LineSolver(board);
  const cells = [...board.tiles.keys()].filter(isInLine);
  const end = solver.solveLine({ cells, inwardOffset }, goal);

  const reducedSize = isRow
    ? getSize(size.rowCount - 1, size.columnCount)
    : getSize(size.rowCount, size.columnCount - 1);
  const listRemainingTiles = ({ tiles }: Board) => tiles.filter((_, cell) => !isInLine(cell));
  const originalTiles = [BLANK, ...listRemainingTiles(goal).filter((tile) => tile !== BLANK)];
  const cropBoard = (original: Board) =>
    createBoard(
      reducedSize,
      listRemainingTiles(original).map((tile) => originalTiles.indexOf(tile)),
    );
  return {
    moves: formatMoves(solver.moves),
    remaining: { board: cropBoard(end), goal: createGoal(cropBoard(goal)) },
  };
}
