import type { Metric } from "../../puzzle/metric.ts";
import { MAX_SIDE } from "../../puzzle/size.ts";
import { memoize } from "../../util/memoize.ts";
import { type FeatureVisitor, visitHullAreaFeatures, visitHullSideFeatures } from "./features.ts";
import { HULL_SIDE_BITS, HULL_SIDES_MASK } from "./hull.ts";
import { PAIR_ENTRY_COUNT, pairFeatures } from "./pair-features.ts";
import { ENCODED_WEIGHTS } from "./weights.ts";

/** A weight is stored as one ASCII character, at most this many codes from that of weight 0. */
export const MAX_WEIGHT_LEVEL = 45;
export const ZERO_WEIGHT_CODE = 80;

/** Companding: steps are 2 near zero, where most weights are, and grow to 17 at ±427. */
export const decodeWeight = (level: number): number =>
  2 * level + Math.trunc((level * Math.abs(level)) / 6);

/** Integer weights, and the score tables that are the same for every grid. */
export class Model {
  readonly pairScores = new Int16Array(PAIR_ENTRY_COUNT);
  readonly hullAreaScores = new Int16Array(MAX_SIDE * MAX_SIDE);
  readonly hullSideScores = new Int16Array(HULL_SIDES_MASK + 1);
  private readonly weights: Int16Array;
  private sum = 0;

  constructor(weights: Int16Array) {
    this.weights = weights;
    const { features, edgeFeatures } = pairFeatures.value;
    for (let entry = 0; entry < PAIR_ENTRY_COUNT; entry++) {
      if (features[entry] !== 0) this.pairScores[entry] = weights[features[entry]];
      if (edgeFeatures[entry] !== 0) this.pairScores[entry] += weights[edgeFeatures[entry]];
    }
    for (let height = 0; height < MAX_SIDE; height++) {
      for (let width = 0; width < MAX_SIDE; width++) {
        visitHullSideFeatures(height, width, this.addWeight);
        this.hullSideScores[(height << HULL_SIDE_BITS) | width] = this.takeSum();
      }
    }
    for (let area = 0; area < this.hullAreaScores.length; area++) {
      visitHullAreaFeatures(area, this.addWeight);
      this.hullAreaScores[area] = this.takeSum();
    }
  }

  readonly addWeight: FeatureVisitor = (feature) => {
    this.sum += this.weights[feature];
  };

  /** Returns the sum of the weights passed to `addWeight` since the last call. */
  takeSum(): number {
    const { sum } = this;
    this.sum = 0;
    return sum;
  }
}

export const decodeWeights = (text: string): Int16Array =>
  Int16Array.from(text, (char) => decodeWeight(char.charCodeAt(0) - ZERO_WEIGHT_CODE));

/** The trained model for a metric, decoded on first use. */
export const getModel = /* @__PURE__ */ memoize(
  (metric: Metric) => new Model(decodeWeights(ENCODED_WEIGHTS[metric])),
);
