import { expect, test } from "vitest";
import { parseSettings, SETTING_NAMES } from "../../src/queries/settings.ts";

const parseAll = (input) => parseSettings(input, SETTING_NAMES);

test("parseSettings coerces the strings of URLs and flags, and drops empty values", () => {
  expect(
    parseAll({
      limit: "3",
      optimal: "False",
      method: "IDA",
      budget: "1e6",
      seed: 7,
      goal: "",
      blank: null,
    }),
  ).toEqual({
    limit: 3,
    optimal: false,
    method: "ida",
    budget: 1_000_000,
    seed: "7",
  });
  expect(["4", "4X4", " 4 × 4 ", 4].map((size) => parseAll({ size }).size.name)).toEqual(
    Array(4).fill("4x4"),
  );
  expect(parseAll({ seed: "😀".repeat(64) }).seed).toHaveLength(128);
});

test.each([
  [{ gaol: "first" }, 'Unknown parameter "gaol". Expected one of: goal, size'],
  [{ method: "magic" }, 'method must be one of table, bidirectional, ida, not "magic".'],
  [{ limit: 1001 }, "from 0 to 1000"],
  [{ distance: "2.5" }, "an integer"],
  [{ budget: -1 }, "budget must be"],
  [{ seed: "s".repeat(65) }, "64 characters"],
  [{ metric: "qtm" }, "metric must be one of stm, mtm"],
  [{ sampling: "uniform" }, "sampling must be one of walk, solution"],
  [{ theme: "dark" }, "theme must be one of color, print"],
  [{ expansions: "yes" }, "expansions must be true or false"],
  [{ onProgress: "log" }, "onProgress must be a function"],
  [{ size: "1x4" }, "at least 2"],
  [{ size: "big" }, "rows by columns"],
])("parseSettings rejects %j", (input, message) => {
  expect(() => parseAll(input)).toThrow(
    expect.objectContaining({ code: "bad-parameter", message: expect.stringContaining(message) }),
  );
});
