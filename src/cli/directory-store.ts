// Table files on disk. The user's cache directory only saves time, so its I/O errors are ignored.

import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeTable, encodeTable, getTableKey } from "../tables/file.ts";
import type { TableStore } from "../tables/loader.ts";
import type { Table } from "../tables/table.ts";

/** A table of up to nine cells is faster to build than to read. */
const MIN_STORED_BYTES = 200_000;

const isWorthStoring = ({ byteLength }: Table) => byteLength >= MIN_STORED_BYTES;

/** Writes atomically, by renaming a temporary file. Returns the file's path. */
export async function writeTableFile(
  directory: string,
  table: Table,
  bytes: Uint8Array,
): Promise<string> {
  const path = join(directory, getTableKey(table));
  const temporaryPath = join(directory, `.${getTableKey(table)}.${process.pid}`);
  await mkdir(directory, { recursive: true });
  try {
    await writeFile(temporaryPath, await encodeTable(table, bytes));
    await rename(temporaryPath, path);
  } finally {
    await rm(temporaryPath, { force: true });
  }
  return path;
}

/** The package is imported on first use, since a 3x3 query does not need it. */
async function getCacheDirectory(): Promise<string> {
  const { default: getPaths } = await import("env-paths");
  return getPaths("slidebase", { suffix: "" }).cache;
}

/** Whether every table that is large enough to be stored has a file. */
export async function hasCachedFiles(tables: readonly Table[]): Promise<boolean> {
  const directory = await getCacheDirectory();
  return tables
    .filter(isWorthStoring)
    .every((table) => existsSync(join(directory, getTableKey(table))));
}

export const CACHE_DIRECTORY_STORE: TableStore = {
  async read(table) {
    if (!isWorthStoring(table)) return undefined;
    const path = join(await getCacheDirectory(), getTableKey(table));
    const file = await readFile(path).catch(() => undefined);
    return file && decodeTable(table, file);
  },
  async write(table, bytes) {
    if (!isWorthStoring(table)) return;
    await writeTableFile(await getCacheDirectory(), table, bytes).catch(() => {});
  },
};
