/** A text with placeholders such as `{count}`, or one for each plural category of `count`. */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;

const createPlural = (text: string) => ({ one: text.replace("moves", "move"), other: text });

/** Every text that the element shows or announces. The keys are public. */
export const DEFAULT_MESSAGES = {
  hint: "Hint",
  solve: "Solve",
  pause: "Pause",
  undo: "Undo",
  reset: "Reset",
  shuffle: "Shuffle",
  restore: "Back to the first puzzle",
  board: "Sliding puzzle, {rows} by {columns}",
  cell: "row {row}, column {column}",
  moves: createPlural("{count} moves"),
  thinking: "thinking…",
  shuffling: "Shuffling…",
  newPuzzle: "A new puzzle",
  slideTile: "Slide tile {tile} {direction}",
  slideMarked: "Slide the marked tile {direction}",
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  remaining: "{count} to go",
  remainingAtMost: "at most {count} to go",
  atGoal: "This board is the goal.",
  solved: createPlural("Solved in {count} moves."),
  solvedShortest: createPlural("Solved in {count} moves, the shortest!"),
  solvedWithHelp: createPlural("Solved with help, in {count} moves."),
  solvedForYou: createPlural("Solved for you, in {count} moves."),
  shortest: "The shortest is {count}.",
  unsolvable: "This board cannot reach its goal.",
  standIn: "This is a stand-in: the {count}-move puzzle is not available.",
  badDistance: "No board of this size is {count} moves from the goal.",
  badImage: "The picture cannot be loaded.",
  badMoves: "These moves cannot be made on this board.",
  badPuzzle: "This puzzle cannot be shown. {detail}",
};

export type MessageKey = keyof typeof DEFAULT_MESSAGES;

/** Overrides for any of the element's texts. */
export type Messages = { readonly [Key in MessageKey]?: Message };

export type MessageValues = Record<string, string | number | undefined>;

export type Translate = (key: MessageKey, values?: MessageValues) => string;

function selectText(message: Message | undefined, language: string | undefined, count: number) {
  let category: Intl.LDMLPluralRule = "other";
  try {
    if (typeof message === "object") category = new Intl.PluralRules(language).select(count);
  } catch {
    // `language` is not a valid language tag.
  }
  const text = typeof message === "string" ? message : (message?.[category] ?? message?.other);
  return typeof text === "string" ? text : undefined;
}

/** A missing or malformed override falls back to the English default. */
export const createTranslator =
  (overrides?: Messages | null, language?: string): Translate =>
  (key, values = {}) => {
    const count = Number(values.count);
    const text =
      selectText(overrides?.[key], language, count) ??
      (selectText(DEFAULT_MESSAGES[key], "en", count) as string);
    return text.replace(/\{(\w+)\}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
  };
