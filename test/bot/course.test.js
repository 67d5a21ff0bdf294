import assert from 'node:assert/strict';
import { it } from 'node:test';
import { solve } from 'tetris-game-element/bot';
import { Game } from 'tetris-game-element/engine';
import { LESSONS, settingsOf } from '../../demo/course/lessons.js';

for (const lesson of LESSONS) {
  it(`the lesson "${lesson.title}" can be solved without a half turn`, () => {
    const game = new Game(settingsOf(lesson));
    let reason;
    game.on('game-over', (result) => ({ reason } = result));
    for (const { actions } of solve(game, { halfTurns: false }).moves) {
      for (const action of actions) game.perform(action);
    }
    assert.equal(reason, 'goal');
  });
}
