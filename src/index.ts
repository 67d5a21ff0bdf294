import { TetrisGame } from './element/index.js';

export * from './element/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}

// The game measures itself after a render and may draw again. Lit's development build warns of that.
TetrisGame.disableWarning?.('change-in-update');

// A server may have no registry, and a page may load the script twice.
if (typeof customElements !== 'undefined' && !customElements.get('tetris-game')) {
  customElements.define('tetris-game', TetrisGame);
}
