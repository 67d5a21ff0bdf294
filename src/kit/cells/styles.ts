import { css } from 'lit';

// The cells and pieces, which the viewer draws too.
export const grid = css`
  .field {
    position: relative;
    isolation: isolate;
  }

  /* Hides pieces above the headroom. On the field, WebKit would also cut off its edge and wall. */
  .clip {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }

  .headroom,
  .board {
    display: grid;
    grid-auto-rows: var(--_tg-cell);
  }

  .board {
    /* Dark-mode extensions lose parts of a shorthand that has variables, so these are apart. */
    background-color: var(--_well);
    background-image:
      linear-gradient(to left, var(--_grid) var(--_tg-seam), #0000 0),
      linear-gradient(to top, var(--_grid) var(--_tg-seam), #0000 0);
    background-size:
      var(--_tg-cell) 100%,
      100% var(--_tg-cell);
    box-shadow: 0 0 0 1px var(--_line);
  }

  .row {
    display: grid;
    grid-template-columns: repeat(var(--_cols), var(--_tg-cell));
    contain: strict;
  }

  .layers {
    position: absolute;
    top: calc(2 * var(--_tg-cell));
    left: 0;
    pointer-events: none;
    /* The layers take their size from here, so that a move works out no variable. */
    width: calc(4 * var(--_tg-cell));
    height: calc(4 * var(--_tg-cell));
  }

  .layer {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(4, 25%) / repeat(4, 25%);
    contain: size layout;
    /* It keeps what is painted the same size at any turn, so that the layers need no new sorting. */
    outline: 1px solid #0000;
    will-change: transform;
  }

  .a {
    grid-area: a;
  }
  .b {
    grid-area: b;
  }
  .c {
    grid-area: c;
  }
  .d {
    grid-area: d;
  }

  .mini {
    display: grid;
    direction: ltr;
    grid-auto-columns: var(--_tg-cell);
    grid-auto-rows: var(--_tg-cell);
  }
  .row0 {
    grid-row: 1;
  }
  .row1 {
    grid-row: 2;
  }
  .row2 {
    grid-row: 3;
  }
  .row3 {
    grid-row: 4;
  }
  .col0 {
    grid-column: 1;
  }
  .col1 {
    grid-column: 2;
  }
  .col2 {
    grid-column: 3;
  }
  .col3 {
    grid-column: 4;
  }

  .marks {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: var(--_tg-cell);
  }

  .meter {
    position: absolute;
    bottom: 0;
    left: calc(var(--_tg-u) * -0.44);
    width: calc(var(--_tg-u) * 0.36);
    height: calc(var(--_incoming) * var(--_tg-cell));
    /* Lines that only wait are hollow, and those that can rise are filled. */
    box-shadow: inset 0 0 0 1.5px var(--_o);
    forced-color-adjust: none;
  }
  .meter::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: calc(var(--_due) * var(--_tg-cell));
    background: linear-gradient(var(--_paper) 2px, var(--_z) 0) 0 0 / 100% var(--_tg-cell);
  }
`;
