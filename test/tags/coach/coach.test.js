import { describe, it } from 'node:test';
import { expect } from 'chai';
import { placements, suggest } from '../../../dist/bot/index.js';
import { Game } from '../../../dist/engine/index.js';
import { part } from '../../support/game.js';
import { captureWarnings, mount, pass, settle, until } from '../../support/in-node.js';

const SPIN = 'mode="puzzle" goal="t-spin double" board="XXXX....../XXX...XXXX/XXXX.XXXXX"';

async function coached(attributes, own = '') {
  const { page, game } = await mount(
    `<tetris-game id="game" style="width: 360px" ${attributes}></tetris-game>
    <tetris-coach for="game" ${own}></tetris-coach>`,
  );
  const coach = page.lastElementChild;
  game.start();
  await settle();
  return { page, game, coach, said: () => part(coach, 'message').textContent.trim() };
}

const act = (game, ...actions) => actions.forEach((action) => game.perform(action));

/** More made-up milliseconds than any hint or review here takes. */
const THOUGHT = 5000;
const hint = (coach) => Promise.all([coach.hint(), pass(THOUGHT)]);

describe('hints', () => {
  const warnings = captureWarnings();

  it("outline the move, and give the page's marks back at the lock", async () => {
    const { game, coach } = await coached(`${SPIN} queue="T" marks="II"`);
    await hint(coach);
    expect(game.marks).to.eql(['...TTT', '....T']);
    act(game, 'hardDrop');
    expect(game.marks).to.eql(['II']);
  });

  it('say when the piece must be spun, and give a drop that ends in the air in rows', async () => {
    const spun = await coached('mode="puzzle" goal="mini t-spin" queue="T" board=".XXXXXXXXX"');
    await hint(spun.coach);
    expect(spun.said()).to.include('(T-spin)');
    spun.page.remove();
    const tucked = await coached(`mode="puzzle" queue="OO" target="......OO/......OO/./././."
board="XXXXXXXX/XXXXXX/XXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX"`);
    await hint(tucked.coach);
    await hint(tucked.coach);
    expect(tucked.said()).to.match(/↓ Rows × \d+/);
  });

  it('tell of an all clear in practice', async () => {
    const { coach, said } = await coached('mode="practice" board="XXXXXX/XXXXXX" queue="OO"');
    await hint(coach);
    expect(said()).to.include('can give an all clear');
  });

  it('are never shown for a piece that has gone, and end at an undo', async () => {
    const { game, coach } = await coached('mode="practice"');
    const asked = coach.hint();
    act(game, 'hardDrop');
    await Promise.all([asked, pass(THOUGHT)]);
    expect(game.marks).to.eql([]);
    await hint(coach);
    expect(game.marks).not.to.eql([]);
    act(game, 'undo');
    expect(game.marks).to.eql([]);
  });

  for (const [attributes, own] of [
    ['mode="sprint"', 'hints="always"'],
    ['mode="practice"', 'hints="off"'],
  ]) {
    it(`are not given with ${attributes} and ${own}`, async () => {
      const { game, coach } = await coached(attributes, own);
      await hint(coach);
      expect([game.marks, part(coach, 'hint')]).to.eql([[], null]);
    });
  }

  it('end when the coach is removed', async () => {
    const { game, coach } = await coached('mode="practice"');
    await hint(coach);
    coach.remove();
    await settle();
    expect(game.marks).to.eql([]);
  });

  it('need a game, which may be given as the element', async () => {
    const { game, coach } = await coached(`${SPIN} queue="T"`);
    coach.for = 'nothing';
    await until(() => warnings.length > 0);
    expect(warnings[0]).to.include('for cannot be "nothing"');
    coach.for = game;
    await hint(coach);
    expect(game.marks).to.have.length(2);
  });

  it("leave the page's own marks alone, also when it sets others meanwhile", async () => {
    const { game, coach } = await coached(`${SPIN} queue="TT" marks="II"`);
    await hint(coach);
    game.marks = 'OO';
    expect([game.marks, game.getAttribute('marks')]).to.eql([['...TTT', '....T'], 'II']);
    act(game, 'hardDrop');
    expect(game.marks).to.eql(['OO']);
  });

  it("follow a game with a set-up of its own, in a well larger than the page's", async () => {
    const { game, coach } = await coached('mode="sprint" cols="6"');
    game.start({
      setup: {
        mode: 'puzzle',
        cols: 10,
        goal: 'all clear',
        queue: 'O',
        board: 'XXXXXXXX/XXXXXXXX',
      },
    });
    await hint(coach);
    expect([game.marks, warnings]).to.eql([['........OO', '........OO'], []]);
  });

  it('come for each piece with hints="always"', async () => {
    const { game } = await coached('mode="practice"', 'hints="always"');
    await until(() => game.marks.length > 0);
    act(game, 'hardDrop');
    expect(game.marks).to.eql([]);
    await until(() => game.marks.length > 0);
  });
});

