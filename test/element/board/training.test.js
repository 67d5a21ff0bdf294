import { describe, it } from 'node:test';
import { expect } from 'chai';
import { button, click, field, figures, finish, part } from '../../support/game.js';
import { createGame, startGame } from '../../support/in-node.js';

const find = (game, selector) => game.shadowRoot.querySelector(selector);
const FOURS = `queue="III" board="X/${'XXXXX.XXXX/'.repeat(11)}XXXXX.XXXX"`;
const four = (game) => ['rotateRight', 'hardDrop'].forEach((action) => game.perform(action));

describe('the start screen', () => {
  const modes = (game) => [...game.shadowRoot.querySelectorAll('.modes button')];

  it('offers the modes with the best of each, starts one at a click, and is reached again from a result', async () => {
    const game = await createGame();
    const score = await finish(game);
    await click(game, 'Modes');
    expect(modes(game)).to.have.length(8);
    expect(modes(game)[0].textContent).to.include('as long as').and.include(`Best ${score}`);
    modes(game)[4].click();
    expect(game).to.include({ status: 'playing', mode: 'dig' });
    expect((await createGame()).mode).to.equal('dig');
  });

  it('offers none where the mode is not the player’s', async () => {
    for (const attributes of ['mode="sprint"', 'seed="s"', 'without="options"', 'without="start"'])
      expect(modes(await createGame(attributes)), attributes).to.eql([]);
  });
});

describe('figures', () => {
  for (const [attributes, names] of Object.entries({
    '': ['Score', 'Level', 'Lines'],
    'mode="sprint"': ['Time', 'To go', 'Pieces/s', 'Finesse faults'],
    'mode="dig"': ['Time', 'To go', 'Pieces/s', 'Finesse faults'],
    'mode="ultra"': ['Time', 'Score', 'Lines', 'Pieces/s'],
    'mode="versus"': ['Score', 'Level', 'Lines', 'Pieces/s', 'Attack /min', 'Sent'],
    'rules="classic"': ['Score', 'Level', 'Lines', 'In fours', 'Since I'],
  })) {
    it(`fit the game: ${attributes || 'the default'}`, async () =>
      expect(Object.keys(figures(await startGame(attributes), 'stats'))).to.eql(names));
  }

  it('show a chain and a combo while they last, and a breakdown and a best at the end', async () => {
    const game = await createGame(FOURS);
    const earlier = await finish(game, 1);
    game.start();
    four(game);
    four(game);
    await game.updateComplete;
    expect(find(game, '.runs').textContent).to.include('Back-to-back ×1').and.include('Combo 1');
    game.perform('hardDrop');
    await game.updateComplete;
    expect(find(game, '.runs').textContent).not.to.include('Combo');
    game.stop();
    await game.updateComplete;
    expect(figures(game, 'overlay')).to.include({ 'Four lines': '2', 'Best combo': '1' });
    expect(part(game, 'overlay').textContent).to.include(
      `Your best, by ${(game.score - earlier).toLocaleString('en')}!`,
    );
  });
});

describe('misdrops', () => {
  it('the options show handling in frames too', async () => {
    const game = await createGame('das="7f"');
    game.showOptions();
    await game.updateComplete;
    expect([
      field(game, 'das').value,
      field(game, 'das').previousElementSibling.lastElementChild.textContent,
    ]).to.eql(['117', '7.0 frames']);
    expect(button(game, 'Add a key for Undo')).to.equal(undefined);
  });
});
