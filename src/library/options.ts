import type { BoardInput } from "../notation/parse-board.ts";
import type { GoalName } from "../puzzle/goal.ts";
import type { Metric } from "../puzzle/metric.ts";
import type { Direction, Notation } from "../puzzle/moves.ts";
import type { Method } from "../queries/results.ts";
import type { Theme } from "../render/svg.ts";
import type { PatternSet } from "../tables/patterns/sets.ts";
import type { Progress } from "../util/task.ts";

export interface SizeOptions {
  /** Rows by columns, such as `"2x4"`; `4` is 4x4. It shapes a flat list that is not square. */
  size?: string | number;
}

export interface BoardOptions extends SizeOptions {
  /** The number that stands for the blank, in the board and the goal. */
  blank?: number;
}

export interface GoalOptions extends BoardOptions {
  /** A goal's name, or any board of the same size. The default is `"last"`. */
  goal?: GoalName | (BoardInput & {});
}

export interface SearchOptions {
  /** The nodes that metered search may expand: by default about a second's. May be `Infinity`. */
  budget?: number;
  /** The 4x4 pattern database. `"large"` takes seconds to build, and searches faster. */
  patterns?: PatternSet;
  /** Called before a table is built, and after each time slice of a search. */
  onProgress?: (progress: Progress) => void;
}

export interface MoveOptions extends GoalOptions {
  /** Whose direction a move gives: the blank's (the default), or the sliding tile's. */
  direction?: Direction;
  /** `"runs"` writes `R2D3L` for `rrdddl`, and lets a tile's number slide its whole run. */
  notation?: Notation;
}

export interface VerifyOptions extends MoveOptions, SearchOptions {
  /** What counts as one move: `"stm"` (the default), one tile; `"mtm"`, a run of tiles. */
  metric?: Metric;
}

export interface SolveOptions extends VerifyOptions {
  /** The default is `"table"` for up to 10 cells, and `"ida"` above that. */
  method?: Method;
  /**
   * `true`: an optimal solution, or `too-hard`. `"try"`: an optimal one if the budget can prove it,
   * else the best that it finds. `false`: the best that a few milliseconds find.
   */
  optimal?: boolean | "try";
}

export interface AnalyzeOptions extends GoalOptions, SearchOptions {
  /** How many optimal solutions to list, from 0 to 1000. The default is 10. */
  limit?: number;
  /** Adds the range of nodes that A* expands with each heuristic. For up to 9 cells. */
  expansions?: boolean;
}

export interface ScrambleOptions extends GoalOptions, SearchOptions {
  /** The exact length of the board's optimal solution. */
  distance?: number;
  /** On 4x4, `"solution"` gives boards whose Manhattan distance is not exact, at any `distance`. */
  sampling?: "walk" | "solution";
  /** A string of up to 64 characters. A seed gives the same board in every release. */
  seed?: string;
}

export interface DrawOptions extends GoalOptions {
  /** `"print"` is black on white, with no tile marked. The default is `"color"`. */
  theme?: Theme;
}

export interface DrawSolutionOptions extends SolveOptions, DrawOptions {}
