import { expect, test, vi } from "vitest";
import { TableLoader } from "../../src/tables/loader.ts";
import { TableCache } from "../../src/tables/table.ts";
import { runAsync, runSync } from "../../src/util/task.ts";
import { generateArray } from "../support/seeded-random.ts";

const BYTES = Uint8Array.from({ length: 1000 }, (_, index) => index * 7);

/** A table whose build takes three time slices. */
const createTable = (name = "sample") => ({
  name,
  byteLength: BYTES.length,
  build: vi.fn(function* () {
    yield;
    yield;
    return BYTES.slice();
  }),
});

function createStore() {
  const files = new Map();
  return {
    read: vi.fn(async ({ name }) => files.get(name)),
    write: vi.fn(async ({ name }, bytes) => void files.set(name, bytes)),
  };
}

/** Loads a table, checks its bytes, and returns the loader. By default the cache is empty. */
async function loadTable(table, options) {
  const loader = new TableLoader({ cache: new TableCache(), ...options });
  expect(await runAsync(loader.load([table]), { pause: async () => {} })).toEqual([BYTES]);
  return loader;
}

test("TableLoader builds a table once, stores it, and reads it after a restart", async () => {
  const [table, store, cache] = [createTable(), createStore(), new TableCache()];
  const loaders = [];
  for (const options of [{ store, cache }, { store, cache }, { store }])
    loaders.push(await loadTable(table, options));
  expect(loaders.map(({ source }) => source)).toEqual(["built", "memory", "store"]);
  expect(loaders.map(({ loadedBytes }) => loadedBytes)).toEqual([1000, 0, 1000]);
  expect(table.build).toHaveBeenCalledTimes(1);
  expect(store.read).toHaveBeenCalledTimes(2);
});

test("TableLoader without a store runs synchronously, and reports each build", () => {
  const onProgress = vi.fn();
  const task = new TableLoader({ cache: new TableCache() }).load([
    createTable("a"),
    createTable("b"),
  ]);
  expect(runSync(task, onProgress)).toEqual([BYTES, BYTES]);
  expect(onProgress.mock.calls.flat()).toEqual([
    { stage: "table", name: "a" },
    { stage: "table", name: "b" },
  ]);
});

test("TableLoader.source is the slowest source of all its loads", async () => {
  const [storedTable, store] = [createTable("stored"), createStore()];
  await loadTable(storedTable, { store });
  const loader = await loadTable(createTable(), { store });
  await runAsync(loader.load([storedTable]));
  await runAsync(loader.load([storedTable]));
  expect(loader).toMatchObject({ source: "built", loadedBytes: 2000 });
});

test("concurrent TableLoaders share one build and one write", async () => {
  const [table, store, cache] = [createTable(), createStore(), new TableCache()];
  await Promise.all(generateArray(50, () => loadTable(table, { store, cache })));
  expect(table.build).toHaveBeenCalledTimes(1);
  expect(store.write).toHaveBeenCalledTimes(1);
});

test("TableLoader resumes a build that another task abandoned", async () => {
  const [table, cache] = [createTable(), new TableCache()];
  new TableLoader({ cache }).load([table]).take(2).toArray();
  expect(table.build).toHaveBeenCalledTimes(1);
  await loadTable(table, { cache });
  expect(table.build).toHaveBeenCalledTimes(1);
});

test("TableLoader restarts a build that threw", async () => {
  const [table, cache] = [createTable(), new TableCache()];
  table.build.mockImplementationOnce(function* () {
    yield;
    throw new RangeError("Array buffer allocation failed");
  });
  await expect(loadTable(table, { cache })).rejects.toThrow(RangeError);
  expect((await loadTable(table, { cache })).source).toBe("built");
});

test("TableLoader builds an evicted table again", async () => {
  const cache = new TableCache();
  const tables = generateArray(7, (index) => ({
    ...createTable(`table-${index}`),
    isEvictable: true,
  }));
  for (const table of [...tables, tables[0]]) await loadTable(table, { cache });
  expect(tables[0].build).toHaveBeenCalledTimes(2);
});

test("TableLoader waits for a write only if the store returns a promise", async () => {
  const countPromises = (write) =>
    new TableLoader({ cache: new TableCache(), store: { read: async () => {}, write } })
      .load([createTable()])
      .filter((value) => value instanceof Promise)
      .toArray().length;
  expect([countPromises(() => {}), countPromises(async () => {})]).toEqual([1, 2]);
});

test("TableLoader reads a table over maxBuildBytes, and never builds one", async () => {
  const [storedTable, absentTable, store] = [createTable("stored"), createTable(), createStore()];
  await loadTable(storedTable, { store });
  const loader = await loadTable(storedTable, { store, maxBuildBytes: 999 });
  expect(loader).toMatchObject({ source: "store", hasMissingTable: false });
  expect(await runAsync(loader.load([storedTable, absentTable]))).toBeUndefined();
  expect(loader.hasMissingTable).toBe(true);
  expect(absentTable.build).not.toHaveBeenCalled();
});

test.each([
  [1000, "store"],
  [1_000_000, "built"],
])(
  "TableLoader.source, after a read and a build of %i bytes, is %s",
  async (byteLength, source) => {
    const [storedTable, store] = [createTable("stored"), createStore()];
    await loadTable(storedTable, { store });
    const loader = await loadTable(storedTable, { store });
    await runAsync(loader.load([{ ...createTable(), byteLength }]));
    expect(loader.source).toBe(source);
  },
);
