import * as v from "valibot";
import type { BoardInput } from "../notation/parse-board.ts";
import type { MovesInput } from "../notation/parse-moves.ts";
import { quote, SlidebaseError } from "../puzzle/error.ts";
import { METRICS } from "../puzzle/metric.ts";
import { parseSize } from "../puzzle/size.ts";
import { PATTERN_SETS } from "../tables/patterns/sets.ts";
import { memoize } from "../util/memoize.ts";
import type { ProgressListener } from "../util/task.ts";

// One schema for each setting. They validate URLs, batches, calls and flags, and are the source of
// the OpenAPI document. A schema's message completes "<name> must be …".

function createIntegerSchema(min: number, max: number) {
  const message = `an integer from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

const createEnumSchema = <const Values extends readonly string[]>(values: Values) =>
  v.picklist(values, `one of ${values.join(", ")}`);

/** For a value that a parser validates, with better messages than a schema could give. */
const createUncheckedSchema = <Input>() => v.any() as v.GenericSchema<Input>;

const SEED_FORMAT = "a string of up to 64 characters";

const SCHEMA_FACTORIES = {
  goal: () => createUncheckedSchema<BoardInput>(),
  size: () => v.pipe(v.string("rows by columns, such as 3x3"), v.transform(parseSize)),
  blank: () => createIntegerSchema(-1, 999),
  method: () => createEnumSchema(["table", "bidirectional", "ida"]),
  metric: () => createEnumSchema(METRICS),
  direction: () => createEnumSchema(["blank", "tile"]),
  notation: () => createEnumSchema(["letters", "runs"]),
  optimal: () => v.union([v.boolean(), v.literal("try")], "true, try or false"),
  limit: () => createIntegerSchema(0, 1000),
  expansions: () => v.boolean("true or false"),
  moves: () => createUncheckedSchema<MovesInput>(),
  distance: () => createIntegerSchema(1, 200),
  sampling: () => createEnumSchema(["walk", "solution"]),
  seed: () => v.pipe(v.string(SEED_FORMAT), v.regex(/^[\s\S]{1,64}$/u, SEED_FORMAT)),
  theme: () => createEnumSchema(["color", "print"]),
  budget: () =>
    v.union(
      [v.literal(Infinity), createIntegerSchema(0, Number.MAX_SAFE_INTEGER)],
      "a non-negative integer, or Infinity",
    ),
  patterns: () => createEnumSchema(PATTERN_SETS),
  onProgress: () => v.function("a function") as v.GenericSchema<ProgressListener>,
};

export type SettingName = keyof typeof SCHEMA_FACTORIES;

export const SETTING_NAMES = /* @__PURE__ */ Object.keys(SCHEMA_FACTORIES) as SettingName[];

/** A schema is created on first use, since most requests need none and startup must be fast. */
export const getSettingSchema = memoize(
  (name: SettingName): v.GenericSchema => SCHEMA_FACTORIES[name](),
);

export type Settings = {
  [Name in SettingName]?: v.InferOutput<ReturnType<(typeof SCHEMA_FACTORIES)[Name]>>;
};

/** The settings that each query accepts. */
export const QUERY_PARAMETERS = {
  solve: ["goal", "size", "blank", "method", "metric", "direction", "notation", "optimal"],
  analyze: ["goal", "size", "blank", "limit", "expansions"],
  verify: ["goal", "size", "blank", "metric", "direction", "notation"],
  scramble: ["goal", "size", "blank", "distance", "sampling", "seed"],
  rank: ["size", "blank"],
  unrank: ["size"],
  draw: ["goal", "size", "blank", "theme"],
} as const satisfies Record<string, readonly SettingName[]>;

/** Validates user input. An empty value counts as absent, and an unknown name is an error. */
export function parseSettings(input: object, acceptedNames: readonly SettingName[]): Settings {
  const settings: Record<string, unknown> = {};
  for (const key in input) {
    const value: unknown = input[key as keyof object];
    if (value === undefined || value === null || value === "") continue;
    const name = key as SettingName;
    if (!acceptedNames.includes(name)) {
      const message = `Unknown parameter ${quote(key)}. Expected one of: ${acceptedNames.join(", ")}.`;
      throw new SlidebaseError("bad-parameter", message);
    }
    const schema = getSettingSchema(name);
    const result = v.safeParse(schema, coerceValue(value, schema.type));
    if (!result.success) {
      const received = typeof value === "string" ? quote(value) : result.issues[0].received;
      const message = `${name} must be ${result.issues[0].message}, not ${received}.`;
      throw new SlidebaseError("bad-parameter", message);
    }
    settings[name] = result.output;
  }
  return settings;
}

/** URLs and flags give every value as a string, and JSON may give a size or a seed as a number. */
function coerceValue(value: unknown, type: string): unknown {
  if (type === "string" && typeof value === "number") return String(value);
  if (typeof value !== "string" || type === "string" || type === "any") return value;
  const word = value.trim().toLowerCase();
  if (/^-?\d+(\.\d+)?(e\+?\d+)?$/.test(word)) return Number(word);
  if (word === "infinity") return Infinity;
  return word === "true" || word === "false" ? word === "true" : word;
}
