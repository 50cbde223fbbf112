import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { vi } from "vitest";
import { createApp } from "../../src/worker/app.ts";
import { Isolate } from "../../src/worker/isolate.ts";

/** Returns a function that sends requests to a new isolate of a new deployment with these bindings. */
export function createTestApp(bindings = {}) {
  const app = createApp(new Isolate());
  const env = { VERSION: { id: crypto.randomUUID() }, ...bindings };

  /** Resolves once the request's background work has ended too. */
  return async function send(path, init) {
    const context = createExecutionContext();
    const response = await app.request(`https://puzzles.test${path}`, init, env, context);
    const text = await response.text();
    await waitOnExecutionContext(context);
    const headers = Object.fromEntries(response.headers);
    const json = /json/.test(headers["content-type"]) && text ? JSON.parse(text) : undefined;
    return { status: response.status, headers, text, json, source: headers["slidebase-source"] };
  };
}

export const createClientInit = (address) => ({ headers: { "CF-Connecting-IP": address } });

export const createPostInit = (body) => ({ method: "POST", body: JSON.stringify(body) });

export const createLimiter = (success) => ({ limit: vi.fn(async () => ({ success })) });

/** Returns a function that lists what has been logged at `level` during this test. */
export function spyOnLog(level, { onTestFinished }) {
  const spy = vi.spyOn(console, level).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat();
}
