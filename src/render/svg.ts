// An image has its own background, so it looks the same on a light page and on a dark one. It may be
// inlined in a page, so it is styled by attributes, and its only CSS has names that are unique to it.

import hash from "@emotion/hash";
import { BLANK, type Board, formatBoard } from "../puzzle/board.ts";
import { pluralize } from "../puzzle/error.ts";
import type { Position } from "../puzzle/goal.ts";
import { getColumn, getRow } from "../puzzle/size.ts";
import { createTimeline } from "./timeline.ts";

const CELL_SIZE = 64;
const GAP = 6;
const MARGIN = 7;
const CAPTION_HEIGHT = 30;

const FONT_FAMILY = "system-ui,-apple-system,Segoe UI,Roboto,sans-serif";

export type Theme = "color" | "print";

interface Palette {
  readonly background: string;
  readonly tile: string;
  /** A tile in its goal position. */
  readonly solvedTile: string;
  readonly number: string;
  readonly caption: string;
  readonly outline: string;
}

const PALETTES: Record<Theme, Palette> = {
  color: {
    background: "#232b3a",
    tile: "#f6f1e7",
    solvedTile: "#8fdcc2",
    number: "#232b3a",
    caption: "#f6f1e7",
    outline: "none",
  },
  print: {
    background: "#fff",
    tile: "#fff",
    solvedTile: "#fff",
    number: "#000",
    caption: "#000",
    outline: "#000",
  },
};

const escapeXml = (text: string) => text.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);

function renderDocument(
  width: number,
  height: number,
  title: string,
  palette: Palette,
  body: string,
): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT_FAMILY}" font-size="28" font-weight="600" text-anchor="middle" direction="ltr"><title>${escapeXml(title)}</title><rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="16" fill="${palette.background}" stroke="${palette.outline}" stroke-width="2"/>${body}</svg>\n`;
}

const renderCaption = (text: string, x: number, y: number, palette: Palette, attributes = "") =>
  `<text x="${x}" y="${y}" font-size="14" font-weight="500" fill="${palette.caption}"${attributes}>${escapeXml(text)}</text>`;

function getCellOrigin({ size }: Board, cell: number): [x: number, y: number] {
  const offset = MARGIN + GAP / 2;
  return [offset + getColumn(size, cell) * CELL_SIZE, offset + getRow(size, cell) * CELL_SIZE];
}

const getTileColor = ({ goal }: Position, tile: number, cell: number, palette: Palette) =>
  goal.goalIndexes[tile] === cell ? palette.solvedTile : palette.tile;

interface Animation {
  /** The class of the group that holds the tiles. */
  readonly className: string;
  readonly css: string;
}

function renderPosition(
  position: Position,
  title: string,
  palette: Palette,
  caption?: string,
  animation?: Animation,
): string {
  const { board } = position;
  const side = CELL_SIZE - GAP;
  const tiles = board.tiles.map((tile, cell) =>
    tile === BLANK
      ? ""
      : `<g data-tile="${tile}" fill="${getTileColor(position, tile, cell, palette)}" transform="translate(${getCellOrigin(board, cell)})"><rect width="${side}" height="${side}" rx="9" stroke="${palette.outline}"/><text x="${side / 2}" y="${side / 2 + 10}" fill="${palette.number}">${tile}</text></g>`,
  );
  const width = board.size.columnCount * CELL_SIZE + 2 * MARGIN;
  const height = board.size.rowCount * CELL_SIZE + 2 * MARGIN;
  const body = animation
    ? `<style>${animation.css}</style><g class="${animation.className}">${tiles.join("")}</g>`
    : tiles.join("");
  if (!caption) return renderDocument(width, height, title, palette, body);
  const footer = renderCaption(caption, width / 2, height + CAPTION_HEIGHT / 2 - 1, palette);
  return renderDocument(width, height + CAPTION_HEIGHT, title, palette, body + footer);
}

