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
