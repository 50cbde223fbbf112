import { describe, expect, test } from "vitest";
import { BROWSERS, expectAccessible } from "../support/browsers.ts";
import { openBlog, openPuzzle } from "../support/embedded.ts";
import { serve } from "../support/servers.ts";

const IMAGE = 'image="API/v1/board/12x3.svg"';

const SEVERAL_PUZZLES = ['board="23415x768"', 'size="10"', 'board="oops"', `${IMAGE} numbers`]
  .map((attributes) => `<sliding-puzzle ${attributes}></sliding-puzzle>`)
  .join("");

describe.each(BROWSERS)("<sliding-puzzle> rendering, in %s", (browser) => {
  const openInBrowser = (attributes, options) => openPuzzle(attributes, { browser, ...options });

  test.each([
    ["under style-src 'self'", "", { "Content-Security-Policy": "style-src 'self'" }],
    ["in vertical text", 'style="writing-mode: vertical-rl"', {}],
    ["in right-to-left text", 'dir="rtl"', {}],
    ["with no gap", 'style="--puzzle-gap: 0"', {}],
  ])("the board is a grid of squares %s", async (_, style, headers) => {
    const { getBox } = await openInBrowser(`board="12x453786" ${style}`, { headers });
    const [one, two, four] = await Promise.all(["1", "2", "4"].map(getBox));
    expect(one.width).toBeGreaterThan(90);
    expect(one.height).toBeCloseTo(one.width, 0);
    expect(two.left).toBeGreaterThan(one.right - 1);
    expect(four.top).toBeGreaterThan(one.bottom - 1);
  });

  test("--puzzle-width sets the width", async () => {
    const { poll } = await openInBrowser('style="--puzzle-width: 40rem"', {
      viewport: { width: 1280, height: 800 },
    });
    await poll(() => window.getPart("board").offsetWidth).toBe(640);
  });

  test("a hint on an image without numbers is highlighted, and names no number", async () => {
    const { page, click, pollText } = await openInBrowser(`board="23415x768" ${IMAGE}`);
    await pollText("tile").toBe("");
    await click("Hint");
    await pollText("status").toBe("Slide the marked tile up · 19 to go");
    const shown = await page.evaluate(() => ({
      live: window.getPart("status").getAttribute("aria-live"),
      hinted: window.getPart("hint").ariaLabel,
      frame: getComputedStyle(window.getPart("hint"), "::before").borderTopColor,
      filters: ["8", "5"].map(
        (tile) => getComputedStyle(window.getButton(tile).children[0]).filter,
      ),
    }));
    expect(shown).toEqual({
      live: "polite",
      hinted: "8",
      frame: "rgb(255, 200, 87)",
      filters: ["none", "brightness(0.55)"],
    });
  });

  test("an image is shown whole on solving, and a broken one is replaced by numbers", async () => {
    const { click, poll, pollText, setAttribute } = await openInBrowser(
      `board="1234567x8" ${IMAGE}`,
    );
    const opacity = () =>
      poll(
        () =>
          getComputedStyle(window.getPart("board").querySelector(".full-image") ?? document.body)
            .opacity,
      );
    await opacity().toBe("0");
    await pollText("tile").toBe("");
    await click("8");
    await opacity().toBe("1");
    await setAttribute("image", "data:,");
    await pollText("alert").toContain("picture cannot be loaded");
    await pollText("tile").toBe("1");
  });

  test.each(['dir="rtl"', 'style="writing-mode: vertical-rl"'])(
    "inside <div %s> the board is playable and the status reads left to right",
    async (attribute) => {
      const markup = `<div ${attribute}><sliding-puzzle board="12x453786"></sliding-puzzle></div>`;
      const { page, click, pollPosition } = await openBlog(markup, { browser });
      await click("3");
      await pollPosition().toBe("12345x786");
      const [first, last] = await page.evaluate(() => {
        const text = [...window.getPart("status").childNodes].find(({ data }) => data === "1 move");
        return [0, 5].map((offset) => {
          const range = new Range();
          range.setStart(text, offset);
          range.setEnd(text, offset + 1);
          return range.getBoundingClientRect().x;
        });
      });
      expect(first).toBeLessThan(last);
    },
  );

  test("tiles show numbers until a slow image has loaded", async () => {
    const { promise: imageResponse, resolve } = Promise.withResolvers();
    const imageUrl = await serve((_, response) => resolve(response));
    const { pollText, setAttribute } = await openInBrowser('board="12x453786"');
    await setAttribute("image", imageUrl);
    const response = await imageResponse;
    await pollText("tile").toBe("1");
    response.writeHead(200, { "Content-Type": "image/svg+xml" });
    response.end('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await pollText("tile").toBe("");
  });

  test("messages is inserted as text, with the plural forms of the inherited language", async () => {
    const markup = '<div lang="pl"><sliding-puzzle board="12x453786"></sliding-puzzle></div>';
    const { page, click, pollText } = await openBlog(markup, { browser });
    await page.evaluate(() => {
      const moves = { one: "{count} ruch", few: "{count} ruchy", other: "{count} ruchów" };
      window.getPuzzle().messages = { hint: "<b>Rada</b>", solve: 7, moves };
    });
    await pollText("controls").toBe("<b>Rada</b>SolveUndoResetShuffle");
    await pollText("status").toBe("0 ruchów");
    await click("1");
    await pollText("status").toBe("2 ruchy");
  });

  test("controls chooses the buttons", async () => {
    const { pollText } = await openInBrowser('controls="undo, reset"');
    await pollText("controls").toBe("UndoReset");
  });
});

test.each([
  { browser: "chromium", colorScheme: "light" },
  { browser: "chromium", colorScheme: "dark" },
  { browser: "firefox" },
])("several elements pass axe and fit a phone: %o", async (options) => {
  const { page, click, pollText } = await openBlog(SEVERAL_PUZZLES, options);
  await click("Hint");
  await pollText("status").toContain("19 to go");
  await expectAccessible(page);
});

test.each([
  "--puzzle-tile: #123; --puzzle-text: white",
  "--puzzle-tile: #123; --puzzle-text: white; --puzzle-home: #052; --puzzle-hint: #702",
])("placed and hinted tiles have readable numbers with %s", async (style) => {
  const { page, click, pollText } = await openPuzzle(`board="12x453786" style="${style}"`);
  await click("Hint");
  await pollText("status").toContain("2 to go");
  // axe does not rate the contrast of a single character.
  const contrastRatios = await page.evaluate(() => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const getLuminance = (color) => {
      context.fillStyle = color;
      context.fillRect(0, 0, 1, 1);
      const [r, g, b] = Array.from(context.getImageData(0, 0, 1, 1).data, (c) => (c / 255) ** 2.2);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return ["1", "3", "6"].map((tile) => {
      const { color, backgroundColor } = getComputedStyle(window.getButton(tile));
      const ratio = getLuminance(color) / getLuminance(backgroundColor);
      return Math.max(ratio, 1 / ratio);
    });
  });
  expect(Math.min(...contrastRatios)).toBeGreaterThan(4.5);
});
