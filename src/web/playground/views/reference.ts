import { html, nothing } from "lit";
import type { ApiClient, QueryParameters } from "../../api-client.ts";
import {
  type ApiDocument,
  type Content,
  describeType,
  type Field,
  listFields,
  type Operation,
  type Parameter,
} from "../openapi.ts";
import { renderSnippet } from "./snippets.ts";

/** Replaces the document's example values in each operation's second example. */
const FOUR_BY_FOUR_EXAMPLE: QueryParameters = {
  board: "1,2,3,4/5,6,x,8/9,10,7,11/13,14,15,12",
  moves: "drd",
  size: "4x4",
};

export function renderReference(api: ApiClient, document: ApiDocument) {
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) =>
      renderEntry(
        html`<b class="method">${method.toUpperCase()}</b> <code>${path}</code>`,
        operation.summary,
        [renderExamples(api, path, operation), renderTables(operation, document)],
      ),
    ),
  );
  const problem = renderTable("Field", listFields(document.components.schemas.Problem, document));
  return [operations, renderEntry(html`<code>Errors</code>`, "A problem, from any route", problem)];
}

const renderEntry = (title: unknown, summary: string, body: unknown) =>
  html`<details><summary>${title} <span class="summary">${summary}</span></summary>${body}</details>`;

function renderExamples(api: ApiClient, path: string, operation: Operation) {
  const { parameters = [], requestBody } = operation;
  const getExampleUrl = (getValue: (parameter: Parameter) => string | number | undefined) => {
    const getValues = (location: string) =>
      Object.fromEntries(
        parameters
          .filter((each) => each.in === location)
          .map((each) => [each.name, getValue(each)]),
      );
    const filledPath = path.replace(/\{(\w+)\}/g, (_, name) => String(getValues("path")[name]));
    return api.getUrl(filledPath.slice(1), getValues("query"));
  };
  const url = getExampleUrl(({ example }) => example);
  const [body] = Object.values(requestBody?.content ?? {});
  if (body)
    return renderSnippet("A batch", `curl "${url}" --json '${JSON.stringify(body.example)}'`);

  // A board states its own size.
  const hasBoard = parameters.some(({ name }) => name === "board");
  const fourByFourUrl = getExampleUrl(({ name, example }) =>
    name === "size" && hasBoard ? undefined : (FOUR_BY_FOUR_EXAMPLE[name] ?? example),
  );
  return [...new Set([url, fourByFourUrl])].map((href) => html`<p><a href=${href}>${href}</a></p>`);
}

function renderTables(
  { parameters = [], requestBody, responses }: Operation,
  document: ApiDocument,
) {
  const listContentFields = (content: Content = {}) =>
    Object.values(content).flatMap(({ schema }) => listFields(schema, document));
  const parameterFields = parameters.map(({ name, schema, description }) => ({
    name,
    type: describeType(schema, document),
    description,
  }));
  return [
    renderTable("Parameter", parameterFields),
    renderTable("Body", listContentFields(requestBody?.content)),
    renderTable("Result", listContentFields(responses[200].content)),
  ];
}

function renderTable(heading: string, fields: Field[]) {
  if (fields.length === 0) return nothing;
  return html`<table>
    <thead><tr><th>${heading}</th><th>Type</th><th>Description</th></tr></thead>
    <tbody>${fields.map(
      ({ name, type, description }) =>
        html`<tr><td><code>${name}</code></td><td>${type}</td><td>${description}</td></tr>`,
    )}</tbody>
  </table>`;
}
