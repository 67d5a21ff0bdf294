import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import {
  clickButton,
  gameHas,
  inGame,
  problemsOf,
  scoreByKey,
  settles,
  shows,
  textOf,
} from './support.js';

// Only a development build has the framework's warnings, and React's StrictMode.
const DEVELOPMENT = { NODE_ENV: 'development' };
const VITE_BUILD = 'npx vite build probe --config vite.config.js --mode development';

/** The types of the listeners on the window and the document. */
async function globalListeners(page) {
  const session = await page.createCDPSession();
  const types = [];
  for (const expression of ['window', 'document']) {
    const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return types.sort();
}

/**
 * How the framework's ways of writing a binding reach the element. The probe shows one scene,
 * named in its address. `more` adds the framework's own tests.
 */
export function describeBindings(
  app,
  { build = VITE_BUILD, built = 'probe/dist', arrForNull = 33, more } = {},
) {
  describe('bindings', () => {
    let url;
    const open = (scene) => app.open(`${url}/#${scene}`);
    before(async () => {
      app.run(build, DEVELOPMENT);
      url = await app.serve(built);
    });

    it('reads numbers and booleans that are written as text', async () => {
      const page = await open('strings');
      await gameHas(page, (game) => [game.rows, game.sound, game.smooth], [24, false, true]);
    });

    it('takes null and undefined as the default, without a warning', async () => {
      const page = await open('unset');
      const read = (it) => [it.rows, it.cols, it.startLevel, it.das, it.theme, it.keyMap.left[0]];
      await gameHas(page, read, [12, 6, 5, 167, 'retro', 'KeyA']);
      await page.click('#toggle');
      await gameHas(page, read, [20, 10, 1, 167, 'auto', 'ArrowLeft']);
      await gameHas(page, (game) => game.arr, arrForNull);
    });

    it('says to bind keyMap when an object arrives as text', async () => {
      const page = await open('stringified');
      await settles(page, () => problemsOf(page).length, 1);
      assert.match(page.problems.pop(), /key-map.*keyMap/);
    });

    it('takes properties by their dashed names', async () => {
      const page = await open('dashed');
      await gameHas(page, (game) => [game.startLevel, game.keyMap.left], [5, ['j']]);
    });

    it('keeps the game and a held key when each score writes a new keyMap', async () => {
      const page = await open('inline');
      await inGame(page, (game) => {
        game.start();
        game.addEventListener('status-change', () => (window.interrupted = true));
      });
      await page.keyboard.down('k');
      await page.waitForFunction(() => Number(document.querySelector('#heard').textContent) >= 10);
      assert.equal(await page.evaluate(() => window.interrupted), undefined);
    });

    it('leaves no listener behind, and doubles no event, over many mounts', async () => {
      const page = await open('remount');
      const idle = await globalListeners(page);
      for (let mounts = 1; mounts <= 5; mounts++) {
        await page.click('#toggle');
        await page.waitForSelector('tetris-game');
        await inGame(page, (game) => game.start());
        await page.keyboard.press('Space');
        await gameHas(page, (game) => game.snapshot().pieces, 1);
        await shows(page, '#heard', mounts);
        assert.notDeepEqual(await globalListeners(page), idle);
        await inGame(page, (game) => game.stop());
        await page.click('#toggle');
        await page.waitForSelector('tetris-game', { hidden: true });
      }
      assert.deepEqual(await globalListeners(page), idle);
      assert.equal(await textOf(page, '#heard'), '5');
    });

    more?.(open, () => url);
  });
}

/** Renders `entry` in Node, puts the result in the probe's page, and lets the probe hydrate it. */
export function itHydrates(app, entry, address) {
  it('renders on a server, hydrates and plays', async () => {
    app.run(`${VITE_BUILD} --ssr ${entry} --outDir dist/server`, DEVELOPMENT);
    const markup = app.run('node probe/dist/server/server.js').trim();
    assert.match(markup, /<tetris-game[^>]* rows="16"/);
    const built = join(app.folder, 'probe/dist');
    const remember = '<script>window.rendered = document.querySelector("tetris-game")</script>';
    writeFileSync(
      join(built, 'hydrated.html'),
      readFileSync(join(built, 'index.html'), 'utf8').replace(
        '<div id="app"></div>',
        `<div id="app">${markup}</div>${remember}`,
      ),
    );

    const page = await app.open(`${address()}/hydrated.html`);
    await page.waitForFunction('!window.isHydrating');
    await clickButton(page, 'Start');
    await gameHas(page, (game) => [game.status, game.snapshot().rows, game.level], [
      'playing',
      16,
      2,
    ]);
    const score = await scoreByKey(page);
    assert.ok(await inGame(page, (game) => game === window.rendered));

    await page.reload();
    await shows(page, '#score', score);
  });
}
