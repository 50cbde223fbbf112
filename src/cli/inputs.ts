// Finds the text of each board: in arguments, in files and on standard input.

import { MAX_BOARD_TEXT_LENGTH } from "../notation/limits.ts";
import { parseBoard } from "../notation/parse-board.ts";
import { SlidebaseError } from "../puzzle/error.ts";
import type { Size } from "../puzzle/size.ts";
import { type Location, readLines, readText, STDIN } from "./files.ts";
import { createUsageError } from "./flags.ts";

export interface Input extends Location {
  /** The error, if the file cannot be read. */
  readonly text: string | SlidebaseError;
}

export interface InputSource {
  /** In groups, each of which is available without waiting. */
  readonly inputs: AsyncIterable<readonly Input[]> | Iterable<readonly Input[]>;
  /** The files that they are read from, whose sizes give the progress bar its total. */
  readonly files?: readonly string[];
}

/** Bounds the output that one group can produce before backpressure applies. */
const MAX_GROUP_LENGTH = 500;

const readInputFile = async (file: string): Promise<Input> => ({
  text: await readText(file, MAX_BOARD_TEXT_LENGTH),
  file,
});

const readArgument = async (text: string): Promise<Input> =>
  text === STDIN ? readInputFile(STDIN) : { text };

/**
 * Joins cells or packed rows that were typed without quotes. Only a 2x2 board is as short as those.
 * Among cells `-` is the blank, and among boards it is standard input.
 */
function joinBoardParts(args: readonly string[]): readonly string[] {
  const areShort = args.every((arg) => arg.length <= 5);
  const areBoards = args.every((arg) => arg === STDIN || /^[^5-9e-w]{4,}$/i.test(arg));
  return areShort && !areBoards ? [args.join(" ")] : args;
}

/** The only board of a command, from its arguments or else from `--file`. */
export function readSingleInput(args: readonly string[], file?: string): Promise<Input> {
  const texts = joinBoardParts(args);
  if (texts.length !== (file === undefined ? 1 : 0)) {
    throw createUsageError(
      "Expected one board: as an argument, with --file, or as - for standard input.",
    );
  }
  return file === undefined ? readArgument(texts[0]) : readInputFile(file);
}

export const readArguments = (args: readonly string[]): Promise<Input[]> =>
  Promise.all(joinBoardParts(args).map(readArgument));

/** Files of one board each. */
export const readBoardFiles = (files: readonly string[]): InputSource => ({
  inputs: streamFiles(files),
  files,
});

/** Files of one entry a line, by default standard input. Empty lines and comments are skipped. */
export function readEntryLines(args: readonly string[], size?: Size): InputSource {
  const files = args.length > 0 ? args : [STDIN];
  return { inputs: streamLines(files, size), files };
}

async function* streamFiles(files: readonly string[]): AsyncGenerator<Input[]> {
  for (const file of files) yield [await readInputFile(file).catch(toFailedInput)];
}

async function* streamLines(files: readonly string[], size?: Size): AsyncGenerator<Input[]> {
  for (const file of files) {
    let line = 0;
    try {
      for await (const texts of readLines(file)) {
        for (let start = 0; start < texts.length; start += MAX_GROUP_LENGTH) {
          yield texts
            .slice(start, start + MAX_GROUP_LENGTH)
            .map((text) => ({ text, file, line: ++line }))
            .filter(({ text }) => !isComment(text, size));
        }
      }
    } catch (error) {
      yield [toFailedInput(error)];
    }
  }
}

/** A read error takes its turn among the inputs, so that the results before it are printed. */
function toFailedInput(error: unknown): Input {
  if (error instanceof SlidebaseError) return { text: error };
  throw error;
}

/** Whether a line is empty, or starts with a `#` that is not the blank of a board. */
function isComment(text: string, size?: Size): boolean {
  if (!/^\s*#/.test(text)) return text.trim() === "";
  try {
    return parseBoard(text, { size }).blankIndex !== 0;
  } catch {
    return true;
  }
}
