// Trains the beam search's evaluation function, and rewrites src/search/beam/weights.ts.
//
//     npm run train              both metrics
//     npm run train -- mtm       one metric; the other keeps its weights

import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { METRICS } from "../../src/puzzle/metric.ts";
import { ENCODED_WEIGHTS } from "../../src/search/beam/weights.ts";
import { formatWeightsModule } from "./weights-file.ts";

const names = process.argv.length > 2 ? process.argv.slice(2) : METRICS;
const metrics = METRICS.filter((metric) => names.includes(metric));
if (metrics.length !== names.length) {
  console.error(`Usage: npm run train -- [${METRICS.join("] [")}]`);
  process.exit(2);
}

// V8 inlines the constants of one module but not imported ones, so a bundle trains faster.
const { output } = await build({
  input: fileURLToPath(new URL("schedule.ts", import.meta.url)),
  platform: "node",
  write: false,
});
const { SCHEDULES, trainWeights } = await import(
  `data:text/javascript,${encodeURIComponent(output[0].code)}`
);

const encodedWeights = { ...ENCODED_WEIGHTS };
for (const metric of metrics) {
  encodedWeights[metric] = trainWeights(metric, SCHEDULES[metric], console.log);
  await writeFile(
    new URL("../../src/search/beam/weights.ts", import.meta.url),
    formatWeightsModule(encodedWeights),
  );
}
