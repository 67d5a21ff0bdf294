// @vitest-environment jsdom
import { mount } from '@vue/test-utils';
import type { TetrisGame } from 'tetris-game-element';
import { expect, test } from 'vitest';
import Game from './Game.vue';

test('shows the score, and reports a finished game', async () => {
  const props = { rows: 8, cols: 10, startLevel: 2, keyMap: {} };
  const wrapper = mount(Game, { props, attachTo: document.body });
  const game = wrapper.get<TetrisGame>('tetris-game').element;

  await wrapper.get('button').trigger('click');
  game.perform('hardDrop');
  game.stop();
  await game.updateComplete;

  expect(game.snapshot()).toMatchObject({ rows: 8, level: 2, pieces: 1 });
  expect(wrapper.get('#score').text()).toBe(`${game.score}`);
  expect(wrapper.emitted('finished')).toEqual([[game.score]]);
  wrapper.unmount();
});
