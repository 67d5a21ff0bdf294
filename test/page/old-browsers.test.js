import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { faultsInLook, LOOKS } from '../support/pixels.js';
import { frames, ROOT, useSite } from './support.js';

// Chromium stands in for browsers that cannot be run here, with what they lack taken away.

const site = useSite();
const SOURCE = readFileSync(`${ROOT}/dist/tetris-game.min.js`, 'utf8');

/** A CSS function that is given another name is as unknown as it was to an old browser. */
const WITHOUT_NEW_CSS = SOURCE.replace(/light-dark\b/g, 'no-light-dark').replace(
  /(?<![.\w])round\(/g,
  'no-round(',
);

const COMMON = `
  delete Intl.Segmenter; delete Element.prototype.checkVisibility; delete Navigator.prototype.keyboard;
  delete Navigator.prototype.userActivation;`;

const BROWSERS = {
  'Chrome 111': `${COMMON}
    CustomStateSet.prototype.add = () => { throw new DOMException('No dashes', 'SyntaxError') };`,
  'Safari 16.4': `${COMMON}
    delete ElementInternals.prototype.states; delete Element.prototype.requestFullscreen;`,
};

const open = (before, script, markup) =>
  site.visit(
    site.publish(
      `<script>${before}</script>${markup}<script>${script.replaceAll('<!--', '\\x3C!--')}</script>`,
    ),
  );

for (const [name, removals] of Object.entries(BROWSERS)) {
  describe(`with only what ${name} has`, () => {
    it('each theme and skin looks right', async () => {
      const page = await open(removals, WITHOUT_NEW_CSS, '<div id="box"></div>');
      for (const [attributes, style, isDark] of LOOKS) {
        await page.evaluate(
          `box.style = '${style}'; box.innerHTML = '<tetris-game ${attributes} board="IJLOSTZX">'`,
        );
        for (const skin of ['gradient', 'flat', 'bevel', 'cubes', 'patterns']) {
          await page.evaluate(`box.firstChild.skin = '${skin}'`);
          await frames(page);
          const png = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
          assert.deepEqual(
            await page.$eval('tetris-game', faultsInLook, png, isDark),
            [],
            `${attributes} ${skin}`,
          );
        }
      }
      assert.ok(await page.$('tetris-game >>> .ruler'), 'The fallbacks are in use');
      assert.deepEqual(page.problems, []);
    });

    it('a game is played with sound, named, and shown in the top ten', async () => {
      const spy =
        'AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } };';
      const page = await open(
        removals + spy,
        WITHOUT_NEW_CSS,
        '<tetris-game id="game" rows="6" sound></tetris-game>',
      );
      await page.click('#game >>> .primary');
      while (await page.evaluate('game.status === "playing"')) await page.keyboard.press('Space');
      await page.keyboard.press('n');
      await page.keyboard.sendCharacter('👨‍👩‍👧🇩🇪é'.repeat(9));
      await page.keyboard.press('Enter');
      await page.click('#game >>> [part~=scores]');
      await page.waitForSelector('#game >>> dialog[open]', { visible: true });
      assert.equal(await page.evaluate('game.highScores[0].name'), `${'👨‍👩‍👧🇩🇪é'.repeat(6)}👨‍👩‍👧🇩🇪`);
      assert.deepEqual([await page.evaluate('typeof audio'), page.problems], ['object', []]);
    });
  });
}

describe('where the game cannot run', () => {
  for (const [name, before, script] of [
    ['below the oldest browsers', '', SOURCE.replaceAll('color-mix', 'no-color-mix')],
    [
      'with no registry',
      'Object.defineProperty(window, "customElements", { value: null })',
      SOURCE,
    ],
  ]) {
    it(`${name}, the fallback content shows, with one warning`, async () => {
      const page = await open(before, script, '<tetris-game>Please update.</tetris-game>');
      assert.equal(await page.evaluate('document.body.innerText'), 'Please update.');
      assert.equal(page.problems.length, 1);
      assert.match(page.problems[0], /cannot run in this browser/);
    });
  }
});

it('an audio context that iOS has left interrupted is resumed', async () => {
  const interrupted = `AudioContext = class extends AudioContext {
    get state() { return window.isInterrupted ? 'interrupted' : super.state }
    resume() { window.isInterrupted = false; return super.resume() } }`;
  const page = await open(interrupted, SOURCE, '<tetris-game id="game" sound></tetris-game>');
  await page.click('#game >>> .primary');
  await page.evaluate('isInterrupted = true');
  await page.keyboard.press('Space');
  assert.equal(await page.evaluate('isInterrupted'), false);
});

it('no cue is scheduled while the audio stays interrupted', async () => {
  const counted = `window.tones = 0; AudioContext = class extends AudioContext {
    get state() { return window.isInterrupted ? 'interrupted' : super.state }
    }
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...at) { window.tones++; start.apply(this, at) }`;
  const page = await open(counted, SOURCE, '<tetris-game id="game" sound></tetris-game>');
  await page.click('#game >>> .primary');
  const tonesOfDrop = async (isInterrupted) => {
    await page.evaluate(`tones = 0, isInterrupted = ${isInterrupted}, game.perform('hardDrop')`);
    await frames(page);
    return page.evaluate('tones');
  };
  assert.ok((await tonesOfDrop(false)) > 0);
  assert.equal(await tonesOfDrop(true), 0);
});
