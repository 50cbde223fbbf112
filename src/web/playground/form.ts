import { parseGoal, parsePosition } from "../../notation/parse-position.ts";
import { formatBoard } from "../../puzzle/board.ts";
import { GOAL_NAMES, type GoalName, NAMED_GOALS, type Position } from "../../puzzle/goal.ts";
import type { Metric } from "../../puzzle/metric.ts";
import { parseSize } from "../../puzzle/size.ts";
import { formatQueryString } from "../api-client.ts";
import { inferSize } from "./draft.ts";
import { tryParse } from "./try-parse.ts";

export type View = "board" | "goal" | "solution";

/** Everything that the user has entered. It is stored as the state of a history entry. */
export interface Form {
  /** The board as it was typed, or as the editor formats it. It may be incomplete. */
  readonly text: string;
  /** A goal's name, or a board like `text`. */
  readonly goal: string;
  readonly size: string;
  readonly metric: Metric;
  readonly view: View;
}

/** The form for a URL's query string. */
export function parseForm(search: string): Form {
  const query = new URLSearchParams(search);
  const text = query.get("board") ?? "";
  const size = tryParse(() => parseSize(query.get("size") ?? ""));
  const goal = query.get("goal") || "last";
  const form = withInferredSize({
    text,
    goal,
    size: size?.name ?? "3x3",
    metric: query.get("metric") === "mtm" ? "mtm" : "stm",
    view: "solution",
  });
  // An invalid goal is kept for the user to correct.
  return { ...form, goal };
}

/** `undefined` while the board or the goal is incomplete or invalid. */
export const getPosition = ({ text, goal, size }: Form): Position | undefined =>
  tryParse(() => parsePosition(text, { goal, size: parseSize(size) }));

/** The form at `size`. A goal that does not fit a new size is replaced by the default. */
export function withSize(form: Form, size: string): Form {
  const isGoalValid = tryParse(() => parseGoal(form.goal, parseSize(size))) !== undefined;
  return { ...form, size, goal: isGoalValid || size === form.size ? form.goal : "last" };
}

/** The form at the size that its text implies, unless the text is valid at the chosen size. */
export function withInferredSize(form: Form): Form {
  const fits = getPosition({ ...form, goal: "last" }) !== undefined;
  return withSize(form, (fits ? undefined : inferSize(form.text)?.name) ?? form.size);
}

/** The goal that a pasted text states, if it is not the default. */
export function getStatedGoal({ text, size }: Form): string | undefined {
  const position = tryParse(() => parsePosition(text, { size: parseSize(size) }));
  return position && getGoalParameter(position);
}

export const getGoalName = ({ goal }: Position): GoalName | undefined =>
  GOAL_NAMES.find((name) => NAMED_GOALS[name](goal.size).text === goal.text);

/** The `goal` for a URL or a tag, or `undefined` for the default. */
export function getGoalParameter(position: Position): string | undefined {
  const name = getGoalName(position);
  return name === "last" ? undefined : (name ?? position.goal.text);
}

/** The query string that shares the form's position, or "" if it has none. */
export function formatForm(form: Form): string {
  const position = getPosition(form);
  if (!position) return "";
  return formatQueryString({
    board: formatBoard(position.board),
    goal: getGoalParameter(position),
    metric: form.metric === "mtm" ? "mtm" : undefined,
  });
}
