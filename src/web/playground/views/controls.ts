import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export const getInputValue = (event: Event): string => (event.target as HTMLInputElement).value;

/** A `<select>` whose accessible name is `label`. `formatOption` gives each option's text. */
export function renderSelect<Option extends string>(
  label: string,
  options: readonly Option[],
  selected: string,
  onSelect: (option: Option) => void,
  formatOption: (option: Option) => string = String,
) {
  const renderOption = (option: Option) =>
    html`<option value=${option} .selected=${live(option === selected)}>${formatOption(option)}</option>`;
  return html`<select aria-label=${label} @change=${(event: Event) => onSelect(getInputValue(event) as Option)}>${options.map(renderOption)}</select>`;
}

/** Without `onClick` it is `aria-disabled`, since `disabled` would remove the focus from it. */
export function renderButton(
  content: string | TemplateResult,
  onClick: (() => void) | false | undefined,
  { className, label }: { className?: string; label?: string } = {},
) {
  return html`<button type="button" class=${className ?? nothing} aria-label=${label ?? nothing}
    aria-disabled=${!onClick} @click=${onClick || null}>${content}</button>`;
}

const ICON_PATHS = {
  first: "M17 6l-6 6 6 6M7 6v12",
  previous: "M15 6l-6 6 6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
};

export const renderIcon = (name: keyof typeof ICON_PATHS) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICON_PATHS[name]} /></svg>`;

const COPY_STATUS_DURATION_MS = 2000;

/** `name` tells a screen reader what is copied. */
export function renderCopyButton(name: string, text: string) {
  const copyText = async (event: Event) => {
    const status = (event.currentTarget as HTMLElement).previousElementSibling;
    try {
      await navigator.clipboard.writeText(text);
      status?.replaceChildren("Copied");
    } catch {
      status?.replaceChildren("Select it to copy");
    }
    setTimeout(() => status?.replaceChildren(), COPY_STATUS_DURATION_MS);
  };
  return html`<span class="copy"><span aria-live="polite"></span><button type="button" aria-label="Copy ${name}" @click=${copyText}>Copy</button></span>`;
}
