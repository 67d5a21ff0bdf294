import { css } from 'lit';

// The touch buttons, and the arrangements that arrangement.ts chooses between.
export const arrangement = css`
  /* The switch is 1 where the touch buttons are on show. */
  .root {
    --_touch: 0;
    --_edge: max(env(safe-area-inset-left), env(safe-area-inset-right));
    --_floor: env(safe-area-inset-bottom);
    --_buttons-y: calc(var(--_touch) * (113px + var(--_floor)));
    --_buttons-width: calc(var(--_touch) * 200px);
  }
  /* Its own padding keeps clear of the screen's edges. */
  .shell {
    --_edge: 0px;
    --_floor: 0px;
  }
  .touch-on {
    --_touch: 1;
  }
  @media (pointer: coarse) {
    .touch-auto {
      --_touch: 1;
    }
  }
  /* On an upright phone the element's own size is tall enough for the compact arrangement. */
  @media (pointer: coarse) and (orientation: portrait) and (max-width: 480px) {
    /* It is the same when the page hides panels, so that placeholder.css can know it. */
    .root:not(.bare, .fills) .sizer {
      --_width: calc(var(--_well-cols) + 10 * var(--_unit));
      --_compact: calc(var(--_well-cols) + 3.3 * var(--_unit));
    }
    .root:not(.bare, .fills) .sizer::before {
      padding-top: min(
        100% * var(--_height) / var(--_compact) + 35px,
        var(--_height) * var(--tetris-cell-size, var(--_own-cell) * 1.2) + 35px,
        var(--_tallest)
      );
    }
  }
  /* Sideways, the element's own size has the buttons beside the game. */
  @media (orientation: landscape) and (max-height: 540px) {
    .root {
      --_buttons-x: calc(var(--_touch) * (132px + var(--_edge)));
      --_buttons-y: 0px;
      --_buttons-width: calc(var(--_touch) * 176px);
    }
    /* In a box too narrow for that, they go elsewhere, and the game needs all of its height. */
    .root:not([data-frame]) .sizer {
      min-height: calc(var(--_touch) * min(var(--_height) * var(--_natural), var(--_tallest)));
    }
    @media (max-width: 559px) {
      .root {
        --_buttons-x: calc(var(--_touch) * 52px);
      }
    }
  }

  /* The room that is kept beside the game, under it and over it. */
  .fit {
    --_beside: 0px;
    --_under: calc(var(--_touch) * (113px + var(--_floor)));
    --_over: 0px;
    inset: var(--_over) var(--_beside) var(--_under);
  }
  [data-buttons='beside'] > .fit {
    --_beside: calc(132px + var(--_edge));
    --_under: 0px;
  }
  [data-buttons='columns'] > .fit {
    --_beside: calc(52px + var(--_edge));
    --_under: 0px;
  }

  .touch-buttons {
    display: none;
    position: absolute;
    inset: auto var(--_edge) var(--_floor);
    justify-content: space-between;
    gap: 8px;
    max-width: 460px;
    margin: auto;
    pointer-events: none;
  }
  .touch-on .touch-buttons {
    display: flex;
  }
  @media (pointer: coarse) {
    .touch-auto .touch-buttons {
      display: flex;
    }
  }
  .touch-buttons div {
    display: grid;
    grid-template: 50px 50px / repeat(2, minmax(0, 1fr));
    flex: 0 1 156px;
    min-width: 0;
    gap: 5px;
  }
  :is([data-buttons='beside'], [data-buttons='columns']) > .touch-buttons {
    max-width: none;
  }
  [data-buttons='beside'] > .touch-buttons div {
    grid-template-rows: repeat(2, min(60px, 50cqh - 3px));
    flex-basis: 124px;
  }
  [data-buttons='columns'] > .touch-buttons div {
    grid-template: repeat(4, min(60px, 25cqh - 4px)) / 100%;
    flex-basis: 48px;
  }

  /* A thumb knows them by shape and tone: turns are round, and the one that cannot be undone is solid. */
  .touch-buttons button {
    min-width: 0;
    padding: 0;
    box-shadow: inset 0 -3px var(--_line);
    pointer-events: auto;
    user-select: none;
  }
  .touch-buttons [data-action^='rotate'] {
    border: 2px solid var(--_accent);
    border-radius: 99px;
    color: var(--_accent);
  }
  .touch-buttons :is([data-action='hold'], [data-action='rotate180']) {
    margin: 3px;

    border: 1px solid var(--_soft);
    color: var(--_text);
  }
  .touch-buttons :is([data-action='hardDrop'], button:active) {
    background: var(--_accent);
    color: var(--_paper);
  }
  .touch-buttons button:active {
    box-shadow: none;
    opacity: 0.75;
  }
  /* They do nothing but in play. */
  .root:not(.is-playing) .touch-buttons {
    opacity: 0.3;
  }
  .touch-buttons svg {
    width: min(26px, 100%);
    pointer-events: none;
  }

  /* With the figures over the well and one column beside it, the well gets most of a narrow box. */
  .compact :is(.game, .ruler) {
    --_strip: 34px;
    --_sides: 1;
    --_across: 5.5;
    --_width: calc(var(--_well-cols) + 5.5 * var(--_unit));
    --_narrowest: var(--_compact);
  }
  .compact .game {
    display: grid;
    grid-template: var(--_strip) auto minmax(0, auto) auto 1fr / auto auto;
  }
  .compact .side {
    display: contents;
  }
  .compact .middle {
    grid-area: 2 / 1 / 6;
  }
  .compact .side > * {
    grid-column: 2;
    margin: 0 0 4px calc(var(--_tg-u) / 2);
  }
  .compact [part='hold'] {
    grid-row: 2;
  }
  .compact [part='next'] {
    grid-row: 3;
  }
  .compact .tools {
    grid-row: 4;
  }
  .compact .runs {
    grid-row: 5;
  }
  .compact .runs p {
    margin-right: 0;
  }
  .compact .side > [part='stats'] {
    grid-area: 1 / 1 / 2 / 3;
    display: flex;
    flex-wrap: wrap;
    gap: 9px 0;
    width: auto;
    margin: 0 0 3px;
    padding: 2px 0;
    contain: strict;
  }
  /* Figures that do not fit go to a second line, which is cut off. */
  .compact [part='stats'] div {
    flex: 1 0 auto;
    min-width: 44px;
    padding: 0 3px;
  }
  .compact [part='stats'] .label {
    font-size: 10px;
    white-space: nowrap;
  }
  .compact [part='stats'] dd {
    height: 15px;
    contain: none;
    font-size: 14px;
    line-height: 15px;
  }

  .compact [part='stats'] .aims {
    flex-shrink: 1;
    height: 100%;
    padding: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .compact [part='stats'] .aims dd {
    height: auto;
    padding: 0;
    font-size: 12px;
    line-height: 13px;
  }
  /* With no side to stand in, the small buttons would lie where a finger steers. */
  @media (any-pointer: coarse) {
    .sideless.steerable:not(.watching) .fit {
      --_over: 44px;
    }
    .sideless.steerable .middle > .tools {
      top: -44px;
    }
  }
`;
