import { parseBoard } from "../notation/parse-board.ts";
import { formatBoard } from "../puzzle/board.ts";
import { createGoal, NAMED_GOALS } from "../puzzle/goal.ts";
import { getNarrowBeamCost } from "../search/beam/beam.ts";
import { SLICE_COST, type Task } from "../util/task.ts";
import { Budget } from "./budget.ts";
import type { MoveCheck } from "./check-moves.ts";
import type { Context } from "./context.ts";
import { QUERIES, type QueryName } from "./queries.ts";
import type { Outcome, QueryInput, Success } from "./query.ts";
import type { Settings } from "./settings.ts";

/** A query's input as compact plain data, which is the same for every input format. */
export interface SerializedInput {
  readonly board: string;
  readonly goal: string;
  readonly moveCheck?: MoveCheck;
}

export const serializeInput = ({ board, goal, moveCheck }: QueryInput): SerializedInput => ({
  board: formatBoard(board),
  goal: goal.text,
  moveCheck,
});

export function deserializeInput({
  board: boardText,
  goal: goalText,
  moveCheck,
}: SerializedInput): QueryInput {
  const board = parseBoard(boardText);
  const defaultGoal = NAMED_GOALS.last(board.size);
  return {
    board,
    goal: goalText === defaultGoal.text ? defaultGoal : createGoal(parseBoard(goalText)),
    moveCheck,
  };
}

/** A result's JSON is charged past this length, which bounds the memory of a batch's results. */
const FREE_OUTPUT_LENGTH = 1000;
const OUTPUT_CHARACTER_COST = 5;

/** The time of parsing and formatting an entry. It is not charged, and only ends time slices. */
const ENTRY_OVERHEAD = 300;

/**
 * Runs one query on many inputs with one budget, which also pays for unmetered searches. The result
 * has the JSON of each input's `Outcome`.
 */
export function* runBatch(
  queryName: QueryName,
  inputs: readonly SerializedInput[],
  settings: Settings,
  context: Context,
): Task<Success<string[]>> {
  const { budget } = context;
  const outcomes = new Array<string>(inputs.length);
  let isFinal = true;
  let sliceStart = 0;
  for (const [doneCount, index] of sortByTable(inputs).entries()) {
    const input = deserializeInput(inputs[index]);
    const entryContext = createEntryContext(
      queryName,
      input,
      settings,
      context,
      inputs.length - doneCount,
    );
    // A beam runs on any budget, so it is not started once the budget is spent.
    const outcome: Outcome<object> =
      budget.remaining === 0 && isApproximate(queryName, settings)
        ? { isFinal: false }
        : yield* QUERIES[queryName].run(input, settings, entryContext);
    outcomes[index] = JSON.stringify(outcome);
    isFinal &&= outcome.isFinal;
    if (queryName !== "verify") {
      budget.charge(
        OUTPUT_CHARACTER_COST * Math.max(0, outcomes[index].length - FREE_OUTPUT_LENGTH),
      );
    }
    const work = budget.spent + ENTRY_OVERHEAD * doneCount;
    if (work - sliceStart < SLICE_COST) continue;
    sliceStart = work;
    yield;
  }
  return { result: outcomes, isFinal };
}

const isApproximate = (queryName: QueryName, { optimal, metric }: Settings) =>
  queryName === "solve" && (optimal ?? metric !== "mtm") !== true;

/**
 * An exact query takes what it needs from the remaining budget. An approximate one would use any
 * amount, so it gets an equal share, of which the narrow beam's cost is reserved.
 */
function createEntryContext(
  queryName: QueryName,
  { goal }: QueryInput,
  settings: Settings,
  context: Context,
  pendingCount: number,
): Context {
  const { budget } = context;
  if (!isApproximate(queryName, settings)) return { ...context, unmeteredBudget: budget };
  const share = Math.ceil(budget.remaining / pendingCount);
  const meteredShare = Math.max(1, share - getNarrowBeamCost(goal.size, settings.metric ?? "stm"));
  return {
    ...context,
    budget: new Budget(meteredShare, budget),
    unmeteredBudget: new Budget(share, budget),
  };
}

/** The indexes of `inputs`, grouped by table, so that no table is evicted and then loaded again. */
function sortByTable(inputs: readonly SerializedInput[]): number[] {
  const getTableKey = (index: number) => {
    const { size, blankIndex } = parseBoard(inputs[index].goal);
    return (size.cellCount * 16 + size.rowCount) * 128 + blankIndex;
  };
  const groups = Map.groupBy(inputs.keys(), getTableKey);
  return [...groups].sort(([a], [b]) => a - b).flatMap(([, indexes]) => indexes);
}
