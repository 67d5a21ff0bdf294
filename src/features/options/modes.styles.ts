import { css } from 'lit';

export const modeStyles = css`
  .modes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(45%, 10.5em, 100%), 1fr));
    gap: 0.45em;
  }
  .modes button {
    padding: 0.5em 0.7em;
    text-align: start;
  }
  .modes small {
    display: block;
    color: var(--_soft);
    font-size: max(10px, 0.85em);
    font-weight: 400;
  }
  .modes i {
    display: block;
    color: var(--_accent);
    font-style: normal;
    font-weight: 700;
  }
  .modes [aria-current='true'] {
    border-color: var(--_accent);
    color: var(--_accent);
  }

  /* On the card they are a step back, and share one line of description. */
  .card .modes {
    position: relative;
    grid-template-columns: repeat(auto-fit, minmax(min(5.8em, 45%), 1fr));
    gap: 0.3em;
    padding-bottom: 2.5em;
  }
  .card .modes button {
    padding: 0.2em;
    background: none;
    font-size: max(10px, 0.88em);
    text-align: center;
  }
  .card .modes small {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    height: 2.7em;
    font-size: max(10px, 0.95em);
    opacity: 0;
    pointer-events: none;
  }
  .card .modes:not(:focus-within, :hover) [aria-current='true'] small,
  .card .modes:not(:focus-within) button:hover small,
  .card .modes button:focus small {
    opacity: 1;
  }

  .wide .card > .modes {
    grid-column: 1 / -1;
  }
  .brief .card .modes {
    padding: 0;
  }
  .brief .card .modes small {
    display: none;
  }
  @media (pointer: coarse) {
    .modes button {
      min-height: 36px;
    }
  }
`;
