import { getFactorial, MAX_RANKED_CELLS } from "../../puzzle/cantor.ts";
import { pluralize, SlidebaseError } from "../../puzzle/error.ts";
import { parseScrambleInput } from "../../queries/scramble.ts";
import { encodeUtf8, hashSha256 } from "../../util/platform.ts";
import { generateSeed } from "../../util/random.ts";
import { createUsageError, parseIntegerFlag, parseJobCount, parseSettingFlags } from "../flags.ts";
import { ProgressLine } from "../progress.ts";
import type { Runtime } from "../runtime.ts";
import { Dispatcher } from "../search/dispatcher.ts";

interface ScrambleFlags {
  count?: string;
  jobs?: string;
  json?: boolean;
}

/** Every printed board stays in memory, to detect duplicates. */
const MAX_COUNT = 10_000_000;

/**
 * The boards count as exhausted after this many consecutive duplicates for each one that was found.
 * Uniform sampling then misses a remaining board with a probability of e⁻³⁰.
 */
const MAX_DUPLICATES_PER_BOARD = 30;

/** The number of seeds that may be sampled ahead of the output. */
const MAX_LOOKAHEAD = 256;

const MAX_SEED_LENGTH = 64;
const SEED_HASH_LENGTH = 32;

/** `seed`, `seed-2`, `seed-3` and so on. Where that is too long for a seed, a hash replaces `seed`. */
async function deriveSeed(seed: string, number: number): Promise<string> {
  const derived = number === 1 ? seed : `${seed}-${number}`;
  if ([...derived].length <= MAX_SEED_LENGTH) return derived;
  return `${(await hashSha256(encodeUtf8(seed))).slice(0, SEED_HASH_LENGTH)}-${number}`;
}

/** Prints `--count` distinct boards. */
export async function runScrambleCommand({ cache, output }: Runtime, flags: ScrambleFlags) {
  const settings = parseSettingFlags(flags);
  const count = parseIntegerFlag("count", flags.count ?? "1", 0, MAX_COUNT);
  const input = parseScrambleInput(settings);
  const createCountError = (boardCount: number) =>
    createUsageError(
      `count is ${count}, but these settings give only ${pluralize(boardCount, "board")}.`,
    );
  const { seed = generateSeed(), distance } = settings;
  const maxCount = getFactorial(Math.min(input.goal.size.cellCount, MAX_RANKED_CELLS)) / 2 - 1;
  if (distance === undefined && count > maxCount) throw createCountError(maxCount);

  using dispatcher = new Dispatcher("scramble", cache, parseJobCount(flags));
  using progress = new ProgressLine(output, dispatcher);
  progress.total = count;
  const printed = new Set<string>();
  const samples = [];
  for (let seedCount = 0, duplicateCount = 0; printed.size < count;) {
    while (samples.length < Math.min(count - printed.size, MAX_LOOKAHEAD)) {
      const derivedSeed = await deriveSeed(seed, ++seedCount);
      samples.push(dispatcher.submit(input, { ...settings, seed: derivedSeed }));
    }
    const completion = await samples.splice(0, 1)[0];
    if (completion instanceof SlidebaseError) throw completion;
    const { result } = completion;
    if (printed.has(result.board)) {
      if (++duplicateCount <= MAX_DUPLICATES_PER_BOARD * (printed.size + 1)) continue;
      throw createCountError(printed.size);
    }
    duplicateCount = 0;
    printed.add(result.board);
    progress.advance(1);
    await output.print(flags.json ? JSON.stringify(result) : result.board);
  }
}
