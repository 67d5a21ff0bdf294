/** What `<tetris-panel>` can show as text, and what the game's `figures` can list. */
export const FIGURE_NAMES = [
  'goal',
  'score',
  'level',
  'lines',
  'time',
  'best',
  'pps',
  'kpp',
  'apm',
  'sent',
  'faults',
] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];
