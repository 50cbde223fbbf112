import { html } from "lit";
import { parsePosition } from "../../../notation/parse-position.ts";
import { formatBoard } from "../../../puzzle/board.ts";
import type { Position } from "../../../puzzle/goal.ts";
import type { Metric } from "../../../puzzle/metric.ts";
import type { ApiClient } from "../../api-client.ts";
import { getGoalParameter } from "../form.ts";
import { renderCopyButton } from "./controls.ts";

const EXAMPLE_BOARD = "23415x768";

/** Larger boards need metered search, so their URLs ask for a fallback with `optimal=try`. */
const MAX_UNMETERED_CELLS = 9;

export const renderSnippet = (name: string, text: string) =>
  html`<div class="snippet"><h3>${name}</h3>${renderCopyButton(name, text)}<pre>${text}</pre></div>`;

export const formatEmbedCode = (api: ApiClient, attributes: string): string =>
  `<script type="module" src="${api.getUrl("embed.js")}"></script>\n<sliding-puzzle ${attributes}></sliding-puzzle>`;

/** Code that solves or embeds the entered position, or an example while there is none. */
export function renderSnippets(api: ApiClient, entered: Position | undefined, metric: Metric) {
  const position = entered ?? parsePosition(EXAMPLE_BOARD);
  const board = formatBoard(position.board);
  const goal = getGoalParameter(position);
  const path = `v1/solve/${board}`;
  const parameters = { goal, metric: metric === "mtm" ? metric : undefined };
  const optimal = position.board.size.cellCount > MAX_UNMETERED_CELLS ? "try" : undefined;
  const url = api.getUrl(path, { ...parameters, optimal });
  const snippets = {
    curl: `curl "${url}"`,
    fetch: `fetch("${url}")\n  .then((response) => response.json())\n  .then(console.log);`,
    Markdown: `![A sliding puzzle being solved](${api.getUrl(`${path}.svg`, parameters)})`,
    HTML: formatEmbedCode(api, `board="${board}"${goal ? ` goal="${goal}"` : ""}`),
  };
  return html`<section id="developers">
    <h2>For developers</h2>
    <p class="note">${entered ? "Your board" : "An example board"}, from a program or on a page.</p>
    <div class="snippets">${Object.entries(snippets).map(([name, text]) => renderSnippet(name, text))}</div>
  </section>`;
}
