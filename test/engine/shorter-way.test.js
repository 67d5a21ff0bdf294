import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, readReplay } from '../../dist/engine/index.js';
import { createRandom, roll } from '../../dist/engine/random.js';

const AIMING = ['left', 'right', 'left', 'right', 'rotateRight', 'rotateLeft'];

/** Wasteful presses at a person's speed, and never a soft drop. */
function sloppyGame(options) {
  const game = new Game(options);
  const random = createRandom(`${options.seed}`, 'presses');
  while (!game.over && game.snapshot().pieces < 40) {
    const favourite = AIMING[roll(random, 2)];
    for (let count = roll(random, 8); count > 0; count--) {
      game.advance(30 + roll(random, 100));
      game.perform(roll(random, 2) ? favourite : AIMING[roll(random, AIMING.length)]);
    }
    game.perform('hardDrop');
  }
  return game;
}

function follow(game, presses, pace) {
  let landed;
  game.on('piece-lock', ({ cells }) => (landed ??= cells));
  for (const { action, toWall } of presses) {
    game.advance(pace);
    game.press(action);
    const isAtWall = () =>
      game.snapshot().piece?.cells.some(({ col }) => col === (action === 'left' ? 0 : 9));
    for (let ms = 0; toWall && ms < 1500 && !landed && !isAtWall(); ms += 5) game.advance(5);
    game.release(action);
  }
  game.perform('hardDrop');
  return landed;
}

for (const options of [
  { startLevel: 1 },
  { startLevel: 9, das: 300, arr: 60 },
  { startLevel: 15 },
  { startLevel: 20, das: 600 },
  { startLevel: 12, rules: { base: 'classic', hardDrop: true } },
]) {
  test(`the fewest presses, followed quickly or slowly, give the same place with ${JSON.stringify(options)}`, () => {
    let advised = 0;
    for (let seed = 0; seed < 15; seed++) {
      for (const { game, lock } of readReplay(sloppyGame({ ...options, seed }).replay())) {
        if (!lock.fewest) continue;
        advised++;
        for (const pace of [0, 60, 180])
          assert.deepEqual(follow(game.clone(), lock.fewest, pace), lock.cells);
      }
    }
    assert.ok(advised > 10, `Only ${advised} faults were found.`);
  });
}

test('a piece that gravity lets slide under an overhang is no fault', () => {
  const game = new Game({ seed: 0, queue: 'O', board: 'XXXX/./.', startLevel: 5 });
  while (game.snapshot().piece.cells[3].row < 19) game.advance(50);
  for (const action of ['right', 'left', 'left', 'left', 'hardDrop']) game.perform(action);
  assert.deepEqual(
    [game.snapshot().board[19], game.snapshot().stats.finesseFaults],
    ['..OO......', 0],
  );
});
