import { expect } from '@open-wc/testing';
import { skippableTime } from './keyboard-support.js';
import { click, drop, dump, figures, finish, stored } from './memory-support.js';
import { button, createGame, keys, mount, part, startGame, until } from './support.js';

const scores = (game) => game.highScores.map(({ score }) => score);
const nameField = (game) => part(game, 'overlay').querySelector('input');
const marked = (game) => [...game.shadowRoot.querySelectorAll('[aria-current=true]')];

describe('the top ten', () => {
  it('keeps the ten best in order, and shows the best during play', async () => {
    const game = await createGame('rows="40"');
    const played = [];
    for (const pieces of [3, 1, 12, 5, 2, 8, 4, 11, 6, 9, 7, 10])
      played.push(await finish(game, pieces));
    expect(scores(game)).to.eql(played.sort((a, b) => b - a).slice(0, 10));
    expect(game.highScores[0]).to.have.keys('name', 'score', 'lines', 'level', 'duration', 'date');
    await finish(game, 1);
    expect(nameField(game)).to.equal(null);
    game.start();
    await game.updateComplete;
    expect(figures(game, 'stats').Best).to.equal(`${played[0]}`);
  });

  it('is one per set-up and storage key, also when it is cleared', async () => {
    const others = ['id="b"', 'rows="19"', 'rules="simple"', 'mode="ultra"', 'seed="x"'];
    const game = await createGame();
    const score = await finish(game);
    for (const attributes of others) {
      const other = await createGame(attributes);
      expect(other.highScores, attributes).to.eql([]);
      await finish(other);
      other.clearHighScores();
      other.remove();
    }
    expect(scores(await createGame('rows="20" theme="dark" das="50"'))).to.eql([score]);
    game.clearHighScores();
    await game.updateComplete;
    expect([stored(), figures(game, 'stats').Best]).to.eql([[], undefined]);
  });

  it('takes a name, shows the entry marked at Enter, and remembers the name', async () => {
    const game = await createGame();
    await finish(game, 4);
    expect(game.shadowRoot.activeElement === nameField(game)).to.equal(false);
    nameField(game).focus();
    await keys.type('zap p');
    await keys.press('Enter');
    expect(part(game, 'dialog')?.open).to.equal(true);
    expect(marked(game)[0].textContent).to.include('zap p');
    await finish(game, 1);
    expect(nameField(game).value).to.equal('zap p');
    game.showScores();
    await game.updateComplete;
    expect(marked(game).map((row) => row.cells[0].textContent)).to.eql(['2']);
  });

  it('shows any name as text, cut at 20 graphemes, and the layout holds', async () => {
    const game = await createGame();
    const family = '👨‍👩‍👧‍👦';
    for (const [typed, kept = typed] of [
      ['<img src=x>'],
      ['مرحبا بالعالم'],
      [family.repeat(30), family.repeat(20)],
      ['W'.repeat(500), 'W'.repeat(20)],
    ]) {
      game.clearHighScores();
      await finish(game);
      nameField(game).value = typed;
      nameField(game).dispatchEvent(new Event('input'));
      game.strings = { topTen: '<img src=y>' };
      game.showScores();
      await game.updateComplete;
      expect(game.highScores[0].name).to.equal(kept);
      const dialog = part(game, 'dialog');
      expect(dialog.textContent).to.include(kept).and.include('<img src=y>');
      expect(dialog.querySelector('img')).to.equal(null);
      expect(dialog.querySelector('table').offsetWidth).to.be.below(dialog.clientWidth);
    }
  });

  it('takes a game once, with its best result, however often its save is finished', async () => {
    const game = drop(await createGame(), 2);
    const saved = game.save();
    game.stop();
    const results = [1, 0].map((more) => {
      game.load(saved);
      game.resume();
      if (more) game.perform('hardDrop');
      game.stop();
      return game.score;
    });
    expect(scores(game)).to.eql([results[0]]);
  });

  it('ranks only finished sprints, by time, and shows time and pace in the result', async () => {
    const skip = skippableTime();
    const game = await createGame(`mode="sprint" cols="4" queue="${'I'.repeat(40)}"`);
    await finish(game, 39);
    expect(game.highScores).to.eql([]);
    for (const slow of [true, false]) {
      drop(game, 39);
      while (game.snapshot().duration < (slow ? 300 : 100)) await skip(100);
      game.perform('hardDrop');
    }
    const [best, second] = game.highScores;
    expect(best.duration).to.be.at.most(second.duration);
    await game.updateComplete;
    expect(part(game, 'overlay').textContent).to.include('Finished!');
    expect(figures(game, 'overlay').Time).to.match(/^0:\d\d\.\d\d$/);
    const pace = +figures(game, 'overlay')['Pieces/s'].replaceAll(',', '');
    expect(pace).to.be.closeTo(40_000 / game.snapshot().duration, 0.01);
    expect(figures(game, 'stats').Best).to.match(/^0:/);
  });

  it('leaves the name field out when the over slot is filled, and still ranks', async () => {
    const { game } = await mount('<tetris-game><p slot="over">Well played</p></tetris-game>');
    await finish(game);
    expect(nameField(game)?.offsetWidth ?? 0).to.equal(0);
    expect(game.highScores).to.have.length(1);
  });

  it('takes no puzzle, no game without points, and nothing under no-storage', async () => {
    for (const attributes of ['mode="puzzle" queue="TTT"', 'rules="simple"', 'no-storage']) {
      const game = await createGame(attributes);
      await finish(game);
      expect([game.highScores, dump()], attributes).to.eql([[], {}]);
      expect(Boolean(button(game, 'Top ten'))).to.equal(attributes.startsWith('rules'));
      game.remove();
    }
  });

  it('takes no game that nobody steered', async () => {
    const game = await startGame('rules="timed" start-level="12"');
    game.das = 50;
    game.addGarbage(1);
    await until(() => game.score > 0);
    game.stop();
    expect(stored()).to.eql([]);
  });

  it('is kept for the 20 latest given seeds, and always for other set-ups', async () => {
    const game = await createGame();
    await finish(game);
    for (let day = 0; day < 22; day++) {
      game.seed = day + 1;
      await finish(game);
      const now = Date.now();
      await until(() => Date.now() > now);
    }
    const kept = [2, 3, 22, null].map((seed) => Object.assign(game, { seed }).highScores.length);
    expect(kept).to.eql([0, 1, 1, 1]);
  });

  it('still offers the name field after the game’s replay', async () => {
    const game = await createGame();
    await finish(game);
    await click(game, 'Watch replay');
    await until(() => game.status === 'over' && part(game, 'overlay'));
    expect(nameField(game)).not.to.equal(null);
    expect(game.highScores).to.have.length(1);
  });
});

