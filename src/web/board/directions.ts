// A move names the direction of the blank. Players see the tile, which slides the opposite way.

import type { Board } from "../../puzzle/board.ts";
import { getColumn, getRow } from "../../puzzle/size.ts";

export type TileDirection = "up" | "right" | "left" | "down";

/** The direction in which each move slides its tile. */
export const TILE_DIRECTIONS: Record<string, { name: TileDirection; arrow: string }> = {
  d: { name: "up", arrow: "↑" },
  l: { name: "right", arrow: "→" },
  r: { name: "left", arrow: "←" },
  u: { name: "down", arrow: "↓" },
};

/** The move whose direction is closest to the vector (`deltaX`, `deltaY`). */
export function getClosestMove(deltaX: number, deltaY: number): string {
  if (Math.abs(deltaX) > Math.abs(deltaY)) return deltaX > 0 ? "r" : "l";
  return deltaY > 0 ? "d" : "u";
}

/** The run that takes the blank to `cell`, or "" if they share no row or column. */
export function getRunToCell({ size, blankIndex }: Board, cell: number): string {
  const deltaY = getRow(size, cell) - getRow(size, blankIndex);
  const deltaX = getColumn(size, cell) - getColumn(size, blankIndex);
  return deltaX && deltaY ? "" : getClosestMove(deltaX, deltaY).repeat(Math.abs(deltaX + deltaY));
}
