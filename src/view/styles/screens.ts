import { css } from 'lit';

export const screens = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    padding: 4px;
  }

  /* Or its first fitting would count against the page as a layout shift. */
  .stage:not(.fitted) .overlay {
    opacity: 0;
  }

  .card,
  .dialog {
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 0.9em));
    background-color: var(--_paper);
    background-image: var(--_card);
    box-shadow: 0 0.6em 2em #0004;
  }

  .card {
    display: flex;
    flex-direction: column;
    gap: 0.65em;
    width: clamp(14em, 47%, 16.5em);
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: clamp(0.6em, 3.5%, 1.1em);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  /* If the card cannot be made to fit, this scrolls, and the buttons stay. */
  .message {
    display: grid;
    grid-template-columns: 100%;
    gap: inherit;
    min-height: 0;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  .card > :not(.message) {
    flex: none;
  }

  .aside .card {
    width: auto;
    min-width: 8em;
    max-width: min(100%, 16em);
    margin-top: 0;
    padding: 0.5em;
  }
  .card > .primary {
    font-size: 1.1em;
  }
  .title {
    font-size: 1.7em;
    font-weight: 800;
    letter-spacing: -0.01em;
  }

  .late {
    animation: arrive 1s;
  }
  @keyframes arrive {
    0%,
    80% {
      opacity: 0;
    }
  }

  .door .card {
    width: 27em;
  }
  .modes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.45em;
    margin: 2px 0;
  }
  .modes button {
    padding: 0.4em 0.6em;
    border-inline-start: 0.35em solid var(--_hue);
    text-align: start;
  }
  .modes :is(small, i) {
    display: block;
    color: var(--_soft);
    font-size: 0.82em;
    font-style: normal;
    font-weight: 400;
  }
  .modes i,
  .record {
    color: var(--_accent);
    font-weight: 700;
  }
  .modes [aria-current='true'] {
    box-shadow: 0 0 0 2px var(--_accent);
  }
  .modes :nth-child(1) {
    --_hue: var(--_t);
  }
  .modes :nth-child(2) {
    --_hue: var(--_j);
  }
  .modes :nth-child(3) {
    --_hue: var(--_i);
  }
  .modes :nth-child(4) {
    --_hue: var(--_z);
  }
  .modes :nth-child(5) {
    --_hue: var(--_l);
  }
  .modes :nth-child(6) {
    --_hue: var(--_s);
  }
  .door .keys {
    grid-template-columns: repeat(6, auto);
    font-size: 0.85em;
  }

  .details div {
    display: inline-flex;
    align-items: baseline;
    gap: 0.4em;
    margin: 0 0.4em;
  }
  .details .label {
    letter-spacing: 0;
    text-transform: none;
  }

  .goal .label {
    margin-inline-end: 0.6em;
  }
  .goal {
    font-weight: 700;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .links button {
    flex: auto;
    padding: 0 0.3em;
    border-color: transparent;
    background: none;
    color: var(--_soft);
    font-size: 0.92em;
  }

  .keys {
    display: grid;
    grid-template-columns: minmax(45%, 1fr) auto;
    gap: 0.25em 0.8em;
    align-items: center;
    text-align: start;
  }
  .keys dt {
    color: var(--_soft);
    word-break: keep-all;
  }
  .keys dd {
    text-align: end;
  }

  kbd {
    display: inline-block;
    min-width: 1.8em;
    margin-inline-start: 0.25em;
    padding: 0.05em 0.4em;
    border: 1px solid var(--_line);
    border-bottom-width: 2px;
    border-radius: var(--_corner, 0.35em);
    background: var(--_case);
    font: inherit;
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
  }

  .result {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.45em;
  }
  .result dd {
    font-size: 1.1em;
    font-weight: 700;
  }
  .result > :first-child {
    grid-column: span 2;
  }
  .result > :first-child dd {
    color: var(--_accent);
    font-size: 2.1em;
    line-height: 1.1;
  }

  .name {
    display: grid;
    gap: 0.3em;
    font-weight: 600;
  }
  .name span {
    position: relative;
  }
  .name b {
    font-weight: inherit;
  }
  .saved {
    min-height: 1.25em;
    margin-top: -0.5em;
    color: var(--_soft);
  }
  .name span small {
    position: absolute;
    top: 50%;
    right: 0.6em;
    translate: 0 -50%;
    color: var(--_soft);
    font-size: 0.75em;
    font-weight: 400;
  }
  .name input {
    width: 100%;
    padding: 0 2.6em 0 0.6em;
    text-align: center;
    user-select: text;
  }
  /* Until it has the keys, it must not look as if typing would go there. */
  .name input:not(:focus) {
    border: 1px dashed var(--_soft);
    background: none;
  }
`;
