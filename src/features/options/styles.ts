import { css } from 'lit';

export const styles = css`
  .probing {
    --_own-cell: 1px !important;
  }
  /* The page's colours were picked for the page's theme, and would not suit another. */
  .own-theme {
    --tetris-background: initial;
    --tetris-text-color: initial;
    --tetris-accent: initial;
    --tetris-grid-color: initial;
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
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 8px;
    min-height: 34px;
    padding: 2px 0;
    font-weight: 600;
  }
  /* The control goes to the next line before a word of its label is broken. */
  .option > span:first-child {
    flex: 1 1 min-content;
    min-width: 0;
    overflow-wrap: break-word;
  }
  .option > :is(input, select) {
    flex: none;
    width: min(132px, 45%);
    font-weight: 400;
  }
  /* It is as wide as its longest choice needs. */
  .option > select {
    width: auto;
    min-width: min(132px, 45%);
    max-width: 66%;
  }
  .option abbr {
    display: inline-block;
    margin-inline-start: 0.5em;
    color: var(--_soft);
    font-size: 0.85em;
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

  .figure-boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11em, 100%), 1fr));
  }
  .figure-boxes label {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .figure-boxes input {
    flex: none;
    width: 22px;
    accent-color: var(--_accent);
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
`;
