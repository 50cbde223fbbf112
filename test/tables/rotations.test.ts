import { expect, test } from "vitest";
import { rankPermutation } from "../../src/puzzle/cantor.ts";
import { getSize } from "../../src/puzzle/size.ts";
import { encodeSlide, getRotation } from "../../src/tables/patterns/pattern-space.ts";
import {
  applyRotation,
  buildRankTable,
  buildRotationTable,
} from "../../src/tables/patterns/rotations.ts";
import { finishComputation } from "../../src/util/task.ts";
import { generateArray, SeededRandom } from "../support/seeded-random.ts";

const NEXT_RANKS = finishComputation(buildRankTable(7));

test.each([
  [4, 4, 1],
  [4, 4, 7],
  [5, 3, 6],
  [7, 2, 6],
])(
  "applyRotation on %ix%i with %i tiles returns the rank after a slide",
  (rows, cols, tileCount) => {
    const random = new SeededRandom(8);
    const size = getSize(rows, cols);
    const rotations = buildRotationTable(cols);
    const isPatternTile = (tile) => tile < tileCount;
    const sortKeys = generateArray(tileCount, (tile) => tile);
    const rankPattern = (cells) => rankPermutation(cells.filter(isPatternTile), sortKeys);
    for (const cells of generateArray(1000, () => random.sampleRows(rows, cols).flat())) {
      const occupied = cells.reduce((set, tile, cell) => set | (isPatternTile(tile) << cell), 0);
      const from = cells.indexOf(0);
      const targets = [...size.neighbors.subarray(from * 4, from * 4 + 4)].filter(
        (to) => cells[to] >= tileCount,
      );
      const getNextRank = (to) =>
        applyRotation(
          NEXT_RANKS,
          rankPattern(cells),
          getRotation(rotations, occupied, encodeSlide(size, from, to)),
        );
      expect(targets.map(getNextRank)).toEqual(
        targets.map((to) => rankPattern(cells.with(from, cells[to]).with(to, cells[from]))),
      );
    }
  },
);
