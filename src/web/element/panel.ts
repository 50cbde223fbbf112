// The part of the element under the board: the status, the buttons and the alert.

import { css, html, nothing } from "lit";
import type { MessageKey, Translate } from "../messages.ts";
import type { GameController } from "./controller.ts";

export interface PanelProps {
  /** The `controls` attribute: the names of the buttons to show. */
  readonly controls: string;
  readonly status: string;
  readonly alert?: string;
  readonly translate: Translate;
}

export function renderPanel(controller: GameController, props: PanelProps) {
  const canAssist = Boolean(controller.game?.canAssist);
  const hasMoves = Boolean(controller.game?.moves);
  const isPlaying = canAssist && controller.command === "solve";
  const names = props.controls.toLowerCase().split(/\W+/);

  // `aria-disabled` replaces `disabled`, which would remove the focus from the button.
  const renderButton = (
    name: MessageKey,
    isEnabled: boolean,
    onClick: (event: Event) => void,
    label = name,
  ) =>
    names.includes("all") || names.includes(name)
      ? html`<button type="button" part="button" aria-disabled=${!isEnabled} @click=${isEnabled ? onClick : null}>${props.translate(label)}</button>`
      : nothing;

  // This button removes itself, so it passes the focus to Shuffle.
  const restorePuzzle = ({ target }: Event) => {
    ((target as Element).previousElementSibling as HTMLElement).focus();
    controller.openPuzzle();
  };

  const buttons = [
    renderButton("hint", canAssist, () => controller.assist("hint")),
    isPlaying
      ? renderButton("solve", true, () => controller.pause(), "pause")
      : renderButton("solve", canAssist, () => controller.assist("solve")),
    renderButton("undo", hasMoves, () => controller.revert("undo")),
    renderButton("reset", hasMoves, () => controller.revert("reset")),
    renderButton("shuffle", true, () => controller.shuffle()),
    controller.session.isShuffled
      ? renderButton("shuffle", true, restorePuzzle, "restore")
      : nothing,
  ];
  // Playback is faster than a screen reader's speech.
  return html`<p part="status" role="status" aria-live=${isPlaying ? "off" : "polite"}>${props.status}</p>
    <p part="controls">${buttons}</p>
    <p part="alert" role="alert">${props.alert ?? nothing}</p>`;
}

/** Text and buttons inherit the page's color. `plaintext` takes the direction from the text itself. */
export const panelStyles = css`
  :host { display: block; width: var(--puzzle-width, 20rem); max-width: 100%; writing-mode: horizontal-tb !important; }
  :host([hidden]) { display: none; }
  p { margin: 0.7em 0 0; text-align: center; overflow-wrap: anywhere; unicode-bidi: plaintext; }
  [part="status"] { min-height: 1lh; font-variant-numeric: tabular-nums; }
  [part="alert"]:not(:empty) {
    padding: 0.5em 0.75em;
    border-radius: 8px;
    background: light-dark(#fde9e6, #5c1d16);
    color: light-dark(#8a1c12, #ffd9d4);
    font-size: 0.9em;
  }
  [part="controls"] { display: flex; flex-wrap: wrap; gap: 4px; }
  [part="button"] {
    flex: 1 0 auto;
    min-height: 2.5rem;
    padding: 0 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.875em;
    cursor: pointer;
  }
  [part="button"]:hover { background: color-mix(in srgb, currentColor 8%, transparent); }
  [aria-disabled="true"] { opacity: 0.45; cursor: default; }
`;
