import { define } from '../../kit/tag/define.js';
import { TetrisEditor } from './tetris-editor.js';

export { TetrisEditor };
export type { Position } from '../../fumen/index.js';
export type { TetrisEditorEventMap } from './tetris-editor.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-editor': TetrisEditor;
  }
}

define('tetris-editor', TetrisEditor);
