import { type Computation, shareComputation } from "../util/task.ts";

/** The definition of a lookup table. Its bytes are constant, so they may be built or stored. */
export interface Table {
  readonly name: string;
  /** An estimate, which is known before the build. */
  readonly byteLength: number;
  /** Whether it belongs to a family that is too large to keep in memory as a whole. */
  readonly isEvictable?: boolean;
  build(): Computation<Uint8Array>;
}

/** Whether it is built in about a millisecond, which is less than a read from a store takes. */
export const isTrivialTable = ({ byteLength }: Table): boolean => byteLength < 100_000;

/** Enough for each named goal of 2x5 and of 5x2. */
const MAX_EVICTABLE_COUNT = 6;

/** While all tables take more than this, as beside the large PDB, only the minimum is kept. */
const TARGET_BYTES = 36_000_000;
const MIN_EVICTABLE_COUNT = 2;

/** The tables in a host's memory. Evictable ones leave in first-in, first-out order. */
export class TableCache {
  private readonly bytesByName = new Map<string, Uint8Array>();
  private readonly evictableNames: string[] = [];
  private readonly builds = new Map<string, () => Computation<Uint8Array>>();

  get({ name }: Pick<Table, "name">): Uint8Array | undefined {
    return this.bytesByName.get(name);
  }

  /** Returns whether the table is new to the cache. */
  add({ name, isEvictable }: Pick<Table, "name" | "isEvictable">, bytes: Uint8Array): boolean {
    if (this.bytesByName.has(name)) return false;
    this.bytesByName.set(name, bytes);
    this.builds.delete(name);
    if (isEvictable) this.evictableNames.push(name);
    const totalBytes = [...this.bytesByName.values()].reduce((sum, { length }) => sum + length, 0);
    const maxCount = totalBytes > TARGET_BYTES ? MIN_EVICTABLE_COUNT : MAX_EVICTABLE_COUNT;
    while (this.evictableNames.length > maxCount) {
      this.bytesByName.delete(this.evictableNames.shift() as string);
    }
    return true;
  }

  /** Starts to build a table, or joins the build that another task has suspended. */
  joinBuild(table: Table): Computation<Uint8Array> {
    const join = this.builds.get(table.name) ?? shareComputation(table.build);
    this.builds.set(table.name, join);
    return join();
  }
}
