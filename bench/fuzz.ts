// 100,000 generated and mutated inputs to each parser.

import { FUZZERS } from "../test/support/fuzz.ts";
import * as parsers from "../test/support/parsers.ts";
import { formatDuration, printHeading, printRow, random } from "./timing.ts";

const RUNS = 100_000;

printHeading("Parser", "Inputs", "Slowest");
for (const [name, fuzz] of Object.entries(FUZZERS)) {
  let slowest = 0;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await fuzz(random, parsers);
    slowest = Math.max(slowest, performance.now() - start);
  }
  printRow(name, RUNS, formatDuration(slowest));
}
