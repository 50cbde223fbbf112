import { css } from "lit";

// Every tile is in the first grid cell, translated by multiples of `--pitch`. The gap is used only
// in margins: a unitless 0 is invalid in `calc`, and an invalid margin also computes to 0.
// Only the element, through `:host`, captures swipes; in the playground they scroll the page.
export const boardStyles = css`
  [part~="board"] {
    --pitch: calc(100cqw / var(--cols));
    --gap: var(--puzzle-gap, max(2px, var(--pitch) * 0.06));
    --hint: var(--puzzle-hint, #ffc857);
    box-sizing: border-box;
    width: min(100%, 150% * var(--cols) / var(--rows));
    margin-inline: auto;
    padding: 6px;
    border-radius: 16px;
    background: var(--puzzle-board, light-dark(#232b3a, #39445a));
    transition: box-shadow 0.3s;
  }
  [part~="solved"] { box-shadow: 0 0 0 4px var(--puzzle-home, #8fdcc2); }
  .tiles {
    position: relative;
    isolation: isolate;
    direction: ltr;
    container-type: inline-size;
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--cols), minmax(0, 1fr));
    aspect-ratio: var(--cols) / var(--rows);
    color: var(--puzzle-text, #232b3a);
  }

  [part~="tile"] {
    all: unset;
    position: relative;
    grid-area: 1 / 1;
    display: grid;
    place-items: center;
    overflow: hidden;
    margin: calc(var(--gap) / 2);
    translate: calc(var(--col) * var(--pitch)) calc(var(--row) * var(--pitch));
    border-radius: var(--puzzle-radius, min(10px, var(--pitch) * 0.15));
    background: var(--puzzle-tile, #f6f1e7);
    box-shadow: inset 0 calc(var(--pitch) * -0.04) #0002;
    font-size: calc(var(--pitch) * 0.42);
    font-weight: 600;
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
    transition: translate var(--puzzle-speed, 0.16s) ease-out, background-color 0.3s;
  }
  [part~="board"]:not([part~="solved"]) [tabindex="0"] { cursor: pointer; }
  :host [part~="board"]:not([part~="solved"]) [tabindex="0"] { touch-action: pinch-zoom; }
  [part~="tile"]:focus-visible { outline: 3px solid #5aa2ff; z-index: 1; }
  [part~="home"] { --fill: var(--puzzle-home, #8fdcc2); }
  [part~="hint"] { --fill: var(--hint); }
  [part~="home"], [part~="hint"] {
    background: var(--fill);
    color: lch(from var(--fill) clamp(10, (52 - l) * 999, 100) 0 0);
  }
  [part~="hint"]::after {
    content: attr(data-arrow);
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.15em 0.25em;
    font-size: 0.55em;
  }
  [part~="hint"]:has(img)::after { border-top-left-radius: 0.4em; background: var(--hint); }
  [part~="hint"]:has(img)::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: 1;
    border: max(3px, 0.16em) solid var(--hint);
    border-radius: inherit;
  }
  .tiles:has([part~="hint"]) [part~="tile"]:not([part~="hint"]) img { filter: brightness(0.55); }

  .tiles img {
    position: absolute;
    width: 100cqw;
    height: calc(var(--rows) * var(--pitch));
    object-fit: cover;
    pointer-events: none;
  }
  [part~="tile"] img {
    left: calc(var(--col) * var(--pitch) * -1);
    top: calc(var(--row) * var(--pitch) * -1);
    margin: calc(var(--gap) / -2);
  }
  .tiles img + span {
    position: absolute;
    top: 8%;
    left: 8%;
    padding: 0.2em 0.35em;
    border-radius: 0.3em;
    background: #000c;
    color: #fff;
    font-size: max(10px, 0.45em);
  }
  .full-image {
    z-index: 2;
    border-radius: 10px;
    background: var(--puzzle-tile, #f6f1e7);
    opacity: 0;
    transition: opacity 0.6s;
  }
  [part~="solved"] .full-image { opacity: 1; }

  @media (forced-colors: active) { [part~="tile"] { border: 1px solid; } }
  @media (prefers-reduced-motion: reduce) { [part], .full-image { transition: none !important; } }
`;
