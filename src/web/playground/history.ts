// The URL holds the position, for sharing. `history.state` holds the form as it was entered.

import { type Form, formatForm, parseForm } from "./form.ts";

export type HistoryMode = "push" | "replace";

/** An entry of release 2.0.0 has no `metric` or `view`, and keeps its side line in `moves`. */
export function readHistory(): { form: Form; sideMoves?: string } {
  const { moves, source: _, ...stored } = history.state ?? {};
  return { form: { ...parseForm(location.search), ...stored }, sideMoves: moves };
}

export function writeHistory(mode: HistoryMode, form: Form): void {
  const url = location.pathname + formatForm(form);
  try {
    if (mode === "push") history.pushState(form, "", url);
    else history.replaceState(form, "", url + location.hash);
  } catch {
    // Safari throws after 100 calls in 10 seconds. The next call stores the whole form.
  }
}
