// Playwright drives Chromium. It cannot drive a stock Firefox, so Puppeteer does. Tests that run
// in both use only their common API: `goto`, `reload`, `evaluate`, `mouse` and `keyboard`.

import { execSync } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { afterAll, expect, onTestFinished } from "vitest";

const PHONE = { width: 360, height: 740 };

const findExecutable = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

const launchedBrowsers = {};
afterAll(() =>
  Promise.all(Object.values(launchedBrowsers).map(async (browser) => (await browser).close())),
);

const PAGE_FACTORIES = {
  async chromium(options) {
    launchedBrowsers.chromium ??= chromium.launch({
      executablePath: process.env.CHROMIUM ?? findExecutable("chromium"),
    });
    const browser = await launchedBrowsers.chromium;
    const context = await browser.newContext({
      viewport: PHONE,
      reducedMotion: "reduce",
      ...options,
    });
    onTestFinished(() => context.close());
    return context.newPage();
  },
  async firefox({ viewport = PHONE, reducedMotion = "reduce" } = {}) {
    launchedBrowsers[reducedMotion] ??= puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findExecutable("firefox-esr", "firefox"),
      extraPrefsFirefox: { "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0 },
      timeout: 0,
    });
    const page = await (await launchedBrowsers[reducedMotion]).newPage();
    await page.setViewport(viewport);
    return page;
  },
};

export const BROWSERS = Object.keys(PAGE_FACTORIES);

/** A page, by default in Chromium at a phone's width. An uncaught error in it fails the test. */
export async function open(url, { browser = "chromium", beforeLoad, ...options } = {}) {
  const page = await PAGE_FACTORIES[browser](options);
  const errors = [];
  // Firefox also reports a response without CORS headers as a page error.
  page.on("pageerror", (error) => error.message.startsWith("Cross-Origin") || errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await beforeLoad?.(page);
  await page.goto(url, { waitUntil: options.waitUntil ?? "load" });
  return page;
}

/** Drags a finger from (`x`, `y`) by `deltaY` pixels. It needs Chromium with `hasTouch`. */
export async function sendVerticalSwipe(page, [x, y], deltaY) {
  const session = await page.context().newCDPSession(page);
  const sendTouch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await sendTouch("touchStart", { x, y });
  for (let step = 1; step <= 6; step++)
    await sendTouch("touchMove", { x, y: y + (deltaY * step) / 6 });
  await sendTouch("touchEnd");
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
  );
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
