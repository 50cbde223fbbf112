// Runs the manual's HTML examples. A block that starts with a file name in a comment is that file.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_MESSAGES } from "../../../src/web/messages.ts";
import { BROWSERS, expectAccessible } from "../support/browsers.ts";
import { openBlog } from "../support/embedded.ts";

const manual = readFileSync("docs/embedding.md", "utf8");
const examples = Object.fromEntries(
  Array.from(manual.matchAll(/^```html\n<!-- (\S+) -->\n(.*?)^```/gms), ([, name, markup]) => [
    name,
    markup.replaceAll("https://puzzles.example.com", "API"),
  ]),
);

test("the manual's translation has every key and placeholder", () => {
  const getPlaceholders = (messages) =>
    Object.entries(messages).map(([key, text]) => [key, (text.other ?? text).match(/\{\w+\}/g)]);
  const translation = JSON.parse(/messages='(.*)'/s.exec(examples["german.html"])[1]);
  expect(getPlaceholders(translation)).toEqual(getPlaceholders(DEFAULT_MESSAGES));
});

test.each(BROWSERS)("the manual's translation is shown and announced in %s", async (browser) => {
  const { page, click, poll, pollText } = await openBlog(examples["german.html"], { browser });
  await pollText("status").toBe("0 Züge");
  await poll(() => window.getPart("board").ariaLabel).toBe("Schiebepuzzle, 3 mal 3");
  await poll(() => window.getButton("3").getAttribute("aria-description")).toBe(
    "Zeile 2, Spalte 3",
  );
  await click("3");
  await pollText("status").toBe("1 Zug");
  await click("Tipp");
  await pollText("status").toBe("Schiebe Stein 6 nach oben · noch 1");
  await click("6");
  await pollText("status").toBe("Mit Hilfe in 2 Zügen gelöst.");
  await expectAccessible(page);
});

test("the manual's own buttons and clock drive the element", async () => {
  const { page, click, pollText, pollPosition } = await openBlog(examples["own-controls.html"]);
  await page.evaluate(() => {
    window.now = 0;
    performance.now = () => window.now;
  });
  const setTime = (now) => page.evaluate((now) => Object.assign(window, { now }) && null, now);
  await click("2");
  await setTime(7000);
  await page.getByText("7 s").waitFor();
  await page.getByRole("button", { name: "Start again" }).click();
  await pollPosition().toBe("12x453786");
  await page.getByText("0 s").waitFor();
  await page.getByRole("button", { name: "Help me" }).click();
  await pollText("status").toBe("Slide tile 3 up · 2 to go");
  await click("3");
  await setTime(10_000);
  await click("6");
  await expect.poll(() => page.title()).toBe("2 moves in 3 s");
});
