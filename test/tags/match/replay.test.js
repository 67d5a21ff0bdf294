import { describe, it } from 'node:test';
import { expect } from 'chai';
import { verifyReplay } from '../../../dist/engine/index.js';
import { readMatch } from '../../../dist/tags/match/record.js';
import { part } from '../../support/game.js';
import { captureWarnings, mount, pass, settle } from '../../support/in-node.js';

/** The first board tops out in each round, once the second has had time to play. */
async function played(attributes, second) {
  const { page, games } = await mount(
    `<tetris-match first-to="2" ${attributes}>
      <tetris-game></tetris-game><tetris-game ${second}></tetris-game>
    </tetris-match>`,
  );
  const match = page.firstElementChild;
  const result = { match, ends: [] };
  match.addEventListener('match-over', ({ detail }) => (result.replay = detail.replay));
  for (let round = 0; round < 2; round++) {
    games[0].start();
    await pass(3000);
    while (games[0].status === 'playing') games[0].perform('hardDrop');
    await settle();
    result.ends.push(games.map((game) => game.snapshot().board));
  }
  return result;
}

async function shown(replay) {
  const match = (await mount(`<tetris-match replay="${replay}"></tetris-match>`)).page
    .firstElementChild;
  await settle();
  const seek = async (seconds) => {
    const slider = part(match, 'timeline').querySelector('input');
    slider.value = seconds;
    slider.dispatchEvent(new window.Event('input'));
    await settle();
  };
  const boards = () =>
    [...match.shadowRoot.querySelectorAll('tetris-game')].map((game) => game.snapshot().board);
  return { match, seek, boards };
}

describe("a match's replay", () => {
  const warnings = captureWarnings();

  for (const second of ['', 'autoplay bot-speed="7" start-level="20"']) {
    it(`shows each round as it ended, with the names, against <tetris-game ${second}>`, async () => {
      const { replay, ends } = await played('names="Zoë, <b>李</b>"', second);
      const { match, seek, boards } = await shown(replay);
      expect(replay).to.match(/^[\w.~-]+$/);
      expect([match.wins, part(match, 'header').textContent]).to.satisfy(
        ([wins, text]) => `${wins}` === '0,0' && /Zoë[^]*<b>李<\/b>/.test(text),
      );
      await seek(readMatch(replay).rounds[0].length / 1000 + 1);
      expect([match.wins, boards()]).to.eql([[0, 1], ends[0]]);
      await seek(part(match, 'timeline').querySelector('input').max);
      expect([match.wins, boards(), warnings]).to.eql([[0, 2], ends[1], []]);
    });
  }

  it("does not let a bot's board pass for a person's", async () => {
    const [, replay] = readMatch((await played('', 'autoplay')).replay).rounds[0].replays;
    const { setup, pieces } = verifyReplay(replay, 'any');
    expect(pieces).to.be.above(0);
    expect(() => verifyReplay(replay, setup, { allowGarbage: true })).to.throw(/of a bot/);
  });

  it('may be wrapped or quoted, and a bad one is named', async () => {
    const { replay } = await played('', '');
    expect(readMatch(`“${replay.replace(/.{60}/g, '$&\r\n')}”`)).to.eql(readMatch(replay));
    for (const [text, message] of [
      [replay.slice(0, -9), /cut short/],
      [replay.replace('.1.', '.2.'), /newer version/],
      [replay.replace('.1.', '.1.x'), /damaged/],
      [replay.split('~')[1], /of one game/],
      ['hello', /not the replay/],
    ]) {
      expect(() => readMatch(text)).to.throw(message);
    }
  });

  it('takes two names, however they are typed', async () => {
    const { match } = await played('', '');
    for (const names of [' Ann ,Bob\n', 'Ann，Bob', ['Ann', 'Bob']]) {
      match.names = names;
      expect(match.names).to.eql(['Ann', 'Bob']);
    }
    match.names = 'Smith, Ann, Bob';
    await settle();
    expect([match.names, warnings.length]).to.eql([null, 1]);
  });
});
