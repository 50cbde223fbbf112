import { type BulkFlags, runBulk } from "../bulk.ts";
import { describeAnalysis } from "../describe.ts";
import { createInputParser } from "../entries.ts";
import { parseSettingFlags } from "../flags.ts";
import { readEntryLines, readSingleInput } from "../inputs.ts";
import type { Runtime } from "../runtime.ts";

interface AnalyzeFlags extends BulkFlags {
  file?: string;
}

export async function runAnalyzeCommand(runtime: Runtime, args: string[], flags: AnalyzeFlags) {
  const settings = parseSettingFlags(flags);
  const source = flags.lines
    ? readEntryLines([flags.file ?? [], args].flat(), settings.size)
    : { inputs: [[await readSingleInput(args, flags.file)]] };
  await runBulk(runtime, flags, {
    ...source,
    queryName: "analyze",
    settings,
    parse: createInputParser("analyze", settings),
    describe: (analysis) => describeAnalysis(analysis) + (flags.lines ? "\n" : ""),
  });
}
