import { expect, test } from "vitest";
import { FUZZERS } from "./support/fuzz.ts";
import * as parsers from "./support/parsers.ts";
import { SeededRandom } from "./support/seeded-random.ts";

test.each(Object.keys(FUZZERS))(
  "the %s fuzzer gets only correct results and typed errors",
  async (name) => {
    const random = new SeededRandom(1);
    const fuzz = async () => {
      for (let run = 0; run < 3000; run++) await FUZZERS[name](random, parsers);
    };
    await expect(fuzz()).resolves.toBeUndefined();
  },
);
