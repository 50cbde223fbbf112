import { html } from "lit";
import { BLANK } from "../../../puzzle/board.ts";
import { getColumn, getRow } from "../../../puzzle/size.ts";
import type { Draft } from "../draft.ts";
import type { Editor } from "../editor.ts";
import { renderButton, renderIcon } from "./controls.ts";

export function renderCellGrid({ size, cells }: Draft, editor: Editor, name: string) {
  const { activeCell } = editor;
  const renderCell = (tile: number | undefined, cell: number) => {
    const kind = tile === undefined ? "empty" : tile === BLANK ? "gap" : "tile";
    const coordinates = `Row ${getRow(size, cell) + 1}, column ${getColumn(size, cell) + 1}`;
    return html`<button type="button" class=${kind} aria-pressed=${cell === activeCell}
      aria-label="${coordinates}: ${kind === "tile" ? tile : kind}"
      @click=${() => editor.selectCell(cell)}>${tile || ""}</button>`;
  };
  return html`<div class="cell-frame" .style=${`--rows:${size.rowCount};--cols:${size.columnCount}`}>
    <div class="cells" role="group" aria-label="${name} cells">${cells.map(renderCell)}</div>
  </div>`;
}

/** A used number stays enabled: choosing it moves that tile to the active cell. */
export function renderKeypad({ cells }: Draft, editor: Editor) {
  const hasActiveCell = editor.activeCell !== undefined;
  const renderKey = (tile: number) => {
    const isUsed = cells.includes(tile);
    const name = tile === BLANK ? "Gap" : String(tile);
    return renderButton(name, hasActiveCell && (() => editor.enterTile(tile)), {
      className: `${isUsed ? "used" : ""} ${tile === BLANK ? "gap" : ""}`,
      label: isUsed ? `${name}, used` : undefined,
    });
  };
  const canErase = cells.some((tile) => tile !== undefined);
  return html`<div class="keypad ${cells.length <= 9 ? "small" : ""}" role="group" aria-label="Numbers">
    ${cells.map((_, index) => renderKey((index + 1) % cells.length))}
    ${renderButton(renderIcon("erase"), canErase && (() => editor.eraseTile()), { label: "Erase" })}
  </div>`;
}
