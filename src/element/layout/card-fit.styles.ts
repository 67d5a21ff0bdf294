import { css } from 'lit';

// The steps by which card-fit.ts makes a screen's card smaller.
export const cardFit = css`
  /* First the card takes the whole stage, but for a strip of tools. */
  .wide .overlay,
  .wide .corner {
    --_side-gap: calc(50% - 50cqw - var(--_beside));
    --_top-gap: calc(50% - 50cqh);
    right: var(--_side-gap);
    bottom: calc(var(--_top-gap) - var(--_under));
  }

  .wide .overlay {
    top: var(--_top-gap);
    left: var(--_side-gap);
    padding: 2px 2px var(--_side);
  }
  .wide .corner {
    gap: 2px;
    max-width: none;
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
    padding: 0.7em 0.9em;
    translate: none;
  }
  .wide :is(.message, .links, .apart),
  .wide .card > button:is(:only-of-type, :nth-of-type(3)) {
    grid-column: 1 / -1;
  }
  /* Two buttons side by side would break their words. */
  @container (max-width: 200px) and (min-height: 280px) {
    .wide .card > button {
      grid-column: 1 / -1;
    }
  }
  .wide :is(.result, .details) {
    grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
    column-gap: 1.5em;
  }
  .wide .door ~ .corner {
    top: auto;
  }

  .brief .card .details {
    display: none;
  }
  .brief .card .title,
  .brief .lead dd {
    font-size: 1.25em;
  }
  .brief .card button,
  .brief .card input {
    min-height: 32px;
  }

  .small .result {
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
  .small .lead div {
    flex-direction: row;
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
