// The deployed entry. `satisfies` checks the bindings of wrangler.toml against those that the app reads.

import api, { type Env } from "./api.ts";

export { Solver } from "./solver.ts";

export default {
  fetch: (request, env, context) => api.fetch(request, env satisfies Env, context),
} satisfies ExportedHandler<Bindings>;
