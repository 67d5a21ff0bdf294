import { controls } from './controls.js';
import { dialogs } from './dialogs.js';
import { frame } from './frame.js';
import { grid } from './grid.js';
import { screens } from './screens.js';
import { skins } from './skins.js';
import { theme } from './theme.js';
import { well } from './well.js';

export const STYLES = [theme, frame, grid, well, skins, controls, screens, dialogs].join('');
