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
    /* Above the panels, or each glow would move them to a new layer, with a flicker in WebKit. */
    z-index: 1;
    outline: 0;
  }

  .well:focus-visible::after {
    content: '';
    position: absolute;
    inset: calc(2 * var(--_tg-cell) - 2px) -2px -2px;
    border: 2px solid var(--_accent);
    border-radius: min(3px, var(--_radius));
  }

  .bare .well:focus-visible::after {
    inset: 0;
  }

  .bare .board {
    box-shadow: none;
  }

  @media (prefers-reduced-motion: no-preference) {
    .smooth .falling[part='piece'] {
      transition: translate 70ms ease-out;
    }
  }

  .blocked {
    opacity: 0.8;
  }
  .flash,
  .glow,
  .callout {
    opacity: 0;
  }
  .flash {
    will-change: transform, opacity;
  }
  .lit {
    opacity: 0.45;
  }
  .flash > * {
    background: #fff;
  }

  .glow {
    width: 100%;
    height: var(--_tg-cell);
    --_pale: color-mix(in srgb, var(--_accent) 35%, #fff);
    background: light-dark(var(--_pale), #fff);
    box-shadow: 0 0 var(--_tg-cell) var(--_accent);
  }

  .callout,
  .beat {
    position: absolute;
    inset: 24% 0 auto;
    z-index: 1;
    font-size: 1.15em;
    font-weight: 800;
    text-shadow:
      0 0 0.2em var(--_paper),
      0 0 0.4em var(--_paper),
      0 0 0.8em var(--_paper);
    text-transform: uppercase;
    white-space: pre-line;
    unicode-bidi: plaintext;
    pointer-events: none;
  }

  .callout {
    top: calc(3.5 * var(--_tg-cell));
  }
  .high {
    top: 0;
    font-size: calc(0.55 * var(--_tg-cell));
  }
  .callout::first-line {
    font-size: 1.5em;
    color: var(--_accent);
  }
  .beat {
    font-size: 6em;
    color: var(--_accent);
  }

  .alarm {
    position: absolute;
    inset: calc(2 * var(--_tg-cell)) 0 0;
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--_z),
      0 0 var(--_tg-cell) var(--_z);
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

  .bare .meter {
    left: 0;
  }
`;
