import { MODES } from '../../engine/modes/index.js';
import { keysOf } from '../../engine/options/parsers.js';

/** The modes that need nothing from the page, and so are the player's to choose. */
export const SOLO_MODES = keysOf(MODES).filter(
  (mode) => !MODES[mode].queueOnly && !MODES[mode].attacks,
);

/** Those on the start screen. The rest are in Options, and under Modes. */
export const FIRST_MODES = SOLO_MODES.filter((mode) => mode !== 'survival' && mode !== 'untimed');
