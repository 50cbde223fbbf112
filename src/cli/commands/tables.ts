import { THREE_BY_THREE } from "../../puzzle/size.ts";
import { listTables } from "../../tables/catalog.ts";
import { getTableKey } from "../../tables/file.ts";
import { finishComputation } from "../../util/task.ts";
import { writeTableFile } from "../directory-store.ts";
import { formatFileName } from "../files.ts";
import { createUsageError, parseSettingFlags } from "../flags.ts";
import type { Runtime } from "../runtime.ts";

const quoteForShell = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** Writes a size's table files, and prints a shell script that uploads them to KV. */
export async function runTablesBuildCommand({ output }: Runtime, flags: { out: string }) {
  const { size = THREE_BY_THREE, patterns = "small", metric } = parseSettingFlags(flags);
  const tables = listTables(size, patterns, metric);
  if (tables.length === 0) {
    throw createUsageError(
      metric === "mtm"
        ? `${size.name} has no tables with --metric mtm. Sizes of up to 10 cells do.`
        : `${size.name} has no tables. Sizes of up to 10 cells do, as do 2x6, 2x7, 3x4, 3x5, their transposes and 4x4.`,
    );
  }
  await output.print("# To upload the tables to KV, run these in the Worker's directory:");
  for (const table of tables) {
    const path = await writeTableFile(flags.out, table, finishComputation(table.build())).catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw createUsageError(`Cannot write to ${formatFileName(flags.out)} (${code}).`);
      },
    );
    await output.print(
      `npx wrangler kv key put ${getTableKey(table)} --path ${quoteForShell(path)} --binding TABLES --remote`,
    );
  }
}
