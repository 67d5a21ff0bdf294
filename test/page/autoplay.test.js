import assert from 'node:assert/strict';
import { it } from 'node:test';
import { frames, useSite } from './support.js';

const site = useSite({ hasTabs: true });
const motion = (page, value) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
const becomes = (page, id, status) =>
  page.waitForFunction((...[a, b]) => window[a].status === b, { polling: 50 }, id, status);

it('a decorative game is still under reduced motion, and a plain bot’s plays on', async () => {
  const page = await site.open(
    `<tetris-game id="decor" autoplay bare style="height: 200px"></tetris-game>
     <tetris-game id="plain" autoplay style="height: 200px"></tetris-game>`,
    { prepare: (tab) => motion(tab, 'reduce') },
  );
  await becomes(page, 'plain', 'playing');
  await frames(page);
  assert.equal(await page.evaluate(() => window.decor.status), 'ready');
  await motion(page, 'no-preference');
  await becomes(page, 'decor', 'playing');
  await motion(page, 'reduce');
  await becomes(page, 'decor', 'paused');
  assert.equal(await page.evaluate(() => window.plain.status), 'playing');
});

it('a bot waits while it is scrolled away or in a background tab', async () => {
  const page = await site.open(
    '<tetris-game id="bot" autoplay></tetris-game><div style="height: 300vh"></div>',
  );
  await becomes(page, 'bot', 'playing');
  await page.evaluate(() => scrollTo(0, 9999));
  await becomes(page, 'bot', 'paused');
  await page.evaluate(() => scrollTo(0, 0));
  await becomes(page, 'bot', 'playing');
  await site.open('');
  await becomes(page, 'bot', 'paused');
  await page.bringToFront();
  await becomes(page, 'bot', 'playing');
});
