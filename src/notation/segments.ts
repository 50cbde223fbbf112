import type { TextLine } from "./lines.ts";
import { isBorder, isLabelSign, isWord, tokenize } from "./tokenizer.ts";

/**
 * A part of a line that holds cells. Outside the body it may belong to the board, as in
 * `Start: 678` and `# 7 8`, or only look like it, as in `Puzzle 7`.
 */
export interface TextSegment {
  readonly text: string;
  readonly lineIndex: number;
  readonly kind: "body" | "title" | "comment";
}

/** The parts of `text` between words, labels and arrows. `4x4:` is a size, not a label. */
function splitAtWords(text: string): string[] {
  const tokens = tokenize(text);
  const parts = [""];
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1]?.trim() || tokens[index + 2];
    const isSize = [token, tokens[index - 1]].some((part) => /^\d+x\d+$/.test(part));
    const isLabel = isLabelSign(token) || (/[\p{L}\d]/u.test(token) && isLabelSign(next));
    if (isWord(token) || token.endsWith(">") || (isLabel && !isSize)) parts.push("");
    else if (!/[.,!?]/.test(token) || !isWord(tokens[index - 1] ?? ""))
      parts[parts.length - 1] += token;
  }
  return parts;
}

const hasCells = (text = "") => /\d|[a-f]{4}/.test(text);

/** A title starts with a word, has a label, or is mostly words. A row with a typo does not. */
function isTitle(text: string): boolean {
  if (/[:=]/.test(text) && /\p{L}/u.test(text)) return splitAtWords(text).length > 1;
  const operands = tokenize(text).filter((token) => /[\p{L}\d_]/u.test(token));
  const numberCount = operands.filter((token) => /^-?\d+$/.test(token)).length;
  const startsWithWord = isWord(operands[0] ?? "") && !/^\W*#/.test(text);
  return startsWithWord || (operands.some(isWord) && numberCount * 2 <= operands.length);
}

const listCellParts = (text: string) =>
  splitAtWords(text)
    .filter(hasCells)
    .map((part) => part.replace(/^ +/, ""));

/** The start of a second comment, on a row whose blank is `#` or that is commented out. */
const NEXT_COMMENT = /(?<=[^#])# (?=\p{L})/u;

/** Splits text into the body, which must be cells, and the cells in titles and comments. */
export function listSegments(lines: readonly TextLine[]): TextSegment[] {
  const isBody = lines.map(({ text }) => !isBorder(text) && !isTitle(text));
  const [top, bottom] = [isBody.indexOf(true), isBody.lastIndexOf(true)];
  const last = lines.findLast(({ text }) => !isBorder(text));
  const segments = lines.flatMap(({ text, comment }, lineIndex) => {
    const createSegments = (kind: TextSegment["kind"], texts: string[]) =>
      texts.filter(Boolean).map((text) => ({ text, lineIndex, kind }));
    const [firstComment] = comment.split(NEXT_COMMENT);
    // A comment with no words may be the rest of a row whose blank is `#`.
    const rowEnd = splitAtWords(firstComment).length === 1 ? firstComment : "";
    if (lineIndex >= top && lineIndex <= bottom && !isBorder(text)) {
      return [...createSegments("body", [text]), ...createSegments("comment", [rowEnd])];
    }
    // A whole board that is commented out stays a comment.
    const commented = last ? listCellParts(firstComment.replace(/^#+/, "")) : [];
    return [
      ...createSegments("title", listCellParts(text)),
      ...createSegments("comment", [rowEnd, ...commented]),
    ];
  });
  // With only words, the last line is the body, so that the error message can name one.
  return segments.length === 0 && last
    ? [{ text: last.text, lineIndex: 0, kind: "body" }]
    : segments;
}
