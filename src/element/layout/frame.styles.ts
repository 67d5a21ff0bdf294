import { css } from 'lit';

// The sizer gives the element a size of its own, as an image has. The stage then fills whatever
// box the page allows, and cells take the largest whole-pixel size that fits it.
export const frame = css`
  :host {
    display: inline-block;
    vertical-align: top;
    min-width: 0;
    min-height: 0;
    max-width: 100%;
    contain: layout paint;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  *,
  ::before {
    box-sizing: border-box;
  }

  .root {
    --_buttons-x: 0px;
    --_buttons-y: 0px;
    --_margins: 16px;
    --_natural: var(--tetris-cell-size, var(--_own-cell));
    --_tallest: max(
      max(100svh / var(--_zoom, 1), 240px) - var(--_margins) - var(--_buttons-y),
      var(--_height) * var(--tetris-cell-size, 0px)
    );
    --_font: 14px;
    --_panel: 0px;
    --_strip: 0px;
    display: contents;
    padding: inherit;
    direction: ltr;

    font-size: var(--_font);

    font-variant-numeric: tabular-nums;
    line-height: 1.25;

    text-align: center;

    -webkit-tap-highlight-color: transparent;
  }

  /* The layout never mirrors, but each text runs the way of its own script. */
  :is(.title, button, p, dt, label),
  ::slotted(*) {
    unicode-bidi: plaintext;
  }

  .sizer {
    box-sizing: content-box;
    width: max(
      min(var(--_width) * var(--_natural), var(--_tallest) * var(--_width) / var(--_height)),
      var(--_buttons-width)
    );
    min-width: calc(100% - 2 * var(--_buttons-x));
    max-width: calc(100% - 2 * var(--_buttons-x));
    max-height: var(--_tallest);
    aspect-ratio: var(--_width) / var(--_height);
    padding: 0 var(--_buttons-x) var(--_buttons-y);
    transition: visibility 1ms; /* For page/visibility.ts. */
  }

  /* Narrower than its own size, the game squeezes its panels and keeps its height for longer. */
  .sizer::before {
    content: '';
    display: block;
    padding-top: min(
      100% * var(--_height) / var(--_narrowest),
      var(--_height) * var(--_natural),
      var(--_tallest)
    );
  }

  /* See kit/theme/frame-height.ts. Until the frame has grown, the game stays within it. */
  [data-frame] .sizer {
    min-height: min(var(--_height) * var(--_natural), 100vw * var(--_height) / var(--_narrowest));
  }
  [data-frame='asks'] > .inset > .stage {
    max-height: calc(var(--_tallest) + var(--_buttons-y));
  }
  .root[data-frame='fits'] {
    --_margins: 0px;
  }

  .fills .sizer {
    width: 100vw;
    height: calc(var(--_height) * var(--_natural));
    aspect-ratio: auto;
  }

  /* Has a size only when the page gives a height, and then widens the element to suit. */
  .widener {
    height: 100%;
    width: fit-content;
    max-width: 100%;
    aspect-ratio: var(--_width) / var(--_height);
  }

  .inset {
    position: absolute;
    inset: 0;
    padding: inherit;
  }
  .sizers,
  .stage {
    height: 100%;
  }
  .stage {
    position: relative;
    container-type: size;
  }

  /* A page may make the game larger than the window, but nobody could play it so. */
  .steerable:not(.is-ready) .stage {
    max-width: calc(100vw / var(--_zoom, 1));
    max-height: max(100dvh / var(--_zoom, 1), 200px);
  }

  /* A page that hides the screens or the buttons has its own, which full screen covers. */
  .shell [part~='button'] {
    display: inline-block !important;
    visibility: inherit !important;
  }
  .shell .overlay {
    display: flex !important;
    visibility: visible !important;
  }
  .shell .inset {
    --tetris-cell-size: initial;
  }

  .fit {
    position: absolute;
    z-index: 1;
    container-type: size;
    display: grid;
    place-content: center;
  }
  .fills.bare .fit {
    align-content: end;
  }

  .game,
  .ruler {
    --_exact: min(
      100cqw / var(--_narrowest) + 0.01px,
      (100cqw - var(--_panel) * (var(--_sides) * 1.125 + 0.25)) / var(--_well-cols) + 0.01px,
      (100cqh - var(--_strip)) / var(--_height) + 0.01px,
      var(--tetris-cell-size, 999px)
    );
    --_column: max(var(--_tg-u) * 4, var(--_panel));
    --_exact-mini: min(var(--_tg-full) * 0.74, var(--_column) * 0.215);
    --_exact-slot: calc(var(--_tg-full) * 2.3);
    --_tg-cell: max(var(--_whole, var(--_exact)), min(var(--_exact) - 0.01px, 3px));
    --_tg-full: calc(var(--_tg-cell) * var(--_unit));
    --_tg-u: calc(
      var(--_tg-full) - max(0px, var(--_width) * var(--_tg-cell) - 100cqw) / var(--_across)
    );
  }
  .game {
    --_tg-seam: clamp(0px, var(--_tg-cell) - 7px, 1px);
    --_radius: var(--tetris-radius, var(--_corner, calc(var(--_tg-u) * 0.4)));
    --_font: clamp(12px, var(--_tg-full) * 0.56, 24px);
    position: relative;
    display: flex;
    height: calc(var(--_tg-cell) * var(--_height) + var(--_strip));
    padding: calc(var(--_tg-u) / 2);
    border-radius: calc(var(--_radius) * 1.6);
    background: linear-gradient(160deg, color-mix(in srgb, var(--_accent) 12%, #0000), #0000 70%)
      var(--_case);
    box-shadow: inset 0 0 0 1px var(--_line);
    font-size: var(--_font);
    user-select: none;
    -webkit-touch-callout: none;
  }

  /* Where this is missing, fallbacks.ts measures the ruler and sets the same variables. */
  @supports (width: round(1px, 1px)) {
    .game {
      --_whole: round(down, var(--_exact), 1px);
      --_mini: round(var(--_exact-mini), 1px);
      --_slot: round(var(--_exact-slot), 1px);
    }
  }
  .ruler {
    position: absolute;
    width: var(--_exact);
    height: 0;
    visibility: hidden;
  }
  .ruler div {
    width: var(--_exact-mini);
    height: var(--_exact-slot);
  }

  .bare .game {
    padding: 0;
    border-radius: var(--tetris-radius, 0);
    background: var(--_well);
    box-shadow: none;
  }

  /*
   * In play no touch scrolls the page. A change of touch-action on the field or around it would
   * repaint every cell, so covers come and go instead: behind the game in play, else over the field.
   */
  .steerable .field,
  .is-playing.steerable :is(.cover, .side, .panel, .tool, .touch-buttons) {
    touch-action: none;
  }
  .cover {
    display: none;
  }
  .is-playing.steerable .cover,
  .steerable:not(.is-playing) .well::before {
    content: '';
    display: block;
    position: absolute;
    inset: 0;
  }
  .steerable:not(.is-playing) .well::before {
    z-index: 1;
  }
`;
