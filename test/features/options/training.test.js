import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chooseMove, Game } from '../../../dist/engine/index.js';
import { csvOf } from '../../../dist/features/scores/csv.js';
import { choose, click, field, figures, labels, part, STILL } from '../../support/game.js';
import { createGame, mount, pass, settle, startGame } from '../../support/in-node.js';

async function pick(game, choices) {
  game.showOptions();
  await choose(game, choices);
  await click(game, 'Save');
}

async function race(game, msEach) {
  game.start();
  while (game.status === 'playing') {
    await pass(msEach);
    for (const action of chooseMove(Game.load(game.save()))) game.perform(action);
  }
  await settle();
}

describe('a length that the player picks', () => {
  it('is the goal of its own mode alone, with its own top ten', async () => {
    const game = await createGame();
    await pick(game, { mode: 'sprint', sprintLines: '20', digRows: '18' });
    assert.equal(game.goal, '20 lines');
    assert.match(
      game.shadowRoot.querySelector('.modes [aria-current=true]').textContent,
      /Lines × 20/,
    );
    await race(game, 10);
    assert.equal(game.highScores.length, 1);
    await pick(game, { sprintLines: '40' });
    assert.deepEqual([game.goal, game.highScores], ['40 lines', []]);
    await pick(game, { mode: 'dig' });
    assert.equal(game.goal, '18 garbage');
  });

  it('has no say where the page fixes the mode', async () => {
    await pick(await createGame(), { sprintLines: '100' });
    const game = await createGame('mode="sprint"');
    game.showOptions();
    await settle();
    assert.deepEqual([game.goal, field(game, 'sprintLines')], ['40 lines', null]);
  });

  it('leaves six modes on the start screen', async () => {
    assert.equal(labels((await createGame()).shadowRoot.querySelector('.modes')).length, 6);
  });
});

it('survival ranks the longest game first', async () => {
  const game = await createGame('mode="survival"');
  for (const ms of [1000, 3000, 2000]) {
    game.start();
    game.perform('hardDrop');
    await pass(ms);
    game.stop();
  }
  assert.deepEqual(
    game.highScores.map(({ duration }) => duration),
    [3000, 2000, 1000],
  );
});

it("a race's result has keys a piece, finesse and splits against the best", async () => {
  const game = await createGame('mode="sprint" goal="4 lines" cols="4" queue="IIII"');
  await race(game, 500);
  await race(game, 300);
  const { 'Keys/piece': keys, Finesse: finesse } = figures(game, 'card');
  assert.deepEqual([keys, finesse, game.history[0].keys], ['1.00', '100%', 4]);
  const gaps = [...game.shadowRoot.querySelectorAll('.splits b')].map((gap) => gap.textContent);
  assert.deepEqual(gaps, ['−0.20', '−0.40', '−0.60', '−0.80']);
});

it('figures sets what the panel shows, in order, and its clock runs in any mode', async () => {
  const game = await startGame('mode="practice" figures="kpp, TIME score"');
  await pass(2100);
  assert.deepEqual(figures(game, 'stats'), { 'Keys/piece': '0.00', Time: '0:02', Score: '0' });
  assert.deepEqual(game.figures, ['kpp', 'time', 'score']);
});

describe('initial-actions', () => {
  const isUpright = (game) => new Set(game.snapshot().piece.cells.map(({ row }) => row)).size === 3;

  it('turns each new piece while the key is down, and only when it is on', async () => {
    for (const attribute of ['initial-actions', '']) {
      const game = await startGame(`${STILL} ${attribute}`);
      game.press('rotateRight');
      game.perform('hardDrop');
      assert.equal(isUpright(game), attribute !== '');
      game.release('rotateRight');
      game.perform('hardDrop');
      assert.equal(isUpright(game), false);
    }
  });

  it('holds and then turns as the countdown ends', async () => {
    const game = await createGame('initial-actions queue="OT"');
    game.start({ countdown: true });
    game.press('hold');
    game.press('rotateLeft');
    await pass(1600);
    assert.deepEqual([game.snapshot().held, isUpright(game)], ['O', true]);
  });
});

it('the callout names the piece that spun, and the meter fills as lines become due', async () => {
  const game = await startGame(
    'rules="league" mode="versus" board="X/XXXXX..XXX/XXXX..XXXX" queue="S"',
  );
  game.perform('rotateRight');
  while (game.perform('softDrop'));
  game.perform('rotateRight');
  game.perform('hardDrop');
  game.addGarbage(3);
  await settle();
  const due = () => game.shadowRoot.querySelector('.meter').style.getPropertyValue('--_due');
  assert.deepEqual([part(game, 'callout').firstChild.textContent, due()], ['S-spin', '0']);
  await pass(350);
  assert.equal(due(), '3');
});

it('a match against the bot offers league rules, unless the page has fixed them', async () => {
  const match = (attributes) =>
    mount(
      `<tetris-match><tetris-game ${attributes}></tetris-game><tetris-game autoplay></tetris-game></tetris-match>`,
    );
  const { page, games } = await match('');
  const picker = part(page.firstChild, 'rules');
  picker.value = 'league';
  picker.dispatchEvent(new Event('change'));
  assert.deepEqual(
    games.map(({ rules }) => rules),
    ['league', 'league'],
  );
  const fixed = await match('rules="modern"');
  assert.deepEqual([part(fixed.page.firstChild, 'rules'), fixed.games[1].rules], [null, 'modern']);
});

it('a name stays text in the CSV', () => {
  const names = ['=1+1', '@x', '007', 'Mar 3', 'a","b', 'Zoë'];
  const rows = csvOf(names.map((name) => ({ name, date: '2026-01-01', keys: null })))
    .split('\r\n')
    .slice(1, -1);
  assert.deepEqual(rows.map((row) => row.split(',2026')[0]).reverse(), [
    `"'=1+1"`,
    `"'@x"`,
    `"'007"`,
    `"'Mar 3"`,
    '"a"",""b"',
    '"Zoë"',
  ]);
});
