import { expect } from '@open-wc/testing';

import { sendMouse } from '@web/test-runner-commands';

import '../../../dist/tetris-all.min.js';
import { listen, part } from '../../support/game.js';
import { keys, mount, realClick, settle, until } from '../../support/in-browser.js';

const SPIN = 'mode="puzzle" goal="t-spin double" board="XXXX....../XXX...XXXX/XXXX.XXXXX"';
const KEYS = { '←': 'ArrowLeft', '→': 'ArrowRight', '↑': 'ArrowUp', '↓': 'ArrowDown', Space: ' ' };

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

describe('hints', () => {
  it("show the way in the player's own keys, which solve the puzzle", async () => {
    const { game, coach, said } = await coached(`${SPIN} queue="OT" key-map="hold: h"`);
    const events = listen(game);
    await realClick(part(coach, 'hint'));
    await until(() => said().includes('Hold first'));
    await realClick(part(coach, 'hint'));
    await until(() => coach.shadowRoot.querySelector('kbd'));
    expect(coach.shadowRoot.querySelector('kbd').textContent).to.equal('H');
    for (let step = 0; step < 40 && game.status === 'playing'; step++) {
      const name = coach.shadowRoot.querySelector('kbd').textContent;
      await keys.press(KEYS[name] ?? name.toLowerCase());
      await coach.updateComplete;
    }
    expect(events.of('game-over')[0].reason).to.equal('goal');
  });

  it('can be reached by Tab, as can the way back, and nothing pauses', async () => {
    const { game, coach, said } = await coached(`${SPIN} queue="OTOOO"`);
    const events = listen(game);
    act(game, 'hardDrop', 'hardDrop');
    for (let tabs = 0; tabs < 12 && document.activeElement !== coach; tabs++)
      await keys.press('Tab');
    await keys.press('Enter');
    await until(() => said() === 'No solution is left.');
    await keys.press('Tab');
    await keys.press('Enter');
    await until(() => game.snapshot().pieces === 0);
    expect([events.of('status-change'), document.activeElement === game]).to.eql([[], true]);
  });

  it('take a second Space for the steps, and give a key that steers to the game', async () => {
    const { game, coach, said } = await coached(`${SPIN} queue="T"`);
    const column = () => game.snapshot().ghost[0].col;
    const before = column();
    part(coach, 'hint').focus();
    await keys.press(' ');
    await until(() => said().includes('Put the T'));
    await keys.press('ArrowRight');
    expect([column(), document.activeElement === game]).to.eql([before + 1, true]);
    part(coach, 'hint').focus();
    await keys.press(' ');
    await until(() => coach.shadowRoot.querySelector('kbd') && document.activeElement === game);
    expect(game.snapshot().pieces).to.equal(0);
  });

  it('let a key that is held on the button repeat in the game, and pass on an undo', async () => {
    const { game, coach } = await coached('mode="practice" queue="OO"');
    part(coach, 'hint').focus();
    await keys.down('ArrowLeft');
    await until(() => game.snapshot().ghost[0].col === 0);
    await keys.up('ArrowLeft');
    await keys.press(' ');
    part(coach, 'hint').focus();
    await keys.press('Backspace');
    expect(game.snapshot().pieces).to.equal(0);
  });

  it('say when no solution is left, and lead back to one', async () => {
    const { game, coach, said } = await coached(`${SPIN} queue="OTOOO"`);
    act(game, 'hardDrop', 'hardDrop');
    await coach.hint();
    expect(said()).to.equal('No solution is left.');
    await realClick(coach.shadowRoot.querySelector('.hints > button:last-child'));
    await coach.hint();
    expect([game.snapshot().pieces, game.marks]).to.eql([0, ['...TTT', '....T']]);
  });
});

