import { SlidebaseError } from "../puzzle/error.ts";
import {
  createGoal,
  GOAL_NAMES,
  type Goal,
  type GoalName,
  NAMED_GOALS,
  type Position,
} from "../puzzle/goal.ts";
import type { Size } from "../puzzle/size.ts";
import { createBoardError } from "./lines.ts";
import { type BoardInput, parseSource, tryFastPath } from "./parse-board.ts";
import { parseStatements, type Source } from "./statements.ts";

function findNamedGoal(input: unknown) {
  const word = typeof input === "string" ? input.trim() : "";
  // No name is longer, so a board is not converted to lowercase.
  const name = word.length <= "spiral".length ? word.toLowerCase() : "";
  if (name === "snail") return NAMED_GOALS.spiral;
  return GOAL_NAMES.includes(name as GoalName) ? NAMED_GOALS[name as GoalName] : undefined;
}

function parseGoalSource(source: Source, size: Size, blank?: number): Goal {
  const named = findNamedGoal(source.value);
  if (named) return named(size);
  const settings = { size, blank: source.isCanonical ? undefined : blank };
  const clean = tryFastPath(source.value, settings);
  if (clean) return createGoal(clean);
  try {
    const { board, goal, sides } = parseStatements(source.value);
    if (board && goal) throw createBoardError("It has both a start and a goal.");
    return (
      findNamedGoal(goal?.value)?.(size) ?? createGoal(parseSource(board ?? goal, settings, sides))
    );
  } catch (error) {
    if (!(error instanceof SlidebaseError && error.code === "bad-board")) throw error;
    const expected = `The goal must be ${GOAL_NAMES.join(", ")} or a ${size.name} board.`;
    throw new SlidebaseError("bad-goal", `${expected} ${error.message}`);
  }
}

/** Parses a goal name, or a board of `size`. The default is `last`. */
export function parseGoal(input: BoardInput | undefined, size: Size, blank?: number): Goal {
  return input === undefined
    ? NAMED_GOALS.last(size)
    : parseGoalSource({ value: input }, size, blank);
}

export interface PositionSettings {
  /** Overrides a goal that the input states. With a function, a batch parses its goal only once. */
  readonly goal?: BoardInput | ((size: Size) => Goal);
  readonly size?: Size;
  readonly blank?: number;
}

/** Parses a board, with the size and the goal that `input` states. */
export function parsePosition(input: unknown, settings: PositionSettings = {}): Position {
  const { goal, blank } = settings;
  let board = tryFastPath(input, settings);
  if (!board) {
    const stated = parseStatements(input);
    board = parseSource(stated.board, settings, stated.sides);
    if (stated.goal && goal === undefined)
      return { board, goal: parseGoalSource(stated.goal, board.size, blank) };
  }
  return {
    board,
    goal: typeof goal === "function" ? goal(board.size) : parseGoal(goal, board.size, blank),
  };
}
