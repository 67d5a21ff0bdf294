import assert from 'node:assert/strict';
import { afterEach, describe, it, mock } from 'node:test';
import { connectBot } from '../../dist/bot/index.js';
import { Player } from '../../dist/bot/protocol/player.js';
import { Game } from '../../dist/engine/index.js';
import { play } from './support.js';

const ports = [];
afterEach(() => {
  mock.timers.reset();
  ports.splice(0).forEach((port) => port.close());
});

const at = (type, orientation, x, y) => ({ location: { type, orientation, x, y }, spin: 'none' });

/** A bot that gives these suggestions in turn. A function gets to answer for itself. */
function scripted(suggestions, { ready = { type: 'ready' }, thinkTime = 0 } = {}) {
  const { port1, port2 } = new MessageChannel();
  const heard = [];
  const suggest = (moves) => port2.postMessage({ type: 'suggestion', moves });
  ports.push(port1);
  port2.onmessage = ({ data }) => {
    heard.push(data);
    if (data.type === 'rules') port2.postMessage(ready);
    if (data.type !== 'suggest') return;
    const answer = suggestions.shift();
    port2.postMessage({ type: 'gossip' });
    if (typeof answer === 'function') answer(suggest);
    else suggest(answer);
  };
  port2.postMessage({ type: 'info', name: 'Script', version: '1', author: 'Test', features: [] });
  return { bot: connectBot(port1, { thinkTime }), heard };
}

const cellsOf = async (bot, game) =>
  play(game, { actions: await bot(game) })[0]
    .cells.map(({ row, col }) => `${col},${19 - row}`)
    .join(' ');

