import { css } from 'lit';

// The steps by which ../card-fit.ts makes a screen's card smaller.
export const cardFit = css`
  /* First the card takes the whole stage, but for a strip of tools. */
  .wide .overlay,
  .wide .corner {
    --_side-gap: calc(50% - 50cqw - var(--_beside));
    --_top-gap: calc(50% - 50cqh);
    right: var(--_side-gap);
    bottom: calc(var(--_top-gap) - var(--_under));
  }
  .watching .wide :is(.overlay, .corner) {
    bottom: var(--_top-gap);
  }
  .wide .overlay {
    top: var(--_top-gap);
    left: var(--_side-gap);
    padding: 2px 2px var(--_side);
  }
  .wide .corner .tool {
    border-color: var(--_line);
    background-color: var(--_paper);
    background-image: var(--_card);
  }
  .wide .touch-buttons {
    visibility: hidden;
  }
  @container (min-aspect-ratio: 1) {
    .wide .overlay {
      padding: 2px var(--_side) 2px 2px;
    }
    .wide .corner {
      flex-direction: column;
    }
  }
  .wide .card {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, auto));
    gap: 0.45em;
    width: 27em;
    padding: 0.6em;
  }
  .wide :is(.message, .links),
  .wide .card > button:is(:only-of-type, :nth-of-type(3)) {
    grid-column: 1 / -1;
  }
  .wide .result {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
  .wide .result > :first-child {
    width: 100%;
  }

  .brief .card :is(.keys, .gestures, .details) {
    display: none;
  }
  .brief .title,
  .brief .result > :first-child dd {
    font-size: 1.25em;
  }
  .brief .card button,
  .brief .card input {
    min-height: 32px;
  }

  .small .saved:empty,
  .small .modes :is(small, i),
  .small .result > :not(:first-child) {
    display: none;
  }
  .small .game {
    --_side: 26px;
  }
  .small .card {
    gap: 3px;
    padding: 5px;
    font-size: 11px;
  }
  .small .card :is(button, input) {
    min-height: 24px;
  }
  .small .result > :first-child {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.5em;
  }

  /* The message would have no room left to scroll in, so the whole card does. */
  .tiny .card {
    grid-template: none / 100%;
  }
  .tiny .card > * {
    grid-column: 1;
  }
  .tiny .message {
    min-height: auto;
    overflow: visible;
  }
`;
