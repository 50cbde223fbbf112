// The data center's Cache API stores the outcomes of searches, including those that exceeded the budget.

import manifest from "../../package.json" with { type: "json" };
import type { Outcome } from "../queries/query.ts";
import { type AppContext, getRuntime } from "./env.ts";
import { callOptionalService } from "./log.ts";

const HEADERS = { "Cache-Control": "max-age=31536000" };

export interface CacheEntry {
  read(): Promise<Outcome<object> | undefined>;
  write(outcome: Outcome<object>): void;
}

/** `undefined` if the runtime has no Cache API, as in Node. */
export function getCacheEntry(c: AppContext, jobKey: string): CacheEntry | undefined {
  if (typeof caches === "undefined") return undefined;
  // The cache outlives a deployment, so a key includes the version.
  const version = c.env?.VERSION?.id ?? manifest.version;
  const { href } = new URL(`/${version}/${encodeURIComponent(jobKey)}`, c.req.url);
  const useCache = <Value>(use: (cache: Cache) => Promise<Value>) =>
    callOptionalService("cache", async () => use(await caches.open("slidebase")));
  return {
    read: () => useCache(async (cache) => (await cache.match(href))?.json()),
    write(outcome) {
      const response = Response.json(outcome, { headers: HEADERS });
      getRuntime(c).waitUntil(useCache((cache) => cache.put(href, response)));
    },
  };
}
