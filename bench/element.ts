// The longest task, which blocks a page's input, of each element action and of slidebase/promises.

import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { formatDuration, getMedian, printHeading, printRow, repeatAsync } from "./timing.ts";

const ACTIONS = ["create", "Hint", "Shuffle"];

/** Korf's second 15-puzzle, 55 moves from the goal `first`. */
const HARD_BOARD = "13,5,4,10/9,12,8,14/2,3,7,1/x,15,11,6";

/** Runs in the page. A due timer cannot fire during a task, so its longest gap is the longest task. */
function installTaskTimer() {
  window.measureLongestTask = async (run) => {
    let [longestMs, lastTime] = [0, performance.now()];
    const timer = setInterval(() => {
      longestMs = Math.max(longestMs, performance.now() - lastTime);
      lastTime = performance.now();
    });
    await run();
    await new Promise((resume) => setTimeout(resume, 250));
    clearInterval(timer);
    return longestMs;
  };
}

/** Runs in the page. */
function measureAction({ action, size }) {
  return window.measureLongestTask(() => {
    const puzzle = document.querySelector("sliding-puzzle");
    if (action === "Hint") return puzzle.showHint();
    if (action === "Shuffle") return puzzle.shuffleBoard();
    document.body.innerHTML = `<sliding-puzzle size="${size}" api="none"></sliding-puzzle>`;
  });
}

async function openPage(browser, script) {
  const page = await browser.newPage();
  await page.setContent("<p>A page with a <button>button</button>");
  await page.evaluate(installTaskTimer);
  await page.addScriptTag(script);
  return page;
}

/** The longest task and the total time of an optimal 4x4 solve in a new page, with table builds. */
async function measureColdSolve(browser) {
  const { output } = await build({
    input: "dist/lib/promises.js",
    write: false,
    output: { format: "iife", name: "slidebase" },
  });
  await using page = await openPage(browser, { content: output[0].code });
  return await page.evaluate(async (board) => {
    let totalMs = 0;
    const longestMs = await window.measureLongestTask(async () => {
      const startTime = performance.now();
      await window.slidebase.solve(board, { goal: "first" });
      totalMs = performance.now() - startTime;
    });
    return [longestMs, totalMs];
  }, HARD_BOARD);
}

/** An element cell is the first run in a new page, and then the median of five more. */
export async function printElement(sizes) {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  await using browser = await chromium.launch({ executablePath });
  const columns = await repeatAsync(sizes.length, async (sizeIndex) => {
    await using page = await openPage(browser, { path: "dist/web/embed.js", type: "module" });
    await page.waitForFunction(() => customElements.get("sliding-puzzle"));
    const measure = (index) =>
      page.evaluate(measureAction, { action: ACTIONS[index], size: sizes[sizeIndex] });
    return await repeatAsync(6, () => repeatAsync(ACTIONS.length, measure));
  });
  printHeading("Element", ...sizes);
  for (const [index, action] of ACTIONS.entries()) {
    const formatCell = ([cold, ...warm]) =>
      [cold[index], getMedian(warm.map((run) => run[index]))].map(formatDuration).join(" / ");
    printRow(action, ...columns.map(formatCell));
  }
  printHeading("slidebase/promises in Chromium", "Longest task", "Total");
  printRow("cold optimal 4x4 solve", ...(await measureColdSolve(browser)).map(formatDuration));
}
