import { html, nothing, type TemplateResult } from "lit";
import { isSameBoard } from "../../puzzle/board.ts";
import type { Position } from "../../puzzle/goal.ts";
import { getColumn, getRow } from "../../puzzle/size.ts";
import type { Translate } from "../messages.ts";
import { getRunToCell, TILE_DIRECTIONS } from "./directions.ts";
import { createTileListeners, type SlideHandler } from "./input.ts";

export interface BoardProps {
  /** The run of moves whose farthest tile is highlighted. */
  readonly hint?: string;
  /** The URL of a loaded image to cut into tiles. It is shown whole on a solved board. */
  readonly image?: string;
  /** Whether to show the numbers over the image. */
  readonly numbers?: boolean;
  readonly translate: Translate;
  readonly onSlide: SlideHandler;
}

/**
 * Tiles keep their DOM order, so that they animate and keep focus. Styles are set as properties,
 * because a strict Content Security Policy blocks the `style` attribute.
 */
export function renderBoard({ board, goal }: Position, props: BoardProps): TemplateResult {
  const { size } = board;
  const { image, numbers, hint, translate } = props;
  const getCellStyle = (cell: number) =>
    `--row:${getRow(size, cell)};--col:${getColumn(size, cell)}`;

  const renderTile = (tile: number) => {
    const cell = board.tiles.indexOf(tile);
    const goalIndex = goal.goalIndexes[tile];
    const moves = getRunToCell(board, cell);
    const { onPointerDown, onPointerUp, onClick } = createTileListeners(moves, props.onSlide);
    const isHinted = moves === hint;
    const coordinates = { row: getRow(size, cell) + 1, column: getColumn(size, cell) + 1 };
    return html`<button type="button" tabindex=${moves ? 0 : -1} .style=${getCellStyle(cell)}
      part="tile${cell === goalIndex ? " home" : ""}${isHinted ? " hint" : ""}"
      data-arrow=${isHinted ? TILE_DIRECTIONS[moves[0]].arrow : nothing} aria-label=${tile}
      aria-description=${translate("cell", coordinates)}
      @pointerdown=${onPointerDown} @pointerup=${onPointerUp} @click=${onClick}
      >${image ? html`<img src=${image} alt="" .style=${getCellStyle(goalIndex)}>` : nothing}${
        image && !numbers ? nothing : html`<span>${tile}</span>`
      }</button>`;
  };

  return html`<div part="board${isSameBoard(board, goal) ? " solved" : ""}" role="group"
    aria-label=${translate("board", { rows: size.rowCount, columns: size.columnCount })}
    .style=${`--rows:${size.rowCount};--cols:${size.columnCount}`}
    ><div class="tiles">${Array.from({ length: size.cellCount - 1 }, (_, index) => renderTile(index + 1))}${
      image ? html`<img class="full-image" src=${image} alt="">` : nothing
    }</div></div>`;
}
