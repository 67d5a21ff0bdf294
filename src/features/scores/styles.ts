import { css } from 'lit';

export const styles = css`
  .record {
    justify-self: center;
    padding: 0.25em 0.9em;
    border-radius: var(--_corner, 1em);
    background: #ffcb2b;
    color: #2b2100;
    font-weight: 800;
  }
  .splits {
    display: flex;
    justify-content: space-around;
    gap: 0.4em;
    margin: 0;
    padding: 0;
    direction: ltr;
    font-size: max(10px, 0.9em);
  }
  .splits li {
    display: grid;
  }
  .splits small,
  .splits b {
    color: var(--_soft);
  }
  .splits .ahead {
    color: var(--_accent);
  }
  .small .splits {
    display: none;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.5em;
  }
  .name p {
    color: var(--_soft);
  }
  .name bdi {
    color: var(--_text);
    font-weight: 700;
  }
  .name button {
    flex: none;
    max-width: 100%;
    border-color: #0000;
    background: none;
    color: var(--_accent);
    font-size: 0.92em;
    padding: 0 0.3em;
  }
  @media (pointer: coarse) {
    .name button {
      min-height: 44px;
    }
  }
  .saved {
    flex-basis: 100%;
    color: var(--_soft);
    text-align: center;
  }
  /* It stays in the page, so that a screen reader hears when it gets a text. */
  .saved:empty {
    position: absolute;
  }

  .naming label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
  }
  .naming span {
    position: relative;
  }
  .naming small {
    position: absolute;
    inset-inline-end: 0.6em;
    top: 50%;
    translate: 0 -50%;
    color: var(--_soft);
  }
  .naming input {
    width: 100%;
    padding-inline: 3.2em;
    text-align: center;
    user-select: text;
  }
  .naming input::placeholder {
    color: var(--_soft);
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
