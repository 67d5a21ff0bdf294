import { isFull, readRows, withoutFullRows } from '../../engine/options/cells.js';
import { isBlank, isRecord, keysOf, quote, refuse } from '../../engine/options/parsers.js';
import { dashed, resolve } from '../../engine/options/resolve.js';
import type { Given } from '../../engine/options/resolve.js';
import { GAME_SETTINGS, HANDLING_OPTIONS, SETUP_OPTIONS } from '../../engine/options/setup.js';
import type { GameSetting } from '../../engine/options/setup.js';
import type { Page } from './page.js';
import type { Values } from './table.js';

/** The game settings of one game, which lie over the page's. Null asks for the default. */
export type OwnSetup = Given<Pick<Values, GameSetting>>;

/** What a position has beside its game settings. A game plays from before its piece. */
const OF_A_POSITION = ['piece', 'comment', 'marks'];

/** A position's board may have full rows, which a game would have cleared. */
function cleared(given: OwnSetup, cols: number): OwnSetup {
  try {
    const board = readRows(given.board, cols);
    const without = (grid: unknown): string[] => withoutFullRows(readRows(grid, cols), board, cols);
    if (!board.some((row) => isFull(row, cols))) return given;
    return {
      ...given,
      board: without(board),
      ...(!isBlank(given.target) && { target: without(given.target) }),
    };
  } catch {
    return given; // Its own parser will say what is wrong.
  }
}

/**
 * Checks a set-up or a position against the page's settings, and gives it back parsed. Undefined if it is empty.
 * It may have handling in it, as a snapshot's has, but the player's own handling holds.
 * @throws RangeError at the first bad or unknown setting.
 */
export function parseOwnSetup(setup: unknown, page: Page): OwnSetup | undefined {
  if (!isRecord(setup)) refuse(`setup cannot be ${quote(setup)}. Use an object of game settings.`);
  const stray = Object.keys(setup).find(
    (name) => ![...GAME_SETTINGS, ...keysOf(HANDLING_OPTIONS), ...OF_A_POSITION].includes(name),
  );
  if (stray) refuse(`${quote(stray)} is not a game setting. Use ${GAME_SETTINGS.join(', ')}.`);
  const names = GAME_SETTINGS.filter((name) => setup[name] !== undefined);
  const given = cleared(
    Object.fromEntries(names.map((name) => [name, setup[name]])),
    Number(setup.cols ?? page.values.cols),
  );
  const { cols } = SETUP_OPTIONS;
  const table = 'cols' in given ? { ...page.table, cols } : page.table;
  const values = resolve<Values>(
    table,
    { ...page.written, ...given },
    ({ setting, value, message }) => {
      const isOwn = names.some((name) => dashed(name) === setting);
      // A good value may still leave no room for one of the page's, as few columns do for its board.
      const isNew = value !== 0 && !page.problems.some((known) => known.setting === setting);
      if (isOwn || (isNew && GAME_SETTINGS.some((name) => dashed(name) === setting))) {
        refuse(message);
      }
    },
  );
  if (names.length === 0) return undefined;
  return Object.fromEntries(
    names.map((name) => [name, isBlank(given[name]) ? null : values[name]]),
  );
}
