import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL_SCRIPTS, useFonts, WIDE } from '../page/font-support.js';
import { frames, PHONE, useSite } from '../page/support.js';
import { TAGS } from '../support/texts.js';
import { faultsInPanels, sweep } from './support.js';

const site = useSite();
const ALL = TAGS.map((tag) => `<script src="/dist/locales/${tag}.js"></script>`).join('');
const GAME = '<tetris-game id="game" sound></tetris-game>';

describe('in every language, every control can be hit and no text is cut', () => {
  for (const [width, height, hasTouch] of [
    [320, 568, true],
    [1366, 650, false],
  ]) {
    it(`at ${width} × ${height}`, { timeout: 300_000 }, async () => {
      const page = await site.open(ALL, {
        viewport: { width, height, hasTouch, isMobile: hasTouch },
      });
      await useFonts(page, WIDE, ALL_SCRIPTS);
      const faults = [];
      for (const tag of TAGS) {
        await page.evaluate(
          (lang, markup) => {
            localStorage.clear();
            document.documentElement.lang = lang;
            document.body.innerHTML = markup;
          },
          tag,
          GAME,
        );
        const found = await sweep(page, `${width} ${tag}`, (it) => frames(it, 2));
        faults.push(...found.map((fault) => `${tag} ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
});

it(
  'in every language, the match, the coach and the editor fit a phone',
  { timeout: 300_000 },
  async () => {
    const markup = `<script src="/dist/tetris-all.min.js"></script>${ALL}
    <tetris-match><tetris-game></tetris-game><tetris-game autoplay></tetris-game></tetris-match>
    <tetris-game id="drill" mode="puzzle" goal="t-spin double" queue="OT"
      board="XXXX/XXX...XXXX/XXXX.XXXXX"></tetris-game>
    <tetris-editor board="XXX....XXX" queue="[IO]p2" goal="line and pc" rows="6"></tetris-editor>
 <tetris-coach id="hints" for="drill"></tetris-coach>
    <tetris-game id="game" seed="faults"></tetris-game><tetris-coach id="review" for="game"></tetris-coach>`;
    const page = await site.visit(site.publish(markup), { viewport: PHONE });
    await useFonts(page, WIDE, ALL_SCRIPTS);
    await page.evaluate(async () => {
      const { drill, hints, game } = window;
      game.start();
      while (game.status === 'playing')
        for (const it of ['left', 'right', 'hardDrop']) game.perform(it);
      drill.start();
      await drill.updateComplete;
      await hints.hint();
      await hints.hint();
    });
    await page.waitForFunction(
      () =>
        window.review.shadowRoot.querySelector('[part=moment]') &&
        window.hints.shadowRoot.querySelector('kbd'),
    );
    const faults = [];
    for (const tag of TAGS) {
      await page.evaluate((lang) => (document.documentElement.lang = lang), tag);
      await frames(page, 2);
      const found = await page.$$eval('tetris-match, tetris-coach, tetris-editor', faultsInPanels);
      faults.push(...found.map((fault) => `${tag} ${fault}`));
    }
    assert.deepEqual(faults, []);
  },
);
