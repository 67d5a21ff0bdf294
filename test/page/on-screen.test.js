import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames, PHONE, useSite } from './support.js';

const site = useSite();
const phone = (width, height) => ({ ...PHONE, width, height });

/** A game with content above and below it, on a page that scrolls smoothly. */
const openLong = (attributes, viewport, options) =>
  site.open(
    `<style>html { scroll-behavior: smooth }</style><div style="height: 240px"></div>
    <tetris-game id="game" ${attributes}></tetris-game><div style="height: 1500px"></div>`,
    { viewport, ...options },
  );

const press = (page, label) =>
  page.evaluate(async (wanted) => {
    await window.game.updateComplete;
    [...window.game.shadowRoot.querySelectorAll('button')]
      .find((button) => (button.ariaLabel ?? button.textContent.trim()) === wanted)
      .click();
  }, label);

const boxes = (page, selector) =>
  page.$$eval(`#game >>> :is(${selector})`, (nodes) =>
    nodes.map((node) => node.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
  );

async function assertRunsOnScreen(page, margin = -1) {
  await frames(page, 6);
  assert.equal(await page.evaluate('game.status'), 'playing');
  const { width, height } = page.viewport();
  for (const box of await boxes(page, '.game, .touch-buttons button')) {
    const gaps = [box.left, box.top, width - box.right, height - box.bottom];
    assert.ok(Math.min(...gaps) >= margin, `The gaps around it are ${gaps}`);
  }
}

async function assertPausedWith(page, reason) {
  await page.waitForFunction('game.status === "paused"', { timeout: 5000 });
  await frames(page);
  assert.match(await page.$eval('#game >>> .card', (card) => card.innerText), reason);
}

describe('a person’s game', () => {
  it('pauses in view when a turn of the phone cuts it off, and Resume shows all of it', async () => {
    const page = await openLong('', phone(390, 844));
    await press(page, 'Start');
    await assertRunsOnScreen(page);
    await page.setViewport(phone(844, 390));
    await assertPausedWith(page, /not all on screen/);
    assert.ok((await boxes(page, '.card'))[0].bottom <= 390);
    // A real tap, within the second in which New game would still be guarded.
    await page.tap('#game >>> [part~=resume]');
    await assertRunsOnScreen(page);
  });

  it('is not scrolled to by the page’s start() and resume(), but by Resume', async () => {
    const page = await openLong('', PHONE);
    for (const method of ['start', 'resume']) {
      await page.evaluate(`game.${method}()`);
      await assertPausedWith(page, /not all on screen/);
      assert.equal(await page.evaluate('scrollY'), 0);
    }
    await press(page, 'Resume');
    await assertRunsOnScreen(page);
  });

  for (const [keys, attributes] of [
    [['Enter'], ''],
    [['r'], 'mode="sprint"'],
    [['Enter', 'p'], ''],
    [['Enter'], 'style="height: 900px"'],
  ]) {
    it(`comes into view at ${keys.join(', ')} ${attributes}`, async () => {
      const page = await openLong(attributes, { width: 1366, height: 650 });
      await page.evaluate('game.shadowRoot.querySelector(".well").focus({ preventScroll: true })');
      for (const [index, key] of keys.entries()) {
        if (index > 0) {
          await page.evaluate('scrollTo({ top: 0, behavior: "instant" })');
          await assertPausedWith(page, /on screen/);
        }
        await page.keyboard.press(key);
        await assertRunsOnScreen(page);
      }
    });
  }

  it('still runs where the page itself crops it, so that no scroll can help', async () => {
    const page = await site.open(
      '<div style="height: 450px; overflow: clip"><tetris-game id="game"></tetris-game></div>',
    );
    await press(page, 'Start');
    await frames(page, 8);
    assert.equal(await page.evaluate('game.status'), 'playing');
  });

  it('says why two games that do not fit have paused', async () => {
    const page = await site.open(
      '<tetris-game id="game" opponent="other"></tetris-game><tetris-game id="other"></tetris-game>',
      { viewport: { width: 600, height: 800 } },
    );
    await press(page, 'Start');
    await assertPausedWith(page, /Both games must fit/);
  });

  it('is resumed by a click on the well where the page hides its screens', async () => {
    const page = await openLong('', { width: 800, height: 900 });
    await page.addStyleTag({ content: '#game::part(overlay) { display: none }' });
    await page.evaluate('game.start()');
    await page.click('#game >>> [aria-label=Pause]');
    assert.equal(await page.evaluate('game.status'), 'paused');
    await page.click('#game >>> .well');
    await assertRunsOnScreen(page);
  });
});

it('opening the options leaves a short page where it was scrolled to', async () => {
  const page = await site.open(
    '<div style="height: 240px"></div><tetris-game id="game"></tetris-game>',
  );
  const top = await page.evaluate('scrollTo(0, 9999), scrollY');
  await press(page, 'Options');
  await frames(page);
  assert.deepEqual([top > 0, await page.evaluate('scrollY')], [true, top]);
});

it('decoration with cols="auto" fills its box again after a turn', async () => {
  const page = await openLong(
    'autoplay bare cols="auto" style="width: 100%; height: 110px"',
    phone(390, 844),
  );
  const fills = (width) =>
    page.waitForFunction(
      `Math.abs(game.shadowRoot.querySelector('.well').offsetWidth - ${width - 16}) < 6 && game.status === 'playing'`,
      { timeout: 5000 },
    );
  await fills(390);
  await page.setViewport(phone(844, 390));
  await fills(844);
});

it('help on a phone leads with the gestures, and names each button beside its icon', async () => {
  const page = await openLong('', PHONE);
  await press(page, 'Help');
  const text = await page.$eval('#game >>> .body', (body) => body.innerText);
  assert.match(text, /^Drag sideways\s+Left, Right\s+Tap\s+Turn right/);
  assert.equal((await boxes(page, '.legend svg')).length, 8);
});

describe('full screen', () => {
  const withoutApi = (page) =>
    page.evaluateOnNewDocument('delete Element.prototype.requestFullscreen');

  for (const [name, prepare] of Object.entries({
    'with the API': undefined,
    'without it': withoutApi,
  })) {
    it(`fills a phone ${name}, puts the buttons under the thumbs, and gives the page back`, async () => {
      const page = await openLong(
        'style="width: 200px; rotate: 0.001deg" das="1000"',
        phone(390, 844),
        { prepare },
      );
      const height = await page.evaluate('document.body.scrollHeight');
      await page.tap('#game >>> [aria-label="Full screen"]');
      await frames(page, 6);
      assert.equal(await page.evaluate('document.fullscreenElement === game'), !prepare);
      await press(page, 'Start');
      await assertRunsOnScreen(page, 10);
      assert.ok((await boxes(page, '.board'))[0].width >= 220);
      await page.setViewport(phone(844, 390));
      await assertRunsOnScreen(page, 10);
      const [left] = await boxes(page, '[data-action=left]');
      const [turn] = await boxes(page, '[data-action=rotateRight]');
      assert.ok(left.left < 30 && turn.right > 814 && turn.bottom > 360);
      await page.keyboard.press('Space');
      await page.tap('#game >>> [data-action=hardDrop]');
      assert.equal(await page.evaluate('game.snapshot().pieces'), 2);

      await page.evaluate('game.showOptions()');
      await page.tap('#game >>> .buttons .primary');
      await page.setViewport(phone(390, 844));
      await press(page, 'Full screen');
      await page.waitForFunction(
        '!document.fullscreenElement && !game.shadowRoot.querySelector("dialog")',
      );
      assert.deepEqual(await page.evaluate('[game.status, document.body.scrollHeight]'), [
        'paused',
        height,
      ]);
      assert.deepEqual(page.problems, []);
    });
  }

  it('ends, with the game paused, at the browser’s own exit or a second Escape', async () => {
    for (const prepare of [undefined, withoutApi]) {
      const page = await openLong('no-storage', { width: 800, height: 900 }, { prepare });
      await page.click('#game >>> [aria-label="Full screen"]');
      await frames(page, 6);
      await page.keyboard.press('Enter');
      await assertRunsOnScreen(page);
      if (prepare) for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
      else await page.evaluate('document.exitFullscreen()');
      await page.waitForFunction('!game.shadowRoot.querySelector("dialog")', { timeout: 5000 });
      assert.deepEqual(await page.evaluate('[game.status, document.activeElement.id]'), [
        'paused',
        'game',
      ]);
    }
  });

  it('keeps the buttons out of the safe areas', async () => {
    const page = await openLong('', phone(844, 390), { prepare: withoutApi });
    const session = await page.createCDPSession();
    await session.send('Emulation.setSafeAreaInsetsOverride', {
      insets: { left: 47, right: 47, bottom: 21 },
    });
    await press(page, 'Full screen');
    await press(page, 'Start');
    await frames(page);
    for (const { left, right, bottom } of await boxes(page, '.touch-buttons button'))
      assert.ok(left >= 47 && right <= 797 && bottom <= 369);
  });

  it('does not block the page once the game is hidden or removed', async () => {
    for (const step of ['game.hidden = true', 'game.remove()']) {
      const page = await openLong('', { width: 800, height: 900 }, { prepare: withoutApi });
      await press(page, 'Full screen');
      await page.evaluate(`window.root = game.shadowRoot; ${step}`);
      await page.waitForFunction('!root.querySelector("dialog")', { timeout: 5000 });
    }
  });
});
