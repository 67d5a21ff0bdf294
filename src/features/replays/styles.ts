import { css } from 'lit';

export const styles = css`
  /* The room that is kept for the bar. */
  .watching .fit {
    --_under: calc(var(--_bar) + var(--_floor) + 4px);
  }
  .fit,
  .bar {
    --_bar: calc(70px + var(--_touch) * 22px);
  }
  @container (max-height: 380px) {
    .fit,
    .bar {
      --_bar: 64px;
    }
  }
  /* Nobody could use the bar of an inert game, which the page is steering by seek(). */
  :host([inert]) .watching .fit {
    --_under: 0px;
  }
  :host([inert]) .bar {
    display: none;
  }
  .watching .wide :is(.overlay, .corner) {
    bottom: var(--_top-gap);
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
    flex: 1;
    width: auto;
    min-width: 20px;
    height: 100%;
    padding: 0;
    border-color: var(--_line);
    background: var(--_case);
    color: inherit;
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
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }
`;
