/**
 * Memoizes a function of one argument. Nothing is evicted, so the keys must be few.
 * @__NO_SIDE_EFFECTS__
 */
export function memoize<Key, Value>(create: (key: Key) => Value): (key: Key) => Value {
  const entries = new Map<Key, { key: Key; value: Value }>();
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (latest && latest.key === key) return latest.value;
    let entry = entries.get(key);
    if (!entry) {
      entry = { key, value: create(key) };
      entries.set(key, entry);
    }
    latest = entry;
    return entry.value;
  };
}
