import { expect } from "vitest";
import { open } from "./browsers.ts";
import { startApi } from "./servers.ts";

/** Opens the home page at `path` on a touch screen. `prepareApi` can break the API first. */
export async function openPlayground(path = "", { prepareApi, ...options } = {}) {
  const api = await startApi();
  prepareApi?.(api);
  const page = await open(`${api.origin}/${path}`, { hasTouch: true, ...options });
  const solver = page.getByRole("region", { name: "Solver" });
  const textBox = solver.getByRole("textbox");
  const getButton = (name) => solver.getByRole("button", { name, exact: true });
  const pollContent = (selector) =>
    expect.poll(async () =>
      (await solver.locator(selector).textContent()).replace(/\s+/g, " ").trim(),
    );
  return {
    page,
    api,
    solver,
    textBox,
    getButton,
    async tap(...names) {
      for (const name of names) await getButton(name).tap();
    },
    async chooseSize(rows, columns) {
      await solver.getByRole("combobox", { name: "Rows" }).selectOption(String(rows));
      await solver.getByRole("combobox", { name: "Columns" }).selectOption(String(columns));
    },
    getMoveList: () => solver.getByRole("listitem").allInnerTexts(),
    pollText: () => expect.poll(() => textBox.inputValue()),
    pollHeading: () => pollContent("h2"),
    pollInstruction: () => pollContent(".instruction"),
    pollQuery: () => expect.poll(() => new URL(page.url()).search),
    pollFocusedText: () =>
      expect.poll(() => page.evaluate(() => document.activeElement.textContent)),
  };
}

export const stopApi = (api) => api.disconnect();
