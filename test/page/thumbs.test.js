import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames, isInView, PHONE, useSite } from './support.js';

const site = useSite();
const sized = (width, height) => ({ ...PHONE, width, height });
const TALL = '<div style="height: 3000px"></div>';
const ALL = '<script src="/dist/tetris-all.min.js"></script>';

/** A running game, and raw touches on it. */
async function play(markup, viewport = sized(360, 640)) {
  const page = await site.visit(site.publish(ALL + markup), { viewport });
  const session = await page.createCDPSession();
  let time = Date.now();
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (time = Math.min(Date.now(), time + 60)) / 1000,
    });
  const boxOf = async (selector) =>
    (await page.waitForSelector(`#game >>> ${selector}`, { visible: true })).boundingBox();
  await page.evaluate('game.start()');
  await frames(page);
  return {
    page,
    touch,
    boxOf,
    async middleOf(selector, id = 0) {
      const { x, y, width, height } = await boxOf(selector);
      return { x: x + width / 2, y: y + height / 2, id };
    },
    async tap(point) {
      await touch('touchStart', point);
      await touch('touchEnd');
      await frames(page);
    },
  };
}

describe('under a thumb', () => {
  it('no swipe scrolls the page, wherever on the game it begins', async () => {
    const { page, touch } = await play(
      `<tetris-game id="game" mode="practice" style="width: 100%; height: 320px"></tetris-game>${TALL}`,
      sized(750, 340),
    );
    const swipeUp = async (x) => {
      await touch('touchStart', { x, y: 150 });
      for (let y = 130; y > 40; y -= 20) await touch('touchMove', { x, y });
      await touch('touchEnd');
      await frames(page);
      return page.evaluate('scrollY');
    };
    for (let x = 30; x < 740; x += 65) assert.equal(await swipeUp(x), 0, `at ${x}`);
    await page.evaluate('game.pause()');
    await frames(page);
    assert.ok((await swipeUp(160)) > 0);
  });

  it('Redo stays Redo, and the three buttons are 44 px', async () => {
    const { page, tap, middleOf, boxOf } = await play(
      '<tetris-game id="game" mode="practice" sound></tetris-game>',
    );
    await page.evaluate(
      `['hardDrop', 'hardDrop', 'undo', 'undo'].forEach((action) => game.perform(action))`,
    );
    const redo = await middleOf('[aria-label=Redo]');
    for (let taps = 0; taps < 5; taps++) await tap(redo);
    assert.deepEqual(await page.evaluate('[game.snapshot().pieces, game.sound]'), [2, true]);
    assert.deepEqual(await middleOf('[aria-label=Redo]'), redo);
    for (const label of ['Pause', 'Undo', 'Redo']) {
      const { width, height } = await boxOf(`[aria-label=${label}]`);
      assert.ok(Math.min(width, height) >= 44, label);
    }
  });

  it('a second tap does not press a button that the first has put there', async () => {
    const { page, tap, middleOf } = await play('<tetris-game id="game"></tetris-game>');
    await page.evaluate('game.perform("hardDrop")');
    const pause = await middleOf('[part~=pause]');
    await page.addStyleTag({
      content: `#game::part(restart) { position: fixed; inset: 0; z-index: 9 } #game::part(overlay) { z-index: 9 }`,
    });
    await page.$eval('#game', (game) =>
      game.addEventListener('status-change', async () => {
        await game.updateComplete;
        game.shadowRoot.querySelector('.card')?.style.setProperty('position', 'static');
      }),
    );
    await tap(pause);
    await tap(pause);
    assert.deepEqual(await page.evaluate('[game.status, game.snapshot().pieces]'), ['paused', 1]);
    await tap({ x: pause.x - 100, y: pause.y });
    assert.deepEqual(await page.evaluate('[game.status, game.snapshot().pieces]'), ['playing', 0]);
  });

  it('Pause works while the other thumb holds a button', async () => {
    const { page, touch, middleOf } = await play('<tetris-game id="game"></tetris-game>');
    const [left, pause] = [
      await middleOf('[data-action=left]'),
      await middleOf('[part~=pause]', 1),
    ];
    await touch('touchStart', left);
    await touch('touchStart', left, pause);
    await touch('touchEnd', pause);
    assert.equal(await page.evaluate('game.status'), 'paused');
    await touch('touchEnd');
  });

  it('a replay waits while it is scrubbed', async () => {
    const { page, touch, middleOf } = await play('<tetris-game id="game"></tetris-game>');
    await page.evaluate(async () => {
      const { Game } = await import('/dist/engine/index.js');
      const played = new Game();
      played.advance(60_000);
      window.game.watch(played.replay());
    });
    const slider = await middleOf('[type=range]');
    await touch('touchStart', slider);
    await touch('touchMove', { ...slider, x: slider.x + 25 });
    assert.equal(await page.evaluate('game.status'), 'paused');
    await touch('touchEnd');
    await page.waitForFunction('game.status === "playing"');
  });
});

