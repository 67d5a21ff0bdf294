import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Game } from '../../../dist/engine/index.js';
import { part } from '../../support/game.js';
import { captureWarnings, mount, pass, settle, until } from '../../support/in-node.js';

const PERSON = '<tetris-game></tetris-game>';
const BOT = '<tetris-game autoplay></tetris-game>';

async function createMatch(attributes = '', boards = PERSON + BOT) {
  const { page, games } = await mount(`<tetris-match ${attributes}>${boards}</tetris-match>`);
  const match = page.firstElementChild;
  const results = [];
  match.addEventListener('match-over', ({ detail: { winner, wins } }) =>
    results.push({ winner, wins }),
  );
  return { match, games, results, picker: () => part(match, 'level') };
}

async function topOut(game) {
  game.start();
  while (game.status === 'playing') game.perform('hardDrop');
  await settle();
}

describe('<tetris-match>', () => {
  const warnings = captureWarnings();

  it('counts rounds to the end of a match, and then begins anew', async () => {
    const { match, games, results } = await createMatch('first-to="2"', PERSON + PERSON);
    expect(games.map(({ mode }) => mode)).to.eql(['versus', 'versus']);
    await topOut(games[0]);
    await topOut(games[1]);
    expect([match.wins, results]).to.eql([[1, 1], []]);
    expect(games.map(({ textContent }) => textContent)).to.eql([
      'You win the round1 – 1',
      'You lose the round1 – 1',
    ]);
    await topOut(games[0]);
    expect(results).to.eql([{ winner: 1, wins: [1, 2] }]);
    expect(match.shadowRoot.querySelector('[role=status]').textContent).to.include(
      'Player 2 wins the match',
    );
    games[1].start();
    expect(match.wins).to.eql([0, 0]);
  });

  it('counts nothing for a round that is stopped or started again', async () => {
    const { match, games } = await createMatch();
    games[0].start();
    games[0].start();
    games[0].stop();
    await settle();
    expect([match.wins, games[0].textContent]).to.eql([[0, 0], '']);
  });

  it('remembers the level that the player picks, unless the page gives one', async () => {
    const { match, games, picker } = await createMatch();
    const [slow, weak] = [games[1].botSpeed, games[1].bot];
    await topOut(games[0]);
    expect([match.level, picker().selectedOptions[0].text]).to.eql([3, '3 · Casual']);
    picker().value = 8;
    picker().dispatchEvent(new Event('change'));
    await settle();
    expect(games[1].botSpeed).to.be.above(slow);
    expect(games[1].bot).not.to.equal(weak);
    expect(match.wins).to.eql([0, 0]);
    expect((await createMatch()).match.level).to.equal(8);
    const fixed = await createMatch('level="2"');
    expect([fixed.match.level, fixed.picker()]).to.eql([2, null]);
  });

  it("leaves a board's own bot, speed, mode and message alone", async () => {
    const own = '<tetris-game mode="sprint"><p slot="over">Mine</p></tetris-game>';
    const { match, games } = await createMatch(
      '',
      `${own}<tetris-game autoplay bot-speed="7"></tetris-game>`,
    );
    const bot = (games[1].bot = () => new Promise(() => {}));
    match.level = 9;
    await topOut(games[0]);
    expect(games[1]).to.include({ bot, botSpeed: 7, mode: 'sprint', status: 'over' });
    expect([games[0].textContent, match.wins]).to.eql(['Mine', [0, 1]]);
  });

  it('is in versus even if the player has chosen another mode elsewhere', async () => {
    const data = { mode: { value: 'sprint', over: null } };
    localStorage['tetris-game:options:"":'] = JSON.stringify({ version: 1, at: 1, data });
    expect((await createMatch()).games.map(({ mode }) => mode)).to.eql(['versus', 'versus']);
  });

  it('gives a race to whoever reaches the goal', async () => {
    const racer =
      '<tetris-game mode="sprint" goal="1 line" queue="I" board="XXX....XXX"></tetris-game>';
    const { match, games } = await createMatch('', racer + racer);
    games[0].start();
    games[1].perform('hardDrop');
    expect([match.wins, games[0].status]).to.eql([[0, 1], 'over']);
  });

  it('runs no bot while it is paused or removed', async () => {
    const { match, games } = await createMatch('level="10"');
    games[0].start();
    await until(() => games[1].snapshot().pieces > 0);
    games[0].pause();
    expect(games[1].status).to.equal('paused');
    games[0].resume();
    match.remove();
    expect(games.map(({ status }) => status)).not.to.include('playing');
  });

  it('puts a thought down at a pause, and takes it up again', async () => {
    const { games } = await createMatch('level="8"');
    const thoughts = [];
    const think = () => games[1].bot(new Game()).then((actions) => thoughts.push(actions));
    games[0].start();
    think();
    await pass(500);
    expect(thoughts).to.have.length(1);
    think();
    games[0].pause();
    await pass(60_000);
    expect(thoughts).to.have.length(1);
    games[0].resume();
    await pass(500);
    expect(thoughts[1]).to.include('hardDrop');
    await until(() => games[1].snapshot().pieces > 1);
    expect(warnings).to.eql([]);
  });

  it("plays a mode that the page gives as a property, even the game's default", async () => {
    const { games } = await createMatch();
    games[0].mode = 'endless';
    await settle();
    expect(games.map(({ mode }) => mode)).to.eql(['endless', 'endless']);
    games[0].mode = null;
    await settle();
    expect(games.map(({ mode }) => mode)).to.eql(['versus', 'versus']);
  });

  it("offers no level to a board with its own bot and speed, even at the level's speed", async () => {
    const { games, picker } = await createMatch();
    const { botSpeed } = games[1];
    expect(picker()).not.to.equal(null);
    Object.assign(games[1], { bot: () => [], botSpeed });
    await settle();
    expect(picker()).to.equal(null);
  });

  it('plays on in the next round after a stop', async () => {
    const { games } = await createMatch('level="10"');
    games[0].start();
    await until(() => games[1].snapshot().pieces > 0);
    games[0].stop();
    games[0].start();
    await until(() => games[1].snapshot().pieces > 1);
    expect(warnings).to.eql([]);
  });

  it('links its boards at once, and follows their order', async () => {
    const { page } = await mount('');
    page.innerHTML = `<tetris-match>${PERSON + PERSON}</tetris-match>`;
    const [match, first, second] = page.querySelectorAll('*');
    first.start();
    expect([second.status, second.mode]).to.eql(['playing', 'versus']);
    match.append(first);
    await settle();
    await topOut(first);
    expect(match.wins).to.eql([1, 0]);
  });

  it('lets go of a board that takes its place', async () => {
    const { match, games } = await createMatch();
    match.replaceWith(games[0]);
    await settle();
    expect(games[0]).to.include({ mode: 'endless', opponent: null });
  });

  it('reports a bad setting, and uses its default', async () => {
    const { match } = await createMatch('first-to="0" level="hard"');
    expect([match.firstTo, match.level, warnings.length]).to.eql([3, 3, 2]);
  });
});
