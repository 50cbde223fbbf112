import type { TableCache } from "../tables/table.ts";
import type { Output } from "./output.ts";

/** The state of the process. `main.ts` creates it, and passes it to the command. */
export interface Runtime {
  readonly cache: TableCache;
  readonly output: Output;
}
