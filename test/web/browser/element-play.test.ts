import { describe, expect, test } from "vitest";
import { BROWSERS, sendVerticalSwipe } from "../support/browsers.ts";
import { openBlog, openPuzzle } from "../support/embedded.ts";
import { serve } from "../support/servers.ts";

describe.each(BROWSERS)("<sliding-puzzle> input, in %s", (browser) => {
  const openInBrowser = (attributes, options) => openPuzzle(attributes, { browser, ...options });

  test("clicks, keys, Undo and Reset play it, with no loss of focus", async () => {
    const { page, click, pollPosition, poll } = await openInBrowser('board="12x453786"');
    await click("7", "1");
    await pollPosition().toBe("x12453786");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("ArrowRight");
    await pollPosition().toBe("412x53786");
    await poll(() => window.getPuzzle().shadowRoot.activeElement.ariaLabel).toBe("1");
    await click("Undo");
    await pollPosition().toBe("x12453786");
    await click("Reset");
    await page.keyboard.press("ArrowUp");
    await pollPosition().toBe("12345x786");
  });

  test("a swipe slides a run of tiles toward the blank, and not away from it", async () => {
    const { page, getCenter, pollEvents } = await openInBrowser('board="12x453786"');
    async function swipe(tile, right, down) {
      const [x, y] = await getCenter(tile);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + right, y + down);
      await page.mouse.up();
    }
    await swipe("3", 0, 30);
    await swipe("1", 120, 10);
    await pollEvents().toEqual(["start", "move l", "move ll"]);
  });

  test("solved fires once, after the last slide has ended", async () => {
    const { page, click, pollEvents, poll, pollText } = await openInBrowser('board="1234567x8"', {
      reducedMotion: "no-preference",
    });
    await page.evaluate(() =>
      document.addEventListener("solved", () => {
        window.drawnAt = window.getButton("8").getBoundingClientRect().x;
      }),
    );
    await click("8");
    await poll(() => window.drawnAt - window.getButton("5").getBoundingClientRect().x).toBeCloseTo(
      0,
    );
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowLeft");
    await pollText("status").toBe("Solved in 1 move, the shortest!");
    await click("Undo");
    await pollEvents().toEqual(["start", "move r", "solved r", "move"]);
  });

  test("solved does not fire if Undo follows the last move at once", async () => {
    const { page, click, pollEvents } = await openInBrowser('board="1234567x8"', {
      reducedMotion: "no-preference",
    });
    await page.evaluate(() =>
      document.addEventListener("move", () => window.getButton("Undo").click(), { once: true }),
    );
    await click("8");
    await pollEvents().toEqual(["start", "move r", "move"]);
    await click("5");
    await pollEvents().toEqual(["start", "move r", "move", "move u"]);
  });

  test("the methods do what the buttons do", async () => {
    const { call, click, pollEvents, pollText, pollPosition } = await openInBrowser(
      'board="12x453786" controls=""',
    );
    await call("undoMove");
    await click("2", "1");
    await call("undoMove");
    await call("resetGame");
    await call("showHint");
    await pollText("status").toBe("Slide tile 3 up · 2 to go");
    await call("playSolution");
    const played = [
      "start",
      "move l",
      "move ll",
      "move l",
      "move",
      "move d",
      "move dd",
      "solved dd",
    ];
    await pollEvents().toEqual(played);
    await call("shuffleBoard");
    await pollEvents().toEqual([...played, "start"]);
    await call("restorePuzzle");
    await pollPosition().toBe("12x453786");
  });

  test("start reaches a listener that a slow module script adds", async () => {
    const scriptOrigin = await serve((_, response) => {
      const source = 'addEventListener("start", () => { window.hasStarted = true; });';
      response.writeHead(200, {
        "Content-Type": "text/javascript",
        "Access-Control-Allow-Origin": "*",
      });
      setTimeout(() => response.end(source), 500);
    });
    const markup = `<sliding-puzzle></sliding-puzzle><script type="module" src="${scriptOrigin}"></script>`;
    const { poll } = await openBlog(markup, { browser });
    await poll(() => window.hasStarted).toBe(true);
  });

  test("Solve can be paused, reports its result, and makes no request", async () => {
    const { page, api, click, pollText, poll } = await openInBrowser('board="23415x768"');
    await page.evaluate(() =>
      document.addEventListener("move", () => window.getButton("Pause").click(), { once: true }),
    );
    await click("Solve");
    await pollText("status").toBe("1 move");
    await click("Solve");
    await pollText("status").toBe("Solved for you, in 19 moves.");
    await poll(() => window.events.at(-1)).toEqual({
      type: "solved",
      position: "12345678x",
      moves: "dlurullddrurdllurdr",
      assisted: true,
      start: "23415x768",
      seed: null,
      elapsedMs: expect.any(Number),
    });
    expect(api.requests).toEqual([]);
  });

  test("the alert stays until its cause is removed", async () => {
    const { page, click, pollPosition, pollText, setAttribute } =
      await openInBrowser('board="21/3x"');
    await click("3");
    await pollPosition().toBe("2,1/x,3");
    await pollText("alert").toContain("cannot reach its goal");
    await setAttribute("board", "1 2 3 <b>");
    await page.evaluate(() => document.body.append(window.getPuzzle()));
    await pollText("alert").toContain('"<b>"');
    await setAttribute("board", "12x453786");
    await pollText("alert").toBe("");
  });

  test("moves can be set before the element is defined", async () => {
    const { page, pollPosition, pollEvents } = await openBlog(
      '<sliding-puzzle board="12x453786"></sliding-puzzle><script>getPuzzle().moves = "ll"</script>',
      { browser },
    );
    await pollPosition().toBe("x12453786");
    const read = await page.evaluate(
      () => Object.assign(window.getPuzzle(), { moves: "r", board: "123456x78" }).position,
    );
    expect(read).toBe("1234567x8");
    await pollEvents().toEqual(["start ll", "start r"]);
  });

  test("a remembered scramble is restored after a reload", async () => {
    const { page, click, poll } = await openInBrowser("remember");
    await click("Hint");
    await page.evaluate(() => window.getPart("hint").click());
    await poll(() => window.events.length).toBe(2);
    const last = await page.evaluate(() => window.events[1]);
    await page.reload();
    await poll(() => window.events).toEqual([
      { ...last, type: "start", assisted: true, elapsedMs: expect.any(Number) },
    ]);
  });
});

test("<sliding-puzzle> slides tiles on a touch tap and a touch swipe", async () => {
  const { page, getCenter, pollPosition } = await openPuzzle('board="12x453786"', {
    hasTouch: true,
  });
  await page.touchscreen.tap(...(await getCenter("2")));
  await pollPosition().toBe("1x2453786");
  await sendVerticalSwipe(page, await getCenter("8"), -60);
  await pollPosition().toBe("1524837x6");
});
