import { expect } from '@open-wc/testing';
import { STILL, withClock } from './keyboard-support.js';
import {
  captureWarnings,
  createGame,
  keys,
  leftEdge,
  listen,
  mount,
  part,
  settle,
  startGame,
  until,
} from './support.js';

/** Attribute: its default, a good text, what that is read as, and a bad value. */
const TABLE = {
  rows: [20, ' 24 ', 24, '3'],
  cols: [10, 'Auto', 'auto', '201'],
  'start-level': [1, '99', 99, '0'],
  rules: ['modern', ' CLASSIC', 'classic', 'nes'],
  mode: ['endless', 'Sprint', 'sprint', 'puzzle'],
  seed: [null, '7', '7', 'x'.repeat(10_001)],
  board: [[], '_t/##', ['.T', 'XX'], 'XXXXXXXXXX'],
  queue: ['', 'tio', 'TIO', 'TIA'],
  goal: [null, '2 Four', '2 fours', 'lots'],
  'time-limit': [null, '1:30', 90, '25:00:00'],
  held: [null, 't', 'T', 'TT'],
  without: [[], 'help, Scores', ['scores', 'help'], 'fun'],
  previews: [5, '0', 0, '7'],
  das: [167, '5.4f', 90, '9s'],
  'das-cut': [0, '16.6ms', 17, '501'],
  'drop-guard': [100, '0', 0, '-1'],
  arr: [33, '0', 0, '-1'],
  'soft-drop-factor': [20, 'INSTANT', 'instant', '1.5'],
  theme: ['auto', 'Retro', 'retro', 'pink'],
  skin: ['gradient', 'cubes', 'cubes', 'wood'],
  effects: ['full', ' Calm', 'calm', 'loud'],
  volume: [70, '35', 35, '101'],
  smooth: [false, '', true, 'perhaps'],
  'no-ghost': [false, 'no-ghost', true, 'perhaps'],
  sound: [false, 'TRUE', true, 'perhaps'],
  'touch-controls': ['auto', 'off', 'off', 'left'],
  'key-scope': ['focus', 'page', 'page', 'window'],
  autostart: [false, '', true, 'perhaps'],
  autoplay: [false, '', true, 'perhaps'],
  'bot-speed': [2, '0.5', 0.5, '61'],
  opponent: [null, 'other', 'other', 'x'.repeat(10_001)],
  bare: [false, '', true, 'perhaps'],
  'storage-key': [null, 'mine', 'mine', 'x'.repeat(10_001)],
  'no-storage': [false, '', true, 'perhaps'],
};
const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

describe('a game in progress', () => {
  it('keeps the default keys and previews of its own mode and rules', async () => {
    const game = await startGame('rules="classic"');
    while (game.score === 0) game.perform('softDrop');
    Object.assign(game, { mode: 'sprint', rules: null });
    await keys.press('r');
    expect(game.score).to.be.above(0);
    expect(part(game, 'next').querySelectorAll('[part~=cell]')).to.have.length(4);
    expect([game.keyMap.restart, game.previews]).to.eql([['r'], 5]);
    game.start();
    game.perform('hardDrop');
    game.mode = null;
    await keys.press('r');
    expect(game.score).to.equal(0);
  });

  it('keeps its result if it ends before the first render', async () => {
    const { page } = await mount('');
    page.innerHTML = '<tetris-game mode="puzzle" queue="T"></tetris-game>';
    page.firstChild.start();
    page.firstChild.perform('hardDrop');
    await settle();
    expect(page.firstChild.status).to.equal('over');
  });
});

describe('an object as a value', () => {
  const warnings = captureWarnings();

  it('is copied, so a later change counts only when it is written again', async () => {
    const game = await createGame();
    const keyMap = { left: ['j'] };
    game.keyMap = keyMap;
    keyMap.left[0] = 'k';
    game.theme = 'dark';
    expect(game.keyMap.left).to.eql(['j']);
    game.keyMap = keyMap;
    expect(game.keyMap.left).to.eql(['k']);
  });

  it('is refused in words even if it has no JSON', async () => {
    const game = await createGame();
    game.rows = { toJSON() {} };
    expect(game.rows).to.equal(20);
    await game.updateComplete;
    expect(warnings.join()).to.include('rows cannot be this object');
  });
});

