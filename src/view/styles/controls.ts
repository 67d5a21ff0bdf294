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
  :is(button, input, select, .body):focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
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

  .tool {
    --_side: max(26px, var(--_tg-full) * 1.4);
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

  .mute {
    right: auto;
    left: 0;
  }
  .back {
    right: calc(2 * var(--_side));
  }
  .speed {
    right: var(--_side);
  }

  .pad {
    display: none;
    position: absolute;
    inset: auto 0 0;
    justify-content: space-between;
    gap: 8px;
    max-width: 460px;
    margin: auto;
    pointer-events: none;
  }
  .pad div {
    display: grid;
    grid-template: 50px 50px / 1fr 1fr;
    flex: 0 1 156px;
    gap: 5px;
  }
  .pad button {
    min-width: 44px;
    padding: 0;
    pointer-events: auto;
    -webkit-user-select: none;
    user-select: none;
  }
  .pad button:active {
    background: var(--_accent);
    color: var(--_paper);
  }
  .pad svg {
    width: 26px;
    pointer-events: none;
  }
  .gestures {
    display: none;
    color: var(--_soft);
  }

  /* The switch is 1 where the pad is on show. */
  .root {
    --_touch: 0;
    --_pad-y: calc(var(--_touch) * 113px);
  }
  .touch-on {
    --_touch: 1;
  }
  .touch-on .pad {
    display: flex;
  }
  .fit {
    bottom: calc(var(--_touch) * 113px);
  }

  @media (pointer: coarse) {
    .touch-auto {
      --_touch: 1;
    }
    .touch-auto .pad {
      display: flex;
    }
    .gestures {
      display: block;
    }
    .card .keys {
      display: none;
    }
    .tool {
      --_side: 44px;
      top: -8px;
    }
    .card > button,
    dialog :is(button, input, select) {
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
      --_pad-x: calc(var(--_touch) * 132px);
      --_pad-y: 0px;
    }

    @container (min-aspect-ratio: 5/4) and (min-width: 440px) {
      .fit {
        inset: 0 var(--_pad-x);
      }
      .pad {
        max-width: none;
      }
      .pad div {
        grid-template-rows: 60px 60px;
        flex-basis: 124px;
      }
    }
  }
`;
