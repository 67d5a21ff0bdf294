import { fromFumen } from '../../../fumen/index.js';
import { parsePosition, positionsOfReplay } from '../../../fumen/positions/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { readRows, refuse } from '../../../kit/parsers.js';
import type { Well } from '../drawing/cells.js';
import { readMarkup } from './markup.js';
import { readValue, recordIn } from './value.js';

const LONGEST_TEXT = 8_000_000;

/** The pages in a fumen, a link, a replay, markup or a text board. A board goes in a well like the given one. */
export function readPasted(text: string, well: Well): WholePosition[] {
  if (text.length > LONGEST_TEXT) refuse('It is too large: the limit is 4 MB.');
  const joined = text.replace(/[\s\u200b\u00ad]/g, '');
  const record = recordIn(joined);
  if (record) return (record.kind === 'drawing' ? readValue : positionsOfReplay)(record.sealed);
  if (/<tetris-game[\s>]/i.test(text)) return [readMarkup(text)];
  if (/tetris-(drawing|replay)/.test(joined)) refuse('It is cut short.');
  if (/[vmd]1\d\d(@|%(25)*40)/i.test(joined)) {
    return fromFumen(text.replace(/(?<=[vmd]1\d\d)\s+@/i, '@'));
  }
  if (/^\W*https?:/i.test(joined)) refuse('This link holds no fumen, drawing or replay.');

  const board = readRows(text, well.cols);
  if (board.length === 0) refuse('There is nothing in it to open.');
  const cols = board.reduce((widest, { length }) => Math.max(widest, length), well.cols);
  return [parsePosition({ board, cols, rows: Math.max(well.rows, board.length) })];
}
