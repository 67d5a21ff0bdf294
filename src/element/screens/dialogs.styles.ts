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
  /* What features add stands before it. */
  .version {
    order: 1;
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
  /* A flex item may otherwise shrink below its longest word, which only the tiniest window needs. */
  @media (min-width: 300px) {
    .body li {
      overflow-wrap: break-word;
    }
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

  @media (max-width: 310px), (max-height: 340px) {
    .dialog .title {
      font-size: 1.25em;
    }
    .dialog .title,
    .buttons {
      padding-block: 5px;
    }
  }
`;
