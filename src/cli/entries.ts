// Parses an input as an entry: a board, or a JSON object such as `--json` prints.

import { SlidebaseError } from "../puzzle/error.ts";
import type { Position } from "../puzzle/goal.ts";
import { type BulkQueryName, createEntryParser, type Entry } from "../queries/entry.ts";
import type { Settings } from "../queries/settings.ts";
import { addLocation, MAX_LINE_LENGTH } from "./files.ts";
import type { Input } from "./inputs.ts";

export type InputParser = (input: Input) => Entry;

const JSON_OBJECT_START = /^\s*\{\s*"/;

export function createInputParser(queryName: BulkQueryName, settings: Settings): InputParser {
  const parseEntry = createEntryParser(queryName, settings);
  return ({ text, line }) => {
    if (typeof text !== "string") return { input: text };
    if (text.length > MAX_LINE_LENGTH) {
      const message = `A line is at most ${MAX_LINE_LENGTH / 2 ** 20} MiB.`;
      return { input: new SlidebaseError("too-large", message) };
    }
    if (!JSON_OBJECT_START.test(text)) return parseEntry(text);

    const isLine = line !== undefined;
    const fields = parseJsonObject(text);
    if (!fields && isLine) return { input: new SlidebaseError("bad-board", "Invalid JSON.") };
    if (!fields || !("board" in fields)) return parseEntry(text);
    // `--goal` overrides the goal of the object, which is the reverse of an HTTP batch.
    const entry = parseEntry(settings.goal === undefined ? fields : { ...fields, goal: undefined });
    // A whole file may also be another program's JSON, whose fields only the board parser knows.
    const hasBadField =
      entry.input instanceof SlidebaseError && entry.input.code === "bad-parameter";
    return hasBadField && !isLine ? parseEntry(text) : entry;
  };
}

function parseJsonObject(text: string): object | undefined {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** @throws {SlidebaseError} With the input's location, if it is not a valid position. */
export function parseInputPosition(input: Input, settings: Settings): Position {
  const { input: position } = createInputParser("solve", settings)(input);
  if (position instanceof SlidebaseError) throw addLocation(position, input);
  return position;
}
