import { css } from 'lit';

export const well = css`
  .middle {
    position: relative;
    align-self: end;
  }
  /* Its size is given, so that a change inside it lays out nothing around it. */
  .well {
    position: relative;
    width: calc(var(--_cols) * var(--_tg-cell));
    height: calc((var(--_rows) + 2) * var(--_tg-cell));
    contain: size layout;
    /* Above the panels, or each effect would move them to a new layer, with a flicker in WebKit. */
    z-index: 1;
    outline: 0;
  }

  /* The frame is also the focus ring. */
  .well::after {
    content: '';
    position: absolute;
    inset: calc(2 * var(--_tg-cell) - 2px) -2px -2px;
    z-index: -1;
    border: 1px solid;
    border-radius: min(3px, var(--_radius));
    box-shadow: 0 0 calc(var(--_tg-cell) * 0.7) calc(var(--_tg-cell) * -0.15);
    color: var(--_accent);
    opacity: 0.6;
  }
  .well:focus-visible::after {
    border-width: 2px;
    opacity: 1;
  }

  .bare .well::after {
    content: none;
  }
  .bare .well:focus-visible::after {
    content: '';
    inset: 0;
    z-index: 1;
    box-shadow: none;
    pointer-events: none;
  }

  .bare .board {
    box-shadow: none;
  }

  /* Dashed, so that they are not taken for the ghost. */
  .root .under .marks [part^='cell '] {
    border-style: dashed;
    border-width: max(2px, var(--_tg-cell) * 0.11);
  }

  .blocked {
    opacity: 0.8;
  }

  .teaching {
    position: absolute;
    inset: 22% 4% auto;
    display: grid;
    justify-content: center;
    gap: 0.8em;
    color: var(--_soft);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .first-keys {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    align-items: center;
    gap: 0.5em 0.7em;
    text-align: start;
  }
  .first-keys > :nth-child(odd) {
    text-align: end;
  }
  @media (pointer: coarse) {
    .first-keys {
      display: none;
    }
  }

  .deaf {
    position: absolute;
    inset: auto 6% 4%;
    z-index: 2;
    padding: 0.6em;
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    background-color: var(--_paper);
    background-image: var(--_card);
    font-weight: 700;
    cursor: pointer;
    overflow-wrap: anywhere;
  }

  /* A puzzle's outlines are at the bottom, and are read while the focus is on a coach. */
  .deaf.high {
    inset: 4% 6% auto;
  }

  .bare .meter {
    left: 0;
  }
`;
