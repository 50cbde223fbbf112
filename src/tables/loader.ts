import type { Task } from "../util/task.ts";
import { isTrivialTable, type Table, type TableCache } from "./table.ts";

/** Persistent storage for tables. It only saves time, so neither method may reject. */
export interface TableStore {
  /** Resolves to `undefined` if the table is missing, damaged or unreadable. */
  read(table: Table): Promise<Uint8Array | undefined>;
  /** Returns a promise if the query must wait for the write. */
  write(table: Table, bytes: Uint8Array): Promise<void> | undefined;
}

export interface LoaderOptions {
  readonly cache: TableCache;
  readonly store?: TableStore;
  /** A larger table takes too much memory to build, and can only be read. */
  readonly maxBuildBytes?: number;
}

/** Loads the tables of one query: from the cache, else from the store, else by a build. */
export class TableLoader {
  /** The slowest source used so far: `memory` < `store` < `built`, unless the build is trivial. */
  source?: "memory" | "store" | "built";
  /** Whether a table could be neither read nor built. */
  hasMissingTable = false;
  /** The size of the tables that this loader has added to the cache. */
  loadedBytes = 0;
  readonly cache: TableCache;
  private readonly options: LoaderOptions;

  constructor(options: LoaderOptions) {
    this.cache = options.cache;
    this.options = options;
  }

  /** The bytes of every table, or `undefined` if one can be neither read nor built. */
  *load(tables: readonly Table[]): Task<Uint8Array[] | undefined> {
    const { cache, store, maxBuildBytes = Infinity } = this.options;
    const listUncached = () => tables.filter((table) => !cache.get(table));
    if (store && listUncached().length > 0) {
      yield Promise.all(listUncached().map((table) => this.read(store, table)));
    }
    if (listUncached().some(({ byteLength }) => byteLength > maxBuildBytes)) {
      this.hasMissingTable = true;
      return undefined;
    }
    this.source ??= "memory";
    const loaded: Uint8Array[] = [];
    for (const table of tables) loaded.push(cache.get(table) ?? (yield* this.build(table)));
    return loaded;
  }

  private async read(store: TableStore, table: Table): Promise<void> {
    const bytes = await store.read(table);
    if (!bytes || !this.cache.add(table, bytes)) return;
    this.loadedBytes += bytes.length;
    if (this.source !== "built") this.source = "store";
  }

  private *build(table: Table): Task<Uint8Array> {
    const build = this.cache.joinBuild(table);
    yield { stage: "table", name: table.name };
    const bytes = yield* build;
    if (this.source !== "store" || !isTrivialTable(table)) this.source = "built";
    if (this.cache.add(table, bytes)) {
      this.loadedBytes += bytes.length;
      yield this.options.store?.write(table, bytes);
    }
    return bytes;
  }
}
