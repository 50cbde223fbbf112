import { decodeTable, encodeTable, getTableKey } from "../tables/file.ts";
import type { TableStore } from "../tables/loader.ts";
import { isTrivialTable, type Table, type TableCache } from "../tables/table.ts";
import { runWithTimeout, sleep } from "../util/timers.ts";
import type { Runtime } from "./env.ts";
import { logEvent } from "./log.ts";

/** A larger table takes more memory to build than an isolate has. */
export const MAX_BUILD_BYTES = 10_000_000;

/** Files never change, but KV caches a miss for just as long. */
const CACHE_TTL_SECONDS = 3600;

const RETRY_INTERVAL_MS = 60_000;
const POLL_INTERVAL_MS = 10;

/** In proportion to the build that the read saves, which grows with the table's size. */
const getReadTimeoutMs = ({ byteLength }: Table) =>
  byteLength > MAX_BUILD_BYTES ? 10_000 : Math.round(50 + byteLength / 4000);

/** Reads and writes table files in KV for all requests of an isolate. */
export class KvTables {
  readonly #cache: TableCache;
  /** One request reads a table while others poll. A lease expires, since its holder may be killed. */
  readonly #leaseExpiries = new Map<Table | "evictable", number>();
  /** The negative cache. `needsWrite` is false after an error, since the file may be intact. */
  readonly #misses = new Map<Table, { retryAt: number; needsWrite: boolean }>();

  constructor(cache: TableCache) {
    this.#cache = cache;
  }

  /** The store for one request, or `undefined` without a `TABLES` binding. */
  createStore({ env, waitUntil }: Runtime): TableStore | undefined {
    const kv = env?.TABLES;
    if (!kv) return undefined;
    return {
      read: (table) => this.#read(kv, table),
      write: (table, bytes) => void waitUntil(this.#write(kv, table, bytes)),
    };
  }

  async #read(kv: KVNamespace, table: Table): Promise<Uint8Array | undefined> {
    if (isTrivialTable(table)) return undefined;
    // Evictable tables share one lease, since reading all of them at once would exhaust memory.
    const leaseKey = table.isEvictable ? "evictable" : table;
    while (Date.now() < (this.#leaseExpiries.get(leaseKey) ?? 0)) await sleep(POLL_INTERVAL_MS);
    const cached = this.#cache.get(table);
    if (cached || Date.now() < (this.#misses.get(table)?.retryAt ?? 0)) return cached;

    const timeoutMs = getReadTimeoutMs(table);
    const fields = { table: table.name };
    let needsWrite = true;
    this.#leaseExpiries.set(leaseKey, Date.now() + 2 * timeoutMs);
    try {
      const options = { type: "arrayBuffer", cacheTtl: CACHE_TTL_SECONDS } as const;
      const file = await runWithTimeout(timeoutMs, kv.get(getTableKey(table), options));
      const bytes = file && (await decodeTable(table, new Uint8Array(file)));
      if (bytes) {
        logEvent("info", "table_read", fields);
        return bytes;
      }
      if (file) logEvent("warn", "table_damaged", fields);
      else if (table.byteLength > MAX_BUILD_BYTES) logEvent("warn", "table_missing", fields);
    } catch (error) {
      logEvent("warn", "table_read_failed", { ...fields, error: String(error) });
      needsWrite = false;
    } finally {
      this.#leaseExpiries.delete(leaseKey);
    }
    this.#misses.set(table, { retryAt: Date.now() + RETRY_INTERVAL_MS, needsWrite });
    return undefined;
  }

  async #write(kv: KVNamespace, table: Table, bytes: Uint8Array): Promise<void> {
    logEvent("info", "table_built", { table: table.name });
    if (!this.#misses.get(table)?.needsWrite) return;
    this.#misses.delete(table);
    try {
      await kv.put(getTableKey(table), await encodeTable(table, bytes));
    } catch (error) {
      logEvent("warn", "table_write_failed", { table: table.name, error: String(error) });
    }
  }
}
