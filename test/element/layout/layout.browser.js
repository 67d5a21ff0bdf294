import { expect, waitUntil } from '@open-wc/testing';
import { button, leftEdge, part } from '../../support/game.js';
import {
  comeNear,
  expectDrawn,
  keys,
  mount as mountCovered,
  settle,
  startGame,
} from '../../support/in-browser.js';

/** The well and the panels are what is measured here, also under a start screen. */
async function mount(markup) {
  const mounted = await mountCovered(markup);
  await Promise.all(mounted.games.map(comeNear));
  return mounted;
}

const createGame = async (attributes = '') =>
  (await mount(`<tetris-game ${attributes}></tetris-game>`)).game;

const box = (element) => element.getBoundingClientRect();
const cellSize = (game) => box(part(game, 'board').querySelector('[part~=cell]')).width;

function expectInside(inner, outer, what) {
  for (const side of ['left', 'top'])
    expect(inner[side], `${what} ${side}`).to.be.at.least(outer[side] - 0.6);
  for (const side of ['right', 'bottom'])
    expect(inner[side], `${what} ${side}`).to.be.at.most(outer[side] + 0.6);
}

/** Checks that all of the game is in its box, with even square cells, and returns their size. */
function expectFits(game) {
  const size = cellSize(game);
  const { rows, cols } = game.snapshot();
  const board = box(part(game, 'board'));
  expect(size).to.be.above(0.5);
  expect(board.width / cols).to.be.closeTo(size, 0.02);
  expect(board.height / rows).to.be.closeTo(size, 0.02);
  if (size > 3) expect(size).to.be.closeTo(Math.round(size), 0.001);
  for (const name of ['board', 'hold', 'next', 'stats', 'touch-controls'])
    if (part(game, name)?.offsetWidth) expectInside(box(part(game, name)), box(game), name);
  return size;
}

describe('size', () => {
  for (const attributes of [
    '',
    'touch-controls="on"',
    'skin="cubes"',
    'bare',
    'previews="6" mode="sprint"',
    'rows="4" cols="4"',
    'rows="200" cols="200"',
    'rows="200" cols="4"',
    'rows="4" cols="200"',
  ]) {
    it(`fits the viewport with no CSS: <tetris-game ${attributes}>`, async () => {
      const game = await createGame(attributes);
      expectFits(game);
      expectInside(box(game), new DOMRect(0, 0, innerWidth, innerHeight), 'game');
    }).timeout(60_000);
  }

  for (const [width, height] of [[207], [280], [600], [0, 300], [0, 700], [700, 250], [250, 700]]) {
    const style = `${width ? `width: ${width}px;` : ''}${height ? `height: ${height}px` : ''}`;
    it(`fits inside ${style}`, async () => {
      for (const skin of ['flat', 'cubes']) {
        const game = await createGame(`skin="${skin}" style="${style}"`);
        if (width) expect(box(game).width).to.equal(width);
        if (height) expect(box(game).height).to.equal(height);
        expect(expectFits(game)).to.be.at.least(10);
      }
    });
  }

  it('grows with a height alone', async () => {
    expect(cellSize(await createGame('style="height: 690px"'))).to.equal(30);
  });

  it('gives the well most of a narrow box', async () => {
    const game = await createGame('style="width: 280px"');
    expect(box(part(game, 'board')).width).to.be.at.least(170);
  });

  it('takes --tetris-cell-size, unless the box is too small for it', async () => {
    for (const size of [8, 17, 34]) {
      const game = await createGame(`style="--tetris-cell-size: ${size}px"`);
      expect(expectFits(game)).to.equal(size);
    }
    const game = await createGame('style="--tetris-cell-size: 40px; width: 200px"');
    expect(expectFits(game)).to.be.below(20);
  });

  it('keeps clear of its own padding', async () => {
    const game = await createGame('style="width: 300px; height: 345px; padding: 40px"');
    const { left, top } = box(game);
    expect(expectFits(game)).to.equal(15);
    expectInside(box(part(game, 'hold')), new DOMRect(left + 40, top + 40, 300, 345), 'hold');
  });

  for (const [parent, own = ''] of [
    ['display: flex; width: 300px'],
    ['display: flex; width: 700px; height: 300px', 'flex: 1'],
    ['display: flex; flex-direction: column; height: 300px'],
    ['display: flex; flex-direction: column; align-items: center; width: 260px'],
    ['display: grid; grid-template-columns: 1fr 1fr; width: 500px'],
    ['display: grid; place-items: center; width: 300px'],
    ['display: grid; grid-template: 300px / 600px'],
    ['', 'height: 100%'],
    ['', 'display: block; width: 100%; height: 100%'],
    ['float: left'],
  ]) {
    it(`stays inside a parent of {${parent}} as {${own}}`, async () => {
      const { game } = await mount(
        `<div style="${parent}"><tetris-game style="${own}"></tetris-game></div>`,
      );
      expect(expectFits(game)).to.be.at.least(12);
      expectInside(box(game), box(game.parentElement), 'game');
    });
  }
});

