// The entry `slidebase/worker`, with the route types that `hc` from `hono/client` reads.

import type { Hono } from "hono";
import type {
  AnalyzeOptions,
  GoalOptions,
  SolveOptions,
  VerifyOptions,
} from "../library/options.ts";
import type { BoardInput } from "../notation/parse-board.ts";
import type { MovesInput } from "../notation/parse-moves.ts";
import type { BulkQueryName, EntryId } from "../queries/entry.ts";
import type { QueryResults } from "../queries/queries.ts";
import type { Ranked } from "../queries/results.ts";
import type { QUERY_PARAMETERS } from "../queries/settings.ts";
import { createApp } from "./app.ts";
import type { Env } from "./env.ts";
import { CURRENT_ISOLATE } from "./isolate.ts";
import type { Problem } from "./problem.ts";

export type { Env, Problem };

type ParameterName<Name extends keyof typeof QUERY_PARAMETERS> =
  (typeof QUERY_PARAMETERS)[Name][number];

type Endpoint<Input, Output, Format = "json"> =
  | { input: Input; output: Output; outputFormat: Format; status: 200 }
  | { input: Input; output: Problem; outputFormat: "json"; status: Problem["status"] };

type QueryString<Names extends string> = { query?: { [Name in Names]?: string } };

type BoardRoute<Names extends string, Output, Format = "json"> = {
  $get: Endpoint<{ param: { board: string } } & QueryString<Names>, Output, Format>;
};

type BatchEntry =
  | BoardInput
  | ({ board: BoardInput; moves?: MovesInput; id?: EntryId } & Pick<GoalOptions, "goal" | "size">);

type BatchRoute<Name extends BulkQueryName, Options> = {
  $post: Endpoint<
    { json: { boards: BatchEntry[] } & Pick<Options, ParameterName<Name> & keyof Options> },
    { results: ((QueryResults[Name] | { error: Problem }) & { id?: EntryId })[] }
  >;
};

type Routes = {
  "/v1/solve/:board": BoardRoute<ParameterName<"solve">, QueryResults["solve"]>;
  "/v1/analyze/:board": BoardRoute<ParameterName<"analyze">, QueryResults["analyze"]>;
  "/v1/verify/:board": BoardRoute<ParameterName<"verify"> | "moves", QueryResults["verify"]>;
  "/v1/rank/:board": BoardRoute<ParameterName<"rank">, Ranked>;
  "/v1/board/:board": BoardRoute<ParameterName<"draw">, string, "text">;
  "/v1/solve": BatchRoute<"solve", SolveOptions>;
  "/v1/analyze": BatchRoute<"analyze", AnalyzeOptions>;
  "/v1/verify": BatchRoute<"verify", VerifyOptions>;
  "/v1/scramble": {
    $get: Endpoint<QueryString<ParameterName<"scramble">>, QueryResults["scramble"]>;
  };
  "/v1/unrank/:rank": {
    $get: Endpoint<{ param: { rank: string } } & QueryString<ParameterName<"unrank">>, Ranked>;
  };
  "/health": { $get: Endpoint<object, { status: "ok"; version: string }> };
};

/**
 * The API, as a Hono app.
 *
 * @example
 * export default new Hono().route("/puzzles", api);
 */
const api = createApp(CURRENT_ISOLATE) as unknown as Hono<{ Bindings: Env }, Routes>;

export default api;
