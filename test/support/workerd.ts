import "./offline.ts";
import { createTestHarness } from "wrangler";

/** Starts the built Worker and its static assets in workerd, configured by wrangler.toml and `vars`. */
export async function startWorker(vars = {}) {
  const harness = createTestHarness({
    workers: [{ configPath: "wrangler.toml", prebuiltWorkerDir: "dist/worker", vars }],
  });
  const { url } = await harness.listen();
  return {
    origin: url.origin,
    bindings: () => harness.getWorker().getEnv(),
    [Symbol.asyncDispose]: () => harness.close(),
  };
}
