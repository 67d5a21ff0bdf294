import { expect } from '@open-wc/testing';
import { A, START, useGamepads } from './gamepad-support.js';
import { STILL, withClock } from './keyboard-support.js';
import { click, drop, dump, figures, finish, labels, stored } from './memory-support.js';
import { choose, field } from './options-support.js';
import {
  bottomRow,
  captureWarnings,
  click as realClick,
  createGame,
  keys,
  leftEdge,
  listen,
  mount,
  part,
  settle,
  startGame,
} from './support.js';

const { plugIn } = useGamepads();
const warnings = captureWarnings();
const screenText = (game) => part(game, 'overlay').textContent.replace(/\s+/g, ' ');

describe('a goal and a time limit', () => {
  const PUZZLE = 'mode="puzzle" goal="all clear" queue="I" board="XXX....XXX"';

  it('are shown before the start, and what is left of them in play', async () => {
    const game = await createGame('goal="500 points" time-limit="1:30"');
    expect(screenText(game)).to.include('Points × 500 · 1:30');
    withClock(60, ({ pass }) => {
      drop(game, 1);
      pass(2050);
      game.pause();
    });
    await game.updateComplete;
    expect(figures(game, 'stats')).to.include({ Time: '1:27.9', 'To go': `${500 - game.score}` });
  });

  for (const [attributes, play, title] of [
    [PUZZLE, (game) => game.perform('hardDrop'), 'Solved!'],
    [PUZZLE, (game) => game.perform('left') && game.perform('hardDrop'), 'Not solved'],
    [`${PUZZLE} time-limit="2"`, (game, pass) => pass(2100), 'Time is up'],
    ['', (game) => game.stop('won'), 'You win!'],
    ['', (game) => game.stop(new Event('click')), 'Game over'],
  ]) {
    it(`end with "${title}", which is also announced`, async () => {
      const game = await createGame(attributes);
      withClock(60, ({ pass }) => (game.start(), play(game, pass)));
      await game.updateComplete;
      expect(screenText(game)).to.include(title);
      expect(game.shadowRoot.querySelector('[role=status]').textContent).to.include(title);
    });
  }

  it('have their own top ten, and fix every game setting', async () => {
    await finish(await createGame('mode="ultra"'));
    expect((await createGame('mode="ultra" time-limit="2:00"')).highScores).to.have.length(1);
    for (const other of ['time-limit="90"', 'goal="four"', 'held="T"']) {
      const game = await createGame(`mode="ultra" ${other}`);
      game.showOptions();
      await game.updateComplete;
      expect([game.highScores, field(game, 'rows')]).to.eql([[], null]);
      game.remove();
    }
  });
});

describe('without', () => {
  /** Every key, button and pad button that could begin a game. */
  async function tryToStart(game) {
    await game.updateComplete;
    const pad = plugIn();
    game.focus();
    expect(game.shadowRoot.querySelector('[part~=start], [part~=restart]')).to.equal(null);
    await keys.press('Enter', 'r');
    await pad.tap(START, A);
  }

  it('start, only the page begins a game', async () => {
    const game = await createGame('without="start" mode="sprint"');
    const events = [];
    game.addEventListener('game-start', () => events.push('start'));
    await tryToStart(game);
    game.start();
    await keys.press('r');
    game.stop();
    await tryToStart(game);
    expect(events).to.have.length(1);
  });

  it('restart, the player begins only the first', async () => {
    const game = await createGame('without="restart" mode="ultra" no-storage');
    let starts = 0;
    game.addEventListener('game-start', () => starts++);
    await realClick(part(game, 'start'));
    await keys.press('r', 'p');
    await game.updateComplete;
    expect(labels(part(game, 'overlay')))
      .to.include('Resume')
      .and.not.include('New game');
    game.stop();
    await tryToStart(game);
    expect(starts).to.equal(1);
    game.perform('restart');
    expect(starts).to.equal(2);
  });

  it('pause, no key, click, pad, blur or scroll stops the game, and it is not stored', async () => {
    const { game } = await mount(
      `<tetris-game without="pause" ${STILL}></tetris-game><div style="height: 4000px"></div>`,
    );
    drop(game, 1);
    await keys.press('p', 'Escape');
    await plugIn().tap(START);
    game.blur();
    scrollTo(0, 2000);
    await settle();
    scrollTo(0, 0);
    await realClick(part(game, 'board'), 'right');
    expect([game.status, part(game, 'pause')]).to.eql(['playing', null]);
    game.remove();
    expect([game.status, stored('game')]).to.eql(['paused', []]);
  });

  it('pause, it lets go of keys at a blur, and catches up with lost time', async () => {
    const game = await createGame('without="pause" queue="T"');
    withClock(60, ({ down, stall, pass }) => {
      game.start();
      const row = bottomRow(game);
      down('ArrowLeft');
      dispatchEvent(new Event('blur'));
      stall(5000);
      pass(10);
      expect([leftEdge(game), bottomRow(game) - row]).to.eql([2, 5]);
    });
    game.pause();
    expect(game.status).to.equal('paused');
  });

  for (const [word, rows] of [
    ['options', 20],
    ['looks', 12],
  ]) {
    it(`${word}, stored choices are ignored and kept`, async () => {
      const first = await createGame();
      first.showOptions();
      await choose(first, { theme: 'retro', rows: 12 });
      await click(first, 'Save');
      const before = dump();
      const game = await createGame(`without="${word}"`);
      expect([game.theme, game.rows, !part(game, 'options')]).to.eql([
        'auto',
        rows,
        word === 'options',
      ]);
      game.showOptions();
      await game.updateComplete;
      if (word === 'looks')
        expect(['theme', 'skin', 'color-T'].filter((name) => field(game, name))).to.eql([]);
      await click(game, 'Reset');
      await click(game, 'Cancel');
      expect(dump()).to.eql(before);
    });
  }

  for (const word of ['scores', 'replay', 'help', 'fullscreen']) {
    it(`${word}, that button is gone`, async () => {
      const game = await createGame();
      await finish(game);
      const before = labels(game.shadowRoot).length;
      game.without = word;
      await game.updateComplete;
      expect([part(game, word), labels(game.shadowRoot).length]).to.eql([null, before - 1]);
    });
  }

  it('keeps the words that it knows beside one that it does not', async () => {
    const game = await createGame('without="Pause, optoins,help"');
    expect(game.without).to.eql(['pause', 'help']);
    expect(warnings.join()).to.include('"optoins" is not one of');
  });
});

