import { css } from 'lit';

export const controls = css`
  button,
  input,
  select {
    min-height: max(26px, 2.2em);
    margin: 0;
    padding: 0 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 0.55em));
    background: var(--_case);
    color: inherit;
    font: inherit;
  }

  button {
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_accent);
    }
  }
  :is(button, input, select, .body):focus-visible,
  [data-pad] :is(button, input, select):focus {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  button kbd {
    margin-inline-start: 0.6em;
    border-color: currentColor;
    background: none;
    font-size: 0.75em;
  }
  [data-key]::after {
    content: attr(data-key);
  }
  .primary {
    background: var(--_accent);
    color: var(--_paper);
  }

  svg {
    display: block;
    width: 20px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .game {
    --_side: max(26px, var(--_tg-full) * 1.4);
  }
  .tool {
    position: absolute;
    /* Where the headroom is too low for it, it rises into the padding. */
    top: clamp(var(--_tg-u) / -2, 2 * var(--_tg-cell) - var(--_side), 0px);
    right: 0;
    z-index: 2;
    will-change: transform; /* Always over a moving layer, so it keeps one of its own. */
    width: var(--_side);
    height: var(--_side);
    min-height: 0;
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--_soft);
  }

  .corner {
    position: absolute;
    right: 2px;
    bottom: 2px;
    z-index: 2;
    display: flex;
  }
  .corner .tool {
    position: static;
    will-change: auto;
  }

  .sound,
  .muted {
    right: auto;
    left: 0;
  }
  .undo {
    right: var(--_side);
  }

  .bar {
    position: absolute;
    inset: auto var(--_edge) var(--_floor);
    display: grid;
    grid-template: 1fr 1.2fr / 100%;
    max-width: 460px;
    height: var(--_bar);
    margin: auto;
    padding: 0 6px 4px;
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 0.7em));
    background-color: var(--_paper);
    background-image: var(--_card);
    font-size: 12px;
  }
  .bar > * {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .bar input {
    flex: 1;
    min-width: 24px;
    padding: 0;
    border: 0;
    accent-color: var(--_accent);
  }
  .bar button {
    position: static;
    flex: 1;
    width: auto;
    min-width: 20px;
    height: 100%;
    padding: 0;
    border-color: var(--_line);
    background: var(--_case);
    color: inherit;
    will-change: auto;
  }
  .onward b {
    display: none;
  }
  @container (min-width: 420px) {
    .bar .onward {
      flex: 3;
    }
    .onward b {
      display: block;
    }
    .onward svg {
      display: none;
    }
  }
  @container (max-width: 170px) {
    .bar .onward {
      display: none;
    }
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
  .touch-buttons div {
    display: grid;
    grid-template: 50px 50px / 1fr 1fr;
    flex: 0 1 156px;
    gap: 5px;
  }
  .touch-buttons button {
    min-width: 44px;
    padding: 0;
    pointer-events: auto;
    user-select: none;
  }
  .touch-buttons button:active {
    background: var(--_accent);
    color: var(--_paper);
  }
  .touch-buttons svg {
    width: 26px;
    pointer-events: none;
  }
  .gestures,
  .legend {
    display: none;
    color: var(--_soft);
  }

  /* The switch is 1 where the touch buttons are on show. */
  .root {
    --_touch: 0;
    --_bar: calc(70px + var(--_touch) * 22px);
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
  .touch-on :is(.touch-buttons, .legend) {
    display: flex;
  }
  /* The buttons' room, beside the game and under it. */
  .fit {
    --_beside: 0px;
    --_under: calc(var(--_touch) * (113px + var(--_floor)));
    inset: 0 var(--_beside) var(--_under);
  }

  @media (pointer: coarse) {
    .touch-auto {
      --_touch: 1;
    }
    .touch-auto :is(.touch-buttons, .legend) {
      display: flex;
    }
    .gestures {
      display: block;
    }
    .card .keys,
    button kbd {
      display: none;
    }
    .game {
      --_side: 44px;
    }
    .tool {
      top: -8px;
    }
    .card > button,
    .dialog :is(button, input, select) {
      min-height: 44px;
    }
    .links button {
      min-height: 36px;
    }
    /* Smaller text makes iOS zoom in on the field. */
    input,
    select {
      font-size: 16px;
    }
  }

  /* Sideways, each thumb has its buttons beside the game. */
  @media (orientation: landscape) and (max-height: 540px) {
    .root {
      --_buttons-x: calc(var(--_touch) * (132px + var(--_edge)));
      --_buttons-y: 0px;
      --_buttons-width: calc(var(--_touch) * 176px);
    }
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 440px) {
    .fit {
      --_beside: calc(var(--_touch) * (132px + var(--_edge)));
      --_under: 0px;
    }
    .touch-buttons {
      max-width: none;
    }
    .touch-buttons div {
      grid-template-rows: repeat(2, min(60px, 50cqh - 3px));
      flex-basis: 124px;
    }
  }

  .watching .fit {
    --_beside: 0px;
    --_under: calc(var(--_bar) + var(--_floor) + 4px);
  }
`;
