// The lexical layer that boards and moves share.

/** Lowercases `text`, maps typographic and full-width characters to ASCII, and removes quotes and bold type. */
export function normalizeText(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‐-―−]/g, "-")
    .replace(/[│┃║]/g, "|")
    .replace(/、/g, ",")
    .replace(/\*\*(\p{L}[^*\n]{0,80})\*\*/gu, "$1")
    .replace(/["`‘“”]|(?<!\p{L})['’]|['’](?!\p{L})/gu, " ")
    .toLowerCase();
}

export const LINE_END = /\r\n|[\n\r\u2028\u2029]/g;

/** Whitespace, a tag, an arrow, an ellipsis, a negative or decimal number, a word, or one symbol. */
const TOKEN =
  /\s+|<\/?\w+>|[-=]{1,3}>|\.{2,}|(?<![\p{L}\d)\]←-↓])-\d+|\d+\.\d+|[\p{L}\d_][\p{L}\d_'’]*|./gsu;

/** Splits normalized text into tokens, without loss: they concatenate to `text`. */
export const tokenize = (text: string): string[] => text.match(TOKEN) ?? [];

/** Whether `token` is a word, and so cannot be cells, even hexadecimal ones. */
export const isWord = (token: string): boolean =>
  /\p{L}{2}/u.test(token) && !/^(none|null|[\da-fx_]+)$/.test(token);

/** Whether `token` ends a label. */
export const isLabelSign = (token?: string): boolean => token === ":" || token === "=";

/** Whether `line` is empty or only a grid's border. A single hyphen is a blank. */
export const isBorder = (line: string): boolean =>
  /^[\s+\-=|:,;─-╿]*$/.test(line) && !/^-,?$/.test(line.replace(/\s/g, ""));

/** The object or array that `text` holds, or `undefined` if it is any other text. */
export function parseJson(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
