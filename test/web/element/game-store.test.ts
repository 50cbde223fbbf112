import { afterEach, expect, test, vi } from "vitest";
import { scramble } from "../../../src/index.ts";
import { createController } from "../support/controller.ts";
import { installMockStorage } from "../support/storage.ts";

// Browsers hold records like this one, so it must always be read.
const KEY = "slidebase:game?board=12x453786&remember=lesson+1";
const VERSION_1 =
  '{"version":1,"start":"12x453786","goal":"12345678x","seed":null,"moves":"ld","assisted":true}';
const LESSON = { board: "12x453786", remember: "lesson 1" };

const stored = installMockStorage();

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("GameStore: a version 1 record is read", () => {
  stored.set(KEY, VERSION_1);
  const [{ detail }] = createController(LESSON).events;
  expect(detail).toMatchObject({ position: "1524x3786", moves: "ld", assisted: true });
});

test("GameStore: a version 1 record is written", async () => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const { controller } = createController(LESSON);
  await controller.assist("hint");
  controller.slide("ld");
  expect([...stored]).toEqual([[KEY, VERSION_1]]);
});

test("GameStore: elapsedMs is restored, and saved when the page is hidden", () => {
  vi.useFakeTimers();
  stored.set(KEY, VERSION_1.replace("}", ',"elapsedMs":5200}'));
  const { controller } = createController(LESSON);
  vi.advanceTimersByTime(800);
  controller.setVisible(false);
  expect(stored.get(KEY)).toBe(VERSION_1.replace("}", ',"elapsedMs":6000}'));
  stored.clear();
  controller.setVisible(false);
  expect(stored.size).toBe(0);
});

test("GameStore: a tab that missed the storage event drops its stale move", () => {
  const [stale, active] = [createController(LESSON), createController(LESSON)];
  active.controller.slide("ld");
  stale.controller.slide("d");
  expect([stale.controller.game.moves, JSON.parse(stored.get(KEY)).moves]).toEqual(["ld", "ld"]);
});

test("GameStore: turning remember on keeps the current game, and saves it", () => {
  const { controller } = createController({ board: LESSON.board });
  controller.slide("l");
  controller.configure(LESSON);
  expect(JSON.parse(stored.get(KEY)).moves).toBe("l");
});

test.each([
  "{",
  "7",
  VERSION_1.replace('"version":1', '"version":2'),
  VERSION_1.replace('"ld"', '"uu"'),
  VERSION_1.replace('"ld"', '["l"]'),
  VERSION_1.replace("12x453786", "12x"),
])("GameStore: the record %s only loses the game", (record) => {
  stored.set(KEY, record);
  const { controller, getPosition } = createController(LESSON);
  expect([getPosition(), controller.error]).toEqual(["12x453786", undefined]);
});

test("GameStore: storage that is blocked only loses the game", () => {
  const throwError = () => {
    throw new Error("blocked");
  };
  vi.stubGlobal("localStorage", { getItem: throwError, setItem: throwError });
  const { controller, getPosition } = createController(LESSON);
  controller.slide("d");
  expect([getPosition(), controller.error]).toEqual(["12345x786", undefined]);
});

test("GameStore: nothing is saved without remember", () => {
  createController({ board: "12x453786" }).controller.slide("d");
  expect(stored.size).toBe(0);
});

test.each([{ goal: "first" }, { image: "cat.png" }, { remember: "lesson 2" }])(
  "GameStore: a game is not applied to a puzzle with %o",
  (change) => {
    stored.set(KEY, VERSION_1);
    expect(createController({ ...LESSON, ...change }).controller.game.moves).toBe("");
  },
);

test("GameStore: a shuffle is kept, unless the page names its puzzle", () => {
  const getPositionsAroundReload = (options) => {
    const { controller, getPosition } = createController(options);
    controller.shuffle();
    return [getPosition(), createController(options).getPosition()];
  };
  const [shuffled, reloaded] = getPositionsAroundReload({ remember: "" });
  expect(reloaded).toBe(shuffled);
  expect(getPositionsAroundReload(LESSON)[1]).toBe(LESSON.board);
});

test("GameStore: a daily game lasts until midnight in UTC, and is then replaced", async () => {
  vi.setSystemTime("2027-01-02T23:59Z");
  await createController({ seed: "daily" }).controller.assist("hint");
  expect(createController({ seed: "daily" }).controller.game.assisted).toBe(true);
  vi.setSystemTime("2027-01-03T00:01Z");
  expect(createController({ seed: "daily" }).events[0].detail).toMatchObject({
    position: scramble({ seed: "2027-01-03" }).board,
    assisted: false,
  });
  expect([...stored.keys()]).toEqual(["slidebase:game?seed=daily"]);
});
