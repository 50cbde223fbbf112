import { pluralize, SlidebaseError } from "../puzzle/error.ts";
import { getSize, MAX_SIDE, type Size } from "../puzzle/size.ts";
import type { Grid } from "./grid.ts";
import { createBoardError } from "./lines.ts";
import type { Rows } from "./rows.ts";

/** The size of a grid. Its rows, the size that its text states and `size` must all agree. */
export function inferSize({ rows, sides, isUnordered }: Grid, size?: Size): Size {
  const cellCount = rows.flat().length;
  const [statedHeight = 0, statedWidth = statedHeight] = sides ?? [];
  const height = statedHeight || cellCount / statedWidth;
  const width = statedWidth || cellCount / statedHeight;
  if (isUnordered && height !== width && rows.length === 1 && !size) {
    throw createBoardError(
      `"${height}x${width}" may have the rows or the columns first. Pass size, rows first.`,
    );
  }
  const isStated =
    [height, width].every((side) => side > 1 && Number.isInteger(side)) &&
    height * width === cellCount;
  const shape =
    rows.length > 1
      ? getSizeOfRows(rows)
      : getSizeOfList(cellCount, size ?? (isStated ? getSize(height, width) : undefined));
  if (size && shape !== size)
    throw createBoardError(`The rows make ${shape.name}, not ${size.name}.`);

  const matches = (rowCount: number, columnCount: number) =>
    shape.name === `${rowCount}x${columnCount}`;
  if (!sides || matches(height, width) || (isUnordered && matches(width, height))) return shape;
  const stated =
    sides.length === 1
      ? `a side of ${height}`
      : `a size of ${sides.map((side) => side || "?").join("x")}`;
  throw createBoardError(`The input states ${stated}, but the board is ${shape.name}.`);
}

function getSizeOfRows(rows: Rows): Size {
  const columnCount = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const short = rows.findIndex((row) => row.length < columnCount);
  if (short >= 0) {
    const full = rows.findIndex((row) => row.length === columnCount);
    throw createBoardError(
      `Row lengths differ: row ${short + 1} has ${pluralize(rows[short].length, "cell")} and row ${full + 1} has ${columnCount}. Write every cell, with x for the blank.`,
    );
  }
  if (columnCount < 2) throw createBoardError("A row needs at least 2 cells.");
  return getSize(rows.length, columnCount);
}

function getSizeOfList(cellCount: number, size?: Size): Size {
  if (cellCount === 0)
    throw createBoardError("The input has no board. Pass one, such as 23415x768.");
  const cells = pluralize(cellCount, "cell");
  if (cellCount > MAX_SIDE ** 2) {
    throw new SlidebaseError(
      "too-large",
      `Too many cells (${cellCount}): a board is at most 10x10.`,
    );
  }
  if (size?.cellCount === cellCount) return size;
  if (size)
    throw createBoardError(`The board has ${cells}, but ${size.name} has ${size.cellCount}.`);
  const side = Math.sqrt(cellCount);
  if (side > 1 && Number.isInteger(side)) return getSize(side, side);
  const rowCount = [9, 8, 7, 6, 5, 4, 3, 2].find(
    (count) => count < side && cellCount % count === 0,
  );
  const example = rowCount ? `=${rowCount}x${cellCount / rowCount}` : "";
  throw createBoardError(
    `Cannot infer size from ${cells}. Pass size${example}, or separate the rows with /.`,
  );
}
