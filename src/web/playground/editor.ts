import { type Cells, type Draft, formatCells, putTile, swapDraftCells } from "./draft.ts";

export interface EditorTarget {
  getDraft(): Draft;
  setText(text: string): void;
  onChange(): void;
}

/** The tap-to-enter editor of a board or a goal. It owns only the selection. */
export class Editor {
  readonly #target: EditorTarget;
  #selectedCell?: number;

  constructor(target: EditorTarget) {
    this.#target = target;
  }

  /** The cell that receives the next tile: the selected one, or else the first that is empty. */
  get activeCell(): number | undefined {
    return this.#selectedCell ?? findEmptyCell(this.#cells, 0);
  }

  clearSelection(): void {
    this.#selectedCell = undefined;
  }

  /** Selects `cell`, or swaps it with the selected cell if both have tiles. */
  selectCell(cell: number): void {
    const cells = this.#cells;
    const selected = this.#selectedCell;
    if (selected === undefined || cells[selected] === undefined || cells[cell] === undefined) {
      this.#selectedCell = cell;
      this.#target.onChange();
    } else {
      this.#commit(swapDraftCells(cells, selected, cell));
    }
  }

  enterTile(tile: number): void {
    const cells = this.#cells;
    const cell = this.activeCell;
    if (cell === undefined) return;
    // A double tap on a key would otherwise move the tile one cell further.
    if (cells[cell] === undefined && cells[cell - 1] === tile) return;
    const placed = putTile(cells, cell, tile);
    this.#commit(placed, findEmptyCell(placed, cell));
  }

  /** Empties the active cell or, if that is empty, the last entered cell before it. */
  eraseTile(): void {
    const cells = this.#cells;
    const lastCell = this.activeCell ?? cells.length - 1;
    const cell = cells.findLastIndex((tile, index) => index <= lastCell && tile !== undefined);
    if (cell >= 0) this.#commit(cells.with(cell, undefined), cell);
  }

  get #cells(): Cells {
    return this.#target.getDraft().cells;
  }

  #commit(cells: Cells, selectedCell?: number): void {
    this.#target.setText(formatCells(cells, this.#target.getDraft().size));
    this.#selectedCell = selectedCell;
  }
}

function findEmptyCell(cells: Cells, fromIndex: number): number | undefined {
  const cell = cells.indexOf(undefined, fromIndex);
  return cell < 0 ? undefined : cell;
}
