import { skins } from '../../kit/cells/skins.js';
import { grid } from '../../kit/cells/styles.js';
import { shellStyles } from '../../kit/shell.js';
import { plainText, theme } from '../../kit/theme/styles.js';
import { unseen } from '../../kit/theme/unseen.js';
import { notices } from '../board/notices.styles.js';
import { panels } from '../board/panels.styles.js';
import { well } from '../board/well.styles.js';
import { arrangement } from '../layout/arrangement.styles.js';
import { cardFit } from '../layout/card-fit.styles.js';
import { frame } from '../layout/frame.styles.js';
import { dialogs } from '../screens/dialogs.styles.js';
import { screens } from '../screens/screens.styles.js';
import { start } from '../screens/start.styles.js';
import { controls } from './controls.styles.js';

export const STYLES = [
  theme,
  plainText,
  unseen,
  frame,
  shellStyles,
  panels,
  grid,
  well,
  notices,
  skins,
  controls,
  arrangement,
  screens,
  start,
  cardFit,
  dialogs,
].join('');
