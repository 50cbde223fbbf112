import { BLANK, type Board, createBoard } from "../puzzle/board.ts";
import { quote } from "../puzzle/error.ts";
import type { Size } from "../puzzle/size.ts";
import { type Grid, isBlankMark, parseCellNumber } from "./grid.ts";
import { createBoardError } from "./lines.ts";
import { inferSize } from "./shape.ts";

/** What the caller knows about a board that its text may not state. */
export interface BoardSettings {
  /** Shapes a flat list, and must agree with rows. */
  readonly size?: Size;
  /** The number that stands for the blank. */
  readonly blank?: number;
}

export const createSeveralBoardsError = () =>
  createBoardError(
    'The text has several boards. Pass one; to give a goal, put "Goal:" before it or use the goal parameter.',
  );

export function convertToBoard(grid: Grid, { size, blank }: BoardSettings): Board {
  const cells = grid.rows.flat();
  // What was parsed as a size may be the first row of the first board.
  const copies = [...Map.groupBy([...(grid.sides ?? []), ...cells], String).values()];
  const repeatedCount = copies.filter(({ length }) => length > 1).length;
  // A single packed word has repeated digits where it is a larger board without its commas.
  const isOneWord = grid.isPacked && grid.rows.length === 1;
  if (repeatedCount >= Math.max(3, copies.length - 2) && cells.length !== 9 && !isOneWord) {
    throw createSeveralBoardsError();
  }
  if (grid.isPacked && cells.length > 10 && cells.length !== 16) {
    throw createBoardError(
      `A packed board has up to 10 characters or 16 hexadecimal digits, not ${cells.length}. Separate the tiles with commas.`,
    );
  }
  const cellError = findCellError(grid, blank);
  if (cellError) throw createBoardError(cellError);
  const shape = inferSize(grid, size);
  const tiles = convertToTiles(grid, blank);
  if (typeof tiles === "string") throw createBoardError(`Invalid ${shape.name} board: ${tiles}`);
  return createBoard(shape, tiles);
}

/** The message for the first cell that is neither a number nor the blank. */
function findCellError({ rows }: Grid, blank?: number): string | undefined {
  for (const [index, row] of rows.entries()) {
    for (const cell of row) {
      const number = parseCellNumber(cell) ?? -2;
      const isBlank = cell === "" || isBlankMark(cell);
      if (number >= 0 || number === blank || (isBlank && !blank)) continue;
      const subject = `${cell ? quote(cell) : "An empty cell"}${rows.length > 1 ? ` in row ${index + 1}` : ""}`;
      return isBlank
        ? `${subject} is a blank, which conflicts with blank=${blank}.`
        : `${subject} is not a tile. Write tiles as numbers, and the blank as x or 0.`;
    }
  }
  return undefined;
}

/**
 * The tiles of a grid, or the reason why it has none. The numbers must be consecutive from 0 or 1,
 * with or without the blank's. The others become tiles 1, 2 and so on.
 */
export function convertToTiles(grid: Grid, declaredBlank?: number): number[] | string {
  const cellError = findCellError(grid, declaredBlank);
  if (cellError) return cellError;
  const cells = grid.rows.flat();
  const numbers = cells.map(parseCellNumber);
  const blank =
    declaredBlank ?? (numbers.includes(-1) ? -1 : numbers.every(Boolean) ? cells.length : 0);
  const written = numbers.map((number = blank) => (number === -1 ? blank : number));
  if (declaredBlank !== undefined && !written.includes(blank))
    return `blank=${blank}, but no cell is ${blank}.`;

  const lowest = written.includes(0) ? 0 : 1;
  const others = Array.from(cells, (_, index) => lowest + index).filter(
    (number) => number !== blank,
  );
  // The index in `expected` is the tile.
  const expected = [blank, ...others.slice(0, cells.length - 1)];
  const tiles = written.map((number) => expected.indexOf(number));
  const missing = expected.findIndex((_, tile) => !tiles.includes(tile));
  if (missing < 0) return tiles;

  const describeTile = (tile: number) => (tile === BLANK ? "blank" : `tile ${expected[tile]}`);
  const cause = tiles.includes(-1)
    ? `tile ${written[tiles.indexOf(-1)]} is out of range`
    : `duplicate ${describeTile(tiles.find((tile, index) => tiles.indexOf(tile) < index) ?? BLANK)}`;
  const note = blank === -1 && lowest === 0 ? " With -1 as the blank, 0 is a tile." : "";
  return `${cause}, missing ${describeTile(missing)}.${note}`;
}
