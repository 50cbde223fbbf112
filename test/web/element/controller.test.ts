import { afterEach, expect, test, vi } from "vitest";
import { scramble } from "../../../src/index.ts";
import { HARD } from "../support/boards.ts";
import { createController } from "../support/controller.ts";

const METERED_SCRAMBLE = { size: "2x5", distance: "30", seed: "a", api: "https://api.invalid" };

const stubResponse = (body, status) =>
  vi.stubGlobal("fetch", async () => Response.json(body, { status }));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("GameController: a player's solution is compared with the optimal length, unless it was assisted", async () => {
  const { controller, getStatus } = createController({ board: "12x453786" });
  for (const moves of ["l", "r", "dd"]) controller.slide(moves);
  await expect.poll(getStatus).toBe("Solved in 4 moves. The shortest is 2.");
  controller.revert("reset");
  await controller.assist("hint");
  expect(getStatus()).toBe("Slide tile 3 up · 2 to go");
  controller.slide("dd");
  expect(getStatus()).toBe("Solved with help, in 2 moves.");
});

test("GameController: a run of tiles stops at the goal", () => {
  const { controller, events } = createController({ board: "x,1,2/3,4,5", goal: "1,x,2/3,4,5" });
  controller.slide("rr");
  expect(events.map(({ type, detail }) => [type, detail.moves])).toEqual([
    ["start", ""],
    ["move", "r"],
    ["solved", "r"],
  ]);
});

test("GameController: Shuffle keeps the size, the goal and the distance, and reports its seed", () => {
  const { controller, events } = createController({
    board: "1,x,2/3,4,5",
    goal: "first",
    distance: "9",
  });
  controller.shuffle();
  const { start, seed } = events[1].detail;
  expect(start).toBe(scramble({ size: "2x3", goal: "first", distance: 9, seed }).board);
});

test("GameController: only the attributes that name the puzzle start a new one", () => {
  const { controller, events } = createController({ seed: "a" });
  controller.configure({ seed: "a", image: "cat.png", api: "none" });
  controller.configure({ seed: "b" });
  expect(events.map(({ detail }) => detail.seed)).toEqual(["a", "b"]);
});

test("GameController: illegal moves are an error until the next command", () => {
  const { controller, getPosition } = createController({ board: "12x453786" });
  controller.configure({ board: "12x453786" }, "du u");
  expect([getPosition(), controller.error]).toEqual(["12x453786", { key: "badMoves" }]);
  controller.slide("d");
  expect(controller.error).toBeUndefined();
});

test("GameController: moves that are set while a scramble is pending are played on it", async () => {
  stubResponse({ board: "1,2,3,4,5/6,7,x,8,9", goal: "last", seed: "a", distance: 30 });
  const { controller, events } = createController(METERED_SCRAMBLE);
  controller.configure(METERED_SCRAMBLE, "l");
  await expect.poll(() => events[0]?.detail.position).toBe("1,2,3,4,5/6,x,7,8,9");
});

test.each(["none", METERED_SCRAMBLE.api])(
  "GameController: a scramble that api=%s cannot provide has a labelled stand-in from the seed",
  async (api) => {
    stubResponse(
      { code: "too-hard", reason: "search-disabled", detail: "SEARCH_BUDGET is 0." },
      422,
    );
    const { getAlert, getPosition } = createController({ ...METERED_SCRAMBLE, api });
    await expect.poll(getAlert).toBe("This is a stand-in: the 30-move puzzle is not available.");
    expect(getPosition()).toBe(scramble({ size: "2x5", seed: "a" }).board);
  },
);

test("GameController: a distance that the API rejects is an error, with no stand-in", async () => {
  stubResponse({ code: "bad-parameter", detail: "distance must be from 1 to 20." }, 400);
  const { controller, getStatus, getAlert } = createController(METERED_SCRAMBLE);
  await expect.poll(getAlert).toBe("No board of this size is 30 moves from the goal.");
  expect([controller.game, getStatus()]).toEqual([undefined, ""]);
});

test("GameController: the clock runs from the first move to the goal, while visible", () => {
  vi.useFakeTimers();
  const { controller, events } = createController({ board: "12x453786" });
  const actions = [
    () => controller.slide("d"),
    () => controller.setVisible(false),
    () => controller.setVisible(true),
    () => controller.slide("d"),
    () => controller.revert("undo"),
    () => controller.revert("reset"),
    () => controller.slide("d"),
  ];
  for (const action of actions) {
    vi.advanceTimersByTime(1000);
    action();
  }
  expect(events.map(({ detail }) => detail.elapsedMs)).toEqual([0, 0, 2000, 2000, 2000, 0, 0]);
});

test("GameController: a plan is requested once, while the player follows it", async () => {
  const fetch = vi.fn(async () => Response.json({ not: "a result" }));
  vi.stubGlobal("fetch", fetch);
  const { controller, getStatus } = createController({
    ...HARD,
    distance: undefined,
    api: METERED_SCRAMBLE.api,
  });
  await controller.assist("hint");
  const { moves } = controller.game.plan;
  controller.slide(moves[0]);
  await controller.assist("hint");
  expect(getStatus()).toContain(`at most ${moves.length - 1} to go`);
  expect(fetch).toHaveBeenCalledOnce();
});
