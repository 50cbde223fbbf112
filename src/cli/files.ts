import { createReadStream, fstatSync, statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { MAX_MOVES_TEXT_LENGTH } from "../notation/limits.ts";
import { SlidebaseError, toPrintable } from "../puzzle/error.ts";

/** The file name that means standard input. */
export const STDIN = "-";

/** In UTF-16 code units: enough for the longest moves text, escaped in JSON. */
export const MAX_LINE_LENGTH = 2 * MAX_MOVES_TEXT_LENGTH;

const MAX_PRINTED_PATH_LENGTH = 200;

/** Where a text was read. An argument has neither field. */
export interface Location {
  readonly file?: string;
  readonly line?: number;
}

export const formatFileName = (file: string): string =>
  file === STDIN ? "standard input" : toPrintable(file, MAX_PRINTED_PATH_LENGTH);

/** Prefixes the message of a `SlidebaseError` with its location. */
export function addLocation<Thrown>(error: Thrown, { file, line }: Location) {
  if (file === undefined || !(error instanceof SlidebaseError)) return error;
  const location = formatFileName(file) + (line ? `, line ${line}` : "");
  return new SlidebaseError(error.code, `${location}: ${error.message}`, error);
}

/** The size in bytes of a regular file, or `NaN` for a pipe or a missing file. */
export function getFileSize(file: string): number {
  try {
    const stats = file === STDIN ? fstatSync(0) : statSync(file);
    return stats.isFile() ? stats.size : Number.NaN;
  } catch {
    return Number.NaN;
  }
}

/** Spreadsheets and PowerShell save UTF-16, with a byte order mark. All other text is UTF-8. */
function createDecoder(firstChunk: Buffer): Pick<StringDecoder, "write" | "end"> {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[firstChunk.toString("hex", 0, 2)];
  if (!encoding) return new StringDecoder();
  const decoder = new TextDecoder(encoding);
  return {
    write: (chunk: Buffer) => decoder.decode(chunk, { stream: true }),
    end: () => decoder.decode(),
  };
}

export async function* readChunks(file: string): AsyncGenerator<string> {
  try {
    let decoder: ReturnType<typeof createDecoder> | undefined;
    for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
      decoder ??= createDecoder(chunk);
      yield decoder.write(chunk);
    }
    const rest = decoder?.end();
    if (rest) yield rest;
  } catch (error) {
    const reason = toPrintable((error as Error).message.split(",")[0], MAX_PRINTED_PATH_LENGTH);
    const message = `Cannot read the file (${reason}).`;
    throw addLocation(new SlidebaseError("bad-parameter", message), { file });
  }
}

/** Reads a whole file, but stops once it exceeds `maxLength`, which the parser then reports. */
export async function readText(file: string, maxLength: number): Promise<string> {
  let text = "";
  for await (const chunk of readChunks(file)) {
    text += chunk;
    if (text.length > maxLength) break;
  }
  return text;
}

/**
 * Yields the lines that each chunk completes. A line is truncated and yielded as soon as it exceeds
 * `MAX_LINE_LENGTH`, so memory is bounded.
 */
export async function* readLines(file: string): AsyncGenerator<string[]> {
  let partialLine = "";
  let isTruncated = false;
  let endsWithReturn = false;
  for await (const chunk of readChunks(file)) {
    // A chunk boundary may split a CRLF pair.
    const lines = (endsWithReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n?|\n/);
    endsWithReturn = chunk.endsWith("\r");
    if (isTruncated) lines.shift();
    else lines[0] = partialLine + lines[0];
    if (lines.length === 0) continue;
    isTruncated = (lines.at(-1) as string).length > MAX_LINE_LENGTH;
    partialLine = isTruncated ? "" : (lines.pop() as string);
    yield lines;
  }
  if (partialLine !== "") yield [partialLine];
}
