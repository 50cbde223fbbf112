import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, onTestFinished } from "vitest";
import { startWorker } from "../../support/workerd.ts";

const worker = await startWorker();
afterAll(() => worker[Symbol.asyncDispose]());

/** Serves for the duration of one test, and returns the origin. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

async function forward(request, response) {
  const upstream = await fetch(worker.origin + request.url);
  const body = Buffer.from(await upstream.arrayBuffer());
  const isEndToEndHeader = ([name]) => !/^(.*-encoding|content-length)$/.test(name);
  response.writeHead(
    upstream.status,
    Object.fromEntries([...upstream.headers].filter(isEndToEndHeader)),
  );
  response.end(body);
}

/** The Worker, behind a network that a test can slow or break for the API's queries. */
export async function startApi() {
  const requests = [];
  let handle = forward;
  const origin = await serve((request, response) => {
    const isQuery = request.url.startsWith("/v1/") && !request.url.endsWith(".svg");
    if (isQuery) requests.push(request.url);
    // The Worker may stop before it has answered a page that is closed.
    Promise.resolve((isQuery ? handle : forward)(request, response)).catch(() =>
      response.destroy(),
    );
  });
  return {
    origin,
    requests,
    restore() {
      handle = forward;
    },
    disconnect() {
      handle = (_, response) => response.destroy();
    },
    respondWith(status, body, headers = { "Access-Control-Allow-Origin": "*" }) {
      handle = (_, response) => response.writeHead(status, headers).end(body);
    },
    /** Responds as the Worker does when it rejects metered search for `reason`. */
    rejectSearch(reason) {
      handle = async ({ url }, response) => {
        if (url.includes("optimal=try")) {
          const fallback = await (
            await fetch(worker.origin + url.replace("=try", "=false"))
          ).json();
          response.end(JSON.stringify({ ...fallback, fallbackReason: reason }));
          return;
        }
        const problem = reason === "rate-limited" ? { code: reason } : { code: "too-hard", reason };
        response.writeHead(reason === "rate-limited" ? 429 : 422);
        response.end(JSON.stringify({ ...problem, detail: "SEARCH_BUDGET allows 0 nodes." }));
      };
    },
    /** Resolves on the next query, which waits until it is released or the page aborts it. */
    holdNextQuery: () =>
      new Promise((resolve) => {
        handle = (request, response) =>
          resolve({ release: () => forward(request, response), aborted: once(response, "close") });
      }),
  };
}