describe('when the clock has been set back', () => {
  const { now } = Date;
  afterEach(() => (Date.now = now));

  it('the newest of too many one-off top tens and unfinished games stay', async () => {
    const game = await createGame();
    for (let day = 0; day <= 20; day++) {
      if (day === 20) Date.now = () => now() - 3_600_000;
      game.seed = `day ${day}`;
      await finish(game);
    }
    expect(game.highScores).to.have.length(1);
    game.seed = 'day 0';
    expect(game.highScores).to.eql([]);

    Date.now = now;
    for (let day = 0; day <= 20; day++) {
      if (day === 20) Date.now = () => now() - 3_600_000;
      const other = await createGame(`id="day${day}" bare rows="8"`);
      drop(other, 1).remove();
    }
    const games = [await createGame('id="day20" rows="8"'), await createGame('id="day0" rows="8"')];
    expect(games.map(({ status }) => status)).to.eql(['paused', 'ready']);
  });
});

it('a result does not claim the better end that another tab gave its game', async () => {
  const [first, second] = [await createGame('seed="a"'), await createGame('seed="a"')];
  await finish(first, 1);
  second.load(drop(first, 2).save());
  first.stop();
  second.resume();
  second.perform('hardDrop');
  second.stop();
  dispatchEvent(new StorageEvent('storage'));
  await Promise.all([first.updateComplete, second.updateComplete]);
  const claims = [first, second].map((game) =>
    part(game, 'overlay').textContent.includes('Your best'),
  );
  expect(claims).to.eql([false, true]);
});
