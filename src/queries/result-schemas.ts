import * as v from "valibot";
import { REJECTION_REASONS } from "../puzzle/error.ts";
import { GOAL_NAMES } from "../puzzle/goal.ts";

export const withDescription = <Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
) => v.pipe(schema, v.description(description));

export const createTextSchema = (description: string) => withDescription(v.string(), description);

export const createCountSchema = (description: string) =>
  withDescription(v.pipe(v.number(), v.integer()), description);

const createFlagSchema = (description: string) => withDescription(v.boolean(), description);

/** The results of the queries. Their types and the OpenAPI document are derived from these. */
export function createResultSchemas() {
  const board = createTextSchema("the board, in the canonical format");
  const size = createTextSchema("rows by columns, such as 3x3");
  const position = { board, goal: createTextSchema("the goal, as a board"), size };
  const cells = withDescription(
    v.array(v.number()),
    "the board as a flat list, with 0 for the blank",
  );
  const move = createTextSchema("the blank's direction: d, l, r or u");
  const tile = createCountSchema("the tile that the move slides");
  const mtmLength = v.optional(createCountSchema("with metric=mtm: the number of runs in moves"));
  const fallbackReason = v.optional(
    withDescription(
      v.picklist(REJECTION_REASONS),
      "why the metered search that would improve this result was rejected",
    ),
  );
  const solvable = withDescription(v.literal(true), "whether the board can reach the goal");

  const solution = {
    ...position,
    solvable,
    length: createCountSchema("the number of single-tile moves"),
    moves: createTextSchema(
      "the blank's direction in each move: d, l, r or u; see direction and notation",
    ),
    tiles: v.array(createCountSchema("the tile that each move slides")),
    mtmLength,
  };
  const unsolvable = {
    ...position,
    solvable: v.literal(false),
    reason: createTextSchema("the parity argument, in words"),
    solvableFor: withDescription(
      v.array(v.picklist(GOAL_NAMES)),
      "the named goals that the board can reach",
    ),
    repaired: createTextSchema("the board with its last two tiles swapped, which is solvable"),
  };
  const Heuristics = withDescription(
    v.strictObject({
      misplaced: createCountSchema("the number of tiles that are not in their goal positions"),
      manhattan: createCountSchema("the sum of the tiles' Manhattan distances"),
      linearConflict: createCountSchema(
        "manhattan, plus 2 for each tile that must leave its goal row or column",
      ),
    }),
    "admissible heuristics: lower bounds on the distance; none counts the blank",
  );
  const createRangeSchema = (heuristic: string) =>
    withDescription(
      v.strictObject({
        min: createCountSchema("the number of states with g + h below the distance"),
        max: createCountSchema("the number of states with g + h up to the distance"),
      }),
      `with h = ${heuristic}`,
    );
  const createAnalysisFields = <Distance extends v.GenericSchema>(distance: Distance) => ({
    distance: withDescription(distance, "the length of an optimal solution; null if there is none"),
    next: withDescription(
      v.array(
        v.strictObject({
          move,
          tile,
          board: createTextSchema("the board after the move"),
          distance: withDescription(distance, "the distance of that board"),
        }),
      ),
      "every legal move, sorted by distance and then by letter",
    ),
    solutionCount: createCountSchema("the number of optimal solutions"),
    solutions: v.array(createTextSchema("the first limit of them, in lexicographic order")),
    heuristics: Heuristics,
    expansions: v.optional(
      withDescription(
        v.strictObject({
          uniformCost: createRangeSchema("0"),
          misplaced: createRangeSchema("misplaced"),
          manhattan: createRangeSchema("manhattan"),
          linearConflict: createRangeSchema("linearConflict"),
        }),
        "with expansions=true: the number of states that A* with a closed set expands",
      ),
    ),
  });

  return {
    Solution: v.union([
      v.strictObject({
        ...solution,
        optimal: withDescription(v.literal(true), "whether the solution is proved optimal"),
        method: withDescription(
          v.picklist(["table", "bidirectional", "ida", "beam"]),
          "the algorithm that found it",
        ),
        expanded: v.optional(createCountSchema("the number of nodes that the search expanded")),
      }),
      v.strictObject({
        ...solution,
        optimal: v.literal(false),
        method: v.literal("beam"),
        lowerBound: createCountSchema("no solution is shorter than this"),
        fallbackReason,
      }),
      v.strictObject(unsolvable),
    ]),
    Analysis: v.union([
      v.strictObject({
        ...position,
        solvable,
        ...createAnalysisFields(v.pipe(v.number(), v.integer())),
      }),
      v.strictObject({ ...unsolvable, ...createAnalysisFields(v.null()) }),
    ]),
    Verdict: v.strictObject({
      ...position,
      length: createCountSchema("the number of single-tile moves that were given"),
      illegalAt: v.nullable(createCountSchema("the index, from 0, of the first illegal move")),
      end: createTextSchema("the board after the last legal move"),
      solved: createFlagSchema("whether every move is legal and end is the goal"),
      distance: v.nullable(
        createCountSchema(
          "the length of an optimal solution; null if there is none or it is unknown",
        ),
      ),
      optimal: v.nullable(
        createFlagSchema("whether the moves are an optimal solution; null if that is unknown"),
      ),
      moves: createTextSchema("the legal prefix of the moves, as letters"),
      correct: createFlagSchema(
        "whether the moves solve the board, or a claim of no solution is true",
      ),
      illegalMove: v.optional(createTextSchema("the first illegal move")),
      claimsUnsolvable: v.optional(
        withDescription(v.literal(true), "the input claims that there is no solution"),
      ),
      mtmLength,
      hint: v.optional(createTextSchema("correction, in words")),
      correction: v.optional(
        withDescription(
          v.strictObject({
            direction: v.optional(
              withDescription(v.picklist(["blank", "tile"]), "another direction"),
            ),
            goal: v.optional(withDescription(v.picklist(GOAL_NAMES), "another goal")),
            reversed: v.optional(withDescription(v.literal(true), "the list of boards, reversed")),
            transposed: v.optional(
              withDescription(v.literal(true), "each listed board, transposed"),
            ),
          }),
          "the changes with which moves that fail would solve the board",
        ),
      ),
      fallbackReason,
    }),
    Scramble: v.strictObject({
      ...position,
      cells,
      seed: createTextSchema("gives the same board in every release"),
      distance: v.nullable(
        createCountSchema(
          "the length of an optimal solution; null if not requested on over 9 cells",
        ),
      ),
    }),
    Ranked: v.strictObject({
      board,
      size,
      rank: createCountSchema(
        "the index among all permutations of the cells, with the blank as the highest tile",
      ),
    }),
    BoardState: v.strictObject({
      ...position,
      cells,
      solved: createFlagSchema("whether the board is the goal"),
      solvable: createFlagSchema("whether the board can reach the goal"),
      legalMoves: withDescription(v.array(v.strictObject({ move, tile })), "sorted by move"),
      heuristics: Heuristics,
    }),
  };
}
