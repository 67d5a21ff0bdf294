import 'tetris-game-element';
import type { TetrisGameEventMap } from 'tetris-game-element';
import { TetrisGame } from 'tetris-game-element/element';
import { chooseMove, Game, verifyReplay } from 'tetris-game-element/engine';

const element: TetrisGame = document.createElement('tetris-game');
element.rows = '24';
element.keyMap = { left: 'j' };
element.seed = null;
element.rows.toFixed();
element.addEventListener('score-change', (event) => event.detail.delta.toFixed());
element.addEventListener('game-over', ({ detail }: TetrisGameEventMap['game-over']) => {
  if (detail.replay) verifyReplay(detail.replay, { seed: 'daily' }).score.toFixed();
});
customElements.define('my-blocks', class extends TetrisGame {});

const game = new Game({ seed: 'daily', cols: 10 });
game.on('line-clear', (detail) => detail.count.toFixed());
for (const action of chooseMove(game)) game.perform(action);

// @ts-expect-error There is no such theme.
element.theme = 'pink';
// @ts-expect-error The score is read-only.
element.score = 1;
// @ts-expect-error There is no such action.
element.perform('jump');
// @ts-expect-error There is no such field.
element.addEventListener('score-change', (event) => event.detail.points);
// @ts-expect-error Only the element pauses.
game.perform('pause');