describe('hidden parts', () => {
  const hiding = (...names) =>
    mount(
      `<style>${names.map((name) => `.cut::part(${name})`)} { display: none }</style>
      <tetris-game class="cut" style="--tetris-cell-size: 20px"></tetris-game>`,
    );

  for (const [width, ...names] of [
    [310, 'next'],
    [310, 'hold', 'stats'],
    [220, 'hold', 'stats', 'next'],
  ]) {
    it(`leave no gap: ${names}`, async () => {
      const { game } = await hiding(...names);
      await waitUntil(() => box(game).width < width + 1, 'It stays wide', { timeout: 5000 });
      expect(expectFits(game)).to.equal(20);
      game.className = '';
      await waitUntil(() => box(game).width > 399, 'It stays narrow', { timeout: 5000 });
    });
  }

  it('may include the overlay, and the game still starts by key', async () => {
    const { game } = await hiding('overlay');
    game.focus();
    await keys.press('Enter');
    expect(game.status).to.equal('playing');
  });

  it('are all but the well in a bare game', async () => {
    const game = await startGame('bare');
    expect(['hold', 'next', 'stats'].filter((name) => part(game, name))).to.eql([]);
    expect(box(part(game, 'board')).width).to.be.closeTo(box(game).width, 10);
  });
});

describe('the page around it', () => {
  const geometry = (game) =>
    [...game.shadowRoot.querySelectorAll('[part]:not([part~=cell]), dt, dd')]
      .filter((element) => element.offsetWidth > 0)
      .map(box)
      .map(({ left, top, width, height }) =>
        [left - box(game).left, top - box(game).top, width, height].map(Math.round),
      );

  for (const rule of [
    'div { text-align: right; text-align-last: justify; text-indent: 3em }',
    'div { line-height: 4; letter-spacing: 0.5em; word-spacing: 2em; white-space: pre }',
    'div { font-size: 72px; font-weight: 900; font-style: italic; text-transform: uppercase }',
    '* { margin: 0; padding: 0; box-sizing: border-box }',
    'div { direction: rtl }',
  ]) {
    it(`leaves the layout as it is with ${rule}`, async () => {
      const { page, game } = await mount('<style></style><tetris-game></tetris-game>');
      const before = geometry(game);
      page.querySelector('style').textContent = rule;
      await settle();
      expect(geometry(game)).to.eql(before);
    });
  }

  it('mirrors nothing under dir="rtl"', async () => {
    const { game } = await mount(
      '<div dir="rtl"><tetris-game queue="J" board="JJ" das="1000" touch-controls="on"></tetris-game></div>',
    );
    game.start();
    const before = leftEdge(game);
    await keys.press('ArrowLeft');
    expect(leftEdge(game)).to.equal(before - 1);
    await expectDrawn(game);
    expect(box(part(game, 'board').querySelector('[part~=j]')).left).to.equal(
      box(part(game, 'board')).left,
    );
    expect(box(button(game, 'Left')).left).to.be.below(box(button(game, 'Right')).left);
  });

  it('neither submits a form nor leaks input into it', async () => {
    const { page, game } = await mount('<form><tetris-game sound></tetris-game></form>');
    const heard = [];
    for (const type of ['submit', 'input', 'change', 'reset']) {
      page.addEventListener(type, (event) => {
        event.preventDefault();
        heard.push(type);
      });
    }
    const click = async (...labels) => {
      for (const label of labels) {
        button(game, label).click();
        await game.updateComplete;
      }
    };
    await click('Options');
    game.shadowRoot.querySelector('[name=smooth]').click();
    await click('Save', 'Start', 'Mute', 'Pause', 'Resume');
    expect(game.smooth).to.equal(true);
    game.perform('hardDrop');
    game.stop();
    await game.updateComplete;
    await click('Add your name');
    await keys.type('Jo');
    await keys.press('Enter');
    expect(game.highScores[0].name).to.equal('Jo');
    expect(heard).to.eql([]);
  });
});

describe('in a narrow box', () => {
  const NARROW = 'touch-controls="on" style="width: 280px; height: 440px"';

  it('every figure that was chosen is on show', async () => {
    const game = await startGame(
      `rows="12" figures="score level lines time pps kpp apm" ${NARROW}`,
    );
    await settle();
    const figures = [...part(game, 'stats').querySelectorAll('dd')];
    for (const figure of figures) expectInside(box(figure), box(part(game, 'stats')), 'A figure');
    expect(figures).to.have.length(7);
  });
});
