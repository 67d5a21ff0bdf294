import { cardFit } from './card-fit.js';
import { controls } from './controls.js';
import { dialogs } from './dialogs.js';
import { frame } from './frame.js';
import { grid } from './grid.js';
import { panels } from './panels.js';
import { screens } from './screens.js';
import { skins } from './skins.js';
import { theme } from './theme.js';
import { well } from './well.js';

export const STYLES = [
  theme,
  frame,
  panels,
  grid,
  well,
  skins,
  controls,
  screens,
  cardFit,
  dialogs,
].join('');
