import { expect } from '@open-wc/testing';
import { during, SMALL, STILL } from './keyboard-support.js';
import {
  createGame,
  EVENTS,
  expectDrawn,
  keys,
  leftEdge,
  listen,
  mount,
  part,
  settle,
  startGame,
  until,
} from './support.js';

const CLEAR = 'queue="IO" board="X/XXX....XXX"';

describe('events', () => {
  it('of one lock come in order, bubbling and composed, with the state updated', async () => {
    const game = await startGame(
      `mode="versus" rules='{"linesPerLevel": 1}' queue="OT" board="X/XXXX..XXXX/XXXX..XXXX"`,
    );
    const events = listen(document);
    const seen = [];
    for (const type of EVENTS)
      game.addEventListener(type, (event) =>
        seen.push([
          event instanceof CustomEvent,
          event.composed,
          event.detail.source,
          game.score,
          game.lines,
        ]),
      );
    game.perform('hardDrop');
    const { score, level, next } = game.snapshot();
    expect(events.types).to.eql([
      'piece-lock',
      'line-clear',
      'garbage-send',
      'score-change',
      'level-change',
      'piece-spawn',
    ]);
    expect(seen).to.eql(Array(6).fill([true, true, 'player', score, 2]));
    expect(events.map(({ detail }) => detail)).to.eql(
      [
        {
          type: 'O',
          spin: 'none',
          fewest: null,
          cells: [18, 19].flatMap((row) => [4, 5].map((col) => ({ row, col }))),
        },
        {
          count: 2,
          rows: [18, 19],
          lines: 2,
          spin: 'none',
          combo: 0,
          backToBack: false,
          perfect: false,
        },
        { lines: 1 },
        { score, previous: 0, delta: score },
        { level, previous: 1 },
        { type: 'T', next, held: null },
      ].map((detail) => ({ ...detail, source: 'player' })),
    );
  });

  it('tell of every start and load, and of a game’s end only once', async () => {
    const game = await createGame();
    const events = listen(game);
    game.start();
    game.start();
    game.load(game.save());
    game.load(game.save());
    game.stop();
    game.stop();
    expect(
      events.of('status-change').map(({ previous, status }) => `${previous} ${status}`),
    ).to.eql([
      'ready playing',
      'playing playing',
      'playing paused',
      'paused paused',
      'paused over',
    ]);
    expect(events.of('game-over').map(({ reason }) => reason)).to.eql(['stopped']);
  });

  it('tell of a piece that comes from hold', async () => {
    const game = await startGame(CLEAR);
    const events = listen(game);
    game.perform('hold');
    expect(events.of('piece-spawn')).to.eql([
      { type: 'O', held: 'I', next: game.snapshot().next, source: 'player' },
    ]);
  });

  it('keep a page’s mirror of score, level and status true', async () => {
    const game = await createGame();
    const mirror = { score: 0, level: 1, status: 'ready' };
    for (const name of Object.keys(mirror)) {
      game.addEventListener(`${name}-change`, ({ detail }) => {
        mirror[name] = detail.previous === mirror[name] ? detail[name] : 'missed a change';
      });
    }
    const events = listen(game);
    let saved;
    const steps = [
      () => (game.startLevel = 4),
      () => game.start(),
      () => game.perform('hardDrop'),
      () => (saved = game.save()),
      () => (game.startLevel = null),
      () => game.start(),
      () => game.load(saved),
      () => game.stop(),
      () => game.watch(events.of('game-over')[0].replay),
      () => until(() => game.status === 'over'),
      () => (game.rules = 'classic'),
    ];
    for (const step of steps) {
      await step();
      await game.updateComplete;
      expect({ ...mirror }, `${step}`).to.eql({
        score: game.score,
        level: game.level,
        status: game.status,
      });
    }
  });

  it('name a replay as their source, which has no game-over', async () => {
    const game = await startGame();
    const played = listen(game);
    game.perform('hardDrop');
    game.stop();
    const events = listen(game);
    game.watch(played.of('game-over')[0].replay);
    await until(() => game.status === 'over');
    expect(events.types).to.include('piece-lock').and.not.include('game-over');
    expect([...new Set(events.map(({ detail }) => detail.source))]).to.eql(['replay']);
  });

  it('name the bot as their source, which has no replay', async () => {
    const game = await createGame('autoplay');
    await until(() => game.status === 'playing');
    const events = listen(game);
    game.stop();
    expect(events.of('game-over')[0]).to.include({ source: 'bot', replay: null });
  });
});

