import { css } from 'lit';

export const dialogs = css`
  .dialog {
    --_tg-u: 13px;
    /* Over the middle of the game, as far as the window allows. */
    --_across: calc(100vw / var(--_zoom, 1) - 8px - var(--_left));
    --_down: calc(100dvh / var(--_zoom, 1) - 8px - var(--_top));
    inset: var(--_top) auto auto var(--_left);
    translate: clamp(8px - var(--_left), -50%, var(--_across) - 100%)
      clamp(8px - var(--_top), -50%, var(--_down) - 100%);
    margin: 0;
    width: 420px;
    max-width: calc(100vw / var(--_zoom, 1) - 16px);
    max-height: none;
    padding: 0;
    color: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  ::backdrop {
    background: #0003;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: min(620px, 100dvh / var(--_zoom, 1) - 20px);
  }
  .dialog .title,
  .buttons {
    padding: 12px 16px;
  }
  .body {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 10px;
    margin: 0 6px;
    padding: 6px 10px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .dialog .body:focus-visible {
    outline: 1px solid var(--_soft);
    outline-offset: -1px;
    border-radius: 10px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    border-top: 1px solid var(--_line);
    margin-top: 8px;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 3px 0;
  }
  li b {
    color: var(--_text);
  }
  .legend {
    flex-wrap: wrap;
  }
  .legend li {
    flex: 1 0 50%;
    justify-content: start;
  }
  .legend svg {
    flex: none;
    width: 30px;
    margin: 0;
    padding: 4px;
    border-radius: 6px;
    background: var(--_case);
    color: var(--_text);
  }
  .buttons button {
    min-width: min(5.5em, 30%);
  }

  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: var(--tetris-radius, var(--_corner, 0.7em));
    background: var(--_case);
  }
  .dialog .tabs button {
    flex: auto;
    min-height: 32px;
    padding: 0 0.5em;
    border-color: #0000;
    background: none;
    font-size: 0.92em;
  }
  .dialog .tabs [aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_paper);
  }
  .options {
    grid-template-rows: auto minmax(0, 1fr);
    gap: 6px;
    overflow: hidden;
  }
  .pager {
    display: grid;
    grid-template-rows: 100%;
    grid-auto-columns: 100%;
    grid-auto-flow: column;
    margin: 0 -10px;
    overflow: auto hidden;
    scroll-snap-type: x mandatory;
  }
  @supports (scrollbar-width: none) {
    .pager {
      scrollbar-width: none;
    }
  }
  .page {
    padding: 2px 10px;
    overflow: hidden auto;
    scroll-snap-align: start;
  }
  /* In a low window the tabs would leave no room, so the pages are one list. */
  @media (max-height: 420px) {
    .options {
      grid-template-rows: minmax(0, 1fr);
    }
    .options .tabs {
      display: none;
    }
    .pager {
      display: block;
      overflow: hidden auto;
    }
  }
  .option {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 34px;
    padding: 2px 0;
    font-weight: 600;
  }
  .option > :is(input, select) {
    flex: none;
    width: min(132px, 45%);
    font-weight: 400;
  }
  .option small,
  .about,
  .note {
    display: block;
    color: var(--_soft);
    font-size: 12px;
    font-weight: 400;
  }
  .about {
    margin-bottom: 6px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--_line);
  }
  .bound {
    display: flex;
    flex: 0 1 auto;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
    max-width: 62%;
  }
  .option button {
    min-width: 2.3em;
    max-width: 100%;
  }
  summary {
    padding: 12px 0;
    font-weight: 600;
    cursor: pointer;
  }
  .option [type='range'] {
    padding: 0;
    border: 0;
    accent-color: var(--_accent);
  }
  .option [type='checkbox'] {
    width: 24px;
    accent-color: var(--_accent);
  }
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }
  .conflict {
    color: var(--_accent);
    font-weight: 600;
    text-align: end;
  }

  .colors {
    display: flex;
    gap: 2px;
    margin-bottom: 6px;
  }
  .colors .preview {
    --_tg-cell: clamp(5px, 100vw / 34, 12px);
    position: relative;
    flex: 1;
    height: 44px;
    border-radius: 6px;
    background: var(--_case);
  }
  .colors .preview:focus-within {
    outline: 2px solid var(--_accent);
  }
  [type='color'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    color: inherit;
  }
  td {
    white-space: nowrap;
  }
  th {
    letter-spacing: 0;
    text-transform: none;
  }
  td,
  th {
    padding: 4px;
    text-align: end;
  }
  tr > :nth-child(2) {
    width: 36%;
    text-align: start;
    white-space: normal;
  }
  td:nth-child(3) {
    font-weight: 700;
  }
  td:nth-child(n + 4) {
    color: var(--_soft);
  }
  @media (max-width: 400px) {
    tr > :nth-child(5) {
      display: none;
    }
  }
  @media (max-width: 290px) {
    tr > :nth-child(n + 4) {
      display: none;
    }
  }
  @media (max-width: 310px), (max-height: 340px) {
    .dialog .title {
      font-size: 1.25em;
    }
    .dialog .title,
    .buttons {
      padding-block: 5px;
    }
  }
  .plot {
    display: grid;
    grid-template: auto 60px / auto minmax(0, 1fr);
    gap: 8px;
    margin: 0;
  }
  .plot figcaption {
    grid-column: 1 / -1;
  }
  .plot div {
    display: grid;
    align-content: space-between;
    color: var(--_soft);
    font-size: 11px;
    text-align: end;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    padding: 7px;
    overflow: visible;
    border-radius: 6px;
    background: var(--_case);
    color: var(--_accent);
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .plot .dots {
    stroke: var(--_soft);
    stroke-width: 5;
    opacity: 0.6;
  }
  tr[aria-current='true'] {
    background: var(--_case);
    box-shadow: inset 3px 0 var(--_accent);
    font-weight: 700;
  }
`;
