import { describe, expect, test } from "vitest";
import { FeatureCounter } from "../../scripts/train/feature-counter.ts";
import { samplePosition, sampleUniformPosition } from "../../scripts/train/positions.ts";
import { trainWeights } from "../../scripts/train/schedule.ts";
import { Trainer } from "../../scripts/train/trainer.ts";
import { encodeWeights, formatWeightsModule } from "../../scripts/train/weights-file.ts";
import { BLANK, createBoard } from "../../src/puzzle/board.ts";
import { createGoal, isSolvable, NAMED_GOALS } from "../../src/puzzle/goal.ts";
import { METRICS } from "../../src/puzzle/metric.ts";
import { getSize } from "../../src/puzzle/size.ts";
import { encodeAxis, getTileBaseScore } from "../../src/search/beam/features.ts";
import { Frontier } from "../../src/search/beam/frontier.ts";
import { createGrid } from "../../src/search/beam/grid.ts";
import { decodeWeights, Model } from "../../src/search/beam/model.ts";
import { pairFeatures } from "../../src/search/beam/pair-features.ts";
import { ENCODED_WEIGHTS } from "../../src/search/beam/weights.ts";
import { createSeededRandom } from "../../src/util/random.ts";
import { finishComputation } from "../../src/util/task.ts";
import { generateArray } from "../support/seeded-random.ts";

const { featureCount } = pairFeatures.value;

const sum = (values) => values.reduce((a, b) => a + b, 0);

const sampleWeights = (random) => Int16Array.from({ length: featureCount }, () => random(41) - 20);

function createFrontier(position, metric, weights, depth) {
  const frontier = new Frontier(createGrid(position), metric, new Model(weights), 4);
  while (frontier.depth < depth && !frontier.isFinished) finishComputation(frontier.advance(4));
  return frontier;
}

function countFeatures(frontier, index) {
  const counter = new FeatureCounter(frontier.nodes);
  counter.addNode(frontier.getNode(index), 1);
  return counter.getFeatureCounts();
}

/** A node's score, computed from its features rather than incrementally. */
function computeScore(frontier, index, weights) {
  const { cells, rows, columns } = frontier.nodes.grid;
  const baseScores = cells.map((cell) => {
    const tile = frontier.nodes.getTile(frontier.getNode(index), cell);
    const codes = [rows, columns].map((axis) =>
      encodeAxis(axis, axis.lines[cell], axis.lines[tile]),
    );
    return tile === BLANK ? 0 : getTileBaseScore(...codes);
  });
  return (
    sum(baseScores) +
    sum(countFeatures(frontier, index).map((count, feature) => count * weights[feature]))
  );
}

describe("FeatureCounter", () => {
  test.each(METRICS)("agrees with the incremental score in %s, up to a constant", (metric) => {
    const random = createSeededRandom(metric);
    for (let trial = 0; trial < 40; trial++) {
      const [position, weights] = [samplePosition(random), sampleWeights(random)];
      const differences = [1, 5, 40].flatMap((depth) => {
        const frontier = createFrontier(position, metric, weights, depth);
        return generateArray(
          frontier.width,
          (index) => computeScore(frontier, index, weights) - frontier.getPriority(index),
        );
      });
      expect(new Set(differences).size).toBe(1);
    }
  });

  test.each([
    [
      "transposed",
      ({ size, tiles }) => {
        const { rowCount, columnCount } = size;
        const getTile = (_, cell) =>
          tiles[(cell % rowCount) * columnCount + Math.floor(cell / rowCount)];
        return createBoard(getSize(columnCount, rowCount), tiles.map(getTile));
      },
    ],
    [
      "reflected",
      ({ size, tiles }) => {
        const getTile = (_, cell) =>
          tiles[cell + size.columnCount - 1 - 2 * (cell % size.columnCount)];
        return createBoard(size, tiles.map(getTile));
      },
    ],
  ])("counts the same features when a position is %s", (_, transformBoard) => {
    const random = createSeededRandom("symmetry");
    const listChildFeatures = (position) => {
      const frontier = createFrontier(position, "stm", new Int16Array(featureCount), 1);
      return generateArray(frontier.width, (index) => countFeatures(frontier, index).join()).sort();
    };
    for (const { board, goal } of generateArray(60, () => samplePosition(random))) {
      const image = { board: transformBoard(board), goal: createGoal(transformBoard(goal)) };
      expect(listChildFeatures(image)).toEqual(listChildFeatures({ board, goal }));
    }
  });
});

test("samplePosition returns solvable positions of many sizes and blank goal cells", () => {
  const random = createSeededRandom("positions");
  const positions = generateArray(300, () => samplePosition(random));
  expect(positions.every(isSolvable)).toBe(true);
  expect(new Set(positions.map(({ goal }) => goal.size)).size).toBeGreaterThan(40);
  expect(new Set(positions.map(({ goal }) => goal.blankIndex)).size).toBeGreaterThan(40);
});

test("Trainer shortens the solutions of held-out positions", () => {
  const random = createSeededRandom("trainer");
  const trainer = new Trainer("stm", random);
  const sample = () => sampleUniformPosition(NAMED_GOALS.last(getSize(5, 5)), random);
  const heldOut = generateArray(40, sample);
  const solveAll = () => heldOut.map((position) => trainer.trainOnPosition(position, 16, 0));
  const before = solveAll();
  for (let step = 0; step < 150; step++) trainer.trainOnPosition(sample(), 16, 10);
  const ratios = solveAll()
    .map((length, index) => length / before[index])
    .filter(Number.isFinite);
  expect(sum(ratios) / ratios.length).toBeLessThan(0.97);
});

test("trainWeights is deterministic, and reports its progress", () => {
  const stages = [{ positionCount: 10, width: 8, learningRates: [10, 5] }];
  const lines = [];
  const encoded = trainWeights("mtm", stages, (line) => lines.push(line));
  expect(encoded).toHaveLength(featureCount);
  expect(trainWeights("mtm", stages, () => {})).toBe(encoded);
  expect(lines).toEqual([expect.stringContaining("10 of 10 positions")]);
});

describe("encodeWeights", () => {
  test("quantizes a weight to within an eighth of its size, plus one", () => {
    const weights = generateArray(601, (index) => index - 300);
    for (const [index, decoded] of decodeWeights(encodeWeights(weights)).entries()) {
      expect(Math.abs(decoded - weights[index])).toBeLessThanOrEqual(
        1 + Math.abs(weights[index]) / 8,
      );
    }
  });

  test.each(METRICS)("inverts decodeWeights on the committed %s weights", (metric) => {
    expect(ENCODED_WEIGHTS[metric]).toHaveLength(featureCount);
    expect(encodeWeights(decodeWeights(ENCODED_WEIGHTS[metric]))).toBe(ENCODED_WEIGHTS[metric]);
  });
});

test("formatWeightsModule returns a module that exports the weights", async () => {
  const source = formatWeightsModule(ENCODED_WEIGHTS);
  const module = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  expect(module.ENCODED_WEIGHTS).toEqual(ENCODED_WEIGHTS);
});
