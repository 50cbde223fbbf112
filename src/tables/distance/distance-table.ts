import type { Board } from "../../puzzle/board.ts";
import { getFactorial } from "../../puzzle/cantor.ts";
import type { Metric } from "../../puzzle/metric.ts";
import type { Size } from "../../puzzle/size.ts";
import { memoize } from "../../util/memoize.ts";
import type { Table } from "../table.ts";
import { BreadthFirstSearch } from "./breadth-first.ts";
import { getStateSpace } from "./state-space.ts";

const MAX_CELL_COUNT = 10;

/** More than a 3x3 board has, so that its table is built in one time slice. */
const STATES_PER_SLICE = 200_000;

export const isTableSize = ({ cellCount }: Size): boolean => cellCount <= MAX_CELL_COUNT;

/** One table for each index of the goal's blank, with an entry for every solvable board. */
function defineTables(size: Size, metric: Metric): Table[] {
  return Array.from({ length: size.cellCount }, (_, blankIndex) => ({
    name: `${metric === "stm" ? "distance" : metric}-${size.name}-${blankIndex}`,
    byteLength: getFactorial(size.cellCount) / 2,
    isEvictable: size.cellCount === MAX_CELL_COUNT,
    *build() {
      const search = new BreadthFirstSearch(getStateSpace(size), blankIndex, 0, metric);
      for (let stateCount = 0; search.frontierSize > 0; search.advance()) {
        stateCount += search.frontierSize;
        if (stateCount < STATES_PER_SLICE) continue;
        stateCount = search.frontierSize;
        yield;
      }
      return search.entries;
    },
  }));
}

const getTablesByMetric = memoize((size: Size) => ({
  stm: defineTables(size, "stm"),
  mtm: defineTables(size, "mtm"),
}));

export function listDistanceTables(size: Size, metric: Metric = "stm"): readonly Table[] {
  const { stm, mtm } = getTablesByMetric(size);
  return metric === "stm" ? stm : mtm;
}

export const getDistanceTable = (goal: Board, metric?: Metric): Table =>
  listDistanceTables(goal.size, metric)[goal.blankIndex];
