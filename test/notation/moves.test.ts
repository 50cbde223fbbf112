import { describe, expect, test } from "vitest";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { parseMoves } from "../../src/notation/parse-moves.ts";

/** Its solution is `rdr`, which slides tile 4 left, tile 5 up and tile 8 left. */
const start = parseBoard("123x46758");
const parse = (input, settings) => parseMoves(input, start, settings);

const matchError = (code, words) =>
  expect.objectContaining({ code, message: expect.stringContaining(words) });

const START = "1 2 3\n0 4 6\n7 5 8\n";
const FIRST = "1 2 3\n4 0 6\n7 5 8\n";
const SECOND = "1 2 3\n4 5 6\n7 0 8\n";
const GOAL = "1 2 3\n4 5 6\n7 8 0\n";
const FENCE = "```";

const SOLUTIONS = {
  directions: [
    "RDr",
    "r d1 r",
    "['Right', 'Down', 'RIGHT']",
    "Right -> Down → Right",
    "→ ↓ →",
    "Right, then down, and then right.",
    "Start -> Right -> Down -> Right -> Goal",
    "[None, 'right', 'down', 'right']",
    "[Action.RIGHT, Action.DOWN, Action.RIGHT]",
    "- **Right**\n- **Down**\n- **Right**",
    "<move>right</move><move>down</move><move>right</move>",
    "Move the blank right.\nMove the blank down.\nMove the blank to the right.",
    "right\r\n\r\ndown\r\n\r\nright\r\n",
  ],
  tiles: [
    "4, 5, 8",
    "4-5-8",
    "(4, 5, 8)",
    "4 → 5 → 8",
    "4\n5\n8",
    "3\n4\n5\n8",
    "Solution: 4, 5, 8.",
    "Move 1: 4\nMove 2: 5\nMove 3: 8",
    "Move: 4\nMove: 5\nMove: 8",
    "Move tile 4 left\nMove tile 5 up\nMove tile 8 left",
    "1. Slide 4 left\n2. Slide 5 up\n3. Slide 8 left",
    "4L5U8L",
    "4← 5↑ 8←",
    "[(4, 'left'), (5, 'up'), (8, 'left')]",
    "tile,direction\n4,left\n5,up\n8,left",
  ],
  "labels and counts": [
    "3\nRDR",
    "3 right down right",
    "rdr\n3",
    "rdr (3 moves)",
    "3 moves: rdr",
    "Solution (3 moves): rdr",
    "The solution is rdr.",
    "Case 1: 3\nrdr",
    "moves: rdr, cost: 3, time: 0.01",
    "1. Right\n2. Down\n3. Right",
    "1) R 2) D 3) R",
    "Step 1/3: right\nStep 2/3: down\nStep 3/3: right",
    "Step 0: Start\nStep 1: Right\nStep 2: Down\nStep 3: Right",
    "step;tile\r\n1;4\r\n2;5\r\n3;8\r\n",
    "| Step | Move |\n|---|---|\n| 1 | Right |\n| 2 | Down |\n| 3 | Right |",
    "Step 0: right\nStep 1: down\nStep 2: right",
    "Step 1: Right (g=1, h=2)\nStep 2: Down (swap with 5)\nStep 3: Right (solved)",
    "[{'move': 'right'}, {'move': 'down'}, {'move': 'right'}]",
  ],
  "other output": [
    "Solved in 3 moves!\nSolution\nrdr\nNodes expanded: 12\nTime: 0.004 s",
    "path_to_goal: ['Right',\r\n 'Down', 'Right']\r\ncost_of_path: 3",
    "Moves: 3\nSolution: [4, 5, 8]\nTime: 12",
    "Eight puzzle solver\nSearching...\nrdr\n41 nodes expanded\n0.003",
    "Path: \u001b[32mrdr\u001b[0m",
    "Time: 12:30:01\nrdr",
    `Move: None\n${START}Move: Right\n${FIRST}Move: Down\n${SECOND}Move: Right\n${GOAL}`,
    "BFS: rdr\nA*: Right Down Right",
    `Start:\n${START}Goal:\n${GOAL}Moves: r d r`,
    `Start:\n${START}Goal:\n${GOAL}Solution: 4 5 8`,
    `${START}Right\n${FIRST}Down\n${SECOND}Right\n${GOAL}`,
    `${START}Move tile 4\n${FIRST}Move tile 5\n${SECOND}Move tile 8\n${GOAL}`,
    "Right: 1234x6758\nDown: 1234567x8\nRight: 12345678x",
  ],
  boards: [
    "123x46758 1234x6758 1234567x8 12345678x",
    `${FIRST}\n${SECOND}\n${GOAL}`,
    `Start:\n${START}Goal:\n${GOAL}Step 1:\n${FIRST}Step 2:\n${SECOND}Step 3:\n${GOAL}`,
    `Initial state:\n${START}Path:\n${FIRST}\n${SECOND}\n${GOAL}Final state:\n${GOAL}`,
    "1. 1 2 3 4 0 6 7 5 8\n2. 1 2 3 4 5 6 7 0 8\n3. 1 2 3 4 5 6 7 8 0",
    `Move 1\n${FIRST}Move 2\n${SECOND}Move 3\n${GOAL}`,
    `4\n${FIRST}5\n${SECOND}8\n${GOAL}`,
    `Minimum number of moves = 3\n3\n${START}\n3\n${FIRST}\n3\n${SECOND}\n3\n${GOAL}`,
    `${FIRST}  ↓\n${SECOND}  ↓\n${GOAL}`,
    "[array([1,2,3,4,0,6,7,5,8]), array([1,2,3,4,5,6,7,0,8]), array([1,2,3,4,5,6,7,8,0])]",
    "123\n4_6\n758\n\n123\n456\n7_8\n\n123\n456\n78_",
  ],
  "answer markers": [
    "Left is illegal, so go right.\n<answer>RDR</answer>",
    "<answer>up</answer> No: <ANSWER>\n4, 5, 8\n</ANSWER> Then it is solved.",
    "The final answer is $\\boxed{\\text{Right}, \\text{Down}, \\text{Right}}$",
    "Up fails.\n**Final Answer:** right, down, right\nThis moves the blank down once.",
    "Up fails.\n**Answer**:\n\n1. right\n\n2. down\n\n3. right\nThe blank ends at the right.",
    "Answer: right,\ndown,\nright",
    `Draft:\n${FENCE}\nud\n${FENCE}\nBetter:\n${FENCE}text\nrdr\n${FENCE}\nNot left.`,
    `${FENCE}\n${START}${FENCE}\nAnswer: rdr`,
    `Go up?\n${FENCE}json\n{"moves": ["right", "down", "right"]}\n${FENCE}`,
    `${FENCE}right\ndown\nright${FENCE}`,
  ],
  "JSON and arrays": [
    ["r", "d", "r"],
    ["Right", "down", "R"],
    [4, 5, 8],
    ["1234x6758", FIRST, SECOND, [1, 2, 3, 4, 5, 6, 7, 8, 0]],
    [{ move: "right", h: 2 }, { action: "down" }, { direction: "r" }],
    [{ move: null }, { move: 4 }, { move: 5 }, { move: 8 }],
    [
      { step: 1, tile: 4, direction: "left" },
      { step: 2, tile: 5, move: "d" },
      { step: 3, action: "slide", tile: 8, direction: "left" },
    ],
    { moves: "rdr" },
    { result: "success", moves: ["r", "d", "r"] },
    '[[4, "left"], [5, "up"], [8, "left"]]',
    '{"reasoning": "not up", "board": [1,2,3,0,4,6,7,5,8], "pathToGoal": ["r", "d", "r"]}',
    '{"board":"123x46758","goal":"12345678x","length":3,"moves":"rdr","tiles":[4,5,8]}',
  ],
};

