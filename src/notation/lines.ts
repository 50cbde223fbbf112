import { SlidebaseError } from "../puzzle/error.ts";
import { checkBoardLength } from "./limits.ts";
import { isBorder, LINE_END, normalizeText } from "./tokenizer.ts";

/** A line of a board's text, split where its comment starts. */
export interface TextLine {
  readonly text: string;
  /** From the `#` on, or empty. */
  readonly comment: string;
}

/** A `#` between separators or before a bracket is a cell, and so is a spreadsheet's `#N/A` or `#REF!`. */
const COMMENT = /#(?!(?<=[,;|] ?#) ?[,;|]| ?[\])}]|n\/a|[\w/]{3,5}[!?](?:[,;\t]|$)).*/;

/** An integer as numeric libraries print it: `7.0` or `7.000e+00`. */
const FLOAT = /\b\d{1,2}(?:\.\d+e\+\d+|\.0+|e\+\d+)\b/g;

/** What NumPy prints after an array's last row. */
const ELEMENT_TYPE = /, ?dtype=[ \w.]+/g;

export const createBoardError = (message: string) => new SlidebaseError("bad-board", message);

/** The normalized lines of `input`, without empty lines and borders. */
export function splitLines(input: string): TextLine[] {
  checkBoardLength(input.length);
  return normalizeText(input)
    .replace(FLOAT, (float) => String(Number(float)))
    .replace(ELEMENT_TYPE, "")
    .split(LINE_END)
    .filter((line) => !isBorder(line))
    .map((line) => {
      const text = line.replace(COMMENT, "");
      if (/[\0\ufffd]/.test(text))
        throw createBoardError("The text is not UTF-8. Save it as UTF-8.");
      return { text, comment: line.slice(text.length) };
    });
}
