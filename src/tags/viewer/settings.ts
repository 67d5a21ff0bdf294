import { readFumen } from '../../fumen/reading/index.js';
import { MAX_SIZE, oneOf, readRows, refuse, text, wholeNumber } from '../../kit/parsers.js';
import type { Given, Problem } from '../../kit/parsers.js';
import { judge } from '../../kit/tag/settings.js';
import type { SettingTable } from '../../kit/tag/settings.js';
import { SKINS, THEMES } from '../../kit/theme/looks.js';
import { heightOf, plainPosition, readSnapshot } from './position.js';
import type { Position } from './position.js';
import type { ViewerProperties } from './properties.js';

export type Values = Pick<ViewerProperties, keyof ViewerProperties>;

export interface Resolution {
  values: Values;
  positions: Position[];
  problems: Problem[];
}

/** Empty rows above the tallest page. */
const ROOM = 1;
const STANDARD_COLS = 10;

/** A mistake in one of these would leave a diagram that misleads. */
export const POSITION_NAMES = ['snapshot', 'fumen', 'board', 'marks', 'rows', 'cols'];

const widthOf = (rows: string[]): number => Math.max(0, ...rows.map(({ length }) => length));

/** The later settings depend on the pages that the first ones give, so each judgement has its own table. */
function tableFor(
  given: Given<Values>,
  readPages: typeof readFumen,
): { table: SettingTable<Values>; pagesIn: (values: Values) => Position[] } {
  let positions: Position[] | undefined;
  const readGrid = (value: unknown): string[] => {
    const rows = readRows(value, Number(given.cols) || STANDARD_COLS);
    const fits = rows.length <= MAX_SIZE && widthOf(rows) <= MAX_SIZE;
    return fits ? rows : refuse('It is larger than 200 × 200.');
  };
  const pagesIn = ({ board }: Values): Position[] => (positions ??= [plainPosition(board)]);
  const tallest = (values: Values): number =>
    Math.max(
      values.marks.length,
      ...pagesIn(values).map(values.snapshot ? ({ board }): number => board.length : heightOf),
    );
  const widest = (values: Values): number =>
    Math.max(
      widthOf(values.marks),
      values.fumen && !values.snapshot ? STANDARD_COLS : widthOf(pagesIn(values)[0].board),
    );
  const none = (): null => null;

  const table: SettingTable<Values> = {
    snapshot: {
      parse: (value) => ((positions = [readSnapshot(value)]), value as Values['snapshot']),
      default: none,
      isPropertyOnly: true,
    },
    fumen: { parse: (value) => ((positions ??= readPages(value)), value as string), default: none },
    // Where it is not shown, a mistake in it hides nothing.
    board: { parse: (value) => (positions ? [] : readGrid(value)), default: () => [] },
    marks: { parse: readGrid, default: () => [] },
    rows: {
      parse: (value, values) => wholeNumber(Math.max(1, tallest(values)), MAX_SIZE)(value),
      default: (values) => Math.min(MAX_SIZE, tallest(values) + (values.snapshot ? 0 : ROOM)),
    },
    cols: {
      parse: (value, values) => wholeNumber(Math.max(1, widest(values)), MAX_SIZE)(value),
      default: (values) => widest(values) || STANDARD_COLS,
    },
    page: {
      parse: (value, values) => wholeNumber(1, pagesIn(values).length)(value),
      default: () => 1,
    },
    label: { parse: text, default: none },
    theme: { parse: oneOf(THEMES), default: () => THEMES[0] },
    skin: { parse: oneOf(SKINS), default: () => SKINS[0] },
    for: { parse: (value) => text(value).trim(), default: none },
  };
  return { table, pagesIn };
}

export const SETTINGS = tableFor({}, readFumen).table;

/** `readPages` reads a fumen, and may remember the last. */
export function resolveViewer(given: Given<Values>, readPages: typeof readFumen): Resolution {
  const { table, pagesIn } = tableFor(given, readPages);
  const { values, problems } = judge(table, given);
  return { values, positions: pagesIn(values), problems };
}
