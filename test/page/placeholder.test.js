import assert from 'node:assert/strict';
import { it } from 'node:test';
import { frames, PHONE, useSite } from './support.js';

const site = useSite();
const MARKUP = `<link rel="stylesheet" href="/dist/placeholder.css"><h1>Above</h1>
  <tetris-game><p slot="over">You won a prize</p>No script<b>at all</b></tetris-game>beside
  <p>${'Below. '.repeat(300)}</p>`;
const text = (page) => page.evaluate(() => document.body.innerText);

for (const viewport of [
  { width: 1366, height: 900 },
  { width: 1366, height: 500 },
  PHONE,
  { ...PHONE, width: 390, height: 844 },
  { ...PHONE, width: 844, height: 390 },
]) {
  it(`the page stays put as the script arrives at ${viewport.width} × ${viewport.height}`, async (context) => {
    const page = await site.visit(site.publish(MARKUP), { viewport });
    const box = () => page.$eval('tetris-game', (game) => [game.offsetWidth, game.offsetHeight]);
    const before = await box();
    assert.doesNotMatch(await text(page), /prize|No script|at all/);
    await page.addScriptTag({ url: '/dist/tetris-game.min.js' });
    await frames(page, 6);
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    context.diagnostic(`Layout shift: ${shift}`);
    assert.ok(shift < 0.02, `The shift is ${shift}`);
    assert.deepEqual(await box(), before);
  });
}

it('fallback content shows where the game cannot run, and slotted messages do not', async () => {
  const noRegistry = `<script>Object.defineProperty(window, 'customElements', { value: null })</script>
    <script src="/dist/tetris-game.min.js"></script>`;
  const refused = await site.visit(site.publish(MARKUP + noRegistry));
  assert.match(await text(refused), /^Above\s+No scriptat all/);
  const scriptless = await site.context.newPage();
  await scriptless.setJavaScriptEnabled(false);
  await scriptless.goto(site.publish(MARKUP));
  assert.match(await text(scriptless), /^Above\s+No scriptat all/);
});

const SIZED = 'style="width: 300px; height: 320px"';

for (const [name, markup] of Object.entries({
  'a game with its panels hidden': `<style>#it::part(hold), #it::part(next), #it::part(stats) { display: none }</style>
    <tetris-game id="it"></tetris-game>`,
  'a game of any shape, given a size': `<tetris-game id="it" rules="arcade" skin="cubes" ${SIZED}></tetris-game>`,
  'a game with rows and cols': '<tetris-game id="it" rows="12" cols="8"></tetris-game>',
  'a viewer with rows': '<tetris-viewer id="it" rows="6" cols="10" board="XX"></tetris-viewer>',
  'a viewer, given a size': `<tetris-viewer id="it" fumen="v115@vhBVQJTJJ" ${SIZED}></tetris-viewer>`,
  'a match':
    '<tetris-match id="it"><tetris-game></tetris-game><tetris-game autoplay></tetris-game></tetris-match>',
  'a coach': '<tetris-coach id="it" for="game"></tetris-coach>',
  'a panel of pieces': '<tetris-panel id="it" for="game" count="3"></tetris-panel>',
  'a figure': '<tetris-panel id="it" for="game" show="score"></tetris-panel>',
})) {
  it(`what is under ${name} stays put on a phone`, async () => {
    const page = await site.visit(
      site.publish(
        `<link rel="stylesheet" href="/dist/placeholder.css">${markup}<p id="under">Text</p>
        <tetris-game id="game"></tetris-game>`,
      ),
      { viewport: { ...PHONE, width: 390, height: 844 } },
    );
    const before = await page.evaluate('under.offsetTop');
    await page.addScriptTag({ url: '/dist/tetris-all.min.js' });
    await frames(page, 6);
    const moved = (await page.evaluate('under.offsetTop')) - before;
    assert.ok(Math.abs(moved) <= 2, `It moved by ${moved} px`);
  });
}

for (const viewport of [
  { width: 1366, height: 900 },
  { width: 500, height: 800 },
  PHONE,
  { ...PHONE, width: 390, height: 844 },
  { ...PHONE, width: 844, height: 390 },
]) {
  it(`an editor's box is right to a wrapped row of buttons at ${viewport.width} × ${viewport.height}`, async () => {
    const page = await site.visit(
      site.publish(
        `<link rel="stylesheet" href="/dist/placeholder.css"><tetris-editor></tetris-editor>
        <tetris-editor rows="6" queue="I" goal="line"></tetris-editor>`,
      ),
      { viewport },
    );
    const heights = () => page.$$eval('tetris-editor', (all) => all.map((it) => it.offsetHeight));
    const before = await heights();
    await page.addScriptTag({ url: '/dist/tetris-all.min.js' });
    await frames(page, 6);
    const growth = (await heights()).map((height, index) => height - before[index]);
    assert.ok(
      growth.every((pixels) => Math.abs(pixels) <= 46),
      `They grew by ${growth} px`,
    );
  });
}
