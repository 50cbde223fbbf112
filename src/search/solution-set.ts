/** A summary of all optimal solutions of a board, which are added in lexicographic order. */
export class SolutionSet {
  count = 0;
  /** The first `limit` solutions. */
  readonly listed: string[] = [];
  /** The first move of each solution. */
  readonly firstMoves = new Set<string>();
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  add(moves: string): void {
    if (this.count++ < this.limit) this.listed.push(moves);
    this.firstMoves.add(moves.charAt(0));
  }
}
