import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames, isInView, PHONE, useSite } from './support.js';

const site = useSite();
const GAME = '<tetris-game id="game"></tetris-game>';
const TALL = '<div style="height: 1500px"></div>';

const inGame = (selector) => `#game >>> ${selector}`;
const focused = (page) =>
  page.evaluate(() => window.game.shadowRoot.activeElement.innerText.split('\n')[0]);
const middleOf = (page, selector) =>
  page.$eval(selector, (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

describe('the screens', () => {
  it('go between the modes by arrow keys', async () => {
    const page = await site.open(GAME);
    await page.focus(inGame('.card .modes button'));
    const first = await focused(page);
    await page.keyboard.press('ArrowRight');
    assert.notEqual(await focused(page), first);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await focused(page), first);
  });

  it('teach the keys for the first pieces of a first game only', async () => {
    const page = await site.open(GAME);
    await page.click(inGame('[part~=start]'));
    await frames(page);
    assert.match(await page.$eval(inGame('.teaching'), (node) => node.innerText), /Space/);
    for (let piece = 0; piece < 3; piece++) await page.keyboard.press('Space', { delay: 120 });
    await frames(page);
    assert.equal(await page.$(inGame('.teaching')), null);
    await page.evaluate('game.stop()');
    await page.reload();
    await page.click(inGame('[part~=start]'));
    await frames(page);
    assert.equal(await page.$(inGame('.teaching')), null);
  });

  for (const [style, wanted] of [
    ['', /sans-serif/],
    ['body { font-family: Georgia }', /^Georgia$/],
    ['tetris-game { font-family: serif }', /^serif$/],
  ]) {
    it(`have a font like ${wanted} under "${style}"`, async () => {
      const page = await site.open(`<style>${style}</style>${GAME}`);
      const font = await page.$eval(inGame('.title'), (node) => getComputedStyle(node).fontFamily);
      assert.match(font, wanted);
    });
  }

  it('open a dialog over the game, wherever that is in the window', async () => {
    const page = await site.open(`${TALL}<div style="margin-left: 800px">${GAME}</div>${TALL}`, {
      viewport: { width: 1500, height: 900 },
    });
    await page.evaluate('game.scrollIntoView({ block: "center" }); game.showHelp()');
    await frames(page);
    const [game, dialog] = [await middleOf(page, '#game'), await middleOf(page, inGame('dialog'))];
    assert.ok(Math.hypot(game[0] - dialog[0], game[1] - dialog[1]) < 4, `${game} ${dialog}`);
  });

  it('let practice be finished', async () => {
    const page = await site.open('<tetris-game id="game" mode="practice"></tetris-game>');
    await page.evaluate('game.start(); game.perform("hardDrop"); game.pause()');
    await page.click(inGame('::-p-text(Finish)'));
    assert.equal(await page.evaluate('game.status'), 'over');
  });

  it('show in full screen on a page that hides them', async () => {
    const page = await site.open(`<style>::part(overlay) { display: none }</style>${GAME}`, {
      viewport: PHONE,
    });
    await page.tap(inGame('[part~=fullscreen]'));
    await page.evaluate('game.start(); game.stop()');
    await frames(page, 10);
    assert.ok(await isInView(page, inGame('[part~=restart]')));
  });

  it('keep a paused game in the window when the phone is turned', async () => {
    const page = await site.open(TALL + GAME + TALL, { viewport: PHONE });
    await page.evaluate('game.scrollIntoView()');
    await page.tap(inGame('[part~=start]'));
    await page.evaluate('game.pause()');
    await page.setViewport({ ...PHONE, width: 568, height: 320, isLandscape: true });
    await frames(page, 30);
    assert.ok(await isInView(page, inGame('[part~=board]')));
  });
});

/** Runs in the page. What a player must be able to see, and must not press by mistake. */
function faultsInPlay(game) {
  const root = game.shadowRoot;
  const board = root.querySelector('[part~=board]').getBoundingClientRect();
  const faults = board.width / game.snapshot().cols < 9.99 ? [`the well is ${board.width}`] : [];
  for (const node of root.querySelectorAll('.inset :not(.field *, .mini *, .unseen, .unseen *)')) {
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    const name = node.ariaLabel ?? node.textContent.trim();
    const hasText = [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (hasText && size < 9.99) faults.push(`"${name}" is ${size} px`);
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const isOverWell =
      Math.min(right, board.right) - Math.max(left, board.left) > 1 &&
      Math.min(bottom, board.bottom) - Math.max(top, board.top) > 1;
    if (node.matches('button, input') && isOverWell) faults.push(`${name} is over the well`);
  }
  return faults;
}

describe('in play, cells and text are 10 px or more, and no button lies over the well', () => {
  for (const [width, height] of [
    [300, 300],
    [375, 400],
    [412, 360],
    [300, 640],
    [640, 300],
  ]) {
    it(`in a box of ${width} × ${height}`, async () => {
      for (const [across, down] of [
        [Math.max(width, 375), 800],
        [844, Math.max(height, 390)],
      ]) {
        const page = await site.open(
          `<body style="margin: 0"><tetris-game id="game" sound style="width: ${width}px; height: ${height}px">`,
          { viewport: { ...PHONE, width: across, height: down } },
        );
        for (const mode of ['endless', 'practice']) {
          await page.evaluate(`game.mode = "${mode}"; game.start(); game.perform("hardDrop")`);
          await frames(page);
          assert.deepEqual(await page.$eval('#game', faultsInPlay), [], `${mode} at ${across}`);
        }
      }
    });
  }
});
