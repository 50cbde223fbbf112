import { describe, expect, test, vi } from "vitest";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { parseGoal, parsePosition } from "../../src/notation/parse-position.ts";
import { formatBoard } from "../../src/puzzle/board.ts";
import { getSize, THREE_BY_THREE } from "../../src/puzzle/size.ts";

function parse(input, settings) {
  const { board, goal } = parsePosition(input, settings);
  return [formatBoard(board), goal.text];
}

const SIXTEEN = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15";
const ROWS = "1 4 2\n3 0 5\n6 7 8";
const FIRST = "0 1 2\n3 4 5\n6 7 8";

describe("parsePosition", () => {
  test.each([
    `{"board": [${SIXTEEN}], "size": "8x2"}`,
    `{"tiles": [${SIXTEEN}], "size": [8, 2]}`,
    `{"initial": "${SIXTEEN}", "rows": 8, "cols": 2}`,
    `{"start": [${SIXTEEN}], "width": 2}`,
    `{'board': [${SIXTEEN}], 'size': '8x2'}`,
    `{"cells": [${SIXTEEN}], "size": "8x2"}`,
    `Board size: 8 x 2\n${SIXTEEN}`,
    `size,8x2\n${SIXTEEN}`,
    `${SIXTEEN}\nsize=8x2`,
    `rows: 8\ncolumns: 2\ntiles: ${SIXTEEN}`,
    `rows=8 cols=2 ${SIXTEEN}`,
    `rows,8\ncols,2\n${SIXTEEN}`,
    `8 rows, 2 columns\n${SIXTEEN}`,
    `np.array([${SIXTEEN}]).reshape(8, 2)`,
  ])("applies the size in %j", (input) => {
    expect(parsePosition(input).board.size.name).toBe("8x2");
    expect(parseBoard(input).size.name).toBe("8x2");
  });

  test.each([
    `goal=first\n${ROWS}`,
    `${ROWS}\nTarget: FIRST`,
    `size=3 goal=first\n${ROWS}`,
    `The goal is first\n${ROWS}`,
    "1423x5678 goal=first",
    "Start: 1423x5678, goal: x12345678",
    "Start: 142305678 Goal: 012345678",
    `Initial state\n${ROWS}\n\nGoal state\n${FIRST}`,
    `Goal:\n${FIRST}\nStart:\n${ROWS}`,
    `Goal: 0 1 2 3 4 5 6 7 8\n${ROWS}`,
    `Goal:\n${FIRST}\nCurrent state:\n${ROWS}`,
    `**Start:**\n${ROWS}\n**Goal:**\n${FIRST}`,
    `${ROWS}\nThe final state is\n${FIRST}\nEND`,
    "start,,\r\n1,4,2\r\n3,,5\r\n6,7,8\r\ngoal,,\r\n,1,2\r\n3,4,5\r\n6,7,8\r\n",
    "start_state = [[1,4,2],[3,0,5],[6,7,8]]\ngoal_state = [[0,1,2],[3,4,5],[6,7,8]]",
    "{'start': (1,4,2,3,0,5,6,7,8), 'goal': (0,1,2,3,4,5,6,7,8)}",
    '{"initial": [1,4,2,3,0,5,6,7,8], "target": [[0,1,2],[3,4,5],[6,7,8]]}',
    '\ufeff{"board": "142305678", "goal": "first"}',
  ])("applies the goal in %j, unless the goal setting overrides it", (input) => {
    expect(parse(input)).toEqual(["1423x5678", "x12345678"]);
    expect(parse(input, { goal: "spiral" })).toEqual(["1423x5678", "1238x4765"]);
    expect(formatBoard(parseBoard(input))).toBe("1423x5678");
  });

  test.each([`# goal: first\n${ROWS}`, `Moves to goal: 2\n${ROWS}`, `Reach the goal\n${ROWS}`])(
    "finds no goal in %j",
    (input) => {
      expect(parse(input)).toEqual(["1423x5678", "12345678x"]);
    },
  );

  test("applies blank to JSON, except to the canonical format", () => {
    const output = '{"board":"1423x5678","goal":"x12345678","size":"3x3","tiles":[4,1]}';
    expect(parse(output, { blank: 8 })).toEqual(["1423x5678", "x12345678"]);
    expect(parse('{"board":[0,1,3,2]}', { blank: 3 })[0]).toBe("1,2/x,3");
  });

  test("calls a goal function with the board's size", () => {
    const goal = vi.fn((size) => parseGoal("first", size));
    expect(parse("goal=last\n1 2 3\n4 0 5", { goal })).toEqual(["1,2,3/4,x,5", "x,1,2/3,4,5"]);
    expect(goal).toHaveBeenCalledExactlyOnceWith(getSize(2, 3));
  });

  test.each([
    [`size: 4\n${ROWS}`, "bad-board", "states a size of 4x4, but the board is 3x3"],
    [`rows=2\n${ROWS}`, "bad-board", "states a size of 2x?"],
    [`size=2x8\n${SIXTEEN}`, "bad-board", "states a size of 2x8", { size: getSize(4, 4) }],
    [`size=2x8 rows=4\n${SIXTEEN}`, "bad-board", "conflicting sizes"],
    [`size=2x8\n4\n${SIXTEEN}`, "bad-board", "states a side of 4"],
    [`A 2x8 puzzle\n${SIXTEEN}`, "bad-board", "Pass size"],
    [`{"board":[${SIXTEEN}],"size":"wide"}`, "bad-board", '"size" must be'],
    [`goal=first\ngoal=last\n${ROWS}`, "bad-board", "several goals"],
    [`Goal:\n${FIRST}`, "bad-board", "no board"],
    [`goal=sorted\n${ROWS}`, "bad-goal", "must be last, first, spiral"],
    [`${ROWS}\nGoal: 1 2 3 0`, "bad-goal", "3x3"],
    ['{"board":"142305678","goal":7}', "bad-goal", "must be"],
  ])("rejects %j", (input, code, words, settings) => {
    expect(() => parsePosition(input, settings)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  });
});

describe("parseGoal", () => {
  test.each(["goal=first", `Goal state:\n${FIRST}`, '{"goal":"first"}'])("parses %j", (input) => {
    expect(parseGoal(input, THREE_BY_THREE).text).toBe("x12345678");
  });

  test("rejects a start together with a goal", () => {
    expect(() => parseGoal(`${ROWS}\nGoal:\n${FIRST}`, THREE_BY_THREE)).toThrow("both a start");
  });
});
