import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";

/** Bundles some exports of the built library, as an application's bundler would. */
async function bundleExports(...names) {
  const source = `export { ${names} } from ${JSON.stringify(resolve("dist/lib/index.js"))};`;
  const plugin = {
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? source : null),
  };
  const { output } = await build({ input: "entry", plugins: [plugin], write: false });
  return output[0].code;
}

const listDeclaredNames = (code) =>
  Array.from(code.matchAll(/^(?:const|let|var|class|function\*?) ([\w$]+)/gm), (match) => match[1]);

/** The search and table modules that `code` has a declaration from. */
function listSearchModules(code) {
  const names = new Set(listDeclaredNames(code));
  const coreFile = readdirSync("dist/lib").find((name) => name.startsWith("core-"));
  // In the core chunk, a comment with a module's path precedes that module's code.
  const modules = readFileSync(`dist/lib/${coreFile}`, "utf8").split(/^\/\/ (?=src\/\S+\.ts$)/m);
  return modules
    .filter((moduleCode) => /^src\/(search|tables)\//.test(moduleCode))
    .filter((moduleCode) => listDeclaredNames(moduleCode).some((name) => names.has(name)))
    .map((moduleCode) => moduleCode.split("\n", 1)[0]);
}

test("a bundle of inspectBoard and applyMoves has no search and no table", async () => {
  const code = await bundleExports("inspectBoard", "applyMoves");
  // These two have the heuristics of a board's state, and the values of the setting `patterns`.
  expect(listSearchModules(code).sort()).toEqual([
    "src/search/heuristics.ts",
    "src/tables/patterns/sets.ts",
  ]);
  const { applyMoves } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(applyMoves("12x453786", "dd").solved).toBe(true);
});

test("a bundle of solve has the searches and the tables", async () => {
  expect(listSearchModules(await bundleExports("solve"))).toEqual(
    expect.arrayContaining([
      "src/search/ida/ida.ts",
      "src/search/beam/beam.ts",
      "src/tables/loader.ts",
    ]),
  );
});
