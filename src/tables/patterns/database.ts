import { getFactorial } from "../../puzzle/cantor.ts";
import { getSize, type Size } from "../../puzzle/size.ts";
import { memoize } from "../../util/memoize.ts";
import { type Computation, shareComputation } from "../../util/task.ts";
import type { Table } from "../table.ts";
import { MAX_LAYOUT_COUNT } from "./layouts.ts";
import { buildPatternSpace, type PatternSpace } from "./pattern-space.ts";
import { buildPatternTable } from "./pattern-table.ts";
import type { PatternSet } from "./sets.ts";

/**
 * Partitions of the tiles into up to three patterns, for a board with no more columns than rows and
 * the goal's blank at index 0. A tile is the hexadecimal digit of its goal index.
 */
const PARTITIONS: Record<string, { small: string; large?: string }> = {
  "6x2": { small: "12345 6789ab" },
  "7x2": { small: "123456 789abc d" },
  "4x3": { small: "12345 6789ab" },
  "5x3": { small: "123456 9abcde 78" },
  "4x4": { small: "123456 89acde 7bf", large: "1234567 89abdef c" },
};

/** An additive pattern database (PDB). */
export interface Database {
  /** Each as the goal indexes of its tiles, in ascending order. */
  readonly patterns: readonly (readonly number[])[];
  readonly tables: readonly Table[];
  getSpace(): Computation<PatternSpace>;
}

const defineDatabase = memoize((size: Size) =>
  memoize((partition: string): Database => {
    const names = partition.split(" ");
    const patterns = names.map((name) => Array.from(name, (digit) => Number.parseInt(digit, 16)));
    const tileCounts = [...new Set(names.map(({ length }) => length))];
    const getSpace = shareComputation(() => buildPatternSpace(size, tileCounts));
    const tables = patterns.map((pattern, index) => ({
      // A table's row length depends on the largest pattern of its partition.
      name: `pattern-${size.name}-${Math.max(...tileCounts)}-${names[index]}`,
      byteLength: (getFactorial(pattern.length) * MAX_LAYOUT_COUNT) / 8,
      *build() {
        return yield* buildPatternTable(yield* getSpace(), pattern);
      },
    }));
    return { patterns, tables, getSpace };
  }),
);

/** The PDB of a size, if it has one. A size and its transpose share it. */
export function getDatabase(
  { rowCount, columnCount }: Size,
  set: PatternSet,
): Database | undefined {
  const size = getSize(Math.max(rowCount, columnCount), Math.min(rowCount, columnCount));
  const partitions = PARTITIONS[size.name];
  return partitions && defineDatabase(size)(partitions[set] ?? partitions.small);
}
