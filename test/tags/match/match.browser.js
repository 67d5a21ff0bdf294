import { expect } from '@open-wc/testing';

import '../../../dist/tags/match/index.js';
import { part } from '../../support/game.js';
import {
  captureWarnings,
  keys,
  mount,
  realClick,
  settle,
  until,
} from '../../support/in-browser.js';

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

describe('<tetris-match>', () => {
  const warnings = captureWarnings();

  it("follows its boards' settings when they are set as properties", async () => {
    const { match, games, picker } = await createMatch('', PERSON + PERSON);
    await settle();
    games[0].theme = 'dark';
    await settle();
    expect(getComputedStyle(part(match, 'header')).colorScheme).to.include('dark');
    games[1].autoplay = true;
    await settle();
    expect([games[1].bot, picker()].map(Boolean)).to.eql([true, true]);
    Object.assign(games[1], { bot: () => [], botSpeed: 9 });
    await settle();
    expect(picker()).to.equal(null);
  });

  it('tells the loser so, and shows no "You win!" on the bot\'s board', async () => {
    const { games } = await createMatch('first-to="1"');
    await realClick(part(games[0], 'start'));
    await until(() => games[0].snapshot().duration > 0 && games[1].status === 'playing');
    while (games[0].status === 'playing') await keys.press(' ');
    await settle();
    expect(games[0].textContent).to.include('You lose the match');
    expect(part(games[1], 'overlay').offsetWidth).to.equal(0);
  });

  it('takes back what it lent to a board that leaves, and says that one is missing', async () => {
    const { match, games } = await createMatch();
    games[1].remove();
    await settle();
    expect(games[1]).to.include({ bot: null, botSpeed: 2, mode: 'endless', opponent: null });
    expect(warnings.join()).to.include(
      'needs two <tetris-game> elements as its children, and has 1',
    );
    expect([part(match, 'header'), games[0].offsetWidth > 0]).to.eql([null, true]);
  });
});
