import { createMovesError } from "./grammar.ts";

// Answer markers, with which a language model sets its moves apart from its reasoning.

/** The start of a marker: a tag, a LaTeX box, a code fence with its language, or a label. */
const MARKER_START =
  /(?<tag><answer>)|(?<box>\\boxed ?\{)|(?<fence>```|~~~)[`~]*(?:(?!down|left|right|up|[dlru\d]+\s)[a-z][\w+-]{0,20} ?\n)?|^[ \t>#*_-]{0,9}(?:final )?answer[*_ ]{0,4}:[*_]{0,3}/gim;

const MOVE_LINE = /^[^\p{L}\d]*(\d|[\]←-↓]|(step|move|down|left|right|up|[dlru]+)\b)/iu;

/** The rest of a label's line, and the lines of moves that continue it. */
function selectLabelled(rest: string): string {
  const lines = rest.split(/```|~~~|<\/answer>/i, 1)[0].split("\n");
  // Below a label that is alone on its line, the list may have gaps, so it ends at its last move.
  const end = lines[0].trim()
    ? lines.findIndex((line, index) => index > 0 && !MOVE_LINE.test(line))
    : lines.findLastIndex((line) => MOVE_LINE.test(line)) + 1;
  return lines.slice(0, end > 0 ? end : undefined).join("\n");
}

function findClosingBrace(text: string): number {
  for (let index = 0, depth = 1; index < text.length; index++) {
    if (text[index] === "{") depth++;
    else if (text[index] === "}" && --depth === 0) return index;
  }
  return -1;
}

const stripLatex = (text: string) =>
  text.replace(/\\(rightarrow|to)\b/g, "→").replace(/\\(text\w*|math\w+|quad)\b/g, " ");

/** The text that the last marker selects and the number of its first line, if there is a marker. */
export function selectAnswer(text: string): { text: string; firstLine: number } | undefined {
  let last: RegExpExecArray | undefined;
  let isInFence = false;
  for (const match of text.matchAll(MARKER_START)) {
    if (match.groups?.fence) isInFence = !isInFence;
    if (isInFence || !match.groups?.fence) last = match;
  }
  if (!last) return undefined;

  const start = last.index + last[0].length;
  const rest = text.slice(start);
  const firstLine = text.slice(0, start).split("\n").length;
  const { tag, box, fence } = last.groups ?? {};
  let end: number;
  if (tag) end = rest.search(/<\/answer>/i);
  else if (box) end = findClosingBrace(rest);
  else if (fence) end = rest.indexOf(fence);
  else end = selectLabelled(rest).length;
  if (end < 0) throw createMovesError("the last answer marker is not closed.", `line ${firstLine}`);
  return { text: stripLatex(rest.slice(0, end)), firstLine };
}
