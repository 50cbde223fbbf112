import { describe, expect, test } from "vitest";
import { FIVE_BY_FIVE } from "../support/boards.ts";
import { sendVerticalSwipe } from "../support/browsers.ts";
import { openPlayground, stopApi } from "../support/playground.ts";

const openFiveByFive = (options) =>
  openPlayground(`?board=${FIVE_BY_FIVE.board}`, { prepareApi: stopApi, ...options });

describe("the playground's solution view", () => {
  test("guides a 5x5 that is entered and followed by touch at 320 px", async () => {
    const { page, solver, tap, chooseSize, pollQuery, pollInstruction } = await openPlayground("", {
      viewport: { width: 320, height: 568 },
      prepareApi: stopApi,
    });
    await chooseSize(5, 5);
    await tap(...FIVE_BY_FIVE.cells.slice(0, -1).map((tile) => String(tile || "Gap")), "Solve");
    await pollQuery().toBe(`?board=${FIVE_BY_FIVE.board}`);
    await solver.getByText("Try again").waitFor();
    // A model of the physical puzzle, which follows only the written instructions.
    const cells = [...FIVE_BY_FIVE.cells];
    const offsets = { up: -5, down: 5, left: -1, right: 1 };
    const next = await solver.getByRole("button", { name: "Next" }).boundingBox();
    const stepCount = (await solver.getByRole("listitem").count()) - 1;
    for (let step = 1; step <= stepCount; step++) {
      await pollInstruction().toContain(` ${step} of ${stepCount}`);
      const [, tile, direction] = /(\d+) (\w+)/.exec(
        await solver.locator(".instruction").textContent(),
      );
      const cell = cells.indexOf(Number(tile));
      expect(cells[cell + offsets[direction]]).toBe(0);
      [cells[cell], cells[cell + offsets[direction]]] = [0, Number(tile)];
      await page.touchscreen.tap(next.x + 20, next.y + 20);
    }
    await pollInstruction().toBe("The puzzle is solved!");
    expect(cells).toEqual(cells.map((_, cell) => (cell + 1) % 25));
  });

  test.each([
    [320, 568],
    [360, 640],
    [568, 320],
    [740, 360],
    [1280, 720],
  ])("fits a large board and Next on a screen of %i by %i", async (width, height) => {
    const { solver, getButton } = await openFiveByFive({ viewport: { width, height } });
    const board = await solver.getByRole("group", { name: "Sliding puzzle" }).boundingBox();
    const next = await getButton("Next").boundingBox();
    expect(board.width).toBeGreaterThan(0.7 * Math.min(width, height));
    expect(next.height).toBeGreaterThanOrEqual(56);
    for (const box of [board, next]) expect(box.y + box.height).toBeLessThanOrEqual(height);
  });

  test("keeps move 40 of the same solution after a reload, Back and a new visit", async () => {
    const { page, api, solver, tap, getMoveList, pollInstruction } = await openFiveByFive();
    await solver.getByRole("button", { name: /^40\./ }).tap();
    const moves = await getMoveList();
    for (const leaveAndReturn of [
      () => page.reload(),
      () =>
        tap("Board", "Shuffle")
          .then(() => page.goBack())
          .then(() => page.goBack()),
      () =>
        page.goto(api.origin).then(() => page.getByRole("button", { name: "Continue it" }).tap()),
    ]) {
      await leaveAndReturn();
      await pollInstruction().toContain(" 40 of ");
      expect(await getMoveList()).toEqual(moves);
    }
  });

  test("scrolls the page, and keeps the step, on a swipe that starts on a tile", async () => {
    const { page, tap, getButton, pollInstruction } = await openPlayground("?board=23415x768");
    await pollInstruction().toContain("1 of 19");
    await tap("Next", "Previous");
    const { x, y } = await getButton("8").boundingBox();
    await sendVerticalSwipe(page, [x + 40, y + 40], -150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await pollInstruction().toBe("Slide 8 up ↑ 1 of 19");
  });

  test("makes a side line of a stray tap, with one control to return", async () => {
    const { page, tap, pollHeading, pollInstruction, pollQuery } =
      await openPlayground("?board=23415x768");
    await pollHeading().toBe("19 moves");
    await tap("8", "4", "2");
    await page.reload();
    await pollInstruction().toBe("You left the solution.");
    await tap("Return to move 2");
    await pollInstruction().toBe("Slide 6 right → 2 of 19");
    await tap("4", "Solve from here");
    await pollQuery().toBe("?board=23x154768");
    await page.goBack();
    await tap("Return to move 2");
    await pollHeading().toBe("19 moves");
  });

  test("steps with the arrow keys wherever the focus is, and with First and Last", async () => {
    const { page, solver, tap, pollInstruction, pollFocusedText } =
      await openPlayground("?board=23415x768");
    await pollInstruction().toContain(" 1 of");
    await page.keyboard.press("ArrowRight");
    await solver.getByLabel("Speed").press("ArrowRight");
    await solver.getByRole("button", { name: /^3\./ }).press("ArrowRight");
    await pollFocusedText().toMatch(/^4\./);
    await page.getByRole("link", { name: "API", exact: true }).press("ArrowLeft");
    await pollInstruction().toContain(" 3 of");
    await tap("Last");
    await pollInstruction().toBe("The puzzle is solved!");
    await tap("First");
    await pollInstruction().toContain(" 1 of");
  });

  test("makes a step of a whole run with Fewest taps", async () => {
    const { solver, tap, pollHeading, pollInstruction, pollQuery } =
      await openPlayground("?board=x12453786");
    await pollHeading().toBe("4 moves");
    await solver.getByRole("switch").tap();
    await pollQuery().toBe("?board=x12453786&metric=mtm");
    await pollHeading().toBe("2 taps");
    await pollInstruction().toBe("Slide 2 left ← 1 of 2");
    await tap("2", "Next");
    await pollInstruction().toBe("The puzzle is solved!");
  });

  test("plays at the chosen speed, and keeps the current move in view", async () => {
    const { page, solver, getButton, pollInstruction } = await openFiveByFive();
    await solver.getByText("Try again").waitFor();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await solver.getByLabel("Speed").selectOption("fast");
    await getButton("Play").dispatchEvent("click");
    await page.clock.runFor(50 * 100);
    await pollInstruction().toContain(" 52 of ");
    const list = await solver.getByRole("list").boundingBox();
    const item = await solver.locator('[aria-current="step"]').boundingBox();
    expect(item.y).toBeGreaterThanOrEqual(list.y);
    expect(item.y + item.height).toBeLessThanOrEqual(list.y + list.height);
  });

  test("lists the moves in four formats", async () => {
    const { solver, getMoveList, pollHeading } = await openPlayground("?board=12x453786");
    await pollHeading().toBe("2 moves");
    const firstMoves = [];
    for (let index = 0; index < 4; index++) {
      await solver.getByLabel("Show moves as").selectOption({ index });
      firstMoves.push((await getMoveList())[0]);
    }
    expect(firstMoves).toEqual(["1. 3↑", "1. 3", "1. u", "1. d"]);
  });

  test("opens a history entry of release 2.0.0 with its side line", async () => {
    const { page, tap, pollInstruction, pollText } = await openPlayground();
    const state = {
      text: "1 2 0/4 5 3/7 8 6",
      source: "typed",
      size: "3x3",
      goal: "last",
      moves: "l",
    };
    await page.evaluate((state) => history.replaceState(state, "", "?board=1x2453786"), state);
    await page.reload();
    await pollInstruction().toBe("You left the solution.");
    await tap("Board");
    await pollText().toBe(state.text);
  });
});
