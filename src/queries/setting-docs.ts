// Only OpenAPI and the CLI's help read these, so they are not in the bundles of the Worker or a page.

import type { SettingName } from "./settings.ts";

export const SETTING_DOCS: Record<SettingName, { description: string; example?: unknown }> = {
  goal: {
    description: "last (the default), first, spiral (or snail), or any board of the same size",
    example: "last",
  },
  size: {
    description: "rows by columns, from 2x2 to 10x10; it shapes a flat list",
    example: "3x3",
  },
  blank: {
    description: "the number that stands for the blank in the board and the goal",
    example: 0,
  },
  method: {
    description:
      "table (the default) and bidirectional support up to 10 cells; ida is the default above that",
    example: "table",
  },
  metric: {
    description:
      "what counts as one move: stm (the default), one tile; mtm, a run of tiles in one direction",
    example: "stm",
  },
  direction: {
    description: "whose direction a move gives: the blank's (the default), or the sliding tile's",
    example: "blank",
  },
  notation: {
    description:
      "letters (the default), or runs: R2D3L for rrdddl, and a tile's number slides its whole run",
    example: "letters",
  },
  optimal: {
    description:
      "true: an optimal solution, or too-hard; try: the best within the budget; false: the best within a few milliseconds",
    example: true,
  },
  limit: { description: "how many optimal solutions to list; 10 by default", example: 3 },
  expansions: {
    description: "true adds the range of nodes that A* expands with each heuristic; up to 9 cells",
    example: true,
  },
  moves: {
    description:
      "letters (dlu, r3), words (Up, Left), the tiles to slide (3,6), a solver's output, or unsolvable",
    example: "dlurullddrurdllurdr",
  },
  distance: { description: "the exact length of the board's optimal solution", example: 20 },
  sampling: {
    description:
      "on 4x4 with a distance: walk (the default) makes Manhattan distance exact up to 32; solution does not",
    example: "walk",
  },
  seed: {
    description: "a string of up to 64 characters; a seed always gives the same board",
    example: "2027-01-02",
  },
  theme: {
    description:
      "the SVG's colors: color (the default), or print: black on white, with no tile marked",
    example: "color",
  },
  budget: {
    description: "the maximum number of nodes that metered search may expand",
    example: 1_000_000,
  },
  patterns: { description: "the 4x4 pattern database: small or large", example: "small" },
  onProgress: { description: "called before a table is built, and after each time slice" },
};