describe('for the page', () => {
  function hear(game, ...types) {
    const heard = [];
    for (const type of types)
      game.addEventListener(type, ({ detail }) => heard.push({ event: type, ...detail }));
    return heard;
  }

  it('start() counts down only if it is asked to', async () => {
    const game = await createGame();
    game.start({ countdown: true });
    expect(game.perform('left')).to.equal(false);
    game.start.bind(game)(new MouseEvent('click'));
    expect(game.perform('left')).to.equal(true);
  });

  it('game-start follows status-change, and only for a new game', async () => {
    const game = await createGame('seed="s" held="T"');
    const heard = hear(game, 'status-change', 'game-start', 'piece-spawn');
    const events = listen(game);
    game.start();
    expect(heard.map(({ event }) => event)).to.eql(['status-change', 'game-start', 'piece-spawn']);
    expect(heard[1].setup).to.include({ seed: 's', held: 'T', rows: 20 });
    game.load(game.save());
    game.resume();
    game.stop();
    game.watch(events.of('game-over')[0].replay);
    expect(heard.filter(({ event }) => event === 'game-start')).to.have.length(1);
  });

  it('piece-move comes once for each input or wake-up that moves the piece', async () => {
    const game = await createGame('queue="T" arr="0" das="100"');
    const heard = hear(game, 'piece-move');
    withClock(60, ({ pass, down }) => {
      game.start();
      game.perform('rotateLeft');
      game.perform('softDrop');
      down('ArrowLeft');
      pass(1010);
      game.perform('left');
      expect(heard.at(-1)).to.deep.include({ ...game.snapshot().piece, source: 'player' });
    });
    expect(heard.map(({ action }) => action)).to.eql([
      'rotateLeft',
      'softDrop',
      'left',
      'left',
      'gravity',
    ]);
  });

  it('each button has a part name, and each filled cell is also filled', async () => {
    const game = await createGame('sound board="TX"');
    const names = new Set();
    for (const step of [() => {}, () => drop(game, 1), () => game.pause(), () => game.stop()]) {
      step();
      await game.updateComplete;
      for (const button of game.shadowRoot.querySelectorAll('[part~=button]'))
        names.add(button.part[1]);
    }
    expect([...names]).to.include.members(
      'start resume pause restart options scores help replay mute fullscreen'.split(' '),
    );
    expect(part(game, 'board').querySelectorAll('[part~=filled]')).to.have.length(6);
  });

  it('a property’s name as an attribute is reported', async () => {
    await startGame('startLevel="5" keyMap="wasd"');
    expect(warnings.join()).to.include('write start-level').and.include('write key-map');
  });

  it('one unknown name in strings is reported, and the rest apply', async () => {
    const game = await createGame();
    game.strings = { start: 'Los', strat: 'Los' };
    await game.updateComplete;
    expect(part(game, 'start').textContent).to.include('Los');
    expect(warnings.join()).to.include('"strat" is not one of the texts');
  });
});
