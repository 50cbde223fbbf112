// The one pipeline of `solve`, `analyze` and `verify`: parse, dispatch, format, and print in order.

import { SlidebaseError, toPrintable } from "../puzzle/error.ts";
import type { BulkQueryName, EntryId } from "../queries/entry.ts";
import type { QueryResults } from "../queries/queries.ts";
import type { Settings } from "../queries/settings.ts";
import type { InputParser } from "./entries.ts";
import { getErrorStatus, recordExitStatus } from "./exit-status.ts";
import { addLocation, getFileSize } from "./files.ts";
import { parseJobCount } from "./flags.ts";
import type { Input, InputSource } from "./inputs.ts";
import { OrderedWriter, type Printable } from "./ordered-writer.ts";
import { ProgressLine } from "./progress.ts";
import type { Runtime } from "./runtime.ts";
import { type Completion, Dispatcher } from "./search/dispatcher.ts";

export interface BulkFlags {
  json?: boolean;
  lines?: boolean;
  keepGoing?: boolean;
  jobs?: string;
}

export interface BulkRun<Name extends BulkQueryName> extends InputSource {
  readonly queryName: Name;
  readonly settings: Settings;
  readonly parse: InputParser;
  /** The output without `--json`, and without the final line feed. */
  describe(result: QueryResults[Name], isFinal: boolean): string;
  /** Whether that output is a document, which cannot be prefixed with an `id`. */
  readonly omitsId?: boolean;
  onResult?(result: QueryResults[Name]): void;
}

const MAX_PRINTED_ID_LENGTH = 200;

const getInputLength = ({ text }: Input) => (typeof text === "string" ? text.length + 1 : 0);

/** Returns the number of entries. Without `--keep-going`, it throws the first entry's error. */
export async function runBulk<Name extends BulkQueryName>(
  { cache, output }: Runtime,
  flags: BulkFlags,
  run: BulkRun<Name>,
): Promise<number> {
  using dispatcher = new Dispatcher(run.queryName, cache, parseJobCount(flags));
  using progress = new ProgressLine(output, dispatcher);
  if (run.files) progress.total = run.files.reduce((sum, file) => sum + getFileSize(file), 0);

  function finishEntry(input: Input, id: EntryId | undefined, completion: Completion<Name>) {
    progress.advance(getInputLength(input));
    if (completion instanceof SlidebaseError) return reportError(completion, input, id, flags);
    const { result, isFinal } = completion;
    run.onResult?.(result);
    if (flags.json) return `${JSON.stringify(id === undefined ? result : { id, ...result })}\n`;
    return formatText(run.describe(result, isFinal), run.omitsId ? undefined : id);
  }

  function startEntry(input: Input): Printable | Promise<Printable> {
    const { id, input: parsed } = run.parse(input);
    const completion =
      parsed instanceof SlidebaseError ? parsed : dispatcher.submit(parsed, run.settings);
    return completion instanceof Promise
      ? completion.then((completion) => finishEntry(input, id, completion))
      : finishEntry(input, id, completion);
  }

  const writer = new OrderedWriter(output);
  let entryCount = 0;
  await writer.run(async () => {
    let totalLength = 0;
    for await (const inputs of run.inputs) {
      const length = inputs.reduce((sum, input) => sum + getInputLength(input), 0);
      entryCount += inputs.length;
      totalLength += length;
      await writer.append(inputs.map(startEntry), length);
    }
    progress.total = totalLength;
  });
  return entryCount;
}

function reportError(
  error: SlidebaseError,
  input: Input,
  id: EntryId | undefined,
  { keepGoing, json }: BulkFlags,
): Printable {
  if (!keepGoing) return addLocation(error, input);
  recordExitStatus(getErrorStatus(error));
  if (!json) return formatText(`error: ${addLocation(error, input).message}`, id);
  // The field names are those of an error in an HTTP batch.
  const { code, message: detail, reason, lowerBound } = error;
  return `${JSON.stringify({ id, line: input.line, error: { code, detail, reason, lowerBound } })}\n`;
}

/** An `id` is a column before one line of text, and a heading above several. */
function formatText(text: string, id?: EntryId): string {
  if (id === undefined) return `${text}\n`;
  const separator = text.includes("\n") ? "\n" : "\t";
  return `${toPrintable(String(id), MAX_PRINTED_ID_LENGTH)}${separator}${text}\n`;
}