describe('connectBot', () => {
  it('tells the rules and the position as the protocol has them', async () => {
    const { bot, heard } = scripted([[at('T', 'north', 4, 0)]]);
    const game = new Game({ board: 'L.......XX', queue: 'T', held: 'O', seed: 1 });
    await bot(game);
    const [rules, start, suggest] = heard;
    assert.deepEqual(
      [rules, suggest],
      [{ type: 'rules', randomizer: 'unknown' }, { type: 'suggest' }],
    );
    assert.deepEqual(start, {
      type: 'start',
      hold: 'O',
      queue: ['T', ...game.snapshot().next],
      combo: 0,
      back_to_back: false,
      board: [['L', ...Array(7).fill(null), 'G', 'G'], ...Array(39).fill(Array(10).fill(null))],
      randomizer: { type: 'unknown' },
    });
  });

  it('gives a bag that is never empty', async () => {
    const game = new Game({ seed: 1 });
    const { bot, heard } = scripted([[at(game.snapshot().piece.type, 'north', 4, 0)]]);
    await bot(game);
    assert.deepEqual(heard[1].randomizer, { type: 'seven_bag', bag_state: [...'IJLOSTZ'] });
  });

  for (const [type, orientation, x, y, cells] of [
    ['O', 'north', 0, 0, '0,1 1,1 0,0 1,0'],
    ['O', 'east', 0, 1, '0,1 1,1 0,0 1,0'],
    ['O', 'south', 1, 1, '0,1 1,1 0,0 1,0'],
    ['O', 'west', 1, 0, '0,1 1,1 0,0 1,0'],
    ['I', 'north', 1, 0, '0,0 1,0 2,0 3,0'],
    ['I', 'east', 0, 2, '0,3 0,2 0,1 0,0'],
    ['I', 'south', 2, 0, '0,0 1,0 2,0 3,0'],
    ['I', 'west', 0, 1, '0,3 0,2 0,1 0,0'],
    ['S', 'south', 1, 1, '1,1 2,1 0,0 1,0'],
    ['J', 'east', 0, 1, '0,2 1,2 0,1 0,0'],
  ]) {
    it(`reads the centre of ${type} facing ${orientation}, and infers the hold`, async () => {
      const { bot } = scripted([[at(type, orientation, x, y)]]);
      assert.equal(await cellsOf(bot, new Game({ queue: `T${type}` })), cells);
    });
  }

  it('goes on with new pieces, and starts afresh when garbage has risen', async () => {
    const moves = [[at('O', 'north', 0, 0)], [at('O', 'north', 2, 0)], [at('O', 'north', 0, 4)]];
    const { bot, heard } = scripted(moves);
    const game = new Game({ mode: 'versus', queue: 'OOOO', seed: 1 });
    await cellsOf(bot, game);
    game.addGarbage(2);
    await cellsOf(bot, game);
    await cellsOf(bot, game);
    assert.equal(
      heard
        .slice(0, 10)
        .map(({ type }) => type)
        .join(' '),
      'rules start suggest play new_piece suggest play stop start suggest',
    );
    assert.equal(heard[8].board[0].filter((cell) => cell === 'G').length, 9);
  });

  it('plays the first move that is possible, and fails if there is none', async () => {
    const impossible = [at('T', 'north', 4, 9), at('Z', 'north', 4, 0), at('T', 'up', 4, 0), null];
    const { bot } = scripted([[...impossible, at('T', 'north', 1, 0)], impossible]);
    assert.equal(await cellsOf(bot, new Game({ queue: 'TI' })), '1,1 0,0 1,0 2,0');
    await assert.rejects(bot(new Game({ queue: 'TI' })), /no move that can be played/);
  });

  it('sends back the very move that the bot gave', async () => {
    const { bot, heard } = scripted([[at('I', 'west', 0, 1)]]);
    await bot(new Game({ queue: 'I' }));
    bot.quit();
    while (heard.at(-1).type !== 'quit') await new Promise(setImmediate);
    assert.deepEqual(heard.slice(3), [
      { type: 'play', move: at('I', 'west', 0, 1) },
      { type: 'stop' },
      { type: 'quit' },
    ]);
    await assert.rejects(bot(new Game()), /told to quit/);
  });

  it("starts afresh for a puzzle's last piece, which comes out of hold", async () => {
    const { bot, heard } = scripted([[at('I', 'north', 1, 0)], [at('T', 'north', 7, 0)]]);
    const game = new Game({ mode: 'puzzle', queue: 'I', held: 'T' });
    await cellsOf(bot, game);
    await cellsOf(bot, game);
    const starts = heard.filter(({ type }) => type === 'start');
    assert.deepEqual(
      starts.map(({ hold, queue }) => [hold, queue]),
      [
        ['T', ['I']],
        [null, ['T']],
      ],
    );
  });

  it("refuses rules with no hold, and tells of the league's", async () => {
    const { bot, heard } = scripted([[at('O', 'north', 0, 0)]]);
    await assert.rejects(bot(new Game({ rules: { hold: false } })), /these rules have none/);
    await bot(new Game({ rules: 'league', queue: 'O' }));
    assert.deepEqual(heard[0], {
      type: 'rules',
      randomizer: 'unknown',
      kicks: 'srs+',
      spins: 'all-mini',
      attack: 'league',
    });
  });

  it('waits for a bot that takes seven seconds to load', async () => {
    const listeners = {};
    const say = (data) => listeners.message({ data });
    let isLoaded = false;
    const answers = {
      rules: { type: 'ready' },
      suggest: { type: 'suggestion', moves: [at('O', 'north', 0, 0)] },
    };
    const port = {
      addEventListener: (type, listener) => (listeners[type] = listener),
      postMessage: ({ type }) => isLoaded && answers[type] && say(answers[type]),
    };
    mock.timers.enable({ apis: ['setTimeout'] });
    const answer = connectBot(port)(new Game({ queue: 'O' }));
    for (let ms = 0; ms < 8000; ms += 100) {
      await new Promise(setImmediate);
      mock.timers.tick(100);
      if (ms !== 7000) continue;
      isLoaded = true;
      say({ type: 'info' });
    }
    assert.equal((await answer).at(-1), 'hardDrop');
  });

  it('waits for a slow bot', async () => {
    const { bot } = scripted([(suggest) => setTimeout(suggest, 150, [at('O', 'north', 0, 0)])]);
    assert.equal(await cellsOf(bot, new Game({ queue: 'O' })), '0,1 1,1 0,0 1,0');
  });

  for (const isLate of [true, false]) {
    it(`gives up on a silent one, and keeps step if its answer comes ${isLate ? 'late' : 'never'}`, async () => {
      let late;
      const { bot } = scripted([(suggest) => (late = suggest), [at('O', 'north', 8, 0)]]);
      mock.timers.enable({ apis: ['setTimeout'] });
      const answer = bot(new Game({ queue: 'O' }));
      while (!late) await new Promise((resolve) => setImmediate(resolve, mock.timers.tick(1)));
      mock.timers.tick(5000);
      await assert.rejects(answer, /did not answer "suggest"/);
      mock.timers.reset();
      const next = cellsOf(bot, new Game({ queue: 'O' }));
      if (isLate) late([at('O', 'north', 0, 0)]);
      assert.equal(await next, '8,1 9,1 8,0 9,0');
    });
  }

  it('says why a bot cannot play', async () => {
    const { bot } = scripted([], { ready: { type: 'error', reason: 'unsupported_rules' } });
    await assert.rejects(bot(new Game()), /unsupported_rules/);
    await assert.rejects(bot(new Game({ cols: 8 })), RangeError);
    assert.throws(() => connectBot('bot.js'), /Worker or a MessagePort/);
  });
});

describe("the worker's player", () => {
  /** After a long thought and its move: how often an instant answer is what another long one gives. */
  function agreements(isInterrupted) {
    const player = new Player();
    const ponder = () => {
      for (let step = 0; step < 120; step++) player.think();
      return player.suggest()[0];
    };
    let count = 0;
    for (let seed = 0; seed < 25; seed++) {
      const { piece, next } = new Game({ seed }).snapshot();
      const start = {
        type: 'start',
        hold: 'T',
        queue: [piece.type, ...next.slice(0, 4)],
        board: [],
      };
      player.start(start);
      const move = ponder();
      if (isInterrupted) player.start(start);
      player.play(move);
      player.addPiece(next[4]);
      const [instant] = player.suggest();
      count += Number(JSON.stringify(instant) === JSON.stringify(ponder()));
    }
    return count;
  }

  it('keeps what it has found from one move to the next', () => {
    const [kept, fresh] = [agreements(false), agreements(true)];
    assert.ok(kept > fresh, `${kept} against ${fresh}`);
  });
});
