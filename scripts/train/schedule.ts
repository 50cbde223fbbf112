import type { Metric } from "../../src/puzzle/metric.ts";
import { sumManhattanDistances } from "../../src/search/heuristics.ts";
import { createSeededRandom } from "../../src/util/random.ts";
import { samplePosition } from "./positions.ts";
import { Trainer } from "./trainer.ts";
import { encodeWeights } from "./weights-file.ts";

export interface Stage {
  readonly positionCount: number;
  readonly width: number;
  /** The learning rate falls linearly from the first to the second. */
  readonly learningRates: readonly [number, number];
}

/** Narrow beams learn quickly. Wider ones then find shorter solutions to imitate. */
export const SCHEDULES: Record<Metric, readonly Stage[]> = {
  stm: [
    { positionCount: 8000, width: 32, learningRates: [20, 12] },
    { positionCount: 8000, width: 112, learningRates: [12, 1] },
  ],
  mtm: [
    { positionCount: 4000, width: 32, learningRates: [20, 12] },
    { positionCount: 3000, width: 64, learningRates: [12, 1] },
  ],
};

const REPORT_INTERVAL = 1000;

/** Trains from the initial weights, and returns the encoded result. It is deterministic. */
export function trainWeights(
  metric: Metric,
  stages: readonly Stage[],
  report: (line: string) => void,
): string {
  const random = createSeededRandom(`train ${metric}`);
  const trainer = new Trainer(metric, random);
  for (const [stageIndex, { positionCount, width, learningRates }] of stages.entries()) {
    const [firstRate, lastRate] = learningRates;
    let [totalLength, totalDistance, stallCount] = [0, 0, 0];
    for (let count = 1; count <= positionCount; count++) {
      const position = samplePosition(random);
      const learningRate = firstRate + ((lastRate - firstRate) * count) / positionCount;
      const length = trainer.trainOnPosition(position, width, learningRate);
      if (length === undefined) stallCount++;
      else {
        totalLength += length;
        totalDistance += sumManhattanDistances(position);
      }
      if (count % REPORT_INTERVAL !== 0 && count < positionCount) continue;
      report(
        `${metric}, stage ${stageIndex + 1} of ${stages.length}, ${count} of ${positionCount} positions: ` +
          `length ${(totalLength / totalDistance).toFixed(3)} × Manhattan distance, ${stallCount} stalled`,
      );
      [totalLength, totalDistance, stallCount] = [0, 0, 0];
    }
  }
  return encodeWeights(trainer.weights);
}
