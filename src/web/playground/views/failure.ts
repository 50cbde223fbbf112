import { html, nothing } from "lit";
import type { FailureReason } from "../../api-client.ts";
import { renderButton } from "./controls.ts";

const FAILURES: Record<FailureReason, { text: string; isTransient?: true }> = {
  unreachable: { text: "The server did not answer.", isTransient: true },
  "solver-unavailable": { text: "The server is busy.", isTransient: true },
  "rate-limited": { text: "The server asks you to wait a minute.", isTransient: true },
  "daily-quota-exceeded": { text: "The server has done all it can for today." },
  "search-disabled": { text: "This site does not run long searches." },
  "budget-exceeded": { text: "This board is too hard for the server." },
  "bad-parameter": { text: "The server cannot work on this board." },
};

/** Whether repeating a request that failed for `reason` can succeed. */
export const isTransient = (reason: FailureReason): boolean =>
  FAILURES[reason].isTransient === true;

/** A plain-language notice, with a retry button only for a transient failure. */
export function renderFailure(reason: FailureReason, consequence: string, onRetry: () => void) {
  return html`<p class="notice"><span>${FAILURES[reason].text} ${consequence}</span>
    ${isTransient(reason) ? renderButton("Try again", onRetry) : nothing}</p>`;
}