it("follows the game's theme and keys when they are set as properties", async () => {
  const { game, coach } = await coached('queue="OOO"');
  act(game, 'left', 'left', 'left', 'left', 'hardDrop');
  await settle();
  Object.assign(game, { theme: 'dark', keyMap: { left: 'j' } });
  await settle();
  expect(getComputedStyle(coach.shadowRoot.querySelector('.root')).colorScheme).to.include('dark');
  expect(coach.shadowRoot.querySelector('.finesse').textContent).to.match(/Shorter:\s*hold J/);
});

describe('the review', () => {
  async function reviewed() {
    const all = await coached(
      'seed="reasons" queue="TOOSZ" board="XXXX....../XXX...XXXX/XXXX.XXXXX"',
    );
    act(all.game, 'hardDrop');
    await settle();
    act(all.game, 'hardDrop', 'hardDrop');
    all.game.stop();
    await until(() => part(all.coach, 'moment'));
    return all;
  }

  it("moves the plot's cursor at each click, also at the end where it began", async () => {
    const { game, coach } = await reviewed();
    const plot = coach.shadowRoot.querySelector('.plot svg');
    for (const [share, index] of [
      [0.99, 2],
      [0.01, 0],
      [0.5, 1],
    ]) {
      plot.scrollIntoView({ block: 'nearest' });
      const { left, top, width } = plot.getBoundingClientRect();
      await sendMouse({
        type: 'click',
        position: [left + width * share, top + 20].map(Math.round),
      });
      await until(() => plot.querySelector('.cursor').getAttribute('d') === `M${index} 0v100`);
      expect(game.status).to.equal('paused');
    }
  });

  it('seeks the replay from the plot, lets a moment be tried, and comes back', async () => {
    const { page, game, coach, said } = await reviewed();
    const [{ better }] = coach.review.moments;
    await realClick(coach.shadowRoot.querySelector('.plot svg'));
    expect([game.status, game.snapshot().pieces < 3]).to.eql(['paused', true]);
    const events = listen(page);
    await realClick(part(coach, 'moment').querySelector('button'));
    await until(() => coach.shadowRoot.querySelector('tetris-game')?.status === 'playing');
    act(coach.shadowRoot.querySelector('tetris-game'), 'hardDrop');
    await until(() => said().includes('That was another move'));
    await realClick(coach.shadowRoot.querySelector('.choices .primary'));
    await until(() => /column/i.test(said()));
    act(coach.shadowRoot.querySelector('tetris-game'), ...better.actions);
    await until(() => said().includes('That is the move'));
    part(coach, 'review').querySelector('button').click();
    await until(() => part(coach, 'moment'));
    expect(events.types).to.eql([]);
  });
});

it('brings the finesse line into sight when the coach is off the screen', async () => {
  const { game, coach } = await coached('queue="OOO"', 'style="margin-top: 200vh"');
  act(game, 'left', 'right', 'hardDrop');
  await until(() => coach.shadowRoot.querySelector('.finesse .fumble'));
  const { top, bottom } = coach.shadowRoot
    .querySelector('.finesse .fumble')
    .getBoundingClientRect();
  expect(top >= 0 && bottom <= innerHeight).to.equal(true);
});

it('leaves a puzzle running when it is scrolled away, and its keys to the page', async () => {
  const { game, coach } = await coached(`${SPIN} queue="OOT"`, 'style="margin-top: 300vh"');
  await keys.press(' ');
  await until(() => game.snapshot().pieces === 1);
  coach.scrollIntoView();
  await new Promise((resolve) => new IntersectionObserver(resolve).observe(game));
  await settle();
  await keys.press(' ');
  expect([game.status, game.snapshot().pieces]).to.eql(['playing', 1]);
  scrollTo(0, 0);
});

it("hides the page's marks on a viewer's position where they cannot be built", async () => {
  const { page, game } = await coached('mode="practice" marks="LL/LL"');
  page.insertAdjacentHTML('beforeend', '<tetris-viewer for="game" board="JJ..."></tetris-viewer>');
  await page.lastElementChild.updateComplete;
  part(page.lastElementChild, 'button').click();
  expect(game.marks).to.eql([]);
  game.start();
  expect(game.marks).to.eql(['LL', 'LL']);
});
