// Runs the examples in the manual. In a `console` block, a line that starts with `$` is a command,
// and what follows is its output. In a `js` block, a comment after `console.log` is its output.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { drawSolution } from "../dist/lib/index.js";
import { CLI_PATH, createSandbox } from "./support/cli.ts";
import { startWorker } from "./support/workerd.ts";

const worker = await startWorker();
const { directory, env, remove } = createSandbox();
afterAll(() => worker[Symbol.asyncDispose]().then(remove));

mkdirSync(join(directory, "node_modules"));
symlinkSync(resolve("."), join(directory, "node_modules/slidebase"));
symlinkSync(resolve("node_modules/hono"), join(directory, "node_modules/hono"));

const SHELL_PRELUDE = `slidebase() { "${process.execPath}" "${CLI_PATH}" "$@"; }; curl() { command curl -s --noproxy '*' "$@"; }`;

async function runProgram(program, ...args) {
  const localArgs = args.map((arg) =>
    arg.replaceAll("localhost:8787", new URL(worker.origin).host),
  );
  const { stdout } = await promisify(execFile)(program, localArgs, { cwd: directory, env });
  return stdout.trimEnd();
}

const removeCodeBlocks = (text) => text.replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const listAnchors = (path) =>
  Array.from(removeCodeBlocks(readFileSync(path, "utf8")).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );

function isLinkValid(page, link) {
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(page), file) : page;
  return existsSync(path) && (anchor === undefined || listAnchors(path).includes(anchor));
}

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...readdirSync("docs").map((name) => `docs/${name}`),
];

describe.each(pages.filter((page) => page.endsWith(".md")))("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const listBlocks = (language) =>
    Array.from(
      text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
      (match) => match[1],
    );

  for (const example of listBlocks("console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...output] = example.trimEnd().split("\n");
    test(command, async () => {
      expect(await runProgram("bash", "-c", `${SHELL_PRELUDE}; { ${command}; } 2>&1; true`)).toBe(
        output.join("\n"),
      );
    });
  }

  test.each(listBlocks("js"))("script %#", async (source) => {
    const output = Array.from(source.matchAll(/console\.log\(.*\/\/ (.*)/g), (match) => match[1]);
    expect(await runProgram(process.execPath, "--input-type=module", "-e", source)).toBe(
      output.join("\n"),
    );
  });

  test("links only to files and headings that exist", () => {
    const links = Array.from(
      removeCodeBlocks(text).matchAll(/\]\((?!https?:)([^)]+)/g),
      (match) => match[1],
    );
    expect(links.filter((link) => !isLinkValid(page, link))).toEqual([]);
  });
});

test("docs/solution.svg is the output of drawSolution", () => {
  expect(readFileSync("docs/solution.svg", "utf8")).toBe(drawSolution("23415x768"));
});
