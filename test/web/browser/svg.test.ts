import { expect, test } from "vitest";
import { drawBoard, drawSolution } from "../../../src/index.ts";
import { renderMessageSvg } from "../../../src/render/svg.ts";
import { open } from "../support/browsers.ts";
import { openBlog } from "../support/embedded.ts";
import { startApi } from "../support/servers.ts";

test("SVG responses load in an img element, errors included", async () => {
  const paths = ["board/12x3", "solve/23415x768", "solve/12345687x", "solve/%EF%BF%BF%3C"];
  const { poll } = await openBlog(paths.map((path) => `<img src="API/v1/${path}.svg">`).join(""));
  await poll(() => [...document.images].map((image) => image.naturalWidth > 0)).toEqual(
    paths.map(() => true),
  );
});

test("renderMessageSvg keeps a long word inside the image", async () => {
  const message = `The word ${"W".repeat(100)} or ${"拼".repeat(50)} is not a tile.`;
  const page = await open(`data:image/svg+xml,${encodeURIComponent(renderMessageSvg(message))}`);
  const edges = await page.evaluate(() =>
    [...document.querySelectorAll("text")].flatMap((line) => {
      const { x, width } = line.getBBox();
      return [x, x + width];
    }),
  );
  expect(Math.min(...edges)).toBeGreaterThan(0);
  expect(Math.max(...edges)).toBeLessThan(400);
});

test("a solution's animation ends on the goal, and is static under reduced motion", async () => {
  const { origin } = await startApi();
  const getFinalPositions = async (path, reducedMotion) => {
    const page = await open(`${origin}/v1/${path}.svg`, { reducedMotion });
    return page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = animation.effect.getTiming().duration - 100;
      }
      const getBox = (tile) =>
        document.querySelector(`[data-tile="${tile}"]`).getBoundingClientRect();
      return [1, 2, 3, 4, 5, 6, 7, 8].map((tile) => [getBox(tile).x, getBox(tile).y]);
    });
  };
  expect(await getFinalPositions("solve/23415x768", "no-preference")).toEqual(
    await getFinalPositions("board/12345678x", "reduce"),
  );
  expect(await getFinalPositions("solve/23415x768", "reduce")).toEqual(
    await getFinalPositions("board/23415x768", "reduce"),
  );
});

/** A page with this markup, in which animations run. */
const openMarkup = (markup) =>
  open(`data:text/html,${encodeURIComponent(`<!doctype html>${markup}`)}`, {
    reducedMotion: "no-preference",
  });

test("an inlined SVG styles nothing outside itself", async () => {
  const hostMarkup = `<main><p class="note home" id="t1" data-tile="1">Text</p>
    <svg><g data-tile="2" id="t2"><rect width="9" height="9"/><text y="20">1</text></g></svg></main>`;
  const readStyles = async (markup) =>
    (await openMarkup(markup)).evaluate(() =>
      Array.from(document.querySelectorAll("main, main *"), (element) => {
        const style = getComputedStyle(element);
        return Array.from(style, (name) => `${name}: ${style.getPropertyValue(name)}`);
      }),
    );
  const images = [drawBoard("23415x768"), drawSolution("23415x768"), renderMessageSvg("An error")];
  expect(await readStyles(hostMarkup + images.join(""))).toEqual(await readStyles(hostMarkup));
});

test("inlined animations do not interfere with each other", async () => {
  const images = [
    drawSolution("23415x768"),
    drawSolution("23415x768", { theme: "print" }),
    drawSolution("23415x768", { goal: "first" }),
    drawSolution("12x453786"),
    drawBoard("12x453786"),
  ];
  /** For each image, the transform and the fill of each tile at several times. */
  const sampleFrames = async (markup) =>
    (await openMarkup(markup)).evaluate(() =>
      Array.from(document.querySelectorAll("svg"), (image) =>
        [0, 2000, 3500, 7000].map((time) => {
          for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = time;
          }
          return Array.from(image.querySelectorAll("[data-tile]"), (tile) => {
            const { transform, fill } = getComputedStyle(tile);
            return `${transform} ${fill}`;
          });
        }),
      ),
    );
  const separateFrames = (await Promise.all(images.map(sampleFrames))).flat();
  expect(await sampleFrames(images.join(""))).toEqual(separateFrames);
  expect(separateFrames[0][3]).not.toEqual(separateFrames[0][0]);
});
