import { css } from 'lit';

export const screens = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    padding: 4px;
    container-type: size;
  }

  .card,
  dialog {
    border: 1px solid var(--_line);
    border-radius: var(--tetris-radius, var(--_corner, 0.9em));
    background: var(--_card);
    box-shadow: 0 0.6em 2em #0004;
  }

  .card {
    display: grid;
    gap: 0.65em;
    width: clamp(14em, 47cqw, 16.5em);
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: clamp(0.6em, 3.5cqw, 1.1em);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .aside .card {
    width: auto;
    min-width: 8em;
    max-width: min(100%, 16em);
    margin-top: 0;
    padding: 0.5em;
  }
  .card > .primary {
    font-size: 1.1em;
  }
  .title {
    font-size: 1.7em;
    font-weight: 800;
    letter-spacing: -0.01em;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .links button {
    flex: auto;
    padding: 0 0.3em;
    border-color: transparent;
    background: none;
    color: var(--_soft);
    font-size: 0.92em;
  }

  .keys {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25em 0.8em;
    align-items: center;
    text-align: left;
  }
  .keys dt {
    color: var(--_soft);
  }
  .keys dd {
    text-align: right;
  }

  kbd {
    display: inline-block;
    min-width: 1.8em;
    margin-left: 0.25em;
    padding: 0.05em 0.4em;
    border: 1px solid var(--_line);
    border-bottom-width: 2px;
    border-radius: var(--_corner, 0.35em);
    background: var(--_case);
    font: inherit;
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
  }

  .result {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.45em;
  }
  .result dd {
    font-size: 1.1em;
    font-weight: 700;
  }
  .result > :first-child {
    grid-column: span 2;
  }
  .result > :first-child dd {
    color: var(--_accent);
    font-size: 2.1em;
    line-height: 1.1;
  }

  .name {
    display: grid;
    gap: 0.3em;
    font-weight: 600;
  }
  .name span {
    position: relative;
  }
  .name small {
    position: absolute;
    top: 50%;
    right: 0.6em;
    translate: 0 -50%;
    color: var(--_soft);
    font-size: 0.75em;
    font-weight: 400;
  }
  .name input {
    width: 100%;
    padding: 0 2.6em 0 0.6em;
    border-color: var(--_soft);
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }

  /* Where the keys would push Start out of sight, they are left to the help panel. */
  @container (max-height: 210px) or ((max-height: 320px) and (max-width: 240px)) {
    .card .keys {
      display: none;
    }
  }

  /* A short game, such as on a phone held sideways, has width to spend instead. */
  @container (max-height: 370px) and (min-width: 240px) {
    .card {
      display: flex;
      flex-wrap: wrap;
      gap: 0.45em;
      width: 23em;
      padding: 0.6em;
    }
    .aside .keys {
      display: none;
    }
    .card > button {
      flex: 1;
    }
    .links,
    slot > *,
    ::slotted(*) {
      width: 100%;
    }
    .card .keys,
    .result {
      grid-template-columns: repeat(4, auto);
    }
    .result > :first-child {
      grid-column: span 4;
    }
    .name {
      grid-template-columns: 1fr 1fr;
      align-items: center;
    }
  }
`;
