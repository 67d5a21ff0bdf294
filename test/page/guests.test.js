import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../dist/engine/index.js';
import { faultsInLook } from '../support/pixels.js';
import { frames, isInView, SCRIPT, useSite } from './support.js';

// The tags in pages, and under extensions, that they did not choose.

const site = useSite();
const VIEWER = '<script src="/dist/tetris-viewer.min.js"></script>';
const game = (attributes = '') =>
  `<tetris-game id="game" mode="practice" queue="T" board="IJLOSTZX" ${attributes}></tetris-game>`;
const viewport = { width: 700, height: 700 };

async function faults(page, isDark) {
  const png = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  return page.$eval('tetris-game', faultsInLook, png, isDark);
}

describe('dark modes', () => {
  it('Dark Reader leaves the well its background, the ghost its rim and the viewer its size', async () => {
    const page = await site.open(`${VIEWER}${game()}<tetris-viewer board="XX"></tetris-viewer>`, {
      viewport,
    });
    await page.evaluate('game.start()');
    await page.addScriptTag({ url: '/node_modules/darkreader/darkreader.js' });
    await page.evaluate('DarkReader.enable({})');
    await page.waitForFunction('game.shadowRoot.adoptedStyleSheets.length > 1');
    await page.$eval('tetris-viewer', (viewer) => (viewer.board = 'XXXXXX'));
    await frames(page);
    assert.deepEqual(await faults(page, true), []);
    const style = (selector, name) =>
      page.$eval(selector, (node, key) => getComputedStyle(node)[key], name);
    assert.equal(await style('#game >>> .board', 'backgroundColor'), 'rgb(11, 14, 26)');
    const ghost = '#game >>> .ghost > *';
    assert.equal(await style(ghost, 'borderTopColor'), await style(ghost, 'color'));
    assert.equal(await style('tetris-viewer >>> .board', 'width'), '96px');
  });

  for (const [scheme, theme, isDark] of [
    ['light', 'auto', true],
    ['light', 'retro', true],
    ['dark', 'auto', true],
    ['dark', 'light', false],
  ]) {
    it(`Chromium’s forced dark mode keeps every piece of the ${theme} theme, on a ${scheme} system`, async () => {
      const prepare = async (tab) => {
        const session = await tab.createCDPSession();
        await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
        await session.send('Emulation.setEmulatedMedia', {
          features: [{ name: 'prefers-color-scheme', value: scheme }],
        });
      };
      const page = await site.open(game(`theme="${theme}"`), { viewport, prepare });
      await page.evaluate('game.start()');
      await frames(page);
      assert.deepEqual(await faults(page, isDark), []);
    });
  }
});

it('under CSS zoom the game and its dialogs fit the window', async () => {
  const page = await site.open(`<style>body { zoom: 1.5; margin: 0 }</style>${game()}`, {
    viewport,
  });
  await page.click('#game >>> [part~=start]');
  await frames(page, 6);
  assert.ok(await isInView(page, '#game >>> .game'));
  await page.evaluate('game.showOptions()');
  await frames(page);
  assert.ok(await isInView(page, '#game >>> .dialog'));
});

it('in a sandboxed frame, Copy shows the replay to copy by hand', async () => {
  const page = await site.visit(
    site.publish(`<iframe sandbox="allow-scripts" width="600" height="640" src="${site.publish(SCRIPT + game())}">
      </iframe>`),
    { viewport },
  );
  const [, frame] = page.frames();
  await frame.waitForSelector('#game >>> .well', { visible: true });
  const played = new Game({ seed: 1 });
  played.advance(5000);
  played.end();
  await frame.evaluate((text) => (window.game.watch(text), window.game.pause()), played.replay());
  await (
    await frame.waitForSelector('#game >>> [aria-label="Copy the replay"]', { visible: true })
  ).evaluate((button) => button.click());
  const field = await frame.waitForSelector('#game >>> .dialog[open] input', { visible: true });
  assert.match(await field.evaluate(({ value }) => value), /^tetris-replay/);
});

it('a subclass’s static styles apply, over the game’s own', async () => {
  const page = await site.open('');
  const color = await page.evaluate(async () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.board { background-color: rgb(1, 2, 3) }');
    customElements.define(
      'my-game',
      class extends customElements.get('tetris-game') {
        static styles = sheet;
      },
    );
    const mine = document.body.appendChild(document.createElement('my-game'));
    await mine.updateComplete;
    return getComputedStyle(mine.shadowRoot.querySelector('.board')).backgroundColor;
  });
  assert.equal(color, 'rgb(1, 2, 3)');
});

it('sound needs only that the visitor has once interacted with the page', async () => {
  const page = await site.open(`<script>
    Object.defineProperty(navigator, 'userActivation', { value: { isActive: false, hasBeenActive: true } });
    window.AudioContext = class extends AudioContext { made = (window.made = true) };
    </script>${game('sound')}`);
  assert.equal(await page.evaluate('game.start(), window.made'), true);
});

for (const [scripts, policy] of [
  ['', 'lit-html'],
  [VIEWER, "lit-html 'allow-duplicates'"],
]) {
  it(`Trusted Types need only ${policy}`, async () => {
    const headers = {
      'content-security-policy': `require-trusted-types-for 'script'; trusted-types ${policy}`,
    };
    const page = await site.open(`${scripts}${game()}<tetris-viewer board="X"></tetris-viewer>`, {
      headers,
    });
    await page.click('#game >>> [part~=start]');
    assert.deepEqual([await page.evaluate('game.status'), page.problems], ['playing', []]);
  });
}

it('the placeholder of a bare game has its size', async () => {
  const page = await site.visit(
    site.publish(
      '<link rel="stylesheet" href="/dist/placeholder.css"><tetris-game bare></tetris-game>',
    ),
    { viewport },
  );
  const box = () =>
    page.$eval('tetris-game', ({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  const before = await box();
  await page.addScriptTag({ url: '/dist/tetris-game.min.js' });
  await frames(page, 6);
  assert.deepEqual(before, await box());
});
