import { css } from 'lit';

// What lies over the stack: the countdown, and the warnings of danger and garbage.
export const notices = css`
  .under {
    position: absolute;
    inset: calc(2 * var(--_tg-cell)) 0 0;
    pointer-events: none;
  }

  .beat {
    position: absolute;
    inset: 24% 0 auto;
    z-index: 1;
    color: var(--_accent);
    font-size: 6em;
    font-weight: 800;
    text-shadow: 0 0 0.3em var(--_paper);
    pointer-events: none;
  }

  /* These lie over the stack, and so are faint. */
  .alarm,
  .threat {
    position: absolute;
    inset: 0;
  }
  .alarm {
    background: linear-gradient(#f0142866, #0000 45%);
    box-shadow:
      0 0 0 3px #f01428,
      0 0 var(--_tg-cell) #f01428;
    opacity: var(--_danger);
  }
  .threat {
    top: auto;
    height: calc(var(--_incoming) * var(--_tg-cell));
    border-top: 2px solid #f01428;
    background: linear-gradient(90deg, #f0142870, #0000 30%);
  }
  .threat.waits {
    border-top: 2px dashed #e09b00;
    background: linear-gradient(90deg, #e09b0060, #0000 30%);
  }
  .threat.waits b {
    background: #8a5a00;
  }
  .threat b {
    position: absolute;
    bottom: 100%;
    left: 0;
    padding: 0 0.4em;
    background: #c4122c;
    color: #fff;
    white-space: nowrap;
  }

  @media (forced-colors: active) {
    .alarm {
      display: none;
    }
  }
`;
