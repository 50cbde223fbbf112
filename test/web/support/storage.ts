import { beforeEach, vi } from "vitest";

/** Gives each test an empty `localStorage`, and returns the map that holds its items. */
export function installMockStorage() {
  const items = new Map();
  beforeEach(() => {
    items.clear();
    vi.stubGlobal("localStorage", {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
    });
  });
  return items;
}
