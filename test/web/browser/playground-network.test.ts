import { describe, expect, test } from "vitest";
import { FIVE_BY_FIVE, HARD } from "../support/boards.ts";
import { openPlayground, stopApi } from "../support/playground.ts";

const HARD_QUERY = `?board=${HARD.board}&goal=${HARD.goal}`;

describe("the playground and the API", () => {
  test("a 4x4 solution costs one request, and its steps and a reload none", async () => {
    const { page, api, solver, tap, pollHeading, pollInstruction } =
      await openPlayground(HARD_QUERY);
    await solver.getByText("The fewest possible.").waitFor();
    await pollHeading().toBe(`${HARD.distance} moves`);
    await tap("Next", "Next");
    await page.reload();
    await pollInstruction().toContain(`3 of ${HARD.distance}`);
    expect(api.requests).toEqual([expect.stringMatching(/^\/v1\/solve\/.*optimal=try$/)]);
  });

  test("the local solution is usable while the API hangs, and a shorter one is only offered", async () => {
    let heldQuery = Promise.resolve();
    const { solver, tap, getMoveList, pollHeading, pollInstruction } = await openPlayground(
      HARD_QUERY,
      {
        prepareApi(api) {
          heldQuery = api.holdNextQuery();
        },
        beforeLoad: (page) =>
          page.addInitScript(() => {
            AbortSignal.timeout = () => new AbortController().signal;
          }),
      },
    );
    const { release } = await heldQuery;
    await tap("Next", "Next");
    const moves = await getMoveList();
    await release();
    await solver.getByText(`There is a solution in ${HARD.distance} moves.`).waitFor();
    await pollInstruction().toContain(`3 of ${moves.length - 1}`);
    expect(await getMoveList()).toEqual(moves);
    await solver.getByRole("button", { name: /with it$/ }).tap();
    await pollHeading().toBe(`${HARD.distance} moves`);
  });

  test("a transient failure is named in plain words, and can be retried", async () => {
    const { page, api, solver, tap } = await openPlayground(HARD_QUERY, {
      prepareApi: stopApi,
    });
    await solver.getByText("The server did not answer.").waitFor();
    for (const [prepareApi, text] of [
      [() => api.rejectSearch("rate-limited"), "wait a minute"],
      [() => api.respondWith(429, "<h1>Error 1027</h1>"), "did not answer"],
      [() => api.rejectSearch("solver-unavailable"), "is busy"],
      [() => api.respondWith(200, '{"moves":"l","optimal":true}'), "did not answer"],
      [() => api.restore(), "The fewest possible."],
    ]) {
      prepareApi();
      await tap("Try again");
      await solver.getByText(text).waitFor();
    }

    api.rejectSearch("rate-limited");
    await page.getByText("Analysis of the board").tap();
    await page.getByRole("button", { name: "Ask the server" }).tap();
    await page.getByText("wait a minute").waitFor();
    api.restore();
    await page.getByRole("button", { name: "Try again" }).tap();
    await page
      .getByText(`${HARD.distance - 1} to go`)
      .first()
      .waitFor();
  });

  test.each([
    ["search is off", HARD_QUERY, "search-disabled", "does not run long searches"],
    ["the daily quota is exceeded", HARD_QUERY, "daily-quota-exceeded", "for today"],
    ["no proof is in reach", `?board=${FIVE_BY_FIVE.board}`, undefined, "Fewer may be possible."],
  ])("when %s, no action that must fail is offered", async (_, query, reason, text) => {
    const { page, solver } = await openPlayground(query, {
      prepareApi: (api) => api.rejectSearch(reason),
    });
    await solver.getByText(text).waitFor();
    await page.getByText("Analysis of the board").tap();
    await page.getByText("out of reach").waitFor();
    const shown = await page.locator("#playground").innerText();
    expect(shown).not.toMatch(/Try again|Ask the server|BUDGET|nodes/);
  });
});
