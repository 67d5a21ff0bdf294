import { describe, it } from 'node:test';
import { expect } from 'chai';
import { button, finish, part, stored } from '../../support/game.js';
import { createGame, until } from '../../support/in-node.js';

const scoresOf = (games) => games.map(({ score }) => score);
const keysOfKind = (kind) => Object.keys(localStorage).filter((key) => key.includes(`:${kind}:`));

async function showScores(game) {
  game.showScores();
  await game.updateComplete;
  return part(game, 'dialog');
}

describe('history', () => {
  it('has every ranked game, newest first, also in another element', async () => {
    const game = await createGame('rows="40"');
    const played = [];
    for (const pieces of [3, 12, 5, 2, 8, 4, 11, 6, 9, 7, 10, 1]) {
      played.unshift(await finish(game, pieces));
    }
    expect(scoresOf(game.history)).to.eql(played);
    expect(game.history[0]).to.have.keys(
      ...Object.keys(game.highScores[0]),
      'pieces',
      'finesseFaults',
      'keys',
      'attack',
    );
    expect(scoresOf((await createGame('rows="40"')).history)).to.eql(played);
    expect((await createGame('rows="30"')).history).to.eql([]);
    game.clearHighScores();
    expect([game.history, stored()]).to.eql([[], []]);
  });

  it('keeps the last 200', async () => {
    const game = await createGame();
    await finish(game, 1);
    const [key] = keysOfKind('history');
    const item = JSON.parse(localStorage[key]);
    item.data = Array.from({ length: 200 }, (_, score) => ({
      ...item.data[0],
      id: `${score}`,
      score,
    }));
    localStorage[key] = JSON.stringify(item);
    const last = await finish(game, 3);
    expect(game.history).to.have.length(200);
    expect([game.history[0].score, game.history[199].score]).to.eql([last, 1]);
  });

  it('gives way to a top ten when storage is full', async () => {
    const game = await createGame();
    await finish(game, 3);
    const used = Object.entries(localStorage).flat().join('').length;
    localStorage['tetris-game:filler'] = 'x'.repeat(490_000 - used - 30);
    const other = await createGame('rows="22"');
    await finish(other, 2);
    expect(keysOfKind('scores')).to.have.length(2);
    expect(keysOfKind('best-replay')).to.eql([]);
  });
});

describe('the Top ten dialog', () => {
  it('names its set-up, shows dates and plots the history', async () => {
    const game = await createGame('rows="22"');
    for (const pieces of [2, 4, 3]) await finish(game, pieces);
    const dialog = await showScores(game);
    expect(dialog.textContent).to.include('Endless · Modern · 10 × 22');
    expect(dialog.querySelector('tr[aria-current]').textContent).to.include(new Date().getDate());
    expect(dialog.querySelector('.plot .dots').getAttribute('d').match(/M/g)).to.have.length(3);
  });

  it('switches between modes without changing the game', async () => {
    const game = await createGame();
    await finish(game, 2);
    const dialog = await showScores(game);
    button(game, 'Sprint').click();
    await game.updateComplete;
    expect(dialog.querySelector('table')).to.equal(null);
    expect(game.mode).to.equal('endless');
  });

  it('plays the replay of the best game, not of the last', async () => {
    const game = await createGame();
    const best = await finish(game, 5);
    await finish(game, 1);
    const later = await createGame();
    await showScores(later);
    button(later, 'Watch the best game').click();
    await until(() => later.status === 'playing');
    later.seek(1e6);
    expect(later.snapshot().score).to.equal(best);
  });
});
