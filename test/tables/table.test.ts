import { expect, test } from "vitest";
import { TableCache } from "../../src/tables/table.ts";
import { generateArray } from "../support/seeded-random.ts";

test("TableCache keeps the first bytes that are added under a name", () => {
  const cache = new TableCache();
  const table = { name: "sample" };
  expect(cache.get(table)).toBeUndefined();
  expect([1, 2].map((byte) => cache.add(table, Uint8Array.of(byte)))).toEqual([true, false]);
  expect(cache.get({ name: "sample" })).toEqual(Uint8Array.of(1));
  expect(new TableCache().get(table)).toBeUndefined();
});

test("TableCache keeps the six newest evictable tables, and every other table", () => {
  const cache = new TableCache();
  cache.add({ name: "permanent" }, Uint8Array.of(99));
  const tables = generateArray(9, (index) => ({ name: `table-${index}`, isEvictable: true }));
  const contents = generateArray(9, (index) => Uint8Array.of(index));
  for (const [index, table] of tables.entries()) cache.add(table, contents[index]);
  expect(tables.map((table) => cache.get(table)?.[0])).toEqual([...Array(3), 3, 4, 5, 6, 7, 8]);
  expect(cache.get({ name: "permanent" })).toEqual(Uint8Array.of(99));
  // A suspended query may still read an evicted table.
  expect(contents[0]).toEqual(Uint8Array.of(0));
});

test("TableCache keeps two evictable tables beside the large PDB", () => {
  const cache = new TableCache();
  const tables = generateArray(4, (index) => ({ name: `table-${index}`, isEvictable: true }));
  for (const table of tables) cache.add(table, new Uint8Array(1));
  cache.add({ name: "large" }, new Uint8Array(36_000_000));
  expect(tables.map((table) => cache.get(table) !== undefined)).toEqual([false, false, true, true]);
});
