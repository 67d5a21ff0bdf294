import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames, PHONE, useSite } from './support.js';

const site = useSite();
const SIDEWAYS = { ...PHONE, width: 568, height: 320, isLandscape: true };

/** A phone with real touch input. Touches carry their own times, so load cannot slow a flick. */
async function openPhone(attributes = '', { viewport = PHONE, after = '' } = {}) {
  const page = await site.open(`<tetris-game id="game" ${attributes}></tetris-game>${after}`, {
    viewport,
  });
  const session = await page.createCDPSession();
  let time = 0;
  async function touch(type, touchPoints, ms) {
    time = ms ? time + ms : Math.max(time + 1, Date.now());
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
  }
  const phone = {
    page,
    touch,
    state: () =>
      page.evaluate(() => {
        const state = window.game.snapshot();
        const cols = state.piece?.cells.map(({ col }) => col) ?? [];
        return { ...state, left: Math.min(...cols), width: new Set(cols).size };
      }),
    /** The middle and the size of a button or a part. */
    find: (name) =>
      page.evaluate((wanted) => {
        const { x, y, width, height } = [...window.game.shadowRoot.querySelectorAll('[part]')]
          .find((node) =>
            [
              node.part[0],
              node.ariaLabel,
              node.localName === 'button' && node.textContent.trim(),
            ].includes(wanted),
          )
          .getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2, width, height };
      }, name),
    async swipe(name, ...legs) {
      let { x, y } = await phone.find(name);
      await touch('touchStart', [{ x, y }]);
      for (const [dx, dy, ms] of legs) {
        for (let step = 0; step < 6; step++)
          await touch('touchMove', [{ x: (x += dx / 6), y: (y += dy / 6) }], ms / 6);
      }
      await touch('touchEnd', [], 5);
      await frames(page);
    },
    /** `wait` is the time since the last touch. */
    tap(name, wait = 0) {
      time += wait;
      return phone.swipe(name);
    },
    async expect(wanted) {
      const state = await phone.state();
      for (const name in wanted) assert.equal(state[name], wanted[name], name);
    },
  };
  return phone;
}

