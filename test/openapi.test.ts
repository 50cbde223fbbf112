import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { afterAll, expect, test } from "vitest";
import { scramble } from "../dist/lib/index.js";
import app from "../dist/lib/worker.js";
import { startWorker } from "./support/workerd.ts";

const worker = await startWorker({ SEARCH_BUDGET: "200000" });
afterAll(worker[Symbol.asyncDispose]);

const document = await (await fetch(`${worker.origin}/openapi.json`)).json();

/** Checks a response against the schema for its status, and returns the status. */
async function validateResponse(operation, url, init) {
  const response = await fetch(worker.origin + url, init);
  const type = response.headers.get("Content-Type").split(";")[0];
  const { schema } = (operation.responses[response.status] ?? operation.responses.default).content[
    type
  ];
  const body = type.endsWith("json") ? await response.json() : await response.text();
  const validate = new Ajv({ strict: false }).compile({
    ...schema,
    components: document.components,
  });
  expect(validate(body) || validate.errors, url).toBe(true);
  return response.status;
}

test("openapi.json is valid OpenAPI 3.1", async () => {
  const validator = new Validator();
  expect([await validator.validate(structuredClone(document)), validator.version]).toEqual([
    { valid: true },
    "3.1",
  ]);
});

test("openapi.json describes every route", () => {
  const getStem = (path) => path.replace(/\/[:{].*/, "");
  const routes = app.routes.filter(({ method }) => method !== "OPTIONS");
  expect(new Set(Object.keys(document.paths).map(getStem))).toEqual(
    new Set(routes.map(({ path }) => getStem(path))),
  );
});

const listOperations = (method) =>
  Object.entries(document.paths).flatMap(([path, methods]) =>
    methods[method] ? [[path, methods[method]]] : [],
  );

test.each(listOperations("get"))(
  "GET %s accepts its examples, and matches its schema",
  async (path, operation) => {
    const listExamples = (location) =>
      operation.parameters
        .filter((each) => each.in === location)
        .map(({ name, schema }) => [name, schema.examples[0]]);
    const url = `${path.replace(/\{\w+\}/, listExamples("path")[0]?.[1])}?${new URLSearchParams(listExamples("query"))}`;
    expect(operation.parameters.every(({ description }) => description)).toBe(true);
    expect(await validateResponse(operation, url)).toBe(200);
  },
);

const HARD = scramble({ size: 5, seed: "a" }).board;
const BOARDS = ["12345687x", "oops", HARD, "1,2,3/4,5,6/7,8,9/10,x,11"];

test.each(listOperations("post"))(
  "POST %s accepts its example, and matches its schema",
  async (path, operation) => {
    const { schema, example } = operation.requestBody.content["application/json"];
    for (const body of [example, { boards: BOARDS }]) {
      expect(new Ajv({ strict: false }).validate(schema, body)).toBe(true);
      expect(
        await validateResponse(operation, path, { method: "POST", body: JSON.stringify(body) }),
      ).toBe(200);
    }
  },
);

test.each([
  ["solve", "", [200, 400, 422, 200]],
  ["solve", "?optimal=false", [200, 400, 200, 200]],
  ["solve", "?metric=mtm", [200, 400, 200, 200]],
  ["analyze", "", [200, 400, 422, 200]],
  ["verify", "?moves=l&metric=mtm", [200, 400, 200, 200]],
  ["verify", "?moves=unsolvable", [200, 400, 200, 200]],
])("every kind of response of %s%s matches its schema", async (route, query, statuses) => {
  const { get } = document.paths[`/v1/${route}/{board}`];
  expect(
    await Promise.all(
      BOARDS.map((board) => validateResponse(get, `/v1/${route}/${board}${query}`)),
    ),
  ).toEqual(statuses);
});
