import { exports } from "cloudflare:workers";
import { Hono } from "hono";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import api from "../../src/worker/api.ts";
import { parseBoardRequest } from "../../src/worker/request.ts";
import { createPostInit, createTestApp, spyOnLog } from "./test-app.ts";

const send = createTestApp();

const LONG_CACHE_CONTROL = "public, max-age=86400, s-maxage=31536000";
const COMMON_HEADERS = { "access-control-allow-origin": "*", "x-content-type-options": "nosniff" };

test("the built Worker solves a board", async () => {
  const response = await exports.default.fetch("https://puzzles.test/v1/solve/23415x768.txt");
  expect(await response.text()).toBe("dlurullddrurdllurdr\n");
});

test.each([
  [
    "/v1/solve/4,1,2/5,x,3?goal=first&direction=tile",
    () => library.solve("412/5x3", { goal: "first", direction: "tile" }),
  ],
  ["/v1/solve?board=2+3+4+1+5+0+7+6+8&goal=&utm_source=a&_=1", () => library.solve("23415x768")],
  ["/v1/solve/2+3+4%0A1+5+x%0A7+6+8", () => library.solve("23415x768")],
  ["/v1/solve/412%0A5x3", () => library.solve("412/5x3")],
  ["/v1/solve/412%2F5x3/", () => library.solve("412/5x3")],
  ["/v1/analyze/23415x768?limit=1", () => library.analyze("23415x768", { limit: 1 })],
  ["/v1/verify/12x453786?moves=Down,Down", () => library.verify("12x453786", "dd")],
  ["/v1/scramble?seed=a&distance=9", () => library.scramble({ seed: "a", distance: 9 })],
  ["/v1/rank/412503?size=2x3", () => library.rank("412/5x3")],
  ["/v1/unrank/7?size=2", () => library.unrank(7, { size: 2 })],
  ["/v1/solve/x84671352?metric=mtm", () => library.solve("x84671352", { metric: "mtm" })],
  [
    "/v1/solve/23415x768.svg?theme=print",
    () => library.drawSolution("23415x768", { theme: "print" }),
  ],
  ["/v1/rank/bcdae.gfh", () => library.rank("23415x768")],
  ["/v1/rank/123456789ab.cdef", () => library.rank("123456789ab0cdef")],
  ["/v1/solve/12345687x.txt", () => "unsolvable\n"],
  ["/v1/solve/23415x768.svg", () => library.drawSolution("23415x768")],
  ["/v1/board/23415x768.svg?goal=first", () => library.drawBoard("23415x768", { goal: "first" })],
])("GET %s returns the library's result, which may be cached", async (path, expected) => {
  const { json, text, headers } = await send(path);
  expect(json ?? text).toEqual(expected());
  expect(headers).toMatchObject({ ...COMMON_HEADERS, "cache-control": LONG_CACHE_CONTROL });
});

test("in a path, + is a space and %2B is a plus", async () => {
  const site = new Hono().get("/c++/:board{.*}", (c) => c.text(parseBoardRequest(c).board));
  expect(await (await site.request("/c++/%2B-%2b+1++%252B")).text()).toBe("+-+ 1  %2B");
});

test("an ETag is honored, and HEAD has it too", async () => {
  const path = "/v1/solve/23415x768";
  const { etag } = (await send(path)).headers;
  const conditional = { headers: { "If-None-Match": `"other", W/${etag}` } };
  expect(await send(path, conditional)).toMatchObject({ status: 304, text: "", headers: { etag } });
  expect(await send(`${path}?direction=tile`, conditional)).toMatchObject({ status: 200 });
  expect(await send(path, { method: "HEAD" })).toMatchObject({
    status: 200,
    text: "",
    headers: { etag },
  });
});

test("concurrent responses have their own headers", async () => {
  const request = (board) => api.request(`/v1/rank/${board}`);
  const [first, second] = await Promise.all([request("23415x768"), request("12x453786")]);
  first.headers.set("X-Added", "by a middleware");
  const again = await request("23415x768");
  expect(first.headers.get("ETag")).not.toBe(second.headers.get("ETag"));
  expect(again.headers.get("ETag")).toBe(first.headers.get("ETag"));
  expect(again.headers.has("X-Added")).toBe(false);
});

test("a response that may differ next time is not cached", async () => {
  for (const response of [
    await send("/health"),
    await send("/v1/scramble"),
    await send("/v1/solve", createPostInit({ boards: [] })),
  ]) {
    expect(response).toMatchObject({ status: 200, headers: { "cache-control": "no-store" } });
  }
});

test.each([
  ["/v1/solve", 400, "bad-board"],
  ["/v1/analyze/", 400, "bad-board"],
  ["/v1/solve/%E0%A4%A", 400, "bad-board"],
  ["/v1/solve/12x453786?goal=sideways", 400, "bad-goal"],
  ["/v1/verify/12x453786?moves=q", 400, "bad-moves"],
  ["/v1/solve/12x453786?gaol=first", 400, "bad-parameter"],
  ["/v1/solve/12x453786?goal=first&goal=last", 400, "bad-parameter"],
  ["/v1/solve/12x453786?budget=1e9", 400, "bad-parameter"],
  ["/v1/solve/12x453786?board=12x3", 400, "bad-parameter"],
  ["/v1/solve/123456789abcdef0?method=table", 400, "bad-parameter"],
  ["/v1/board/23415x768.png", 400, "bad-parameter"],
  ["/v1/solve/23415x768?theme=print", 400, "bad-parameter"],
  ["/v1/unrank", 400, "bad-parameter"],
  ["/v1/nothing", 404, "not-found"],
  ["/v1/scramble?size=11", 413, "too-large"],
])("GET %s returns %i %s", async (path, status, code) => {
  expect(await send(path)).toMatchObject({
    status,
    json: { status, code, title: expect.any(String), detail: expect.any(String) },
    headers: {
      ...COMMON_HEADERS,
      "content-type": "application/problem+json",
      "cache-control": "no-store",
    },
  });
});

test("an error on an .svg route is an SVG image", async () => {
  const { status, headers, text } = await send("/v1/board/%3Cb%3E.svg");
  expect([status, headers["content-type"]]).toEqual([400, "image/svg+xml"]);
  expect(text).toContain("&#60;b&#62;");
});

test("an internal error is logged, and its response has no stack", async (context) => {
  const listErrors = spyOnLog("error", context);
  const env = {
    get TABLES() {
      throw new Error("secret");
    },
  };
  const response = await api.request("/v1/scramble", {}, env);
  expect([response.status, await response.text()]).toEqual([
    500,
    expect.not.stringContaining("secret"),
  ]);
  expect(listErrors()).toMatchObject([
    { event: "internal_error", error: expect.stringContaining("secret") },
  ]);
});

test("a preflight succeeds", async () => {
  expect(await send("/v1/solve", { method: "OPTIONS" })).toMatchObject({
    status: 204,
    headers: { ...COMMON_HEADERS, "access-control-allow-headers": "*" },
  });
});

test("the API mounts under a path in another app, and leaves the rest to it", async () => {
  const site = new Hono().route("/puzzles", api).get("/puzzles/v1/mine", (c) => c.text("mine"));
  const request = async (path) => (await site.request(`/puzzles/v1/${path}`)).text();
  expect(await request("solve/412/5x3.txt")).toBe(`${library.solve("412/5x3").moves}\n`);
  expect(JSON.parse(await request("solve/oops")).code).toBe("bad-board");
  expect(await request("mine")).toBe("mine");
});