describe('touch', () => {
  it('plays a whole game by gestures alone', async () => {
    const phone = await openPhone('queue="TIT" board="....XXXXXX"');
    const cell = (await phone.find('board')).width / 10;
    await phone.tap('Start');
    await phone.swipe('board', [0, -90, 60]);
    await phone.expect({ status: 'playing', held: 'T' });
    await phone.swipe('board', [-3.3 * cell, 0, 300]);
    await phone.expect({ left: 0, width: 4, score: 0 });
    await phone.swipe('board', [0, 3.3 * cell, 900]);
    await phone.expect({ score: 3, pieces: 0 });
    await phone.swipe('board', [12, 90, 60]);
    await phone.expect({ lines: 1, pieces: 1 });
    await phone.tap('board');
    await phone.expect({ width: 2 });
    await phone.tap('Pause');
    await phone.expect({ status: 'paused' });
    await phone.tap('Resume');
    while ((await phone.state()).status === 'playing') await phone.swipe('board', [0, 90, 60]);
    await phone.expect({ status: 'over' });
    await phone.tap('Play again');
    await phone.expect({ status: 'over' });
    // Taps do not renew the wait.
    for (let tap = 0; tap < 2 && (await phone.state()).status === 'over'; tap++) {
      await phone.tap('Play again', 700);
    }
    await phone.expect({ status: 'playing', pieces: 0 });
    assert.deepEqual(phone.page.problems, []);
  });

  it('shifts a column for each cell of a game that the page has scaled', async () => {
    const phone = await openPhone('queue="O" style="scale: 0.5"');
    await phone.tap('Start');
    await phone.swipe('board', [(-3.3 * (await phone.find('board')).width) / 10, 0, 600]);
    await phone.expect({ left: 1 });
  });

  it('has no way to pause or to begin again that the page has taken away', async () => {
    const phone = await openPhone('without="pause restart" no-storage');
    await phone.tap('Start');
    await assert.rejects(phone.find('Pause'));
    await phone.page.evaluate('game.stop()');
    await assert.rejects(phone.find('Play again'));
    await phone.tap('stats', 1500);
    await phone.expect({ status: 'over' });
  });

  it('steers the coming piece by a drag that began between two', async () => {
    const phone = await openPhone(`queue="TT" rules='{"base": "classic", "hardDrop": true}'`);
    const { x, y, width } = await phone.find('board');
    await phone.page.evaluate(() => {
      window.game.start();
      addEventListener('pointerdown', () => window.game.perform('hardDrop'), true);
    });
    await phone.touch('touchStart', [{ x, y }]);
    await phone.page.waitForFunction('game.snapshot().piece');
    await phone.touch('touchMove', [{ x: x - width * 0.43, y }], 1000);
    await frames(phone.page);
    await phone.expect({ left: 0, pieces: 1 });
  });

  it('leaves the next piece alone when a drag outlasts its own', async () => {
    const phone = await openPhone('queue="OO"');
    await phone.tap('Start');
    const { x, y, width } = await phone.find('board');
    await phone.touch('touchStart', [{ x, y }]);
    await phone.page.evaluate('game.perform("hardDrop")');
    await phone.touch('touchMove', [{ x: x - width * 0.43, y }], 1000);
    await frames(phone.page);
    await phone.expect({ left: 4, pieces: 1 });
  });

  it('shifts at once after the thumb has drifted up', async () => {
    const phone = await openPhone('queue="O"');
    await phone.tap('Start');
    await phone.swipe('board', [0, -70, 900], [-28, 0, 600]);
    await phone.expect({ left: 3, held: null });
  });

  for (const viewport of [PHONE, SIDEWAYS]) {
    const size = `${viewport.width} × ${viewport.height}`;
    it(`shows every preview beside Undo and Redo at ${size}`, async () => {
      const { page, tap } = await openPhone('mode="practice" sound', { viewport });
      await tap('Start');
      await page.evaluate('["hardDrop", "hardDrop", "undo"].forEach((it) => game.perform(it))');
      await frames(page);
      const cut = await page.$eval(
        '#game >>> [part=next]',
        (it) => it.scrollHeight - it.clientHeight,
      );
      assert.ok(cut <= 1, `${cut} px are cut off`);
    });

    it(`fits ${size}, with a working 44 px button for every action`, async () => {
      const phone = await openPhone('queue="ITO" das="1000" sound', { viewport });
      await phone.tap('Start');
      const board = await phone.find('board');
      assert.ok(board.width >= (viewport === PHONE ? 190 : 130), `The well is ${board.width}`);
      for (const [label, wanted] of [
        ['Hold', { held: 'I' }],
        ['Left', { left: 2 }],
        ['Right', { left: 3 }],
        ['Turn right', { left: 4, width: 2 }],
        ['Half turn', { left: 3, width: 2 }],
        ['Turn left', { width: 3 }],
        ['Soft drop', { pieces: 0 }],
        ['Hard drop', { pieces: 1 }],
        ['Mute', { status: 'playing' }],
        ['Pause', { status: 'paused' }],
      ]) {
        const { x, y, width, height } = await phone.find(label);
        assert.ok(width >= 44 && height >= 44, `${label} is ${width} × ${height}`);
        assert.ok(
          Math.abs(x - board.x) > board.width / 2 || Math.abs(y - board.y) > board.height / 2,
          `${label} is over the well`,
        );
        await phone.tap(label);
        await phone.expect(wanted);
        if (label === 'Soft drop') assert.ok((await phone.state()).score > 0);
      }
      assert.deepEqual(
        await phone.page.$eval('html', (html) => [html.scrollWidth, html.scrollHeight]),
        [viewport.width, viewport.height],
      );
    });

    it(`shows all of the result screen at ${size}`, async () => {
      const { page } = await openPhone('', { viewport });
      const hidden = await page.evaluate(async () => {
        const { game } = window;
        game.start();
        game.perform('hardDrop');
        game.stop();
        await game.updateComplete;
        const card = game.shadowRoot.querySelector('[part=overlay]').firstElementChild;
        return card.scrollHeight - card.clientHeight;
      });
      assert.equal(hidden, 0);
    });
  }

  it('keeps the game, and fits, when the phone is turned', async () => {
    const phone = await openPhone();
    await phone.tap('Start');
    await phone.tap('Hard drop');
    const { board } = await phone.state();
    for (const viewport of [SIDEWAYS, PHONE]) {
      await phone.page.setViewport(viewport);
      await frames(phone.page);
      const { y, width, height } = await phone.find('board');
      assert.ok(y + height / 2 <= viewport.height && height === 2 * width && width % 10 === 0);
      assert.deepEqual((await phone.state()).board, board);
    }
  });

  it('counts both of two quick taps, and does not zoom', async () => {
    const phone = await openPhone('queue="T" das="1000"');
    await phone.tap('Start');
    for (const name of ['Left', 'board']) {
      const { x, y } = await phone.find(name);
      for (const [type, ms] of [
        ['touchStart'],
        ['touchEnd', 30],
        ['touchStart', 60],
        ['touchEnd', 30],
      ])
        await phone.touch(type, type === 'touchStart' ? [{ x, y }] : [], ms);
    }
    await phone.expect({ left: 1, width: 3 });
    assert.equal(await phone.page.evaluate('visualViewport.scale'), 1);
  });

  it('repeats under a long press, selects nothing, and counts a second finger', async () => {
    const phone = await openPhone('queue="I" das="900" rows="40"');
    await phone.tap('Start');
    const [left, turn, stats] = await Promise.all(
      ['Left', 'Turn right', 'stats'].map(async (name, id) => {
        const { x, y } = await phone.find(name);
        return { x, y, id };
      }),
    );
    await phone.touch('touchStart', [left]);
    await phone.touch('touchStart', [left, turn]);
    await phone.page.waitForFunction('game.snapshot().piece.cells.every(({ col }) => col === 0)');
    await phone.touch('touchEnd', []);
    await phone.touch('touchStart', [stats]);
    const { duration } = await phone.state();
    await phone.page.waitForFunction(`game.snapshot().duration > ${duration + 1200}`);
    await phone.touch('touchEnd', []);
    await phone.expect({ status: 'playing', width: 1 });
    assert.deepEqual(await phone.page.evaluate('[`${getSelection()}`, visualViewport.scale]'), [
      '',
      1,
    ]);
  });

  it('lets a swipe scroll the page, except during play', async () => {
    const phone = await openPhone('', { after: '<div style="height: 3000px"></div>' });
    await phone.tap('Start');
    await phone.swipe('board', [0, -100, 900]);
    assert.equal(await phone.page.evaluate('scrollY'), 0);
    await phone.tap('Pause');
    await phone.swipe('board', [0, -100, 900]);
    await phone.page.waitForFunction('scrollY > 0');
  });

  it('shows the pad as touch-controls and the pointer say', async () => {
    const markup = ['auto', 'on', 'off'].map(
      (value) => `<tetris-game touch-controls="${value}"></tetris-game>`,
    );
    for (const [viewport, wanted] of [
      [PHONE, [true, true, false]],
      [undefined, [false, true, false]],
    ]) {
      const page = await site.open(markup.join(''), { viewport });
      const shown = await page.$$eval('tetris-game', (games) =>
        games.map(
          (game) => game.shadowRoot.querySelector('[part=touch-controls]')?.offsetWidth > 0,
        ),
      );
      assert.deepEqual(shown, wanted);
    }
  });
});