const formatTitle = ({ board }: Position) => `Sliding puzzle ${formatBoard(board)}`;

/** A static image of a board. */
export const renderBoardSvg = (position: Position, theme: Theme = "color"): string =>
  renderPosition(position, formatTitle(position), PALETTES[theme]);

/** The fields of a `solve` result that an image needs. */
export type Drawable =
  | { solvable: true; tiles: readonly number[]; optimal: boolean; mtmLength?: number }
  | { solvable: false };

/** The solution, played in a loop. It is static for a user who prefers reduced motion. */
export function renderSolutionSvg(
  position: Position,
  result: Drawable,
  theme: Theme = "color",
): string {
  const [title, palette] = [formatTitle(position), PALETTES[theme]];
  if (!result.solvable)
    return renderPosition(position, `${title}: unsolvable`, palette, "unsolvable");
  const { tiles, optimal, mtmLength } = result;
  const length =
    mtmLength === undefined ? pluralize(tiles.length, "move") : pluralize(mtmLength, "run");
  const caption = optimal ? length : `at most ${length}`;
  return renderPosition(
    position,
    `${title}, solved in ${caption}`,
    palette,
    caption,
    createAnimation(position, tiles, palette),
  );
}

function createAnimation(
  position: Position,
  movedTiles: readonly number[],
  palette: Palette,
): Animation {
  const { board, goal } = position;
  const className = `slidebase-${hash([formatBoard(board), goal.text, movedTiles, palette.tile].join(" "))}`;
  const { seconds, keyframesByTile } = createTimeline(board, movedTiles);
  const rules = Array.from(keyframesByTile, ([tile, keyframes]) => {
    const frames = keyframes.map(({ percents, cell }) => {
      const [x, y] = getCellOrigin(board, cell);
      return `${percents.join("%,")}%{transform:translate(${x}px,${y}px);fill:${getTileColor(position, tile, cell, palette)}}`;
    });
    const name = `${className}-${tile}`;
    return `.${className} [data-tile="${tile}"]{animation:${name} ${seconds}s ease-in-out infinite}@keyframes ${name}{${frames.join("")}}`;
  });
  return { className, css: `@media(prefers-reduced-motion:no-preference){${rules.join("")}}` };
}

const MESSAGE_COLUMN_COUNT = 44;
const COLUMN_WIDTH = 8.4;

/** Scripts from Hangul on, and emoji, are about twice as wide as Latin letters. */
const countColumns = (text: string) =>
  [...text].reduce((sum, char) => sum + (char < "\u1100" ? 1 : 2), 0);

/** Breaks lines between words, and inside a word that is longer than a line. */
function wrapText(text: string): string[] {
  const lines: string[] = [];
  let line = "";
  const appendPiece = (piece: string, separator: string) => {
    if (countColumns(line + separator + piece) <= MESSAGE_COLUMN_COUNT) line += separator + piece;
    else {
      lines.push(line);
      line = piece;
    }
  };
  for (const word of text.match(/\S+/g) ?? []) {
    const pieces = countColumns(word) > MESSAGE_COLUMN_COUNT ? [...word] : [word];
    for (const [index, piece] of pieces.entries())
      appendPiece(piece, line && index === 0 ? " " : "");
  }
  return [...lines, line];
}

/** An error message as an image, since an `<img>` element can show nothing else. */
export function renderMessageSvg(message: string): string {
  const lines = wrapText(message);
  // `textLength` fits a line to its columns in any font.
  const body = lines.map((line, index) => {
    const attributes = ` font-family="ui-monospace,monospace" textLength="${Math.round(countColumns(line) * COLUMN_WIDTH)}" lengthAdjust="spacingAndGlyphs"`;
    return renderCaption(line, 200, 30 + index * 20, PALETTES.color, attributes);
  });
  return renderDocument(400, 30 + lines.length * 20, message, PALETTES.color, body.join(""));
}
