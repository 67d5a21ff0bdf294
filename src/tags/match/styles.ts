import { css } from 'lit';
import { shellStyles } from '../../kit/shell.js';
import { plainText, theme } from '../../kit/theme/styles.js';

const match = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .root,
  .root:not(.linked) .inset {
    display: contents;
  }
  .root:not(.linked) {
    color: inherit;
  }
  /* The page may give the match a height. Otherwise it takes what the window has. */
  .linked .inset {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    gap: 6px;
    height: 100%;
    max-width: 1100px;
    margin: auto;
    font-size: 14px;
    line-height: 1.2;
    direction: ltr;
  }
  .linked slot,
  .boards {
    display: grid;
    grid-template: 100% / 1fr 1fr;
    gap: clamp(4px, 1.5%, 16px);
    height: max(250px, min(630px, 100svh - 70px));
    max-height: 100%;
    min-height: 100%;
  }
  .linked[data-frame] > .inset > slot {
    height: min(630px, 100vw * 1.3);
  }
  .shell slot {
    height: auto;
  }
  .shell .inset {
    max-width: none;
  }
  .linked ::slotted(tetris-game),
  .boards tetris-game {
    width: 100%;
    height: 100%;
  }

  .linked .replay {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
  .boards {
    position: relative;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    height: max(200px, min(570px, 100svh - 130px, 100vw * 0.85));
  }
  .boards p {
    position: absolute;
    inset: 40% 0 auto;
    z-index: 1;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    padding: 0.6em 1em;
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 12px));
    background: var(--_paper);
    font-size: 1.35em;
    font-weight: 800;
    overflow-wrap: anywhere;
    text-align: center;
  }
  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  footer input {
    flex: 1;
    min-width: 0;
    accent-color: var(--_accent);
  }
  footer button {
    flex: none;
    margin: 0;
    font: inherit;
    font-weight: 700;
  }
  footer button:last-child {
    padding: 0;
  }

  header {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    grid-auto-flow: column;
    align-items: center;
    gap: 10px;
  }
  header,
  footer {
    padding: 4px clamp(8px, 2%, 18px);
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 12px));
    background: var(--_case);
    unicode-bidi: plaintext;
  }
  /* On a phone the bar has no room for it, so it stands under the bot's small well. */
  @media (max-width: 520px) {
    [part='rules'] {
      --_bot-width: clamp(66px, 21%, 24svh);
      position: absolute;
      top: 100%;
      right: -1px;
      z-index: 1;
      width: var(--_bot-width);
      margin-top: calc(var(--_bot-width) * 23 / 11 + 14px);
      padding: 0;
      appearance: none;
      font-size: 11px;
      text-align: center;
      text-overflow: ellipsis;
    }
    .bot-first [part='rules'] {
      right: auto;
      left: -1px;
    }
  }
  .player {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .player:last-of-type {
    flex-direction: row-reverse;
    text-align: end;
  }
  .player b {
    display: block;
    font-size: 1.1em;
    overflow-wrap: anywhere;
  }
  .winner b {
    color: var(--_accent);
  }
  .dots {
    display: inline-flex;
    gap: 3px;
  }
  .dots i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--_soft);
    border-radius: var(--_corner, 50%);
  }
  .dots .won {
    border-color: var(--_accent);
    background: var(--_accent);
    forced-color-adjust: none;
  }
  .middle {
    display: grid;
    text-align: center;
  }
  .middle b {
    white-space: nowrap;
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
  }
  small {
    color: var(--_soft);
    font-size: 11px;
  }
  select {
    min-width: 0;
    min-height: 34px;
    padding: 0 4px;
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 8px));
    background: var(--_paper);
    color: inherit;
    font: inherit;
    font-weight: 600;
  }
  button {
    width: 34px;
    height: 34px;
    margin: 0 -6px;
    padding: 7px;
    border: 0;
    background: none;
    color: var(--_soft);
    cursor: pointer;
  }
  @media (pointer: coarse) {
    button {
      width: 44px;
      height: 44px;
      margin: -4px -8px;
      padding: 12px;
    }
  }
  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  :is(select, button, input):focus-visible {
    outline: 2px solid var(--_accent);
  }
  /* The boards show the verdict. This says it. */
  [role='status'] {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }

  /* On a phone, upright or sideways, the bot's well stands small beside the player's. */
  @media (max-width: 640px), (max-height: 500px) and (pointer: coarse) {
    .bot-second slot {
      grid-template-columns: minmax(0, 1fr) clamp(66px, 21%, 24svh);
    }
    .bot-first slot {
      grid-template-columns: clamp(66px, 21%, 24svh) minmax(0, 1fr);
    }
    .linked ::slotted(tetris-game[data-match-bot]) {
      height: auto;
      max-height: 100%;
      aspect-ratio: 11 / 23;
    }
    :is(.bot-first, .bot-second) header {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    header {
      gap: 6px;
    }
    select {
      max-width: clamp(100px, 100vw - 220px, 44vw);
    }
    [part='level'] {
      font-size: min(1em, 3.7vw);
      text-overflow: ellipsis;
    }
    /* A long name of a level gets a line of its own. */
    .player {
      flex-wrap: wrap;
      gap: 0 6px;
    }
  }
`;

export const STYLES = [theme, plainText, match, shellStyles].join('');

/** For the boards' parts and the verdict in them, which only the page's own style sheets can reach. */
export const BOARD_STYLES = css`
  tetris-game[data-match-bot]::part(overlay),
  tetris-game[data-match-bot]::part(button) {
    display: none;
  }
  @media (max-width: 640px), (max-height: 500px) and (pointer: coarse) {
    tetris-game[data-match-bot]::part(hold),
    tetris-game[data-match-bot]::part(next),
    tetris-game[data-match-bot]::part(stats),
    tetris-game[data-match-bot]::part(callout) {
      display: none;
    }
  }
  .tetris-match-verdict {
    font-size: 1.35em;
    font-weight: 800;
    line-height: 1.2;
  }
  .tetris-match-verdict > :last-child {
    font-size: 1.7em;
  }
`.toString();