describe('nothing is cut off', () => {
  const cutOff = (page) =>
    page.$eval('#game', (game) => {
      const isIn = (inner, outer) => {
        const [a, b] = [inner, outer].map((node) => node.getBoundingClientRect());
        return (
          a.left > b.left - 1 &&
          a.right < b.right + 1 &&
          a.top > b.top - 1 &&
          a.bottom < b.bottom + 1
        );
      };
      const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
      const [next] = all('[part=next]');
      return [
        ...all('button')
          .filter((button) => button.offsetWidth > 0 && !isIn(button, game))
          .map(({ ariaLabel }) => ariaLabel),
        ...all('.queue .mini')
          .filter((piece) => !isIn(piece, next))
          .map(() => 'a next piece'),
      ];
    });

  for (const viewport of [sized(844, 390), sized(750, 340), sized(360, 640)]) {
    it(`in a box that has only a width, at ${viewport.width} × ${viewport.height}`, async () => {
      const { page, boxOf } = await play(
        '<div id="box"><tetris-game id="game" mode="practice"></tetris-game></div>',
        viewport,
      );
      for (let width = 180; width < viewport.width - 16; width += 35) {
        await page.$eval('#box', (box, px) => (box.style.width = px), `${width}px`);
        await frames(page);
        const cell = (await boxOf('[part=board]')).width / 10;
        assert.ok(cell >= (width < 300 ? 8 : 11), `${cell} px cells in ${width} px`);
        assert.deepEqual(await cutOff(page), [], `in ${width} px`);
      }
    });
  }

  it("a short puzzle's next pieces can be read, and do not touch", async () => {
    const { page } = await play(
      `<tetris-game id="game" mode="puzzle" rows="10" previews="3" queue="TSZL"
 style="width: 288px; height: 418px"></tetris-game>`,
      sized(320, 568),
    );
    const pieces = await page.$$eval('#game >>> .queue .mini', (all) =>
      all.map((piece) => piece.getBoundingClientRect().toJSON()),
    );
    assert.deepEqual(
      pieces.map(
        ({ top, height }, index) => height >= 14 && top > (pieces[index - 1]?.bottom ?? 0),
      ),
      [true, true, true],
    );
  });

  it('in full screen, which has the buttons that a page hides', async () => {
    const { page, boxOf } = await play(
      '<style>#game::part(button) { display: none } #game::part(fullscreen) { display: block }</style>' +
        '<tetris-game id="game"></tetris-game>',
    );
    await page.evaluate('game.pause()');
    await (await page.waitForSelector('#game >>> [part~=fullscreen]', { visible: true })).click();
    await frames(page);
    assert.ok((await boxOf('.shell [part~=resume]')).width > 0);
  });

  it('in a match, whose full screen shows both boards and the tally', async () => {
    const { page } = await play(
      `<tetris-match level="1"><tetris-game id="game"></tetris-game>
<tetris-game autoplay></tetris-game></tetris-match>${TALL}`,
    );
    await page.click('tetris-match >>> [part=fullscreen]');
    await page.waitForSelector('tetris-match >>> .shell[open]', { visible: true });
    await frames(page);
    await page.keyboard.press('Enter');
    await frames(page);
    assert.equal(await page.evaluate('game.status'), 'playing');
    for (const selector of ['tetris-game', 'tetris-match >>> [part=tally]'])
      assert.ok(await isInView(page, selector), selector);
    assert.deepEqual(await cutOff(page), []);
    await page.click('tetris-match >>> [part=fullscreen]');
    await page.waitForSelector('tetris-match >>> .shell', { hidden: true });
    assert.deepEqual(page.problems, []);
  });
});
