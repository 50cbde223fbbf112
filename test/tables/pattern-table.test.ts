import { describe, expect, test } from "vitest";
import { parseSize } from "../../src/puzzle/size.ts";
import { getDatabase } from "../../src/tables/patterns/database.ts";
import { getLayoutId, getPairShift, MAX_LAYOUT_COUNT } from "../../src/tables/patterns/layouts.ts";
import { evaluatePattern } from "../../src/tables/patterns/pattern-space.ts";
import { finishComputation } from "../../src/util/task.ts";
import { getBoardKey, listNextRows, toRows } from "../support/reference-solver.ts";
import { generateArray } from "../support/seeded-random.ts";

/** Stands for every tile outside the pattern. */
const OTHER_TILE = 16;

/** A 0-1 breadth-first search, in which only the pattern's tiles cost a move. Yields [tiles, distance]. */
function* enumeratePatternStates({ cellCount, columnCount }, pattern) {
  const visited = new Set();
  const goalTiles = generateArray(cellCount, (cell) =>
    cell === 0 || pattern.includes(cell) ? cell : OTHER_TILE,
  );
  let level = [toRows(goalTiles, columnCount)];
  for (let distance = 0; level.length > 0; distance++) {
    const nextLevel = [];
    for (const board of level) {
      if (visited.has(getBoardKey(board))) continue;
      visited.add(getBoardKey(board));
      yield [board.flat(), distance];
      for (const [, next] of listNextRows(board)) {
        (next.flat()[board.flat().indexOf(0)] === OTHER_TILE ? level : nextLevel).push(next);
      }
    }
    level = nextLevel;
  }
}

describe.each([
  ["small", "6x2"],
  ["small", "7x2"],
  ["small", "4x3"],
  ["small", "5x3"],
  ["small", "4x4"],
  ["large", "4x4"],
])("the %s pattern database of %s", (set, sizeName) => {
  const size = parseSize(sizeName);
  const { tables, patterns, getSpace } = getDatabase(size, set);

  test("partitions the tiles", () => {
    expect(patterns.flat().sort((a, b) => a - b)).toEqual(
      generateArray(size.cellCount - 1, (index) => index + 1),
    );
  });

  test("gives a layout one id throughout its region, and each table fits a KV value", () => {
    const { layouts } = finishComputation(getSpace());
    const hasWrongId = ({ occupied, region }, id) =>
      generateArray(size.cellCount, (cell) => cell).some(
        (cell) =>
          (region >> cell) & 1 &&
          getLayoutId(layouts.ids, occupied, getPairShift(size, cell)) !== id,
      );
    for (const { length } of patterns)
      expect(finishComputation(layouts.list(length)).filter(hasWrongId)).toEqual([]);
    expect(layouts.count).toBeLessThanOrEqual(MAX_LAYOUT_COUNT);
    for (const { byteLength } of tables) expect(byteLength).toBeLessThan(25 * 2 ** 20);
  });

  // Tables of seven tiles take seconds to build. The tests of IDA* cover them.
  test.each(patterns.filter(({ length }) => length < 7).map((pattern) => [pattern]))(
    "has the distances of a breadth-first search for the pattern %j",
    (pattern) => {
      const table = finishComputation(tables[patterns.indexOf(pattern)].build());
      const space = finishComputation(getSpace());
      const states = enumeratePatternStates(size, pattern).take(5000).toArray();
      expect(
        states.map(([tiles]) => evaluatePattern(space, table, pattern, tiles).distance),
      ).toEqual(states.map(([, distance]) => distance));
    },
  );
});
