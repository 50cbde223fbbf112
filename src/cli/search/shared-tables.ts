// Each table is read or built once, by the first thread that claims it, into shared memory.

import type { TableStore } from "../../tables/loader.ts";
import type { Table, TableCache } from "../../tables/table.ts";
import { type DriverOptions, runAsync } from "../../util/task.ts";
import { CACHE_DIRECTORY_STORE } from "../directory-store.ts";
import type { RemoteCall } from "./rpc.ts";

type TableId = Pick<Table, "name" | "isEvictable">;

/** The main thread's record of the tables that are loaded, and of those that are claimed. */
export class TableRegistry {
  private readonly cache: TableCache;
  private readonly claims = new Map<string, PromiseWithResolvers<Uint8Array>>();

  constructor(cache: TableCache) {
    this.cache = cache;
  }

  /** Returns whether the caller must load the table and publish it. */
  claim(table: TableId): boolean {
    if (this.get(table)) return false;
    this.claims.set(table.name, Promise.withResolvers());
    return true;
  }

  publish(table: TableId, bytes: Uint8Array): void {
    this.cache.add(table, bytes);
    this.claims.get(table.name)?.resolve(bytes);
    this.claims.delete(table.name);
  }

  get(table: TableId): Uint8Array | Promise<Uint8Array> | undefined {
    return this.cache.get(table) ?? this.claims.get(table.name)?.promise;
  }

  /** The name of a table that some thread is reading or building. */
  getLoadingName(): string | undefined {
    return this.claims.keys().next().value;
  }
}

/** One thread's store. Its `read` also builds, so that other threads can wait for the result. */
export function createSharedStore(
  callRegistry: RemoteCall<TableRegistry>,
  driver: DriverOptions,
): TableStore {
  // A thread holds one claim at a time, which leaves a database's other tables to other threads.
  let lastClaim = Promise.resolve();
  return {
    async read(table) {
      const id = { name: table.name, isEvictable: table.isEvictable };
      lastClaim = lastClaim.then(async () => {
        if (!(await callRegistry("claim", id))) return;
        await callRegistry("publish", id, copyToSharedMemory(await readOrBuild(table, driver)));
      });
      await lastClaim;
      return callRegistry("get", id);
    },
    write: () => undefined,
  };
}

async function readOrBuild(table: Table, driver: DriverOptions): Promise<Uint8Array> {
  const stored = await CACHE_DIRECTORY_STORE.read(table);
  if (stored) return stored;
  const built = await runAsync(table.build(), driver);
  await CACHE_DIRECTORY_STORE.write(table, built);
  return built;
}

function copyToSharedMemory(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}
