import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scramble } from "../../../src/index.ts";
import { getDailyBoard, HARD } from "../support/boards.ts";
import { BROWSERS, open } from "../support/browsers.ts";
import { openPuzzle } from "../support/embedded.ts";
import { serve } from "../support/servers.ts";

const script = readFileSync("dist/web/embed.js");

test("embed.js is at most 48 KiB gzipped", () => {
  expect(gzipSync(script).length).toBeLessThanOrEqual(48 * 1024);
});

describe.each(BROWSERS)("<sliding-puzzle> and the API, in %s", (browser) => {
  const openInBrowser = (attributes, options) => openPuzzle(attributes, { browser, ...options });
  const openHardPuzzle = () => openInBrowser(`board="${HARD.board}" goal="${HARD.goal}"`);

  test("the daily board needs no API, and a reload restores it after Shuffle", async () => {
    const { page, click, pollPosition, pollText } = await openInBrowser('seed="daily"', {
      prepareApi: (api) => api.disconnect(),
    });
    await pollPosition().toBe(getDailyBoard());
    await click("Shuffle");
    await pollText("status").toBe("A new puzzle · 0 moves");
    await page.reload();
    await pollPosition().toBe(getDailyBoard());
  });

  test("a move aborts the request of a pending hint", async () => {
    const { api, click, pollText } = await openHardPuzzle();
    const first = api.holdNextQuery();
    await click("Hint");
    const { aborted } = await first;
    const second = api.holdNextQuery();
    await click("7", "Hint");
    await aborted;
    await pollText("status").toBe("1 move · thinking…");
    await (await second).release();
    await pollText("status").toMatch(/^Slide tile \d+ \w+ · 4[13] to go$/);
    expect(api.requests[1]).toContain("12,4,x,7?");
    expect(api.requests[1]).toContain("optimal=try");
  });

  test("Hint falls back to the local solution on a timeout", async () => {
    const { page, api, click, pollText } = await openHardPuzzle();
    const held = api.holdNextQuery();
    await click("Hint");
    await held;
    await page.evaluate(() => window.expireTimeouts());
    await pollText("status").toMatch(/at most \d+ to go/);
    await pollText("alert").toBe("");
  });

  test("a move aborts a pending Shuffle", async () => {
    const { api, click, pollText, pollEvents } = await openInBrowser(
      'board="1,2,3,4,5/6,7,x,8,9" distance="30"',
    );
    const held = api.holdNextQuery();
    await click("Shuffle");
    const { aborted } = await held;
    await pollText("status").toBe("Shuffling…");
    await click("7");
    await aborted;
    await pollText("status").toBe("1 move");
    await pollEvents().toEqual(["start", "move l"]);
  });

  test("a metered scramble comes from the API", async () => {
    const { pollPosition } = await openInBrowser('size="2x5" distance="30" seed="a"');
    await pollPosition().toBe(scramble({ size: "2x5", distance: 30, seed: "a" }).board);
  });

  test("Hint does not restart a pending request", async () => {
    const { api, click, pollText } = await openHardPuzzle();
    const held = api.holdNextQuery();
    await click("Hint");
    const { release } = await held;
    await click("Hint", "Hint");
    await release();
    await pollText("status").toContain(`· ${HARD.distance} to go`);
    expect(api.requests).toHaveLength(1);
  });

  test.each([
    ["a 200 with unrelated JSON", 200, '{"ok":true}', undefined],
    [
      "a 200 with an unrelated board",
      200,
      '{"board":"12x453786","seed":"a","distance":30}',
      undefined,
    ],
    ["a 429 HTML page without CORS", 429, "<h1>Error 1027</h1>", {}],
  ])("%s gives a stand-in and a local hint", async (_, status, body, headers) => {
    const { click, pollPosition, pollText } = await openInBrowser(
      'size="4" distance="45" seed="a"',
      {
        prepareApi: (api) => api.respondWith(status, body, headers),
      },
    );
    await pollPosition().toBe(scramble({ size: 4, seed: "a" }).board);
    await click("Hint");
    await pollText("status").toContain("at most");
    await pollText("alert").toContain("stand-in");
  });

  test("a copy of the script works on a host that has no API", async () => {
    const site = await serve(({ url }, response) => {
      const isScript = url === "/js/embed.js";
      response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
      const markup = '<script type="module" src="/js/embed.js"></script><sliding-puzzle size="6">';
      response.end(isScript ? script : markup);
    });
    const page = await open(site, { browser });
    const status = await page.evaluateHandle(() => {
      const { shadowRoot } = document.querySelector("sliding-puzzle");
      shadowRoot.querySelector('[part="button"]').click();
      return shadowRoot.querySelector('[part="status"]');
    });
    await expect.poll(() => status.evaluate((line) => line.textContent)).toContain("at most");
  });
});
