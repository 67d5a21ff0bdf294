import { expect } from '@open-wc/testing';
import { connectBot, createBot } from '../../dist/bot/index.js';
import { captureWarnings, createGame, listen, mount, until } from './support.js';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function playedBy(bot, attributes = '') {
  const game = await createGame(`bot-speed="40" seed="bot" ${attributes}`);
  const events = listen(game);
  Object.assign(game, { bot, autoplay: true });
  return { game, events, locks: () => events.of('piece-lock') };
}

describe('the bot property', () => {
  const warnings = captureWarnings();

  for (const setup of [
    '',
    'start-level="30"',
    'rules="classic" start-level="29"',
    'rules="rain"',
  ]) {
    it(`is asked once a piece, which ends as in its copy: ${setup}`, async () => {
      const expected = [];
      const { game, locks } = await playedBy(async (copy) => {
        const side = ['left', 'right'][expected.length % 2];
        const actions = [
          'rotateRight',
          side,
          side,
          side,
          ...Array(30).fill('softDrop'),
          'hardDrop',
        ];
        const stop = copy.on('piece-lock', ({ cells }) => (expected.push(cells), stop()));
        for (const action of actions) copy.perform(action);
        await sleep(40);
        return actions;
      }, setup);
      await until(() => locks().length >= 3);
      game.pause();
      expect(locks().map(({ cells }) => cells)).to.eql(expected.slice(0, locks().length));
      expect(expected.length).to.be.at.most(locks().length + 1);
    });
  }

  for (const rules of ['modern', 'classic', '{"hardDrop": false, "lockDelay": 20}']) {
    it(`has the piece dropped where a list leaves it: ${rules}`, async () => {
      const { locks } = await playedBy(() => ['left'], `queue="OO" rules='${rules}'`);
      await until(() => locks().length >= 2);
      expect(
        locks()
          .slice(0, 2)
          .map(({ cells }) => cells[0]),
      ).to.eql([
        { row: 18, col: 3 },
        { row: 16, col: 3 },
      ]);
    });
  }

  for (const [fault, bot, message] of [
    ['throws', () => JSON.parse('{'), /JSON/],
    ['rejects', () => Promise.reject(new Error('Out of ideas')), /Out of ideas/],
    ['gives no list', () => 'left', /"left".*list/],
    ['names no action', () => ['jump'], /"jump" is not an action/],
  ]) {
    it(`gives way to the built-in bot, with one config-error, if it ${fault}`, async () => {
      const { game, events, locks } = await playedBy(bot);
      await until(() => locks().length > 1);
      game.start();
      await until(() => game.snapshot().pieces > 1);
      expect(events.of('config-error').map(({ setting }) => setting)).to.eql(['bot']);
      expect(warnings[0]).to.match(message);
    });
  }

  it('has no say in a game that has gone, or once it is replaced', async () => {
    const answers = [];
    const { game, events, locks } = await playedBy(
      () => new Promise((resolve, reject) => answers.push({ resolve, reject })),
    );
    await until(() => answers.length === 1);
    game.start();
    await until(() => answers.length === 2);
    game.start();
    await until(() => answers.length === 3);
    answers[0].resolve(['hardDrop']);
    answers[1].reject(new Error('Too late'));
    await sleep(100);
    expect([locks(), events.of('config-error')]).to.eql([[], []]);
    game.bot = createBot({ level: 2 });
    await until(() => locks().length > 2);
  });

  it('keeps an answer that comes during a pause', async () => {
    let answer;
    const { game, locks } = await playedBy(() => new Promise((resolve) => (answer = resolve)));
    await until(() => answer);
    game.pause();
    answer(['hardDrop']);
    await sleep(100);
    expect(locks()).to.eql([]);
    game.resume();
    await until(() => locks().length === 1);
  });

  it('reads back, and refuses what is no function', async () => {
    const game = await createGame();
    const bot = () => [];
    expect([game.bot, Object.assign(game, { bot }).bot]).to.eql([null, bot]);
    game.bot = 'smart';
    await until(() => warnings.length > 0);
    expect(warnings[0]).to.include('Use a function');
  });
});

it('opponent takes the element, and then another', async () => {
  const { games } = await mount('<tetris-game style="width: 200px"></tetris-game>'.repeat(3));
  for (const other of games.slice(1)) {
    games[0].opponent = other;
    expect(games[0].opponent).to.equal(other);
    games[0].start();
    expect(other.status).to.equal('playing');
    for (const game of games) game.stop();
  }
});

describe('dist/tetris-bot.js', () => {
  let worker;
  const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  const ask = (message) => (worker.postMessage(message), next());
  const boardOf = (...rows) =>
    Array.from({ length: 40 }, (_, y) =>
      [...(rows[y] ?? '..........')].map((cell) => (cell === '.' ? null : 'G')),
    );
  beforeEach(() => (worker = new Worker('/dist/tetris-bot.js')));
  afterEach(() => worker.terminate());

  it('goes through the life cycle of the protocol, and ignores what it does not know', async () => {
    const info = await next();
    expect(info).to.have.keys('type', 'name', 'version', 'author', 'features');
    worker.postMessage({ type: 'weather' });
    expect(await ask({ type: 'rules', randomizer: 'general_bag', extra: 1 })).to.eql({
      type: 'ready',
    });
    const board = boardOf('XXXX.XXXXX', 'XXX...XXXX', 'XXXX......');
    worker.postMessage({
      type: 'start',
      hold: 'T',
      queue: ['O'],
      combo: 0,
      back_to_back: false,
      board,
    });
    const { moves } = await ask({ type: 'suggest' });
    const location = { type: 'T', orientation: 'south', x: 4, y: 1 };
    expect(moves[0]).to.eql({ location, spin: 'full' });
    worker.postMessage({ type: 'play', move: moves[0] });
    worker.postMessage({ type: 'new_piece', piece: 'I' });
    const { moves: after } = await ask({ type: 'suggest' });
    expect(new Set(after.map((move) => move.location.type))).to.eql(new Set('IO'));
    expect(after.map((move) => move.location)).to.deep.include({
      type: 'O',
      orientation: 'north',
      x: 0,
      y: 1,
    });
    worker.postMessage({ type: 'stop' });
    expect((await ask({ type: 'suggest' })).moves).to.eql([]);
  });

  it('plays a game through connectBot while garbage rises', async () => {
    const { game, events, locks } = await playedBy(
      connectBot(worker, { thinkTime: 5 }),
      'mode="versus"',
    );
    game.addEventListener('piece-lock', () => locks().length % 8 === 0 && game.addGarbage(2));
    await until(() => locks().length >= 26);
    expect([events.of('config-error'), events.of('game-over')]).to.eql([[], []]);
    expect(game.lines).to.be.above(3);
  });
});
