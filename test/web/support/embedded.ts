import { expect } from "vitest";
import { open } from "./browsers.ts";
import { serve, startApi } from "./servers.ts";

/** Runs in the page before the element does. */
function installPageHelpers() {
  window.getPuzzle = () => document.querySelector("sliding-puzzle");
  window.getPart = (name) => window.getPuzzle().shadowRoot.querySelector(`[part~="${name}"]`);
  window.getButton = (name) =>
    [...window.getPuzzle().shadowRoot.querySelectorAll("button")].find(
      (button) => (button.ariaLabel ?? button.textContent) === name,
    );
  window.events = [];
  for (const type of ["start", "move", "solved"]) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
  // Timeouts expire only when a test says so, however slow the machine.
  const deadline = new AbortController();
  AbortSignal.timeout = () => deadline.signal;
  window.expireTimeouts = () => deadline.abort();
}

/** A blog with this markup, on another origin than the API's. `API` stands for that origin. */
export async function openBlog(markup, { headers, prepareApi, ...options } = {}) {
  const api = await startApi();
  prepareApi?.(api);
  const site = await serve((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
    response.end(`<!doctype html><html lang="en"><title>A blog</title>
      <meta name="color-scheme" content="light dark"><script>(${installPageHelpers})()</script>
      <script type="module" src="${api.origin}/embed.js"></script>
      <main><h1>A blog</h1>${markup.replaceAll("API", api.origin)}</main>`);
  });
  return { api, ...createDriver(await open(site, options)) };
}

/** Opens the URL of a Chromium `page` in a second tab. */
export async function openSecondTab(page, beforeLoad) {
  const tab = await page.context().newPage();
  await beforeLoad?.(tab);
  await tab.goto(page.url());
  return createDriver(tab);
}

function createDriver(page) {
  const poll = (read, argument) => expect.poll(() => page.evaluate(read, argument));
  const getBox = (name) =>
    page.evaluate((name) => window.getButton(name).getBoundingClientRect().toJSON(), name);
  async function getCenter(name) {
    await poll((name) => Boolean(window.getButton(name)), name).toBe(true);
    const { x, y, width, height } = await getBox(name);
    return [x + width / 2, y + height / 2];
  }
  return {
    page,
    poll,
    getBox,
    getCenter,
    async click(...names) {
      for (const name of names) await page.mouse.click(...(await getCenter(name)));
    },
    async tap(...names) {
      for (const name of names) await page.touchscreen.tap(...(await getCenter(name)));
    },
    call: (method) => page.evaluate((method) => void window.getPuzzle()[method](), method),
    setAttribute: (name, value) =>
      page.evaluate((pair) => window.getPuzzle().setAttribute(...pair), [name, value]),
    pollPosition: () => poll(() => window.getPuzzle().position),
    pollText: (part) => poll((part) => window.getPart(part).textContent, part),
    pollEvents: () => poll(() => window.events.map(({ type, moves }) => `${type} ${moves}`.trim())),
  };
}

export const openPuzzle = (attributes, options) =>
  openBlog(`<sliding-puzzle ${attributes}></sliding-puzzle>`, options);
