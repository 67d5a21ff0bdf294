import { arrangement } from './arrangement.js';
import { cardFit } from './card-fit.js';
import { controls } from './controls.js';
import { dialogs } from './dialogs.js';
import { effects } from './effects.js';
import { frame } from './frame.js';
import { grid } from './grid.js';
import { options } from './options.js';
import { panels } from './panels.js';
import { screens } from './screens.js';
import { skins } from './skins.js';
import { start } from './start.js';
import { theme } from './theme.js';
import { topTen } from './top-ten.js';
import { well } from './well.js';

export const STYLES = [
  theme,
  frame,
  panels,
  grid,
  well,
  effects,
  skins,
  controls,
  arrangement,
  screens,
  start,
  cardFit,
  dialogs,
  options,
  topTen,
].join('');
