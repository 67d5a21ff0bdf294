import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { frames, ROOT, SCRIPT, useFakeTimers, useSite } from './support.js';

const site = useSite();
const GAME = '<tetris-game id="game" queue="I" board="XXX....XXX" sound smooth></tetris-game>';

/** Starts by a click, clears a line by a key, and shows each screen and panel. */
async function play(page, frame = page) {
  await (await frame.waitForSelector('#game >>> button.primary', { visible: true })).click();
  await page.keyboard.press('Space');
  const seen = await frame.evaluate(async () => {
    const { game } = window;
    const { display } = getComputedStyle(game.shadowRoot.querySelector('[part=board]'));
    for (const method of ['pause', 'stop', 'showHelp', 'showScores', 'showOptions']) {
      game[method]();
      await game.updateComplete;
    }
    return [game.lines, display];
  });
  assert.deepEqual(seen, [1, 'grid']);
}

describe('strict hosts', () => {
  it('plays from file://', async (test) => {
    const folder = await mkdtemp(join(tmpdir(), 'tetris-'));
    test.after(() => rm(folder, { recursive: true }));
    const file = join(folder, 'index.html');
    const script = pathToFileURL(join(ROOT, 'dist/tetris-game.min.js'));
    await writeFile(file, `<!doctype html><script src="${script}"></script>${GAME}`);
    const page = await site.visit(pathToFileURL(file).href);
    await play(page);
    assert.deepEqual(page.problems, []);
  });

  it('plays in a sandboxed iframe, where naming localStorage throws', async () => {
    const inner = site.publish(SCRIPT + GAME);
    const page = await site.visit(
      site.publish(
        `<iframe sandbox="allow-scripts" src="${inner}" width="600" height="560"></iframe>`,
      ),
    );
    const frame = await (await page.$('iframe')).contentFrame();
    await assert.rejects(frame.evaluate('localStorage'), /sandboxed/);
    await play(page, frame);
    assert.deepEqual(
      page.problems.filter((text) => !/stor/i.test(text)),
      [],
    );
    await frame.click('#game >>> dialog .primary');
    await frames(frame);
    assert.equal(await frame.$('#game >>> dialog[open]'), null, 'Save works without allow-forms');
  });

  it("breaks no rule of default-src 'self' with Trusted Types, and requests nothing", async () => {
    const requests = [];
    const page = await site.open(GAME, {
      headers: {
        'content-security-policy':
          "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
      },
      prepare: (tab) =>
        tab.on('request', (request) => requests.push(new URL(request.url()).pathname)),
    });
    await play(page);
    await frames(page);
    assert.deepEqual(page.problems, []);
    assert.deepEqual(
      requests.filter((path) => !/^\/(page-|favicon)/.test(path)),
      ['/dist/tetris-game.min.js'],
    );
    await assert.rejects(page.evaluate('document.body.innerHTML = "x"'), /TrustedHTML/);
  });
});

/** Runs in the page. Keeps count of audio contexts and notes. */
function instrument() {
  window.audio = [];
  window.notes = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.notes++;
    start.call(this, time);
  };
}

const instrumented = {
  prepare: (page) => Promise.all([useFakeTimers(page), page.evaluateOnNewDocument(instrument)]),
};

describe('resources', () => {
  it('are all given back after 200 games are added, played and removed', async () => {
    const page = await site.open('', instrumented);
    const session = await page.createCDPSession();
    async function countAfter(games) {
      for (let done = 0; done < games; done += 10) {
        // Puppeteer's calls count as gestures, so these games may make sound.
        await page.evaluate(async () => {
          for (let index = 0; index < 10; index++) {
            const game = document.createElement('tetris-game');
            Object.assign(game, { rows: 6, queue: 'I', board: 'XXX....XXX', sound: index === 0 });
            Object.assign(game, { noStorage: index > 1, autoplay: index === 2 });
            document.body.append(game);
            await game.updateComplete;
            game.start();
            game.perform('hardDrop');
            game.press('left');
            if (index === 3) game.showOptions();
            if (index === 4) game.stop();
            await (index === 2 ? new Promise(window.realFrame) : game.updateComplete);
            game.remove();
          }
        });
      }
      await page.waitForFunction('audio.every(({ state }) => state === "closed")', {
        polling: 'raf',
      });
      await frames(page);
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      return session.send('Memory.getDOMCounters');
    }
    const before = await countAfter(10);
    let after = await countAfter(200);
    // A fading glow holds its game until it ends.
    for (let tries = 0; tries < 20 && after.nodes > before.nodes; tries++)
      after = await countAfter(0);
    assert.ok(after.nodes <= before.nodes, `${before.nodes} nodes became ${after.nodes}`);
    assert.ok(
      after.jsEventListeners <= before.jsEventListeners,
      `${before.jsEventListeners} listeners became ${after.jsEventListeners}`,
    );
    assert.deepEqual(await page.evaluate('[clock.countTimers(), audio.length]'), [0, 21]);
    assert.deepEqual(page.problems, []);
  });
});

describe('sound', () => {
  it('is off by default', async () => {
    const page = await site.open('<tetris-game id="game"></tetris-game>', instrumented);
    await page.click('#game >>> button.primary');
    await page.keyboard.press('Space');
    assert.deepEqual(await page.evaluate('[game.score > 0, audio.length]'), [true, 0]);
    assert.equal(await page.$('#game >>> [aria-label=Mute]'), null);
  });

  it('waits for a gesture, obeys the mute button, and leaves with the element', async () => {
    const page = await site.open(
      `<tetris-game id="game" sound rows="40"></tetris-game>
      <script>game.start(); game.perform('hardDrop'); const early = audio.length</script>`,
      instrumented,
    );
    assert.equal(await page.evaluate('early'), 0);
    const notesOf = async (key) => {
      await page.evaluate('notes = 0');
      await page.keyboard.press(key);
      return page.evaluate('notes');
    };
    for (const key of ['ArrowLeft', 'z', 'c']) assert.ok((await notesOf(key)) > 0, key);
    await page.click('#game >>> [aria-label=Mute][aria-pressed=false]');
    assert.equal(await notesOf('Space'), 0);
    await page.waitForFunction('audio[0].state === "suspended"');
    await page.click('#game >>> [aria-label=Mute][aria-pressed=true]');
    assert.ok((await notesOf('Space')) > 0);
    await page.evaluate('game.remove()');
    await page.waitForFunction('audio.length === 1 && audio[0].state === "closed"');
  });
});
