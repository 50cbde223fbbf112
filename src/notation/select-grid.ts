import { quote, SlidebaseError } from "../puzzle/error.ts";
import { MAX_SIDE } from "../puzzle/size.ts";
import { type Grid, isBlankMark, isRagged, parseGrid } from "./grid.ts";
import { createBoardError } from "./lines.ts";
import type { TextSegment } from "./segments.ts";
import { convertToTiles, createSeveralBoardsError } from "./tiles.ts";

// Omitting a row can leave a smaller board that is valid. So the board is the largest valid grid
// that the body makes with the cells of titles and comments.

/** Several times the length of the cells and separators of a 10x10 board. */
const MAX_CELL_TEXT_LENGTH = 2000;

/** Only so many segments, the nearest to the body, are tried. This keeps the time linear. */
const MAX_OPTIONAL_SEGMENTS = 6;

const DATE = /\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./]\d{4}/;

function joinSegments(segments: readonly TextSegment[]): Grid {
  const lines = Map.groupBy(segments, ({ lineIndex }) => lineIndex).values();
  return parseGrid(
    Array.from(lines, (parts) =>
      parts.map(({ text }, index) => (index === 0 || text[0] === "#" ? text : ` ${text}`)).join(""),
    ),
  );
}

/** The number of cells, if they make a board of some size, or else 0. */
function countValidCells(grid: Grid, blank?: number): number {
  if (isRagged(grid) || grid.rows.flat().length < 4) return 0;
  const tiles = convertToTiles(grid, blank);
  return typeof tiles === "string" ? 0 : tiles.length;
}

const isTitle = ({ kind }: TextSegment) => kind === "title";

const countHashes = ({ rows }: Grid) => rows.flat().filter((cell) => cell === "#").length;

/** The sets of segments to try with the body: none, each one, each pair, and every labelled row. */
function listSubsets(optional: readonly TextSegment[], body: readonly TextSegment[]) {
  const [top, bottom] = [body[0]?.lineIndex ?? 0, body.at(-1)?.lineIndex ?? 0];
  const getDistance = ({ lineIndex }: TextSegment) =>
    Math.max(top - lineIndex, lineIndex - bottom, 0);
  const nearest = optional
    .toReversed()
    .sort((a, b) =>
      body.length > 0 ? getDistance(a) - getDistance(b) : b.text.length - a.text.length,
    )
    .slice(0, MAX_OPTIONAL_SEGMENTS)
    .sort((a, b) => Number(isTitle(b)) - Number(isTitle(a)));
  // `Week 8 of 9` is not a row, so two parts of a line join only at a `#`.
  const pairs = nearest.flatMap((a, index) =>
    nearest
      .slice(index + 1)
      .flatMap((b) => (a.lineIndex !== b.lineIndex || a.kind !== b.kind ? [[a, b]] : [])),
  );
  const titles = optional.filter(isTitle);
  const rows = [...new Map(titles.map((title) => [title.lineIndex, title])).values()];
  const subsets = [...nearest.map((segment) => [segment]), ...pairs, rows.slice(-MAX_SIDE)];
  // Comments alone are not the board where a label has many cells.
  const needsTitle =
    body.length === 0 && titles.some(({ text }) => text.replace(DATE, "").length > 8);
  return [[], ...subsets.filter((subset) => !needsTitle || subset.some(isTitle))];
}

/** Whether `text` has two of the cells that one more row of `grid` would bring. */
function mayBeNextRow(text: string, { rows, isPacked }: Grid): boolean {
  const cells = rows.flat();
  const needsBlank = !cells.some(isBlankMark);
  const isNext = (cell: string) =>
    isBlankMark(cell)
      ? needsBlank
      : Number(cell) >= cells.length && Number(cell) <= cells.length + rows[0].length;
  const candidates = text.replace(DATE, "").match(isPacked ? /\S/g : /-1\b|\w+|[.*#-]/g);
  return (candidates ?? []).filter(isNext).length > 1;
}

export function selectGrid(segments: readonly TextSegment[], blank?: number): Grid {
  const body = segments.filter(({ kind }) => kind === "body");
  if (body.map(({ text }) => text.replace(/\s+/g, "")).join("").length > MAX_CELL_TEXT_LENGTH) {
    throw new SlidebaseError("too-large", "Too many cells: a board is at most 10x10.");
  }
  const optional = segments.filter(
    ({ kind, text }) => kind !== "body" && text.length <= MAX_CELL_TEXT_LENGTH,
  );
  if (optional.length === 0) return joinSegments(body);

  const joinWithBody = (added: readonly TextSegment[]) =>
    joinSegments(segments.filter((segment) => segment.kind === "body" || added.includes(segment)));
  const [{ added, grid, cellCount }] = listSubsets(optional, body)
    .map((added) => {
      const grid = joinWithBody(added);
      return { added, grid, cellCount: countValidCells(grid, blank) };
    })
    // Where a `#` fills a cell that would be empty, it is the blank.
    .sort((a, b) => b.cellCount - a.cellCount || countHashes(b.grid) - countHashes(a.grid));
  const omitted = optional.filter((segment) => isTitle(segment) && !added.includes(segment));
  if (cellCount === 0) {
    // For the error message: labelled cells belong to a board that has no other rows, or only some.
    const isRow = ({ text, lineIndex }: TextSegment) =>
      lineIndex < (body[0]?.lineIndex ?? Infinity) && /\S[\s,]+\S|\S{3}/.test(text);
    return joinWithBody(omitted.filter(isRow).slice(body.length > 0 ? -1 : -MAX_SIDE));
  }

  for (const { text } of omitted) {
    if (text.length >= cellCount && countValidCells(parseGrid([text]), blank) >= cellCount)
      throw createSeveralBoardsError();
    if (!mayBeNextRow(text, grid)) continue;
    throw createBoardError(
      `${quote(text.trim())} beside a label may be a row, but does not complete the board. Correct it or remove it.`,
    );
  }
  const sides = omitted
    .map(({ text }) => /\b([2-9]|10) ?[x×] ?([2-9]|10)\b/.exec(text))
    .find(Boolean);
  return sides && !grid.sides
    ? { ...grid, sides: sides.slice(1).map(Number), isUnordered: true }
    : grid;
}
