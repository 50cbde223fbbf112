// The parts of the OpenAPI document that the reference shows, and the flattening of a schema into rows.

export interface Schema {
  $ref?: string;
  const?: unknown;
  type?: string | string[];
  enum?: unknown[];
  description?: string;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
}

export type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface Parameter {
  name: string;
  in: "path" | "query";
  description: string;
  schema: Schema;
  /** Only a parameter that a sample request needs has one. */
  example?: string | number;
}

export interface Operation {
  summary: string;
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content }>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly description?: string;
}

export const parseApiDocument = (body: object): ApiDocument | undefined =>
  "paths" in body && "components" in body ? (body as ApiDocument) : undefined;

/** The alternatives of a schema, with `$ref` resolved and unions flattened. */
function listVariants(schema: Schema, document: ApiDocument): Schema[] {
  if (schema.$ref) {
    return listVariants(document.components.schemas[schema.$ref.replace(/.*\//, "")], document);
  }
  const union = schema.anyOf ?? schema.oneOf;
  return union?.flatMap((variant) => listVariants(variant, document)) ?? [schema];
}

const formatAlternatives = (names: string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(names));

/** Expands only one level of arrays, as in `array of strings, arrays or objects`. */
export function describeType(schema: Schema, document: ApiDocument): string {
  const variants = listVariants(schema, document);
  const itemTypes = variants
    .flatMap(({ items }) => (items ? listVariants(items, document) : []))
    .flatMap(({ type = "string" }) => type);
  const isOnlyArray = variants.every(({ items }) => items);
  if (isOnlyArray) return `array of ${formatAlternatives(itemTypes.map((type) => `${type}s`))}`;
  return formatAlternatives(
    variants.flatMap((variant) =>
      variant.const === undefined
        ? (variant.enum?.map(String) ?? variant.type ?? "string")
        : String(variant.const),
    ),
  );
}

const getDescription = (schema: Schema, document: ApiDocument): string | undefined =>
  schema.description ??
  schema.anyOf?.map((variant) => getDescription(variant, document)).find(Boolean) ??
  listVariants(schema.items ?? schema, document)[0].description;

/** The fields of all variants of an object. Nested fields follow theirs, as in `next[].move`. */
export function listFields(schema: Schema, document: ApiDocument, prefix = ""): Field[] {
  const properties = listVariants(schema, document).flatMap(({ properties = {} }) =>
    Object.entries(properties),
  );
  return [...Map.groupBy(properties, ([name]) => name)].flatMap(([key, entries]) => {
    const name = prefix + key;
    const union = { anyOf: entries.map(([, variant]) => variant) };
    const items = listVariants(union, document).flatMap((variant) => variant.items ?? []);
    return [
      { name, type: describeType(union, document), description: getDescription(union, document) },
      ...listFields(union, document, `${name}.`),
      ...listFields({ anyOf: items }, document, `${name}[].`),
    ];
  });
}