describe('a listener', () => {
  it('may throw', async () => {
    const game = await startGame(CLEAR);
    const { onerror } = window;
    const { error } = console;
    // The test framework and the runner would both report the error as theirs.
    window.onerror = console.error = () => true;
    during(window, 'error', (event) => event.stopImmediatePropagation(), { capture: true });
    game.addEventListener('piece-lock', () => {
      throw new Error('Thrown on purpose by a listener');
    });
    const events = listen(game);
    try {
      game.perform('hardDrop');
    } finally {
      window.onerror = onerror;
      console.error = error;
    }
    expect(events.types).to.eql(['piece-lock', 'line-clear', 'score-change', 'piece-spawn']);
    await expectDrawn(game);
  });

  it('may remove the element', async () => {
    const { page, game } = await mount(`<tetris-game ${CLEAR}></tetris-game>`);
    game.start();
    game.addEventListener('piece-lock', () => game.remove());
    const events = listen(game);
    await keys.press(' ');
    expect(events.types).to.eql([
      'piece-lock',
      'line-clear',
      'score-change',
      'piece-spawn',
      'status-change',
    ]);
    page.append(game);
    expect(game).to.include({ status: 'paused', lines: 1 });
    await expectDrawn(game);
  });

  it('may start a game in game-over, and later listeners hear the end first', async () => {
    const game = await startGame(STILL);
    game.perform('hardDrop');
    const { score } = game;
    game.addEventListener('game-over', () => game.start());
    const events = listen(document);
    game.stop();
    expect(events.types).to.eql([
      'status-change',
      'game-over',
      'status-change',
      'game-start',
      'score-change',
      'piece-spawn',
    ]);
    expect(events.of('game-over')[0].score).to.equal(score);
    expect(game).to.include({ status: 'playing', score: 0 });
    await expectDrawn(game);
  });

  it('may play a whole game from piece-spawn, each move acting at once', async () => {
    const game = await createGame('seed="a"');
    const counts = [];
    game.addEventListener(
      'piece-spawn',
      () => game.perform('hardDrop') && counts.push(game.snapshot().pieces),
    );
    const events = listen(game);
    game.start();
    expect(counts).to.eql(Array.from({ length: game.snapshot().pieces }, (_, index) => index + 1));
    expect(events.types.join()).to.match(
      /^status-change,game-start(,piece-spawn,piece-lock(,score-change)?)+,status-change,game-over$/,
    );
  });

  for (const type of ['status-change', 'piece-spawn', 'piece-lock', 'score-change', 'game-over']) {
    it(`may call any method in ${type}`, async () => {
      const game = await startGame(CLEAR);
      const saved = game.save();
      const calls = [
        ['start'],
        ['pause'],
        ['resume'],
        ['stop'],
        ['save'],
        ['load', saved],
        ['press', 'hold'],
        ['addGarbage', 1],
        ['showHelp'],
      ];
      for (const [method, argument] of calls) {
        let { score, status } = game;
        game.addEventListener('score-change', ({ detail }) => (score += detail.delta));
        game.addEventListener('status-change', ({ detail }) => (status = detail.status));
        game.addEventListener(type, () => game[method](argument), { once: true });
        game.start();
        game.perform('hardDrop');
        game.stop();
        expect(game, method).to.include({ score, status });
        await expectDrawn(game);
      }
    });
  }
});

