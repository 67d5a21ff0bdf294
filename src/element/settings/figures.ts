import { oneOf, text, tidy } from '../../engine/options/parsers.js';
import { FIGURE_NAMES } from '../../kit/figure-names.js';
import type { FigureName } from '../../kit/figure-names.js';
import type { Strings } from '../strings.js';

/** The name of each figure's label. */
export const FIGURE_LABELS = {
  goal: 'target',
  score: 'score',
  level: 'level',
  lines: 'lines',
  time: 'time',
  best: 'best',
  pps: 'piecesPerSecond',
  kpp: 'keysPerPiece',
  apm: 'attackRate',
  sent: 'sent',
  faults: 'faults',
} satisfies Record<FigureName, keyof Strings>;

/** An empty list asks for the mode's own. */
export function parseFigures(value: unknown): FigureName[] | null {
  const given = tidy(text([value].flat().join(' '))).match(/[^\s,;]+/g) ?? [];
  return given.length > 0 ? [...new Set(given.map(oneOf(FIGURE_NAMES)))] : null;
}