describe.each(Object.entries(SOLUTIONS))("parseMoves parses %s", (_, inputs) => {
  test.each(inputs.map((input) => [input]))("%j", (input) => {
    expect(parse(input)).toMatchObject({ letters: "rdr", length: 3 });
  });
});

describe("parseMoves", () => {
  test.each([[undefined], [" \n"], ["[]"], ["0"], ["Moves: 0"], ["path: []\ncost: 0"], [START]])(
    "returns no moves for %j",
    (input) => {
      expect(parse(input)).toMatchObject({ length: 0 });
    },
  );

  test.each([
    ["UNSOLVABLE"],
    ["-1\n"],
    ["**-1**"],
    ["Moves: -1"],
    ["No solution exists."],
    [`${START}Unsolvable puzzle\nNodes: 181440`],
    ["The puzzle is impossible to solve because it has 3 inversions."],
    ["Left or right? Neither.\n<answer>no solution</answer>"],
    ['{"board":"12345687x","solvable":false,"solvableFor":["spiral"]}'],
    [[-1]],
  ])("parses %j as a claim of no solution", (input) => {
    expect(parse(input)).toEqual({ letters: "", length: 0, claimsUnsolvable: true });
  });

  test("parses a first number as a tile if it can slide, although it equals the count", () => {
    expect(parse("1\n2").letters).toBe("ur");
  });

  test("parses the 1 in `1 right` as a count if tile 1 cannot slide right", () => {
    expect(parse("1 right").letters).toBe("r");
  });

  test("does not parse tiles with a final comma as a board with an empty cell", () => {
    expect(parse("4,2,1,3,5,6,7,8,")).toMatchObject({ letters: "rul", length: 8 });
  });

  test("applies direction only to moves that name neither a tile nor the blank", () => {
    expect(parse("dlru", { direction: "tile" }).letters).toBe("urld");
    expect(parse("blank right", { direction: "tile" }).letters).toBe("r");
    expect(parse("tile 4 left", { direction: "tile" }).letters).toBe("r");
  });

  test("expands taps to runs, up to the first tile that is not in line with the blank", () => {
    const settings = { notation: "runs" };
    expect(parse("6 8 7 1", settings).letters).toBe("rrdlluu");
    expect(parse("6 1 8", settings)).toEqual({ letters: "rr", length: 4, illegalMove: "tile 1" });
  });

  test.each([
    ["ddq", 'line 1: unexpected "ddq"'],
    ["right\r\nrihgt\r\ndown", 'line 2: unexpected "rihgt"'],
    ["right\ndown\nrihgt twice", "line 3"],
    ["right\ndown\nfinally go right", "line 3"],
    ["4\n5\nslide the eight", "line 3"],
    ["right\nwait a moment\ndown", 'line 2: unexpected "wait a moment"'],
    ["right\ncost: 1\ndown", 'line 2: unexpected "cost: 1"'],
    ["right ... right", '"...'],
    ["Right (Down)", "unexpected"],
    ["<think>up</think>\nrdr", "<think>"],
    ["Step 1: right\nStep 2: nowhere", '"nowhere"'],
    ["Step 1: right\nStep 2:", "line 2: the step has no move"],
    ["Move: right\nMove:\nMove: down", "line 2: the step has no move"],
    ["1 2 3 4   6 7 5 8 1 2 3 4 5 6 7   8", "valid 3x3 boards"],
    ["1. right\n3. down", "expected step 2, found step 3"],
    ["Moves: rd\n1. right\n2. down", "follows other moves"],
    ["Move 1 Right\nMove 2 Down", "a step number or a tile"],
    ["1\n1", "a count or a tile"],
    [`${START}${GOAL}Solution: rdq`, 'line 7: unexpected "rdq"'],
    ["d 3", "mixes directions with tiles"],
    ["4 left, 5", "mixes"],
    ["36", "no tile 36"],
    ["4, -5", '"-5'],
    ["4\nrdr", "the count is 4, but the list has 3 moves"],
    ["Solved in 2 moves\nrdr", "the count is 2"],
    ['{"moves": ["r"], "length": 2}', "the count is 2"],
    ["path: [(1, 1), (2, 1), (2, 2)]", "pairs"],
    ["(1, 0) -> (1, 1)", "pairs"],
    ["[[1, 1], [2, 1]]", "pairs"],
    ["1 1\n2 1\n2 2", "Pairs"],
    ["BFS: rdr\nDFS: udrdr", 'second list starts under "dfs"'],
    ["Player: right\nPlayer: right", "second list"],
    ["ud\n\nrdr", "second list"],
    ["['u', 'd']\n['r', 'd', 'r']", "second list"],
    ['{"bfs": ["r"], "dfs": ["u"]}', "second list"],
    [`Path:\n${FIRST}\n${SECOND}Goal:\n${GOAL}`, "second list"],
    ["Moves: 3", "the count is 3"],
    ["I give up", "unexpected"],
    ["It is not unsolvable", "no move list"],
    ["No solution found within the depth limit", "no move list"],
    ["rdr\nunsolvable", "both moves and a claim"],
    [`${START}1 2 3\n4 4 6\n7 0 8`, "line 4: 1 is not part of a valid 3x3 board"],
    ["Draft\n<answer>rd", "line 2: the last answer marker is not closed"],
    ["one\ntwo\n<answer>\nright\nlefft</answer>", "line 5"],
    [`${FENCE}\n${START}${FENCE}\nrdr`, "one board and no moves"],
    [["right", "", "down"], "item 2"],
    [["right", null, "down"], "item 2"],
    [[{ move: "right", count: 2 }], "item 1"],
    [[{ move: "right", direction: "down" }], "item 1"],
    ["r\0d\0r\0", "UTF-8"],
    [{}, "expected a direction"],
    [7, "expected text"],
  ])("rejects %j", (input, words) => {
    expect(() => parse(input)).toThrow(matchError("bad-moves", words));
  });

  test("accepts 100,000 moves, and rejects more", () => {
    for (const input of ["d100000", "'Right', ".repeat(100_000), Array(100_000).fill("Up")]) {
      expect(parse(input).length).toBe(100_000);
    }
    const tooLarge = [
      "d100000u",
      "d".repeat(5e6),
      Array(5e6).fill("d"),
      "4 ".repeat(100_001),
      "8\n".repeat(100_002),
    ];
    for (const input of tooLarge) {
      expect(() => parse(input)).toThrow(matchError("too-large", "100,000"));
    }
    expect(() => parse("6 4 ".repeat(40_000), { notation: "runs" })).toThrow(
      matchError("too-large", "100,000"),
    );
  });
});
