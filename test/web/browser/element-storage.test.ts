import { describe, test } from "vitest";
import { scramble, solve } from "../../../src/index.ts";
import { getDailyBoard } from "../support/boards.ts";
import { expectAccessible } from "../support/browsers.ts";
import { openBlog, openPuzzle, openSecondTab } from "../support/embedded.ts";

const TODAY = "2027-01-02";

const setTime = (time) => (page) => page.clock.setFixedTime(time);

const solveDaily = (seed) => solve(scramble({ seed }).board);

const openDailyPuzzle = (attributes = "", options = {}) =>
  openPuzzle(`seed="daily" ${attributes}`, {
    hasTouch: true,
    beforeLoad: setTime(`${TODAY}T23:59Z`),
    ...options,
  });

const pollMoves = ({ poll }) => poll(() => window.getPuzzle().moves);

describe("<sliding-puzzle> with a saved game", () => {
  test("two tabs agree, and neither overwrites a finished game", async () => {
    const { moves, tiles } = solveDaily(TODAY);
    const first = await openDailyPuzzle();
    const second = await openSecondTab(first.page);
    await first.tap(String(tiles[0]));
    await pollMoves(second).toBe(moves[0]);
    await second.tap("Hint");
    await second.pollText("status").toContain(`${moves.length - 1} to go`);
    await first.page.evaluate((moves) => {
      window.getPuzzle().moves = moves;
    }, moves);
    await second.pollText("status").toBe(`Solved with help, in ${moves.length} moves.`);
    await second.tap("Hint", "8");
    await first.page.reload();
    await pollMoves(first).toBe(moves);
  });

  test("a move in yesterday's tab keeps today's game", async () => {
    const [oldGame, newGame] = [TODAY, "2027-01-03"].map(solveDaily);
    const yesterday = await openDailyPuzzle();
    const today = await openSecondTab(yesterday.page, setTime("2027-01-03T00:01Z"));
    await today.tap(String(newGame.tiles[0]));
    await pollMoves(today).toBe(newGame.moves[0]);
    await yesterday.tap(String(oldGame.tiles[0]));
    await pollMoves(yesterday).toBe(oldGame.moves[0]);
    await today.page.reload();
    await pollMoves(today).toBe(newGame.moves[0]);
  });

  test("the game is restored when a module script sets image", async () => {
    const blog = await openBlog(`<sliding-puzzle board="12x453786" remember></sliding-puzzle>
      <script type="module">getPuzzle().image = "API/v1/board/12x3.svg";</script>`);
    await blog.click("2");
    await blog.pollEvents().toEqual(["start", "move l"]);
    await blog.page.reload();
    await blog.pollEvents().toEqual(["start l"]);
  });

  test("each image keeps its own game", async () => {
    const puzzle = await openPuzzle('board="12x453786" remember image="API/v1/board/12x3.svg"');
    const setImage = (board) =>
      puzzle.setAttribute("image", `${puzzle.api.origin}/v1/board/${board}.svg`);
    await puzzle.click("2");
    await setImage("x123");
    await pollMoves(puzzle).toBe("");
    await puzzle.click("3");
    await setImage("12x3");
    await pollMoves(puzzle).toBe("l");
    await setImage("x123");
    await pollMoves(puzzle).toBe("d");
  });

  test.each(["off", "slow"])("with the API %s, a stand-in is saved and labelled", async (state) => {
    let heldQuery = Promise.resolve();
    const puzzle = await openDailyPuzzle('size="4" distance="45"', {
      prepareApi(api) {
        if (state === "off") api.disconnect();
        else heldQuery = api.holdNextQuery();
      },
    });
    await heldQuery;
    await puzzle.page.evaluate(() => window.expireTimeouts());
    await puzzle.pollPosition().toBe(scramble({ size: 4, seed: TODAY }).board);
    await puzzle.page.evaluate(() =>
      window.getPart("board").querySelector('[tabindex="0"]').click(),
    );
    const position = await puzzle.page.evaluate(() => window.getPuzzle().position);
    puzzle.api.restore();
    await puzzle.page.reload();
    await puzzle.pollPosition().toBe(position);
    await puzzle.pollText("alert").toContain("stand-in");
  });

  test("a button returns from Shuffle to the daily game", async () => {
    const puzzle = await openPuzzle('seed="daily"', { hasTouch: true });
    const { moves, tiles } = solve(getDailyBoard());
    await puzzle.tap(String(tiles[0]), "Shuffle");
    await pollMoves(puzzle).toBe("");
    await expectAccessible(puzzle.page);
    await puzzle.tap("Back to the first puzzle");
    await pollMoves(puzzle).toBe(moves[0]);
    await puzzle.pollText("controls").toBe("HintSolveUndoResetShuffle");
    await puzzle
      .poll(() => window.getPuzzle().shadowRoot.activeElement.textContent)
      .toBe("Shuffle");
  });
});
