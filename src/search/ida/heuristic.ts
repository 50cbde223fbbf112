/** An admissible heuristic for IDA*, whose value changes by exactly one with every move. */
export interface Heuristic {
  /** The value for the root. */
  readonly rootValue: number;
  /** Writes the heuristic's data for node 0, and returns its slack under the depth limit `bound`. */
  writeRoot(bound: number): number;
  /**
   * Pushes a child for each of the first `branchCount` of `BRANCHES` that stays within the bound.
   * The children keep their order, and start at `top`. Returns the new top of the stack.
   */
  pushChildren(branchCount: number, top: number): number;
}
