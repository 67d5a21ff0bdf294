import { css } from 'lit';

export const dialogs = css`
  .dialog {
    --_tg-u: 13px;
    width: 400px;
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
    max-height: min(680px, 100dvh / var(--_zoom, 1) - 20px);
  }
  .dialog .title,
  .buttons {
    padding: 12px 16px;
  }
  .body {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    padding: 4px 16px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  .body:focus-visible {
    outline-offset: -2px;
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

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
  }
  .option {
    display: flex;
    overflow-wrap: break-word;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 32px;
    padding: 2px 0;
  }
  .option > * {
    margin-inline-start: auto;
  }
  .option small + input {
    margin: 0;
  }
  .option span {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }
  .option button {
    min-width: 2.3em;
  }
  .option select {
    min-width: 132px;
    max-width: 100%;
  }
  [type='number'] {
    width: 132px;
  }
  [type='checkbox'] {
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
    min-width: 5em;
    letter-spacing: 0;
  }
  td,
  th {
    padding: 6px 4px;
    text-align: end;
  }
  tr > :nth-child(2) {
    width: 45%;
    text-align: start;
    white-space: normal;
  }
  @media (max-width: 310px) {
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
  tr[aria-current='true'] {
    background: var(--_case);
    box-shadow: inset 3px 0 var(--_accent);
    font-weight: 700;
  }
`;
