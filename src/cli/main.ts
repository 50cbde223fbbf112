#!/usr/bin/env node
import { CommanderError } from "commander";
import { SlidebaseError } from "../puzzle/error.ts";
import { TableCache } from "../tables/table.ts";
import { EXIT_STATUS, getErrorStatus } from "./exit-status.ts";
import { normalizeArguments } from "./flags.ts";
import { Output } from "./output.ts";
import { createProgram } from "./program.ts";

createProgram({ cache: new TableCache(), output: new Output() })
  .parseAsync(normalizeArguments(process.argv))
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT_STATUS.ok : EXIT_STATUS.badInput;
    } else if (error instanceof SlidebaseError) {
      // Later entries may still be running, and standard input may still be open.
      process.stderr.write(`slidebase: ${error.message}\n`, () =>
        process.exit(getErrorStatus(error)),
      );
    } else {
      throw error;
    }
  });
