import { html } from 'lit';
import type { TemplateResult } from 'lit';

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 3v12m-6-5l6 6 6-6M5 21h14',
  rotateRight: 'M19 14a7.5 7.5 0 1 1-1-6.5M19 3v5h-5',
  rotateLeft: 'M5 14a7.5 7.5 0 1 0 1-6.5M5 3v5h5',
  rotate180: 'M6 19v-8a5.5 5.5 0 0 1 11 0v8m-4-4l4 4 4-4',
  hold: 'M3 9v11h18V9M8 8h8v3h-2.5v3h-3v-3H8z',

  enlarge: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  undo: 'M9 5l-4 4 4 4M5 9h9a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3',

  pause: 'M9 6v12M15 6v12',
  play: 'M8 5v14l11-7z',
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
