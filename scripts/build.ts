// Bundles the library, the CLI, the Worker and the web pages into dist/.
// Rolldown preserves module-level `const`, which V8 folds in hot loops; esbuild rewrites it to `var`.

import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { relative } from "node:path";
import { build } from "rolldown";

const { version, dependencies } = JSON.parse(await readFile("package.json", "utf8"));

const isCoreModule = (id) => /^src.(?!worker|cli|web)\w+[/\\]/.test(relative(".", id));

const [, , cliBundle, embedBundle, , openApiBundle] = await build([
  // The entry points share the core, with one table cache and one SlidebaseError class. It is a
  // single chunk, since V8 reloads an imported binding on each use, which slows 4x4 search by 25%.
  {
    input: {
      index: "src/index.ts",
      promises: "src/promises.ts",
      worker: "src/worker/api.ts",
      solver: "src/worker/solver.ts",
      element: "src/web/element/index.ts",
    },
    external: (id) =>
      ["cloudflare:", ...Object.keys(dependencies)].some((name) => id.startsWith(name)),
    output: {
      dir: "dist/lib",
      cleanDir: true,
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: { groups: [{ name: "core", test: isCoreModule }] },
    },
  },
  // Minified, since parsing dominates an isolate's startup time.
  {
    input: "src/worker/index.ts",
    external: "cloudflare:workers",
    output: { file: "dist/worker/index.js", minify: true, sourcemap: true },
  },
  // A single CommonJS file that includes its dependencies has the shortest startup time in Node.
  {
    input: "src/cli/main.ts",
    platform: "node",
    output: { file: "dist/cli/slidebase.cjs", format: "cjs", codeSplitting: false, minify: true },
  },
  createBrowserOptions("src/web/embed.ts", "dist/web/embed.js"),
  createBrowserOptions("src/web/playground/main.ts", "dist/web/playground.js"),
  { input: "src/worker/openapi.ts", write: false },
]);

// The entry of the CLI's worker threads. Its packages are among those of the CLI.
await build({
  input: "src/cli/search/worker-thread.ts",
  platform: "node",
  output: { file: "dist/cli/worker-thread.cjs", format: "cjs", codeSplitting: false, minify: true },
});

// A Worker's bundler would resolve Lit's browser build, which cannot load without a DOM.
await build({
  input: "src/web/element/index.ts",
  platform: "node",
  output: { file: "dist/lib/element-without-dom.js", minify: true },
});

await cp("src/web/static", "dist/web", { recursive: true });

const { createOpenApiDocument } = await import(
  `data:text/javascript,${encodeURIComponent(openApiBundle.output[0].code)}`
);
await writeFile("dist/web/openapi.json", JSON.stringify(createOpenApiDocument(version)));

await writeFile("dist/cli/LICENSES.txt", await collectLicenses(cliBundle));
await writeFile("dist/web/LICENSES.txt", await collectLicenses(embedBundle));

/** Returns the options of a minified ES2024 browser bundle that keeps only license comments. */
function createBrowserOptions(input, file) {
  const comments = { legal: true, annotation: false, jsdoc: false };
  // The minifier keeps the whitespace in Lit's templates.
  const minifyTemplates = (code) =>
    code
      .replace(/css`[^`]*`/g, (css) => css.replace(/\s*([{};,])\s*|(:)\s+/g, "$1$2"))
      .replace(/\n +/g, "\n");
  const templateHook = { filter: { id: /src.web.(board|element)/ }, handler: minifyTemplates };
  return {
    input,
    plugins: [{ name: "minify-templates", transform: templateHook }],
    transform: { target: "es2024" },
    output: { file, minify: true, comments },
  };
}

/** Concatenates the license files of the packages in a bundle. */
async function collectLicenses({ output: [{ moduleIds }] }) {
  const directories = moduleIds.flatMap(
    (id) => /.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? [],
  );
  const texts = [...new Set(directories)].map(async (directory) => {
    const file = (await readdir(directory)).find((name) => /^licen[cs]e/i.test(name));
    return `== ${directory.replace(/.*node_modules./, "")}\n\n${await readFile(`${directory}/${file}`, "utf8")}`;
  });
  return (await Promise.all(texts)).join("\n");
}
