import { describe, expect, test } from "vitest";
import { HARD } from "../support/boards.ts";
import { expectAccessible, open } from "../support/browsers.ts";
import { openPlayground, stopApi } from "../support/playground.ts";
import { serve } from "../support/servers.ts";

describe("the home page", () => {
  test("opens /#api at that section, and keeps the board on a link to a section", async () => {
    const { page, textBox, pollText } = await openPlayground("#api");
    await page.getByText("/v1/analyze/{board}").first().waitFor();
    await expect.poll(async () => (await page.locator("#api").boundingBox()).y).toBeLessThan(50);
    await textBox.fill("1 2 0/4 5 3/7 8 6");
    await page.getByRole("link", { name: "Daily puzzle" }).click();
    await page.waitForURL(/#daily$/);
    await pollText().toBe("1 2 0/4 5 3/7 8 6");
  });

  test("has snippets that work when copied, fetch in a classic script", async () => {
    const { page, api } = await openPlayground(`?board=${HARD.board}&goal=${HARD.goal}`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    async function copySnippet(name) {
      await page.getByRole("button", { name: `Copy ${name}` }).click();
      await page.locator(".snippet", { hasText: name }).getByText("Copied").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    const [, url] = (await copySnippet("curl")).split('"');
    expect(await (await fetch(url)).json()).toMatchObject({ length: HARD.distance });
    expect(await copySnippet("Today's puzzle")).toBe(
      `<script type="module" src="${api.origin}/embed.js"></script>\n<sliding-puzzle seed="daily"></sliding-puzzle>`,
    );
    const script = `console.log = ({ length }) => { document.title = length; }; ${await copySnippet("fetch")}`;
    const site = await open(
      await serve((_, response) => response.end(`<!doctype html><script>${script}</script>`)),
    );
    await expect.poll(() => site.title()).toBe(String(HARD.distance));
  });

  test("has a reference that describes every field, with 3x3 and 4x4 examples that work", async () => {
    const { page } = await openPlayground();
    await page.getByText("/v1/analyze/{board}").first().waitFor();
    const rows = await page
      .locator("#reference tbody tr")
      .evaluateAll((rows) =>
        rows.map(({ cells }) => Array.from(cells, (cell) => cell.textContent)),
      );
    expect(rows.filter(([, , description]) => description === "")).toEqual([]);
    expect(rows.map(([name]) => name)).toEqual(
      expect.arrayContaining(["results[].moves", "heuristics.manhattan", "detail"]),
    );
    expect(rows.find(([name]) => name === "boards")[1]).toBe("array of strings, arrays or objects");
    const links = await page.locator("#reference a").allTextContents();
    for (const link of links) expect((await fetch(link)).status, link).toBe(200);
    const verdicts = links.filter((link) => link.includes("/verify/")).map((link) => fetch(link));
    expect(
      await Promise.all(verdicts.map(async (response) => (await response).json())),
    ).toMatchObject([
      { size: "3x3", solved: true },
      { size: "4x4", solved: true },
    ]);
  });

  test.each([
    ["light", 1280],
    ["dark", 320],
  ])("passes axe in every view, %s at %i px", async (colorScheme, width) => {
    const { page, solver, tap, textBox } = await openPlayground("", {
      colorScheme,
      viewport: { width, height: 800 },
      prepareApi: stopApi,
    });
    async function expectAccessibleWith(text) {
      await page.locator("#playground").getByText(text).first().waitFor();
      await expectAccessible(page);
    }
    await page.locator("summary", { hasText: "POST" }).first().click();
    await tap("1", "Gap");
    await expectAccessibleWith("7 cells to go");
    await textBox.fill("11345678x");
    await expectAccessibleWith("twice");
    await textBox.fill("1348x2765");
    await tap("Goal");
    await expectAccessibleWith("Spiral");
    await tap("Solve");
    await expectAccessibleWith("Check your entry");
    await tap("Edit the board");
    await textBox.fill("1,14,9,6/4,8,12,5/7,2,3,x/10,11,13,15");
    await tap("Solve");
    await solver.getByText("Try again").waitFor();
    await tap("Next");
    await page.getByText("Analysis of the board").tap();
    await expectAccessibleWith("Ask the server");
  });
});
