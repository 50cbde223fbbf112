import hash from "@emotion/hash";
import { memoize } from "../util/memoize.ts";
import type { AppContext } from "./env.ts";
import type { Source } from "./job.ts";

export const JSON_TYPE = "application/json";
export const TEXT_TYPE = "text/plain; charset=utf-8";
export const SVG_TYPE = "image/svg+xml";

/** The headers of every response. Hono's middleware for these would cost more than solving does. */
export const createHeaders = (type: string, source?: Source): Record<string, string> => ({
  "Content-Type": type,
  "Cache-Control": "no-store",
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "*",
  "X-Content-Type-Options": "nosniff",
  ...(source && { "Slidebase-Source": source }),
});

const LONG_CACHE_CONTROL = "public, max-age=86400, s-maxage=31536000";

/** These are never mutated. `Response` copies a `Headers` much faster than it converts an object. */
const getCacheableHeaders = memoize((type: string) =>
  memoize(
    (source: Source | undefined) =>
      new Headers({ ...createHeaders(type, source), "Cache-Control": LONG_CACHE_CONTROL }),
  ),
);

export interface Provenance {
  readonly source?: Source;
  /** Whether the same URL may get another response, so that this one must not be cached. */
  readonly isVolatile?: boolean;
}

export function sendBody(
  c: AppContext,
  body: string,
  type: string,
  { source, isVolatile }: Provenance = {},
): Response {
  if (isVolatile) return new Response(body, { headers: createHeaders(type, source) });

  const etag = `"${hash(body)}"`;
  const ifNoneMatch = c.req.header("If-None-Match");
  const headers = getCacheableHeaders(type)(source);
  const isNotModified = ifNoneMatch === "*" || ifNoneMatch?.includes(etag);
  const response = isNotModified
    ? new Response(null, { status: 304, headers })
    : new Response(body, { headers });
  response.headers.set("ETag", etag);
  return response;
}

export const sendJson = (c: AppContext, result: object, provenance?: Provenance): Response =>
  sendBody(c, JSON.stringify(result), JSON_TYPE, provenance);

export function sendPreflight(): Response {
  const headers = {
    ...createHeaders(TEXT_TYPE),
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
  };
  return new Response(null, { status: 204, headers });
}
