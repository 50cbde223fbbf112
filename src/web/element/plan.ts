import { getInverseMove } from "../solution.ts";

/** Moves from the current board to the goal. */
export interface Plan {
  readonly moves: string;
  /** Whether the solver's part of `moves` is proved optimal. */
  readonly optimal: boolean;
  /** The number of leading moves that only undo the player's deviation from the solution. */
  readonly deviationLength: number;
}

/** A move either follows the plan or must be undone first, so it adds at most one move. */
export function advancePlan({ moves, optimal, deviationLength }: Plan, move: string): Plan {
  return move === moves[0]
    ? { moves: moves.slice(1), optimal, deviationLength: Math.max(0, deviationLength - 1) }
    : { moves: getInverseMove(move) + moves, optimal, deviationLength: deviationLength + 1 };
}
