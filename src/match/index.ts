import { define } from '../define.js';
import '../index.js';
import { TetrisMatch } from './tetris-match.js';

export { TetrisMatch };
export type { TetrisMatchEventMap } from './tetris-match.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-match': TetrisMatch;
  }
}

define('tetris-match', TetrisMatch);