describe('methods', () => {
  it('work before the first render, and before connection', async () => {
    const { page } = await mount('');
    const game = Object.assign(document.createElement('tetris-game'), { rows: 8, queue: 'TI' });
    expect([game.save(), game.highScores, game.perform('left')]).to.eql([null, [], false]);
    game.clearHighScores();
    game.start();
    game.perform('hardDrop');
    page.append(game);
    await settle();
    expect(game.snapshot()).to.include({ rows: 8, pieces: 1, status: 'playing' });
    expect(document.activeElement).to.equal(game);
    await expectDrawn(game);
  });

  for (const method of ['showOptions', 'showScores', 'showHelp']) {
    it(`${method}() pauses and opens its panel, even before the first render`, async () => {
      const { page } = await mount('');
      const game = page.appendChild(document.createElement('tetris-game'));
      game.start();
      game[method]();
      expect(game.status).to.equal('paused');
      await settle();
      expect(part(game, 'dialog').open).to.equal(true);
    });
  }

  it('do nothing where they do not apply', async () => {
    const game = await createGame();
    const events = listen(game);
    for (const method of ['pause', 'resume', 'stop']) game[method]();
    game.press('left');
    game.release('left');
    game.addGarbage(2);
    expect([game.perform('hardDrop'), game.perform('pause')]).to.eql([false, false]);
    expect(events.types).to.eql([]);
  });

  it('say whether an action did anything', async () => {
    const game = await startGame(STILL);
    expect([1, 2, 3, 4].map(() => game.perform('left'))).to.eql([true, true, true, false]);
    expect([game.perform('pause'), game.perform('right'), game.perform('pause')]).to.eql([
      true,
      false,
      true,
    ]);
  });

  it('hold an action from press() to release()', async () => {
    const game = await startGame('das="10" arr="10" queue="T"');
    game.press('left');
    await until(() => leftEdge(game) === 0);
    game.release('left');
    game.perform('right');
    await settle();
    expect(leftEdge(game)).to.equal(1);
  });

  it('throw at an unknown action or a bad record, and leave the game alone', async () => {
    const game = await startGame();
    const events = listen(game);
    for (const method of ['perform', 'press', 'release'])
      expect(() => game[method]('jump')).to.throw(TypeError, 'jump');
    for (const bad of ['nonsense', null, game.save().slice(0, -4)]) {
      expect(() => game.load(bad)).to.throw(Error, /save/);
      expect(() => game.watch(bad)).to.throw(Error, /replay/);
    }
    expect([game.status, events.types]).to.eql(['playing', []]);
  });

  it('show the status to CSS at once', async function () {
    if (!CSS.supports('selector(:state(ready))')) this.skip();
    const game = await createGame();
    const states = () =>
      ['ready', 'playing', 'paused', 'over'].filter((state) => game.matches(`:state(${state})`));
    expect(states()).to.eql(['ready']);
    for (const [method, state] of [
      ['start', 'playing'],
      ['pause', 'paused'],
      ['stop', 'over'],
    ]) {
      game[method]();
      expect(states()).to.eql([state]);
    }
  });
});

describe('on a changing page', () => {
  it('ten games are independent, and the rest keep their keys when one goes', async () => {
    const { games } = await mount(
      `<div style="display: flex">${`<tetris-game ${STILL} style="width: 70px"></tetris-game>`.repeat(10)}</div>`,
    );
    for (const index of [2, 7]) {
      games[index].start();
      await keys.press(' ');
    }
    games[0].remove();
    await keys.press(' ');
    expect(games.map((game) => game.snapshot().pieces).join('')).to.equal('0010000200');
    expect([games[2].status, games[7].status]).to.eql(['paused', 'playing']);
  });

  for (const where of ['the DOM', 'an iframe']) {
    it(`a game that is moved into another part of ${where} is the same, styled, and playable`, async () => {
      const { page, game } = await mount(
        `<tetris-game ${CLEAR} ${SMALL}></tetris-game><aside></aside>`,
      );
      const frame = Object.assign(document.createElement('iframe'), {
        srcdoc: '<!doctype html>',
        height: 300,
      });
      await new Promise((resolve) => (page.appendChild(frame).onload = resolve));
      game.start();
      game.perform('hardDrop');
      const { board, score } = game.snapshot();
      (where === 'an iframe' ? frame.contentDocument.body : page.children[1]).append(game);
      await settle();
      expect(game.snapshot()).to.deep.include({ board, score, status: 'paused' });
      expect(getComputedStyle(part(game, 'board')).display).to.equal('grid');
      const events = listen(game);
      game.resume();
      await keys.press(' ');
      expect(events.of('piece-lock')).to.have.length(1);
      const { duration } = game.snapshot();
      await until(() => game.snapshot().duration > duration);
      await expectDrawn(game);
    });
  }

  it('properties set before the upgrade hold, and outrank attributes', async () => {
    const { page } = await mount('');
    const game = document.implementation.createHTMLDocument().createElement('tetris-game');
    game.setAttribute('rows', '30');
    game.setAttribute('cols', '6');
    Object.assign(game, { rows: 8, 'start-level': '3', keyMap: { left: 'j' } });
    expect(game.start).to.equal(undefined);
    page.append(game);
    expect(game.snapshot()).to.include({ rows: 8, cols: 6, level: 3 });
    expect(game.keyMap.left).to.eql(['j']);
    game.setAttribute('rows', '12');
    game.startLevel = 5;
    expect(game.snapshot()).to.include({ rows: 12, level: 5 });
  });
});