it('finesse shows the shorter way, and counts what is fumbled', async () => {
  const { game, coach } = await coached('queue="OOO"');
  for (let piece = 0; piece < 2; piece++) act(game, 'left', 'left', 'left', 'left', 'hardDrop');
  await coach.updateComplete;
  expect(coach.shadowRoot.querySelector('.finesse').textContent).to.match(/Shorter:\s*hold ←/);
  expect(coach.shadowRoot.querySelector('details').textContent).to.include('×2');
});

describe('a fumble', () => {
  const FUMBLE = ['left', 'left', 'left', 'left', 'hardDrop'];
  const counted = async (coach) => {
    await coach.updateComplete;
    return coach.shadowRoot.querySelector('details b')?.textContent;
  };

  it('counts again when it is made again, but not at a redo', async () => {
    const { game, coach } = await coached('mode="practice" queue="OOO" no-storage');
    await pass(100);
    act(game, ...FUMBLE, 'undo', 'redo', 'undo', 'left', 'redo');
    expect([game.snapshot().pieces, await counted(coach)]).to.eql([1, '×1']);
    act(game, 'undo');
    await pass(150);
    act(game, ...FUMBLE);
    expect(await counted(coach)).to.equal('×2');
  });

  it('is not counted for someone who was being shown the way', async () => {
    const { game, coach } = await coached('mode="practice" queue="OOO" marks="OO/OO" no-storage');
    await hint(coach);
    await hint(coach);
    expect(part(coach, 'message').textContent).to.match(/hold ←/);
    act(game, ...FUMBLE);
    expect(await counted(coach)).to.equal(undefined);
  });

  it('is taken down at the next game', async () => {
    const { game, coach } = await coached('queue="OOO"');
    const line = async () => (
      await coach.updateComplete,
      coach.shadowRoot.querySelector('.finesse').textContent.trim()
    );
    act(game, ...FUMBLE);
    expect(await line()).to.include('Shorter');
    game.start();
    expect(await line()).to.equal('');
  });
});

it('says what it is for before the game starts', async () => {
  const { page } = await mount(
    '<tetris-game id="game" mode="practice"></tetris-game><tetris-coach for="game"></tetris-coach>',
  );
  await settle();
  expect(part(page.lastElementChild, 'message').textContent).to.include(
    'Once the game has started',
  );
});

