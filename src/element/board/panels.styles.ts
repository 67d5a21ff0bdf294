import { css } from 'lit';

// The columns beside the well: hold, figures and coming pieces.
export const panels = css`
  .side {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  /* It takes no room of its own, so that hiding the panels still empties their side. */
  .runs {
    flex: 1;
    contain: strict;
    color: var(--_accent);
    font-size: max(min(10px, var(--_panel)), 7px, var(--_tg-u) * 0.56);
    font-weight: 800;
  }
  .runs p {
    margin: 0.6em 0.9em 0 0;
  }

  .runs .charged {
    width: fit-content;
    padding: 0.1em 0.4em;
    border-radius: var(--_corner, 0.5em);
    background: #ffcb2b;
    color: #2b2100;
  }
  .panel {
    width: var(--_column);
    min-height: 0;
    margin: 0 calc(var(--_tg-u) / 2) 0 0;
    padding: calc(var(--_tg-u) * 0.4) 0;
    border-radius: var(--_radius);
    background: var(--_well);
    box-shadow: 0 0 0 1px var(--_line);
    contain: content;
  }

  [part='next'] {
    display: flex;
    flex-direction: column;
    margin: 0 0 0 calc(var(--_tg-u) / 2);
  }
  [part='stats'] {
    display: grid;
    grid-template-columns: 100%;
    gap: calc(var(--_tg-full) * 0.4);
  }

  .label {
    color: var(--_soft);
    font-size: max(10px, 0.8em);
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .panel .label {
    --_fitting: min(var(--_column) * 1.25 / var(--_letters), max(7px, var(--_tg-full) * 0.5));
    /* Where the panel has its least width, so has the text its least size. */
    font-size: max(5px, min(10px, var(--_panel)), var(--_fitting));
    letter-spacing: 0;
    text-transform: none;
    overflow-wrap: anywhere;
  }
  /* In a low window, a long label must not push the last figure out. */
  @media (max-height: 340px) {
    .panel .label {
      max-height: 2.5em;
      overflow: hidden;
    }
  }
  dl,
  dd,
  p {
    margin: 0;
  }
  .panel dd {
    height: calc(var(--_tg-full) * 1.15);
    contain: strict;
    font-size: max(min(11px, var(--_panel)), min(var(--_tg-full) * 0.88, var(--_column) / 4));
    font-weight: 700;
    line-height: calc(var(--_tg-full) * 1.15);
    white-space: nowrap;
  }
  .aims dd {
    color: var(--_accent);
    font-weight: 700;
  }
  .panel .aims dd {
    height: auto;
    padding: 2px;
    contain: none;
    font-size: max(min(10px, var(--_panel)), min(var(--_tg-full) * 0.6, var(--_column) / 7.5));
    line-height: 1.2;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .panel.many {
    gap: 0;
  }
  .many dd {
    height: 1.1em;
    font-size: max(8px, var(--_tg-full) * 0.6);
    line-height: 1.1;
  }
  .panel.many .label {
    overflow: hidden;
    line-height: 1.1;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .panel .long {
    font-size: max(min(10px, var(--_panel)), var(--_column) * 0.17);
  }

  .panel .longer {
    font-size: calc(var(--_column) * 0.12);
  }

  [part='next'] .label {
    flex: none;
  }
  .queue {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    height: calc(var(--_previews) * var(--_slot));
    min-height: 0;
    contain: strict;
  }
  /* Where the small buttons need the room, the pieces move closer together, and then shrink. */
  .queue .preview {
    container-type: size;
    height: auto;
  }
  .queue .mini {
    --_tg-cell: min(var(--_mini), 45cqh);
    --_tg-seam: clamp(0px, var(--_tg-cell) - 5px, 1px);
  }

  .preview {
    --_tg-cell: var(--_mini);
    --_tg-seam: 1px;
    display: grid;
    place-content: center;
    /* Moved by whole pixels, it need not be painted again. */
    height: var(--_slot);
    contain: strict;
  }

  .spent .mini {
    opacity: 0.45;
  }
`;
