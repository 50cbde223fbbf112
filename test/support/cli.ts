import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const CLI_PATH = resolve("dist/cli/slidebase.cjs");

/** A temporary working directory, which is also the CLI's home directory and so holds its cache. */
export function createSandbox() {
  const directory = mkdtempSync(join(tmpdir(), "slidebase-"));
  const env = {
    ...process.env,
    HOME: directory,
    XDG_CACHE_HOME: directory,
    LOCALAPPDATA: directory,
  };
  const options = { env, cwd: directory };
  const run = (args, input = "") =>
    spawnSync(process.execPath, [CLI_PATH, ...args], {
      ...options,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  const start = (args) => spawn(process.execPath, [CLI_PATH, ...args], options);
  return { directory, env, run, start, remove: () => rmSync(directory, { recursive: true }) };
}
