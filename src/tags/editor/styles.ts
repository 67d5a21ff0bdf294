import { css } from 'lit';
import { skins } from '../../kit/cells/skins.js';
import { grid } from '../../kit/cells/styles.js';
import { plainText, theme } from '../../kit/theme/styles.js';
import { unseen } from '../../kit/theme/unseen.js';

const layout = css`
  :host {
    display: block;
    max-width: 760px;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  .root {
    --_button: 34px;
    --_tg-cell: 7px;
    --_tg-seam: 0px;
    --_radius: var(--tetris-radius, var(--_corner, 8px));
    position: relative;
    container-type: inline-size;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.5);
    background-color: var(--_paper);
    background-image: var(--_card);
    font-size: 14px;
    line-height: 1.35;
  }
  .root[inert] {
    opacity: 0.5;
  }
  .desk {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px 20px;
    padding: clamp(6px, 2cqw, 14px);
  }
  .easel,
  .sheet,
  section,
  .parts {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 6px;
  }
  .sheet {
    gap: 12px;
  }
  @container (min-width: 600px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }
  @media (pointer: coarse) {
    .root {
      --_button: 40px;
    }
    #how {
      display: none;
    }
  }
`;

const canvas = css`
  .frame {
    position: relative;
    container-type: inline-size;
    padding: 3px 0;
  }
  .canvas {
    /* The margins beside it are where a finger can scroll the page. */
    --_exact: min(
      var(--tetris-cell-size, clamp(18px, (100svh - 200px) / var(--_rows), 30px)),
      (100cqw - 40px) / var(--_cols)
    );
    --_tg-cell: var(--_exact);
    --_tg-seam: clamp(0px, var(--_tg-cell) - 7px, 1px);
    width: fit-content;
    margin: auto;
    direction: ltr;
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  @supports (width: round(1px, 1px)) {
    .canvas {
      --_tg-cell: max(1px, round(down, var(--_exact), 1px));
    }
  }
  .canvas .field::before {
    content: none;
  }
  .canvas .layers {
    top: 0;
  }
  .layer-target .board [part~='filled'],
  .stamp {
    opacity: 0.45;
  }
  .root .placed [part^='cell '] {
    outline: 2px solid var(--_text);
    outline-offset: -2px;
  }
  .cursor {
    position: absolute;
    top: calc(var(--_row) * var(--_tg-cell));
    left: calc(var(--_col) * var(--_tg-cell));
    width: var(--_tg-cell);
    height: var(--_tg-cell);
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
    pointer-events: none;
  }
`;

const controls = css`
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  p:empty {
    margin-top: -6px;
  }
  [part='button'],
  select,
  textarea,
  [type='number'] {
    min-width: 0;
    min-height: var(--_button);
    padding: 4px 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_text);
    font: inherit;
  }
  [part='button'] {
    position: relative;
    display: grid;
    place-content: center;
    background: var(--_case);
    font-weight: 600;
    text-align: center;
    cursor: pointer;
    touch-action: manipulation;
  }
  .root .chosen {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 24%, var(--_paper));
    outline: 1px solid var(--_accent);
    outline-offset: -2px;
  }
  .root .primary {
    background: var(--_accent);
    color: var(--_paper);
  }
  .root :focus-visible,
  .root label[part]:focus-within {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }
  svg {
    display: block;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .swatch {
    width: 16px;
    height: 16px;
  }
  .icon {
    flex: none;
    width: var(--_button);
    padding: 0;
  }
  textarea {
    display: block;
    width: 100%;
    padding-block: 7px;
    resize: vertical;
  }
  [type='number'] {
    width: 4.6em;
    padding-inline: 6px 2px;
  }
  .code {
    font-family: Menlo, Consolas, monospace;
  }
  .copy,
  .note {
    color: var(--_soft);
    font-size: 12px;
  }
  .fault:not(:empty) {
    padding-inline-start: 8px;
    border-inline-start: 3px solid var(--_z);
  }

  .root > .fault {
    margin: 14px 14px 0;
  }

  .toolbar,
  .group,
  .part,
  .buttons,
  .fields,
  .solution {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .toolbar {
    gap: 12px;
  }
  .toolbar > *,
  .part > :first-child,
  .buttons > * {
    flex: 1 1 auto;
  }
  .group:not(.steps) > * {
    flex: 1 1 0;
    align-self: stretch;
    padding-inline: 0;
  }
  .transforms,
  .pieces,
  .steps {
    direction: ltr;
  }
  .steps > span {
    min-width: 3em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .buttons,
  .fields,
  .solution {
    flex-wrap: wrap;
  }
  .fields {
    justify-content: space-between;
  }
  .fields label {
    display: grid;
    gap: 2px;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(3.6em, auto) minmax(0, 1fr);
    align-items: baseline;
    gap: 8px;
  }
  .line > span,
  .fields span,
  .solution > span {
    color: var(--_soft);
  }
  .solution > span {
    margin-inline-end: auto;
  }

  /* It keeps its height while it works, so that nothing moves under the pointer. */
  .verdict {
    min-height: calc(var(--_button) + 48px);
    padding: 8px 10px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_mood, var(--_text)) 10%, var(--_paper));
  }
  .verdict > p {
    font-weight: 600;
  }
  .solution .code {
    display: block;
  }
  .verdict b {
    margin-inline-end: 0.3em;
  }
  .solved {
    --_mood: var(--_s);
  }
  .impossible {
    --_mood: var(--_z);
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  summary {
    padding: 4px 0;
    cursor: pointer;
  }
  .queues {
    max-height: 8em;
    overflow: auto;
    overflow-wrap: normal;
    word-spacing: 0.5em;
  }
  @media (forced-colors: active) {
    .root .chosen {
      outline: 3px solid Highlight;
    }
  }
`;

export const STYLES = [theme, plainText, grid, skins, unseen, layout, canvas, controls].join('');
