import { expect, test } from "vitest";
import { drawBoard, drawSolution, scramble } from "../../src/index.ts";
import { parseBoard } from "../../src/notation/parse-board.ts";
import { formatBoard } from "../../src/puzzle/board.ts";
import { renderMessageSvg } from "../../src/render/svg.ts";
import { renderBoardText } from "../../src/render/terminal.ts";
import { createTimeline } from "../../src/render/timeline.ts";

const listMatches = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

/** The tiles that have each fill color. */
const groupTilesByFill = (svg) =>
  [
    ...Map.groupBy(svg.matchAll(/data-tile="(\d+)" fill="(.*?)"/g), ([, , fill]) => fill).values(),
  ].map((matches) => matches.map(([, tile]) => Number(tile)));

test("drawBoard has a title, and marks the tiles that are in their goal positions", () => {
  const svg = drawBoard("1,2/x,3", { goal: "1,x/2,3" });
  expect(svg).toContain("<title>Sliding puzzle 1,2/x,3</title>");
  expect(groupTilesByFill(svg)).toEqual([[1, 3], [2]]);
  expect(svg).toContain('data-tile="1" fill="#8fdcc2"');
});

test("theme=print uses only black and white, and marks no tile", () => {
  for (const draw of [drawBoard, drawSolution]) {
    const svg = draw("12x453786", { theme: "print" });
    expect(new Set(listMatches(svg, /(#[\da-f]+)/g))).toEqual(new Set(["#fff", "#000"]));
    expect(groupTilesByFill(svg)).toHaveLength(1);
    expect(draw("12x453786", { theme: "color" })).toBe(draw("12x453786"));
  }
});

test("drawSolution captions an optimal, a suboptimal and an unsolvable result", () => {
  expect(drawSolution("12x453786")).toContain(">2 moves</text>");
  expect(drawSolution("12x453786", { metric: "mtm" })).toContain(">1 run</text>");
  expect(drawSolution("12345678x")).toContain(">0 moves</text>");
  expect(drawSolution("12345687x")).toContain(">unsolvable</text>");
  expect(drawSolution(scramble({ size: 5, seed: "a" }).board, { optimal: false })).toMatch(
    />at most \d+ moves</,
  );
});

test("drawSolution loops a 10x10 board's solution in under a minute", () => {
  const svg = drawSolution(scramble({ size: 10, seed: "a" }).board, { optimal: false });
  expect(Number(/animation:\S+ ([\d.]+)s/.exec(svg)[1])).toBeLessThan(60);
});

test("createTimeline gives a tile one keyframe for its start and one for each of its moves", () => {
  const { keyframesByTile } = createTimeline(parseBoard("12x453786"), [3, 3, 3, 6]);
  expect(
    [...keyframesByTile].map(([tile, keyframes]) => [tile, keyframes.map(({ cell }) => cell)]),
  ).toEqual([
    [3, [5, 2, 5, 2]],
    [6, [8, 5]],
  ]);
  const percents = keyframesByTile.get(3).flatMap((keyframe) => keyframe.percents);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
});

test("renderMessageSvg escapes markup, and keeps every word", () => {
  const message = `<script>&"${"long ".repeat(30)}${"x".repeat(100)} end`;
  const svg = renderMessageSvg(message);
  expect(svg).not.toContain("<script");
  const text = listMatches(svg, /<text[^>]*>(.*?)<\/text>/g).join("");
  expect(
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).replaceAll(" ", ""),
  ).toBe(message.replaceAll(" ", ""));
});

test("renderBoardText writes text that parses as the same board", () => {
  const { board } = scramble({ size: "3x5", seed: "a" });
  expect(formatBoard(parseBoard(renderBoardText(parseBoard(board))))).toBe(board);
});
