// Builds the manual's recipes with Vite, and runs them. A block that starts with a comment that
// names a file is that file.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, preview } from "vite";
import { afterAll, expect, test } from "vitest";
import { BROWSERS, open } from "../support/browsers.ts";

const root = mkdtempSync(join(tmpdir(), "slidebase-"));
mkdirSync(join(root, "node_modules"));
symlinkSync(resolve("."), join(root, "node_modules/slidebase"));

const manual = readFileSync("docs/embedding.md", "utf8");
for (const [, name, source] of manual.matchAll(/^```ts\n\/\/ (\S+\.ts)\n(.*?)^```/gms)) {
  writeFileSync(join(root, name), source);
}
const pages = ["puzzle", "main"].map((name) => {
  const page = join(root, `${name}.html`);
  writeFileSync(page, `<body><script type="module" src="./${name}.ts"></script>`);
  return page;
});

const config = { root, configFile: false, logLevel: "error" };
await build({ ...config, build: { rolldownOptions: { input: pages } } });
const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
const [site] = server.resolvedUrls.local;

afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

test.each(BROWSERS)("slidebase/element runs from a bundle in %s", async (browser) => {
  const page = await open(`${site}puzzle.html`, { browser });
  await page.evaluate(() => {
    const puzzle = document.querySelector("sliding-puzzle");
    puzzle.board = "1234567x8";
    puzzle.updateComplete.then(() => puzzle.shadowRoot.querySelector('[aria-label="8"]').click());
  });
  await expect.poll(() => page.title()).toBe("Solved in 1");
});

test.each(BROWSERS)("slidebase/promises solves a hard board in %s", async (browser) => {
  const page = await open(`${site}main.html`, { browser });
  const getText = () => page.evaluate(() => document.body.textContent);
  await expect.poll(getText, { timeout: 100_000 }).toBe("42 moves");
});
