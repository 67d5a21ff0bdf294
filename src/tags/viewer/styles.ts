import { css } from 'lit';
import { skins } from '../../kit/cells/skins.js';
import { grid } from '../../kit/cells/styles.js';
import { plainText, theme } from '../../kit/theme/styles.js';
import { unseen } from '../../kit/theme/unseen.js';

const viewer = css`
  :host {
    display: inline-block;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }

  /* As wide as the diagram or its buttons want, and as narrow as the page's box makes it. */
  .sizer {
    --_least: 0px;
    --_button: 28px;
    display: grid;
    grid-template-columns: minmax(
      0,
      max(var(--_across) * var(--tetris-cell-size, 16px) + 2px, var(--_least))
    );
    justify-content: center;
  }
  .has-play {
    --_least: 130px;
  }
  .has-steps {
    --_least: calc(4 * var(--_button) + 60px);
  }
  .has-fault {
    --_least: 236px;
  }
  .box {
    container-type: inline-size;
  }

  .root {
    position: relative;
    --_exact: min(var(--tetris-cell-size, 16px), (100cqw - 1.99px) / var(--_across));
    --_tg-cell: var(--_exact);
    --_tg-u: var(--_tg-cell);
    --_tg-seam: clamp(0px, var(--_tg-cell) - 7px, 1px);
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 6px;
    padding: 1px;
    color: inherit;
    font-size: 13px;

    line-height: 1.3;

    print-color-adjust: exact;
    break-inside: avoid;
  }
  @supports (width: round(1px, 1px)) {
    .root {
      --_tg-cell: max(1px, round(down, var(--_exact), 1px));
    }
  }

  .picture {
    display: flex;
    align-items: start;
    gap: calc(var(--_tg-cell) / 2);
    direction: ltr;
  }
  .picture .field::before {
    content: none;
  }
  .picture .layers {
    top: 0;
  }

  .beside {
    width: calc(var(--_exact) * 3.4);
    padding: 3px 0;
    border-radius: var(--tetris-radius, var(--_corner, 5px));
    background-color: var(--_paper);
    background-image: var(--_card);
    box-shadow: 0 0 0 1px var(--_line);
    color: var(--_soft);
    font-size: clamp(7px, var(--_exact) * 0.6, 12px);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .beside > div {
    --_tg-cell: calc(var(--_exact) * 0.75);
    display: grid;
    place-content: center;
    height: calc(var(--_exact) * 2.3);
  }

  /* Text takes the diagram's width, and does not widen it. */
  p {
    width: 0;
    min-width: 100%;
    margin: 0;
    unicode-bidi: plaintext;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .fault {
    padding: 6px;
    border: 1px solid var(--_z);
    background-color: var(--_paper);
    background-image: var(--_card);
    color: var(--_text);
  }

  .root:focus {
    outline: 0;
  }
  .steps button {
    flex: 0 1 var(--_button);
    min-width: 0;
    padding: 0;
  }
  .steps {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    gap: 3px;
    direction: ltr;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  button {
    max-width: 100%;
    min-height: var(--_button);
    padding: 0 8px;
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 6px));
    background: var(--_case);
    color: var(--_text);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @media (pointer: coarse) {
    .sizer {
      --_button: 40px;
    }
  }
  @media print {
    button {
      display: none;
    }
  }
`;

export const STYLES = [theme, plainText, grid, skins, unseen, viewer].join('');
