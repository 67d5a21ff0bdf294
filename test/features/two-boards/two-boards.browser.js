import { expect } from '@open-wc/testing';
import { leftEdge, listen, part, replayOf, stored } from '../../support/game.js';
import { keys, mount, settle, startGame, until } from '../../support/in-browser.js';

const STYLE = 'style="width: 280px; height: 320px" das="1000"';
/** An upright I against the right wall clears four lines, and leaves a cell. */
const SHAFT = `queue="IO" board="X/${'XXXXXXXXX./'.repeat(3)}XXXXXXXXX."`;

async function pair(first = '', second = '') {
  const { games } = await mount(
    `<tetris-game id="a" opponent="b" ${STYLE} ${first}></tetris-game>
     <tetris-game id="b" ${STYLE} ${second}></tetris-game>`,
  );
  return games;
}

function clearFour(game) {
  for (const action of ['rotateRight', 'right', 'right', 'right', 'right', 'hardDrop'])
    game.perform(action);
}

const statuses = (games) => games.map(({ status }) => status);
const garbageRows = (game) => game.snapshot().board.filter((row) => /X.*X/.test(row));
const meterRows = (game) =>
  Math.round(
    (game.shadowRoot.querySelector('.meter').getBoundingClientRect().height * 20) /
      part(game, 'board').offsetHeight,
  );

describe('two boards', () => {
  it('start at one key press, with the same pieces, and are not saved', async () => {
    const games = await pair();
    const events = listen(document);
    games[1].focus();
    await keys.press('Enter');
    expect(events.of('status-change').map(({ status }) => status)).to.eql(['playing', 'playing']);
    const [a, b] = games.map((game) => game.snapshot());
    expect([a.piece.type, a.next, a.pieces]).to.eql([b.piece.type, b.next, 0]);
    await keys.press(' ', 'Enter', 'Enter', 'p');
    expect(games.map((game) => game.snapshot().pieces)).to.eql([1, 2]);
    expect(stored()).to.eql([]);
  });

  it('move only their own piece while both people’s keys are down', async () => {
    const [a, b] = await pair('queue="T"');
    a.start();
    await keys.down('a');
    await keys.down('ArrowRight');
    expect(leftEdge(a)).to.be.below(3);
    expect(leftEdge(b)).to.be.above(3);
    await keys.up('a');
    await until(() => leftEdge(b) === 7);
    await keys.press('e');
    expect([a.snapshot().held, b.snapshot().held]).to.eql(['T', null]);
  });

  it('pause and resume once at P, and share one focus', async () => {
    const games = await pair();
    games[0].start();
    games[1].focus();
    const events = listen(document);
    await keys.press('p');
    expect(statuses(games)).to.eql(['paused', 'paused']);
    await keys.press('p');
    expect(statuses(games)).to.eql(['playing', 'playing']);
    expect(events.of('status-change')).to.have.length(4);
  });

  it('send four lines for four, shown on the meter until they rise', async () => {
    const [a, b] = await pair(SHAFT, 'mode="versus"');
    const events = listen(a);
    a.start();
    clearFour(a);
    expect(events.of('garbage-send')).to.eql([{ lines: 4, source: 'player' }]);
    await until(() => meterRows(b) === 4);
    b.perform('hardDrop');
    expect(garbageRows(b)).to.have.length(4);
    expect(new Set(garbageRows(b)).size).to.equal(1);
    await until(() => meterRows(b) === 0);
  });

  it('both fill their width if they start before the first render', async () => {
    const { page } = await mount('');
    const auto = 'cols="auto" bare style="width: 300px; height: 220px"';
    page.innerHTML = `<tetris-game opponent="b" ${auto}></tetris-game><tetris-game id="b" ${auto}></tetris-game>`;
    page.firstChild.start();
    expect([...page.children].map((game) => game.snapshot().cols)).to.eql([30, 30]);
  });

  it('are not restarted by the name of one who is out, nor by a key for a replay', async () => {
    const [a, b] = await pair('mode="ultra"', 'mode="ultra"');
    a.start();
    b.perform('hardDrop');
    while (a.status === 'playing') a.perform('hardDrop');
    await keys.press('r');
    expect([a.status, b.snapshot().pieces]).to.eql(['over', 1]);
    b.stop();
    b.watch(replayOf(60_000));
    await keys.press('p', 'Enter');
    expect(statuses([a, b])).to.eql(['over', 'playing']);
  });

  it('each play to their own end in other modes', async () => {
    const [a, b] = await pair(SHAFT);
    a.start();
    clearFour(a);
    while (a.status === 'playing') a.perform('hardDrop');
    expect(a.highScores).to.have.length(1);
    await keys.press(' ', 'Enter');
    expect(statuses([a, b])).to.eql(['over', 'playing']);
    expect([b.snapshot().pieces, garbageRows(b)]).to.eql([1, []]);
  });

  it('leave one playable when the other is removed, with the same keys until the next game', async () => {
    const [a, b] = await pair('mode="versus"');
    a.start();
    a.remove();
    b.resume();
    b.focus();
    await keys.press('Enter');
    expect(b.snapshot()).to.include({ status: 'playing', pieces: 1 });
    b.start();
    await keys.press(' ', 'c');
    expect(b.snapshot().pieces).to.equal(1);
    expect(b.snapshot().held).not.to.equal(null);
  });

  it('let the person govern a game against the bot, which attacks', async () => {
    const games = await pair('mode="versus"', `autoplay bot-speed="60" ${SHAFT}`);
    const [person, bot] = games;
    await settle();
    expect(statuses(games)).to.eql(['ready', 'ready']);
    person.start();
    await until(() => meterRows(person) >= 4);
    await keys.press('p');
    await settle();
    expect(statuses(games)).to.eql(['paused', 'paused']);
    bot.rows = 10;
    expect(bot.snapshot()).to.include({ status: 'paused', rows: 20 });
    await keys.press('p', ' ');
    expect(garbageRows(person)).not.to.be.empty;
    const events = listen(bot);
    while (person.status === 'playing') person.perform('hardDrop');
    expect(events.of('game-over')[0]).to.include({ reason: 'won', source: 'bot' });
  });
});

describe('a page’s own network', () => {
  it('hears what is left of an attack after it cancels addGarbage()', async () => {
    const game = await startGame(`mode="versus" ${SHAFT}`);
    const events = listen(game);
    game.addGarbage(3);
    await until(() => meterRows(game) === 3);
    clearFour(game);
    expect(events.of('garbage-send')).to.eql([{ lines: 1, source: 'player' }]);
    expect(() => game.addGarbage(-1)).to.throw(RangeError);
  });

  it('sees the meter follow lines that are cancelled or added', async () => {
    const game = await startGame(`mode="versus" ${SHAFT}`);
    game.addGarbage(6);
    await until(() => meterRows(game) === 6);
    clearFour(game);
    await until(() => meterRows(game) === 2);
  });
});