describe('settings', () => {
  const warnings = captureWarnings();

  for (const [attribute, [byDefault, text, parsed, bad]] of Object.entries(TABLE)) {
    const property = camel(attribute);

    it(`${attribute} is read alike as an attribute, a property and a dashed property`, () => {
      const game = document.createElement('tetris-game');
      expect(game[property]).to.eql(byDefault);
      game.setAttribute(attribute, text);
      expect(game[property]).to.eql(parsed);
      game.removeAttribute(attribute);
      expect(game[property]).to.eql(byDefault);
      for (const name of [property, attribute]) {
        for (const unset of [null, undefined, byDefault === false ? 'false' : '']) {
          for (const value of [text, parsed]) {
            game[name] = value;
            expect([game[property], game.hasAttribute(attribute)]).to.eql([parsed, false]);
            game[name] = unset;
            expect(game[property]).to.eql(byDefault);
          }
        }
      }
    });

    it(`${attribute} falls back from a bad value, with one event and one warning`, async () => {
      const { page } = await mount('');
      page.innerHTML = `<tetris-game ${attribute}="${bad}"></tetris-game>`;
      const game = page.firstChild;
      const events = listen(page);
      await game.updateComplete;
      game.start();
      game.perform('hardDrop');
      game[property] = bad;
      page.append(game);
      await game.updateComplete;
      expect(events.of('config-error')).to.have.length(1);
      const [{ message, ...rest }] = events.of('config-error');
      expect(rest).to.eql({ setting: attribute, value: bad });
      expect(message).to.include(attribute).and.include(bad.slice(0, 20));
      expect(warnings).to.eql([`<tetris-game> ${message}`]);
      expect([game[property], game.snapshot().pieces]).to.eql([byDefault, 1]);
    });
  }

  it('survive values of any type', async () => {
    const game = await createGame();
    const loop = {};
    loop.self = loop;
    const odd = [
      NaN,
      -1,
      2n,
      Symbol(),
      loop,
      [loop],
      () => 1,
      Object.create(null),
      new Map(),
      document,
    ];
    for (const value of odd) {
      for (const name of [...Object.keys(TABLE), 'keyMap', 'strings']) game[name] = value;
      await game.updateComplete;
      game.start();
      expect(game.perform('hardDrop')).to.equal(true);
      expect(game.snapshot()).to.include({ rows: 20, cols: 10 });
    }
  });

  it('take a 0 that is out of range as the default, silently', async () => {
    const game = await createGame('rows="8" das="50"');
    Object.assign(game, { rows: 0, das: 0, startLevel: 0, botSpeed: 0, arr: 0, previews: 0 });
    await game.updateComplete;
    expect(game).to.include({
      rows: 20,
      das: 167,
      startLevel: 1,
      botSpeed: 2,
      arr: 0,
      previews: 0,
    });
    expect(warnings).to.eql([]);
  });

  it('take their defaults from the rule set', async () => {
    expect(await createGame('rules="classic"')).to.include({
      startLevel: 0,
      level: 0,
      previews: 1,
    });
  });

  it('are judged together, in any order, even when read in between', async () => {
    const wanted = Object.entries({
      board: 'X'.repeat(11),
      mode: 'puzzle',
      startLevel: '0',
      cols: 12,
      queue: 'T',
      rules: 'classic',
    });
    for (const order of [wanted, wanted.toReversed()]) {
      const game = await createGame();
      for (const [name, value] of order)
        expect(Object.assign(game, { [name]: value }).status).to.equal('ready');
      game.start();
      await game.updateComplete;
      expect(game.snapshot()).to.include({ cols: 12, level: 0 });
      expect([game.mode, game.snapshot().board.at(-1)]).to.eql(['puzzle', 'XXXXXXXXXXX.']);
    }
    expect(warnings).to.eql([]);
  });

  it('of the game wait for the next start while a person plays', async () => {
    const game = await startGame();
    game.rows = 8;
    expect([game.rows, game.snapshot().rows]).to.eql([8, 20]);
    game.pause();
    game.cols = 6;
    await settle();
    game.resume();
    game.stop();
    await settle();
    expect(game.snapshot()).to.include({ rows: 20, cols: 10, status: 'over' });
    game.start();
    expect(game.snapshot()).to.include({ rows: 8, cols: 6 });
  });

  it('of the game apply at once otherwise', async () => {
    const game = await startGame();
    game.stop();
    game.rows = 8;
    expect(game.snapshot()).to.include({ rows: 8, status: 'ready' });
  });

  it('of comfort apply to the game in play', async () => {
    const game = await startGame(`${STILL} cols="200" arr="1000"`);
    Object.assign(game, { das: 20, arr: 0, keyMap: 'wasd' });
    await keys.down('a');
    await until(() => leftEdge(game) === 0);
  });

  it('ignore an equal value, also in a fresh object', async () => {
    const fresh = () => ({
      rules: { hold: false },
      keyMap: { left: ['j'] },
      board: ['X'],
      seed: 7,
      rows: 12,
    });
    const game = Object.assign(await createGame(), fresh());
    game.start();
    game.stop();
    await settle();
    Object.assign(game, fresh());
    expect(game.isUpdatePending).to.equal(false);
    Object.assign(game, { seed: '7', rows: '12', board: 'x' });
    expect(game.status).to.equal('over');
  });

  it('keep a key held through a change of key-map', async () => {
    const game = await createGame('cols="40" das="100" arr="100"');
    withClock(60, ({ pass, down, up }) => {
      game.start();
      const start = leftEdge(game);
      down('ArrowLeft');
      game.keyMap = { left: 'j' };
      pass(250);
      up('ArrowLeft');
      pass(250);
      expect(start - leftEdge(game)).to.equal(3);
    });
  });

  it('hand out copies', async () => {
    const game = await createGame('board="X"');
    game.board.push('XX');
    game.keyMap.left.push('j');
    expect([game.board, game.keyMap.left]).to.eql([['X'], ['ArrowLeft']]);
  });

  it('deal the same pieces for 7 and "7", and others with no seed', () => {
    const deal = (seed) => {
      const game = Object.assign(document.createElement('tetris-game'), { seed, noStorage: true });
      return [1, 2, 3].map(() => (game.start(), game.snapshot().next.join('')));
    };
    expect(new Set([...deal(7), ...deal('7')]).size).to.equal(1);
    expect(new Set(deal(null)).size).to.be.above(1);
  });
});
