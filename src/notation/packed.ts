import type { TextLine } from "./lines.ts";
import type { Rows } from "./rows.ts";

/** An unpacked list has a one-character word, unless it writes several as `01` or as `1.`. */
function isPacked(rows: Rows): boolean {
  const words = rows.flat().filter(Boolean);
  const isRare = (form: RegExp) => words.filter((word) => form.test(word)).length < 2;
  return (
    words.every((word) => word.length > 1) &&
    words.some((word) => /\d/.test(word)) &&
    isRare(/^0/) &&
    isRare(/\.$/)
  );
}

/** On one line, each word is a row. */
function splitCharacters(words: Rows): Rows {
  const rows = words.length === 1 ? words[0] : words.map((row) => row.join(""));
  return rows.filter(Boolean).map((row) => [...row]);
}

const splitAtHyphens = (word: string): string[] =>
  word.includes("-")
    ? Array.from(word.matchAll(/(-\d+\.?|-|[^-]+)-?/g), (match) => match[1])
    : [word];

/** Splits words into cells: at hyphens, unless one is a packed board's blank, and by character. */
export function unpackCells(rows: Rows): { rows: Rows; isPacked: boolean } {
  const hyphenIsBlank = isPacked(rows) && rows.join().split("-").length <= 2;
  const words = hyphenIsBlank ? rows : rows.map((row) => row.flatMap(splitAtHyphens));
  if (!isPacked(words)) return { rows: words, isPacked: false };
  const cells = splitCharacters(words);
  return {
    rows: cells.flat().length === 16 ? convertLetters(cells, /[a-f]/, 10) : cells,
    isPacked: true,
  };
}

/** Replaces letters by numbers, counting from `a`. */
const convertLetters = (rows: Rows, letter: RegExp, numberOfA: number): Rows =>
  rows.map((row) =>
    row.map((char) =>
      letter.test(char) ? String(Number.parseInt(char, 36) - 10 + numberOfA) : char,
    ),
  );

/** The board, if the text is packed letters. Every such board has an `a`, a `b` and a `c`. */
export function parseLetterRows(lines: readonly TextLine[]): Rows | undefined {
  // Letter cells look like words, so a label needs its sign and a comment its space.
  const text = lines
    .map(({ text, comment }) => (/^#\s+\S/.test(comment) ? text : text + comment))
    .join("\n")
    .replace(/^\n*[^\d\n]+[:=]/, "");
  if (!/^[a-z\s/_.*#-]+$/.test(text) || ![..."abc"].every((letter) => text.includes(letter))) {
    return undefined;
  }
  const rows = text.split(/[\n/]/).filter((row) => row.trim());
  const words = rows.map((row) => row.trim().split(/\s+/));
  // Between rows on one line a space separates; inside one of several rows it is the blank.
  const cells = splitCharacters(words.length === 1 ? words : words.map((row) => [row.join("_")]));
  return convertLetters(cells, text.includes("w") ? /[a-z]/ : /[a-w]/, 1);
}
