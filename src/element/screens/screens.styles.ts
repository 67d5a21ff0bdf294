import { css } from 'lit';

export const screens = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    padding: 4px;
  }

  /* What lies around a card steps back. */
  :is(.is-paused, .is-over):not(.bare) .stage:not(.wide) .overlay:not(.pages) {
    border-radius: inherit;
    background: color-mix(in srgb, var(--_paper) 76%, #0000);
  }

  /* Or its first fitting would count against the page as a layout shift. */
  .stage:not(.fitted) {
    opacity: 0;
  }

  .pages {
    padding: 0;
    overflow: auto;
    border-radius: inherit;
  }
  .pages ::slotted(*) {
    flex: 1;
    user-select: text;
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
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.65em;
    width: clamp(15.5em, 50%, 18em);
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
  ::slotted(*) {
    box-sizing: border-box;
    max-width: 100%;
    margin: 0;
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
    position: relative;
    min-height: 2.5em;
    overflow: hidden;
    border-color: #0000;
    box-shadow: inset 0 -0.18em #0003;
    font-size: 1.15em;
    font-weight: 800;
  }
  @media (pointer: coarse) {
    .card > .primary {
      min-height: max(2.5em, 44px);
    }
  }
  /* After a game, taps wait for a second. The button fills as that passes. */
  @media (any-pointer: coarse) {
    .is-over .card > .primary::before {
      content: '';
      position: absolute;
      inset: 0;
      background: var(--_paper);
      opacity: 0.7;
      transform: scaleX(0);
      transform-origin: right;
      animation: wait 1s linear;
    }
    @media (prefers-reduced-motion: reduce) {
      .is-over .card > .primary::before {
        animation-timing-function: step-end;
      }
    }
  }
  @keyframes wait {
    from {
      transform: none;
    }
  }
  /* What gives a game up is kept away from Resume. */
  .apart {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
  }
  .apart button {
    flex: auto;
  }
  .title {
    font-size: 1.7em;
    font-weight: 800;
    letter-spacing: -0.01em;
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
  .links > span {
    display: flex;
    flex: 2 1 auto;
    flex-wrap: wrap;
    max-width: 100%;
  }
  .even > span > button {
    min-width: 40%;
  }
  .links:not(.even) > span:first-child {
    flex-grow: 1;
  }
  .links > span:empty {
    display: none;
  }
  .links button {
    flex: 1 1 auto;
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

  .message .label + .title {
    margin-top: -0.3em;
    font-size: 1.35em;
  }
  .lead div {
    display: flex;
    flex-direction: column-reverse;
  }
  .lead dd {
    color: var(--_accent);
    font-size: 2.7em;
    font-weight: 800;
    line-height: 1.05;
  }
  .lead :is(.long, .longer) {
    font-size: 2em;
  }

  .result,
  .details {
    display: grid;
    gap: 0.2em;
    padding-top: 0.6em;
    border-top: 1px solid var(--_line);
  }
  :is(.result, .details) div {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.6em;
    text-align: start;
  }
  /* The value goes to the next line before a word of its label is broken. */
  :is(.result, .details) dt {
    flex: 1 1 min-content;
    min-width: 0;
    overflow-wrap: break-word;
    font-size: inherit;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
  }
  :is(.result, .details) dd {
    font-weight: 700;
    white-space: nowrap;
  }
`;
