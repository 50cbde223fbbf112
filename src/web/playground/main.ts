import "../embed.ts";
import { render } from "lit";
import { ApiClient } from "../api-client.ts";
import { boardStyles } from "../board/styles.ts";
import { parseApiDocument } from "./openapi.ts";
import { Playground } from "./playground.ts";
import { renderReference } from "./views/reference.ts";
import { formatEmbedCode, renderSnippet } from "./views/snippets.ts";

/** Allows for a cold table build. The local solution is usable in the meantime. */
const API_TIMEOUT_MS = 20_000;

const api = new ApiClient(location.origin, API_TIMEOUT_MS);

const getElement = (id: string) => document.getElementById(id) as HTMLElement;

document.adoptedStyleSheets = [boardStyles.styleSheet as CSSStyleSheet];
customElements.define("slidebase-playground", Playground);
getElement("playground").append(new Playground(api));
render(
  renderSnippet("Today's puzzle", formatEmbedCode(api, 'seed="daily"')),
  getElement("daily-snippet"),
);

const { value: apiDocument } = await api.fetchJson("openapi.json", {}, parseApiDocument);
render(
  apiDocument ? renderReference(api, apiDocument) : "The reference could not be loaded.",
  getElement("reference"),
);

// The browser scrolled to the fragment before the page had its full height.
document.querySelector(":target")?.scrollIntoView();
