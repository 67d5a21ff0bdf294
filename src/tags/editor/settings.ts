import { fromFumen } from '../../fumen/index.js';
import { parsePosition, POSITION_OPTIONS } from '../../fumen/positions/index.js';
import type { WholePosition } from '../../fumen/positions/index.js';
import { oneOf, text } from '../../kit/parsers.js';
import { reference, toggle } from '../../kit/tag/settings.js';
import type { SettingTable } from '../../kit/tag/settings.js';
import { SKINS, THEMES } from '../../kit/theme/looks.js';
import { gridOf, paintsIn } from './drawing/cells.js';
import { changed } from './drawing/edits.js';
import { readValue } from './exchange/value.js';
import type { EditorProperties } from './properties.js';

const OF_A_PAGE = ['rows', 'cols', 'board', 'queue', 'held', 'target', 'goal'] as const;

/** The settings that say what it starts with, and where its draft is. */
export const STARTING: string[] = [...OF_A_PAGE, 'fumen', 'storageKey', 'noStorage', 'name'];

export type Values = Omit<EditorProperties, 'position' | 'value'> & {
  position: WholePosition | null;
  value: WholePosition[] | null;
};

const none = (): null => null;
const name = { parse: (value: unknown): string => text(value).trim(), default: none };
const { rows, cols, board, queue, held, target, goal } =
  POSITION_OPTIONS as unknown as SettingTable<Values>;

function readableFumen(value: unknown): string {
  fromFumen(value as string);
  return value as string;
}

export const SETTINGS = {
  ...{ rows, cols, board, queue, held, target, goal },
  fumen: { parse: readableFumen, default: none },
  position: { parse: parsePosition, default: none, isPropertyOnly: true },
  value: { parse: readValue, default: none },
  name: { parse: text, default: none },
  for: reference,
  storageKey: name,
  noStorage: toggle,
  theme: { parse: oneOf(THEMES), default: (): Values['theme'] => THEMES[0] },
  skin: { parse: oneOf(SKINS), default: (): Values['skin'] => SKINS[0] },
} satisfies SettingTable<Values>;

/** The pages that the starting settings give. A fumen has no goal or target, so it takes theirs. */
export function startingPages(values: Values): WholePosition[] {
  if (!values.fumen) {
    return [parsePosition(Object.fromEntries(OF_A_PAGE.map((each) => [each, values[each]])))];
  }
  return fromFumen(values.fumen).map((page) => {
    const fitting = gridOf(paintsIn(values.target, page), page);
    return changed({ ...page, goal: values.goal, target: values.target }, { target: fitting });
  });
}
