import { css } from 'lit';
import { plainText, theme } from '../../kit/theme/styles.js';

const coach = css`
  :host {
    display: inline-block;
    width: 340px;
    max-width: 100%;
    vertical-align: top;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .root {
    --_radius: var(--tetris-radius, var(--_corner, 8px));
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 8px;
    max-height: 100%;
    padding: 10px 12px;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.5);
    background-color: var(--_paper);
    background-image: var(--_card);
    font-size: 14px;

    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  p,
  ol,
  figure {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  /* As tall as the row of hints, so that placeholder.css can know the coach's height. */
  .root > .quiet {
    display: grid;
    align-items: center;
    min-height: 56px;
  }
  small,
  figcaption,
  summary,
  .quiet {
    color: var(--_soft);
    font-size: 12px;
  }
  summary {
    padding: 4px 0;
    cursor: pointer;
  }
  button {
    min-height: 34px;
    padding: 2px 12px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_case);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }
  }
  .primary {
    background: var(--_accent);
    color: var(--_paper);
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  :is(button, summary):focus-visible,
  .plot:focus-within svg {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }

  .hints {
    display: grid;
    grid-template-columns: minmax(0, 6.5em) minmax(0, 1fr);
    align-items: center;
    gap: 6px 10px;
    min-height: 56px;
  }
  /* It stays under the finger when the message grows. */
  .hints > :nth-child(1) {
    align-self: start;
    min-height: 44px;
    margin-top: 6px;
    padding-inline: 4px;
  }
  .hints > :nth-child(3) {
    grid-column: 1 / -1;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
  }
  .steps li {
    display: grid;
    align-content: start;
    justify-items: center;
    white-space: pre-wrap;
  }
  .steps small {
    font-size: 11px;
    text-align: center;
  }
  .gesture {
    display: block;
  }
  kbd {
    display: inline-block;
    min-width: 1.8em;
    padding: 0 0.35em;
    border: 1px solid var(--_line);
    border-bottom-width: 2px;
    border-radius: var(--_corner, 4px);
    background: var(--_case);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
  kbd svg {
    width: 15px;
    vertical-align: middle;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
  }

  .finesse {
    min-height: 42px;
  }
  .fumble {
    --tetris-cell-size: 7px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
    min-height: 42px;
    color: var(--_soft);
    font-size: 12px;
  }

  /* The game has to stay on screen, and where the coach is not, this line comes to the player. */
  .finesse.floats .fumble {
    position: fixed;
    z-index: 1;
    inset: 0 0 auto;
    width: fit-content;
    margin-inline: auto;
    padding: 0 12px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_paper);
    pointer-events: none;
  }
  .floats small.by-touch {
    display: none;
  }
  .finesse.floats.low .fumble {
    inset: auto 0 0;
  }

  [part='review'] {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }
  [part='review'] > p {
    font-weight: 700;
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  tetris-game {
    --tetris-cell-size: initial;
    width: 100%;
    height: min(520px, 100svh - 110px);
  }
  .plot {
    position: relative;
    display: grid;
    gap: 3px;
  }
  .plot :is(svg, input) {
    width: 100%;
    height: 72px;
    direction: ltr;
  }
  .plot svg {
    padding: 0 6px;
    overflow: visible;
    border-radius: var(--_radius);
    background: var(--_case);
    cursor: pointer;
    touch-action: pan-y;
  }
  .plot input {
    position: absolute;
    bottom: 0;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }
  .plot path {
    stroke: var(--_text);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .plot .stack {
    fill: var(--_accent);
    fill-opacity: 0.35;
    stroke: var(--_accent);
    stroke-width: 1;
  }
  .plot .clears {
    stroke: var(--_s);
  }
  .plot .faults {
    stroke: var(--_z);
    stroke-dasharray: 3 3;
  }
  [part='moment'] {
    --tetris-cell-size: 11px;
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 4px 10px;
    padding: 8px 0;
    border-top: 1px solid var(--_line);
  }
  [part='moment'] p {
    width: 100%;
  }
  [part='moment'] button {
    flex: 1 1 auto;
    margin-bottom: 16px;
    padding-inline: 4px;
  }
  [part='moment'] tetris-viewer::part(marks) {
    --tetris-garbage: var(--_z);
  }
  .coming {
    --tetris-cell-size: 7px;
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
  }
  .choices {
    display: flex;
    gap: 8px;
  }
  .choices button {
    flex: 1;
  }
  figure {
    display: grid;
    justify-items: center;
  }
`;

export const STYLES = [theme, plainText, coach].join('');
