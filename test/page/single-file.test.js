import assert from 'node:assert/strict';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { frames, ROOT, SCRIPT, useFakeTimers, useSite } from './support.js';

const site = useSite({ hasTabs: true });
const snapshot = (page) => page.$eval('tetris-game', (game) => game.snapshot());

describe('the single file', () => {
  it('plays a whole game from file://', async (t) => {
    const folder = await mkdtemp(join(tmpdir(), 'tetris-game-'));
    t.after(() => rm(folder, { recursive: true }));
    await copyFile(join(ROOT, 'dist/tetris-game.min.js'), join(folder, 'game.js'));
    await writeFile(
      join(folder, 'index.html'),
      `<!doctype html><script src="game.js"></script><tetris-game queue="I" board="XXX....XXX"></tetris-game>
      <script>addEventListener('game-over', ({ detail }) => (window.result = detail));</script>`,
    );
    const page = await site.visit(pathToFileURL(join(folder, 'index.html')).href);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    while ((await snapshot(page)).status === 'playing') await page.keyboard.press('Space');
    const { lines, reason } = await page.evaluate(() => window.result);
    assert.deepEqual([lines, reason, page.problems], [1, 'top-out', []]);
  });

  it('plays a match from file://, under a policy that allows no worker and no inline code', async (t) => {
    const folder = await mkdtemp(join(tmpdir(), 'tetris-game-'));
    t.after(() => rm(folder, { recursive: true }));
    await copyFile(join(ROOT, 'dist/tetris-all.min.js'), join(folder, 'all.js'));
    await writeFile(
      join(folder, 'index.html'),
      `<!doctype html><meta http-equiv="content-security-policy"
        content="default-src 'none'; script-src file:; worker-src 'none'">
      <script src="all.js"></script><tetris-match level="10" first-to="1">
      <tetris-game></tetris-game><tetris-game autoplay></tetris-game></tetris-match>`,
    );
    const page = await site.visit(pathToFileURL(join(folder, 'index.html')).href);
    await page.click('tetris-game >>> [part~=start]');
    const bot = await page.$('[autoplay]');
    while ((await bot.evaluate((game) => game.lines)) === 0) await frames(page);
    while ((await snapshot(page)).status === 'playing') await page.keyboard.press('Space');
    const wins = await page.$eval('tetris-match', (match) => match.wins);
    assert.deepEqual([wins, page.problems], [[0, 1], []]);
  });

  it('is ASCII, and so has the same texts in a page of any encoding', async () => {
    const script = await readFile(join(ROOT, 'dist/tetris-game.min.js'));
    assert.ok(script.every((byte) => byte < 128));
    const page = await site.open('<tetris-game></tetris-game>');
    await page.$eval('tetris-game', (game) => game.showOptions());
    assert.match(await page.$eval('tetris-game >>> dialog', (node) => node.textContent), /← ×/);
  });

  it('may load late, after properties were set, and twice', async () => {
    const page = await site.visit(
      site.publish(`<tetris-game rows="30"></tetris-game>
        <script>Object.assign(document.querySelector('tetris-game'), { rows: 8, keyMap: { drop: 'j' } });</script>
        ${SCRIPT}${SCRIPT}`),
    );
    await page.$eval('tetris-game', (game) => game.start());
    await page.keyboard.press('j');
    const { rows, pieces } = await snapshot(page);
    assert.deepEqual([rows, pieces, page.problems], [8, 1, []]);
  });

  it('tells a script further down the page of a bad attribute', async () => {
    const page = await site.open(`<tetris-game rows="2"></tetris-game>${SCRIPT}
      <script>window.heard = [];
      addEventListener('config-error', ({ detail }) => heard.push(detail.setting));</script>`);
    await frames(page);
    assert.deepEqual(await page.evaluate(() => window.heard), ['rows']);
    assert.equal(page.problems.length, 1);
  });
});

describe('time', () => {
  for (const attributes of ['', 'mode="sprint" smooth', 'autoplay']) {
    it(`has no timer or frame unless a game is playing: <tetris-game ${attributes}>`, async () => {
      const page = await site.open(`<tetris-game ${attributes}></tetris-game>`, {
        prepare: useFakeTimers,
      });
      const busy = await page.$eval('tetris-game', async (game) => {
        const steps = {
          ready: () => game.pause(),
          playing: () => (game.start(), game.perform('hardDrop'), game.press('softDrop')),
          paused: () => game.pause(),
          over: () => game.stop(),
          removed: () => (game.start(), game.remove()),
        };
        const found = [];
        for (const [name, step] of Object.entries(steps)) {
          step();
          await window.clock.tickAsync(100);
          if (window.clock.countTimers() > 0) found.push(name);
        }
        return found;
      });
      assert.deepEqual(busy, ['playing']);
    });
  }

  it('drops a stall, and does not play it out against the player', async () => {
    const page = await site.open(
      `<tetris-game rules='{"gravity": [50]}' rows="100"></tetris-game>`,
    );
    const [before, after] = await page.$eval('tetris-game', (game) => {
      game.start();
      const started = game.snapshot();
      for (const end = performance.now() + 1000; performance.now() < end;);
      game.pause();
      return [started, game.snapshot()];
    });
    assert.equal(after.piece.cells[0].row, before.piece.cells[0].row + 1);
    assert.ok(after.duration <= 51);
  });

  it('stands still in a background tab, where only the bot goes on afterwards', async () => {
    const page = await site.open(
      '<tetris-game style="width: 45%"></tetris-game><tetris-game style="width: 45%" autoplay></tetris-game>',
    );
    const snapshots = () =>
      page.$$eval('tetris-game', (games) => games.map((game) => game.snapshot()));
    const statusesAre = (wanted) =>
      page.waitForFunction(
        (text) =>
          [...document.querySelectorAll('tetris-game')].map(({ status }) => status).join() === text,
        { polling: 50 },
        wanted,
      );
    await page.$eval('tetris-game', (game) => game.start());
    await statusesAre('playing,playing');
    const other = await site.visit(site.publish('Another tab'));
    await statusesAre('paused,paused');
    const before = await snapshots();
    await frames(other, 70);
    assert.deepEqual(await snapshots(), before);
    await page.bringToFront();
    await statusesAre('paused,playing');
    assert.deepEqual((await snapshots())[0], before[0]);
  });
});
