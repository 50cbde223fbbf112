import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { BulkQueryName } from "../queries/entry.ts";
import {
  createCountSchema,
  createResultSchemas,
  createTextSchema,
  withDescription,
} from "../queries/result-schemas.ts";
import { SETTING_DOCS } from "../queries/setting-docs.ts";
import { getSettingSchema, QUERY_PARAMETERS, type SettingName } from "../queries/settings.ts";
import { MAX_ENTRY_COUNT } from "./batch-request.ts";
import { FAILURE_CAUSES, PROBLEM_TYPE, PROBLEMS } from "./problem.ts";
import { JSON_TYPE, SVG_TYPE } from "./response.ts";

const CONVERSION: ConversionConfig = {
  target: "draft-2020-12",
  typeMode: "input",
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

function createResponseSchemas() {
  const { BoardState: _libraryOnly, ...results } = createResultSchemas();
  const Problem = withDescription(
    v.strictObject({
      status: createCountSchema("the HTTP status"),
      title: createTextSchema("the kind of error, for a person"),
      code: withDescription(v.picklist(Object.keys(PROBLEMS)), "the kind of error, for a program"),
      detail: createTextSchema("the cause and the fix"),
      reason: v.optional(
        withDescription(
          v.picklist(Object.keys(FAILURE_CAUSES)),
          "with too-hard: why there is no result",
        ),
      ),
      lowerBound: v.optional(createCountSchema("with too-hard: no solution is shorter than this")),
    }),
    "why there is no result",
  );
  const id = v.optional(withDescription(v.union([v.string(), v.number()]), "the entry's id"));
  const createBatchSchema = (variants: readonly { entries: v.ObjectEntries }[]) => {
    const items = [...variants, { entries: { error: Problem } }].map(({ entries }) =>
      v.strictObject({ id, ...entries }),
    );
    return v.strictObject({
      results: withDescription(
        v.array(v.union(items)),
        "a result or an error for each entry, in order",
      ),
    });
  };
  return {
    ...results,
    Problem,
    SolutionBatch: createBatchSchema(results.Solution.options),
    AnalysisBatch: createBatchSchema(results.Analysis.options),
    VerdictBatch: createBatchSchema([results.Verdict]),
    Health: v.strictObject({
      status: withDescription(v.literal("ok"), "the Worker is running"),
      version: createTextSchema("the release"),
    }),
  };
}

const createJsonContent = (
  name: keyof ReturnType<typeof createResponseSchemas>,
  type = JSON_TYPE,
) => ({
  [type]: { schema: { $ref: `#/components/schemas/${name}` } },
});

const createTextContent = (type: string) => ({ [type]: { schema: { type: "string" } } });

function convertSettingSchema(name: SettingName) {
  // JSON Schema has no `u` flag, since its patterns always match code points.
  const { $schema, ...schema } = toJsonSchema(getSettingSchema(name), {
    ...CONVERSION,
    errorMode: "ignore",
  });
  const { description, example } = SETTING_DOCS[name];
  return { ...schema, description, examples: [example] };
}

function createQueryParameter(name: SettingName) {
  const { description, ...schema } = convertSettingSchema(name);
  return {
    name,
    in: "query",
    description,
    schema: schema.anyOf ? schema : { type: "string", ...schema },
  };
}

const createPathParameter = (
  name: string,
  description: string,
  type: string,
  example: unknown,
) => ({
  name,
  in: "path",
  required: true,
  description,
  schema: { type, examples: [example] },
  example,
});

const BOARD = createPathParameter(
  "board",
  "a board in any supported format; it may contain slashes",
  "string",
  "23415x768",
);

const listBoardParameters = (names: readonly SettingName[]) => [
  BOARD,
  ...names.map(createQueryParameter),
];

function createOperation(
  operationId: string,
  summary: string,
  parameters: object[],
  content: object,
) {
  const problem = {
    description: "Problem details (RFC 9457)",
    content: createJsonContent("Problem", PROBLEM_TYPE),
  };
  return {
    operationId,
    summary,
    parameters,
    responses: { 200: { description: summary, content }, default: problem },
  };
}

const createGet = (...args: Parameters<typeof createOperation>) => ({
  get: createOperation(...args),
});

function createBatchPost(
  queryName: BulkQueryName,
  summary: string,
  content: object,
  exampleBoards: unknown[],
) {
  const cells = { type: "array", items: { type: ["integer", "string", "null"] } };
  const board = { anyOf: [{ type: "string" }, cells, { type: "array", items: cells }] };
  const moves = {
    ...convertSettingSchema("moves"),
    anyOf: [{ type: "string" }, { type: "array" }],
  };
  const entry = {
    type: "object",
    properties: {
      board: { ...board, description: "the board" },
      goal: { ...board, description: "this board's goal: a name or a board" },
      size: convertSettingSchema("size"),
      ...(queryName === "verify" && { moves }),
      id: { type: ["string", "number"], description: "echoed in the result" },
    },
    required: ["board"],
  };
  const properties = {
    boards: {
      type: "array",
      description: "the entries: each is a board, as text or an array, or an object",
      maxItems: MAX_ENTRY_COUNT,
      items: { anyOf: [...board.anyOf, entry] },
    },
    ...Object.fromEntries(
      QUERY_PARAMETERS[queryName].map((name) => [name, convertSettingSchema(name)]),
    ),
    goal: { ...convertSettingSchema("goal"), ...board },
  };
  const schema = { type: "object", properties, required: ["boards"], additionalProperties: false };
  const requestBody = {
    required: true,
    content: { [JSON_TYPE]: { schema, example: { boards: exampleBoards } } },
  };
  return { post: { ...createOperation(`${queryName}Batch`, summary, [], content), requestBody } };
}

/** The OpenAPI document, which the build writes to a file. */
export function createOpenApiDocument(version: string): object {
  const solveParameters = listBoardParameters(QUERY_PARAMETERS.solve);
  const rank = createPathParameter("rank", "a Cantor rank, from 0", "integer", 46100);
  const moves = { ...createQueryParameter("moves"), example: "dlurullddrurdllurdr" };
  const boards = [
    "23415x768",
    "5,1,7,3/9,2,11,4/13,6,15,8/x,10,14,12",
    { id: "a", board: "1348x2765", goal: "spiral" },
  ];
  const submissions = [
    { id: "a", board: "12x453786", moves: "Down, Down" },
    { id: "b", board: "12345687x", moves: "unsolvable" },
  ];
  return {
    openapi: "3.1.0",
    info: {
      title: "slidebase",
      summary: "The optimal solution of a sliding puzzle, from a URL.",
      version,
      license: { name: "MIT", identifier: "MIT" },
    },
    paths: {
      "/v1/solve/{board}": createGet(
        "solve",
        "The optimal solution, or why there is none",
        solveParameters,
        createJsonContent("Solution"),
      ),
      "/v1/solve/{board}.txt": createGet(
        "solveAsText",
        "Only the moves, or unsolvable",
        solveParameters,
        createTextContent("text/plain"),
      ),
      "/v1/solve/{board}.svg": createGet(
        "solveAsPicture",
        "The solution as an SVG animation",
        [...solveParameters, createQueryParameter("theme")],
        createTextContent(SVG_TYPE),
      ),
      "/v1/solve": {
        ...createGet(
          "solveFromForm",
          "The same as /v1/solve/{board}, for an HTML form",
          [{ ...BOARD, in: "query" }, ...solveParameters.slice(1)],
          createJsonContent("Solution"),
        ),
        ...createBatchPost(
          "solve",
          "Up to 10,000 solutions, in order",
          createJsonContent("SolutionBatch"),
          boards,
        ),
      },
      "/v1/analyze/{board}": createGet(
        "analyze",
        "The distance, each legal move, and all optimal solutions",
        listBoardParameters(QUERY_PARAMETERS.analyze),
        createJsonContent("Analysis"),
      ),
      "/v1/analyze": createBatchPost(
        "analyze",
        "A batch of analyses, in order",
        createJsonContent("AnalysisBatch"),
        boards,
      ),
      "/v1/verify/{board}": createGet(
        "verify",
        "Whether moves are legal, correct and optimal",
        [...listBoardParameters(QUERY_PARAMETERS.verify), moves],
        createJsonContent("Verdict"),
      ),
      "/v1/verify": createBatchPost(
        "verify",
        "A batch of verdicts, in order",
        createJsonContent("VerdictBatch"),
        submissions,
      ),
      "/v1/scramble": createGet(
        "scramble",
        "A solvable board, sampled uniformly or at a distance",
        QUERY_PARAMETERS.scramble.map(createQueryParameter),
        createJsonContent("Scramble"),
      ),
      "/v1/rank/{board}": createGet(
        "rank",
        "The Cantor rank of a board",
        listBoardParameters(QUERY_PARAMETERS.rank),
        createJsonContent("Ranked"),
      ),
      "/v1/unrank/{rank}": createGet(
        "unrank",
        "The board of a Cantor rank",
        [rank, ...QUERY_PARAMETERS.unrank.map(createQueryParameter)],
        createJsonContent("Ranked"),
      ),
      "/v1/board/{board}.svg": createGet(
        "drawBoard",
        "An SVG image of a board",
        listBoardParameters(QUERY_PARAMETERS.draw),
        createTextContent(SVG_TYPE),
      ),
      "/health": createGet(
        "health",
        "Whether the Worker is running, and its version",
        [],
        createJsonContent("Health"),
      ),
    },
    components: { schemas: toJsonSchemaDefs(createResponseSchemas(), CONVERSION) },
  };
}
