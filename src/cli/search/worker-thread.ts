// The entry of a worker thread.

import { type MessagePort, parentPort } from "node:worker_threads";
import { TableCache } from "../../tables/table.ts";
import { connectPort } from "./rpc.ts";
import { createRunner, type Runner } from "./runner.ts";
import { createSharedStore, type TableRegistry } from "./shared-tables.ts";

const service: Runner = { run: (request) => runner.run(request) };
const callRegistry = connectPort<TableRegistry>(parentPort as MessagePort, service);
const runner = createRunner(new TableCache(), createSharedStore(callRegistry, {}), {});
