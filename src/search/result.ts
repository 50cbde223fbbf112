import type { Computation } from "../util/task.ts";

/** The state of an optimal search. */
export interface SearchResult {
  /** The lexicographically smallest optimal solution, once it is found. */
  readonly moves?: string;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
  readonly expanded: number;
}

export type OptimalSearch = Computation<SearchResult, SearchResult>;

export interface NodeLimits {
  /** The search stops before it would expand more nodes than this. */
  readonly maxNodes: number;
  readonly nodesPerSlice: number;
}