describe('the review', () => {
  it('fires review-change when it comes, and when it goes', async () => {
    const { game, coach } = await coached('');
    const heard = [];
    coach.addEventListener('review-change', ({ detail }) => heard.push(detail.review));
    act(game, 'hardDrop');
    game.stop();
    await until(() => heard.length > 0);
    expect(heard).to.eql([coach.review]);
    game.start();
    await pass(THOUGHT);
    expect(heard.slice(1)).to.eql([null]);
  });

  for (const [attributes, pieces, words] of [
    ['mode="puzzle" goal="t-spin double" queue="IOT"', 3, 'This puzzle has no solution.'],
    ['mode="puzzle" goal="1 line" queue="ILJO"', 1, 'could still have been solved'],
    ['mode="puzzle" goal="9000 points" queue="IO"', 2, 'It is not known'],
    ['mode="puzzle" goal="1 line" queue="I" board="XXX....XXX"', 1, 'Well played'],
    ['queue="I"', 1, 'No single move stands out'],
    ['mode="practice" goal="t-spin triple" cols="4" queue="IIIIIIIIIII"', 10, 'No single move'],
    ['mode="practice" cols="4" queue="IIIIIIIIIII"', 10, 'Well played'],
  ]) {
    it(`says "${words}" of ${attributes}`, async () => {
      const { game, coach, said } = await coached(attributes);
      act(game, ...Array(pieces).fill('hardDrop'));
      game.stop();
      await until(() => coach.review);
      await coach.updateComplete;
      expect(said()).to.include(words);
    });
  }

  it('gives no praise for a short game that ran out of time', async () => {
    const { game, coach, said } = await coached('mode="ultra" time-limit="4"');
    act(game, 'hardDrop');
    await until(() => coach.review);
    await coach.updateComplete;
    expect(said()).to.equal('No single move stands out.');
  });

  it("does not call a sprinter's drags wasted presses", async () => {
    const summary = async (pointerType) => {
      const { page, game, coach, said } = await coached('mode="sprint" queue="OO"');
      game.dispatchEvent(Object.assign(new Event('pointerdown'), { pointerType }));
      act(game, 'left', 'left', 'left', 'left', 'hardDrop');
      game.stop();
      await until(() => coach.review);
      await coach.updateComplete;
      page.remove();
      return said().includes('more presses');
    };
    expect([await summary('mouse'), await summary('touch')]).to.eql([true, false]);
  });

  const covers = ({ board }, { cells }) =>
    cells.filter(
      ({ row, col }) =>
        board[row + 1]?.[col] === '.' && !cells.some((it) => it.row === row + 1 && it.col === col),
    ).length;

  /** The search plays, but for one piece, which it lays over as many gaps as it can. */
  async function reviewed(attributes, pieces, blunderAt) {
    const all = await coached(`seed="review" ${attributes}`);
    const { game, coach } = all;
    for (let piece = 1; piece <= pieces; piece++) {
      const copy = Game.load(game.save());
      const worst = () =>
        placements(copy).sort((a, b) => covers(copy.snapshot(), b) - covers(copy.snapshot(), a));
      act(game, ...(piece === blunderAt ? worst() : suggest(copy))[0].actions);
      await pass(2); // So that each turn has its own time.
    }
    game.stop();
    expect(coach.review).to.equal(null);
    await until(() => coach.review);
    await coach.updateComplete;
    return all;
  }

  for (const mode of ['endless', 'sprint']) {
    it(`finds no fault with the search's own game in ${mode}`, async () => {
      const { coach, said } = await reviewed(`mode="${mode}"`, 20);
      expect(coach.review).to.eql({ moments: [] });
      // The search taps its way to each wall, which in a race is no good play.
      expect(said()).to.match(
        mode === 'sprint' ? /more presses than needed: \d+$/ : /^Well played/,
      );
    });

    it(`finds one planted blunder in ${mode}`, async () => {
      const { coach } = await reviewed(`mode="${mode}"`, 14, 12);
      expect(coach.review.moments.map(({ piece }) => piece)).to.eql([12]);
      expect(coach.review.moments[0].better).to.have.keys(
        'type',
        'cells',
        'spin',
        'hold',
        'actions',
      );
      expect(part(coach, 'moment').textContent).to.match(
        /covered a hole|blocked the well|more holes/,
      );
      expect(part(coach, 'moment').textContent).to.include(coach.review.moments[0].reason);
    });
  }

  for (const [name, blunderAt, found] of [
    ['finds no fault with the way to a goal in sight', undefined, []],
    ['finds a blunder that puts off a goal in sight', 1, [1]],
  ]) {
    it(name, async () => {
      const { coach } = await reviewed('mode="dig" goal="3 garbage"', 2, blunderAt);
      expect(coach.review.moments.map(({ piece }) => piece)).to.eql(found);
    });
  }

  for (const [next, isKept] of [
    [() => {}, true],
    [(game) => game.start(), false],
  ]) {
    it(isKept ? 'comes by itself' : 'is cancelled by another game', async () => {
      const { game, coach } = await coached('');
      act(game, 'hardDrop', 'hardDrop');
      game.stop();
      next(game);
      await pass(THOUGHT);
      expect([coach.review !== null, part(coach, 'review') !== null]).to.eql([isKept, isKept]);
    });
  }

  for (const [setup, reason] of [
    [
      'queue="IOOSZ" board="JJ/XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX." rules=\'{"hold":false}\'',
      'missed four lines',
    ],
    ['queue="TOOSZ" board="XXXX....../XXX...XXXX/XXXX.XXXXX"', 'missed a T-spin'],
    ['queue="OOSZ" board="XXXXXXXX../XXXXXXXX.."', 'missed an all clear'],
    [`${SPIN} queue="TO"`, 'had no solution'],
  ]) {
    it(`says "${reason}"`, async () => {
      const { game, coach } = await coached(`seed="reasons" ${setup}`);
      act(game, 'hardDrop');
      game.stop();
      await until(() => part(coach, 'moment'));
      expect(part(coach, 'moment').textContent).to.include(reason);
    });
  }

  it('tells a sprinter nothing of T-spins', async () => {
    const { game, coach } = await coached(
      'mode="sprint" queue="TOOSZ" board="XXXX....../XXX...XXXX/XXXX.XXXXX"',
    );
    act(game, 'hardDrop');
    game.stop();
    await until(() => coach.review && part(coach, 'review').querySelector('svg'));
    expect(part(coach, 'review').textContent).not.to.include('missed a T-spin');
  });

  it('shows the plot alone for rules that the search does not cover', async () => {
    const { game, coach, said } = await coached('rules="simple"');
    act(game, 'hardDrop', 'hardDrop');
    game.stop();
    await until(() => coach.shadowRoot.querySelector('.plot'));
    expect(said()).to.include('cannot judge these rules');
  });
});
