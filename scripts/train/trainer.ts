// Self-imitation with a ranking loss: in each layer of a beam search that reached the goal, the
// node on the solution path should have had the best score.

import type { Position } from "../../src/puzzle/goal.ts";
import type { Metric } from "../../src/puzzle/metric.ts";
import { getParentIndex } from "../../src/search/beam/back-pointers.ts";
import { getInitialWeight } from "../../src/search/beam/features.ts";
import { Frontier } from "../../src/search/beam/frontier.ts";
import { createGrid } from "../../src/search/beam/grid.ts";
import { decodeWeight, MAX_WEIGHT_LEVEL, Model } from "../../src/search/beam/model.ts";
import { pairFeatures } from "../../src/search/beam/pair-features.ts";
import type { Random } from "../../src/util/random.ts";
import { finishComputation } from "../../src/util/task.ts";
import { FeatureCounter } from "./feature-counter.ts";

/** A node whose score is this much lower is e times as likely to be on the solution path. */
const TEMPERATURE = 60;
const NEGATIVE_SAMPLE_COUNT = 3;
/** Keeps AdaGrad's first steps small on features that are rarely seen. */
const INITIAL_SQUARED_GRADIENT = 10;
const MAX_WEIGHT = decodeWeight(MAX_WEIGHT_LEVEL);

export class Trainer {
  readonly weights: Float64Array;
  private readonly squaredGradients: Float64Array;
  private readonly metric: Metric;
  private readonly random: Random;

  constructor(metric: Metric, random: Random) {
    const length = pairFeatures.value.featureCount;
    this.metric = metric;
    this.random = random;
    this.weights = Float64Array.from({ length }, (_, feature) => getInitialWeight(feature));
    this.squaredGradients = new Float64Array(length).fill(INITIAL_SQUARED_GRADIENT);
  }

  /**
   * Solves a position and takes one AdaGrad step.
   * @returns the solution's length, or `undefined` if the beam stalled and nothing was learned
   */
  trainOnPosition(position: Position, width: number, learningRate: number): number | undefined {
    const model = new Model(new Int16Array(this.weights.map(Math.round)));
    const frontier = new Frontier(createGrid(position), this.metric, model, width);
    const layers = recordLayers(frontier, width);
    if (!frontier.solution) return undefined;

    const counter = new FeatureCounter(frontier.nodes);
    for (const [depth, layer] of layers.entries()) {
      if (depth === 0) continue;
      frontier.nodes.words.set(layer, frontier.getNode(0));
      const layerWidth = layer.length / frontier.nodes.nodeWordCount;
      this.addLayerGradient(
        counter,
        frontier,
        layerWidth,
        getParentIndex(frontier.solution[depth]),
      );
    }
    const { weights, squaredGradients } = this;
    const counts = counter.getFeatureCounts();
    for (let feature = 0; feature < weights.length; feature++) {
      const gradient = counts[feature] / NEGATIVE_SAMPLE_COUNT;
      squaredGradients[feature] += gradient * gradient;
      const step = (learningRate * gradient) / Math.sqrt(squaredGradients[feature]);
      weights[feature] = Math.max(-MAX_WEIGHT, Math.min(weights[feature] - step, MAX_WEIGHT));
    }
    return frontier.solution.length;
  }

  /** The gradient of the softmax cross-entropy, estimated by stratified sampling. */
  private addLayerGradient(
    counter: FeatureCounter,
    frontier: Frontier,
    width: number,
    positiveIndex: number,
  ): void {
    const positivePriority = frontier.getPriority(positiveIndex);
    const cumulative: number[] = [];
    let total = 0;
    for (let index = 0; index < width; index++) {
      total += Math.exp((positivePriority - frontier.getPriority(index)) / TEMPERATURE);
      cumulative.push(total);
    }
    const phase = this.random(1 << 20) / (1 << 20);
    for (let sample = 0, index = 0; sample < NEGATIVE_SAMPLE_COUNT; sample++) {
      while (cumulative[index] < (total * (sample + phase)) / NEGATIVE_SAMPLE_COUNT) index++;
      counter.addNode(frontier.getNode(index), -1);
    }
    counter.addNode(frontier.getNode(positiveIndex), NEGATIVE_SAMPLE_COUNT);
  }
}

/** Runs a beam of fixed width until it finds the goal or stalls, and returns a copy of each layer. */
function recordLayers(frontier: Frontier, width: number): Int32Array[] {
  const layers: Int32Array[] = [];
  while (!frontier.isFinished) {
    layers.push(frontier.nodes.words.slice(frontier.getNode(0), frontier.getNode(frontier.width)));
    finishComputation(frontier.advance(width));
  }
  return layers;
}
