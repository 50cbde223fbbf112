/** About a second of search. */
export const DEFAULT_BUDGET = 15_000_000;

/**
 * A limit on work. The unit is one node of IDA* with a pattern database, not time, because a
 * Worker's clock does not advance while it computes.
 */
export class Budget {
  readonly limit: number;
  spent = 0;
  private readonly parent?: Budget;

  /** Whatever is charged to this budget is also charged to `parent`. */
  constructor(limit: number, parent?: Budget) {
    this.limit = limit;
    this.parent = parent;
  }

  get remaining(): number {
    return Math.max(0, this.limit - this.spent);
  }

  charge(cost: number): void {
    this.spent += cost;
    this.parent?.charge(cost);
  }
}
