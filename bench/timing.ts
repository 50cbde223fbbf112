import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSandbox } from "../test/support/cli.ts";
import { SeededRandom } from "../test/support/seeded-random.ts";

/** The environment variable `SEED` selects other boards. */
export const random = new SeededRandom(Number(process.env.SEED ?? 1));

export const { directory: tempDirectory, env, remove } = createSandbox();
process.on("exit", remove);

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The duration of `work`, in milliseconds. */
export async function measureMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeatAsync(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure(results.length));
  return results;
}

export const measureBestMs = async (count, work) =>
  Math.min(...(await repeatAsync(count, () => measureMs(work))));

/** Warm samples are taken for this long, so that a slow call is repeated less often. */
const WARM_SAMPLING_MS = 200;
const MIN_WARM_SAMPLE_COUNT = 3;

/** The duration of `run` on the first input, and its median duration on the next ones. */
export async function measureColdAndWarmMs([firstInput, ...otherInputs], run) {
  const coldMs = await measureMs(() => run(firstInput));
  const warmTimes = [];
  let [totalMs, maxMs] = [0, 0];
  for (const input of otherInputs) {
    const durationMs = await measureMs(() => run(input));
    warmTimes.push(durationMs);
    totalMs += durationMs;
    // The slowest sample is not counted: after an easy first input, it includes a table build.
    maxMs = Math.max(maxMs, durationMs);
    if (warmTimes.length >= MIN_WARM_SAMPLE_COUNT && totalMs - maxMs > WARM_SAMPLING_MS) break;
  }
  return [coldMs, getMedian(warmTimes)];
}

/** The shortest duration of a whole process, whose standard input is a file that holds `input`. */
export function measureProcessMs([program, ...args], input = "", runCount = 5) {
  const path = join(tempDirectory, "input");
  writeFileSync(path, input);
  return measureBestMs(runCount, () => {
    const file = openSync(path);
    const { status, error, stderr } = spawnSync(program, args, {
      env,
      stdio: [file, "ignore", "pipe"],
    });
    closeSync(file);
    if (status === null || status > 1)
      throw (
        error ?? new Error(`${program} ${args.join(" ")} exited with status ${status}: ${stderr}`)
      );
  });
}

/** Runs a module in a new process, and returns the JSON value that it prints. */
export const runInNewProcess = (source, input = "") =>
  JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", source], {
      input,
      encoding: "utf8",
    }),
  );

export function formatDuration(milliseconds) {
  const [value, unit] =
    milliseconds < 1
      ? [milliseconds * 1000, "µs"]
      : milliseconds < 1000
        ? [milliseconds, "ms"]
        : [milliseconds / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** Prints a row of a Markdown table. */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}
