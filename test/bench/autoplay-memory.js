// An hour of autoplay on a faked clock. Run with: node --test test/bench/autoplay-memory.js

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { frames, useSite } from '../page/support.js';

const site = useSite();

/** Gives the page `pass(ms)`, which runs the timers that are due in that time. */
function fakeClock() {
  const timers = new Map();
  let now = 0;
  let lastId = 0;
  performance.now = () => now;
  window.setTimeout = (run, delay) => (timers.set(++lastId, { run, at: now + delay }), lastId);
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);
  const realFrame = requestAnimationFrame.bind(window);
  window.pass = async (ms) => {
    window.requestAnimationFrame = (run) => setTimeout(run, 16);
    window.game.autoplay = true;
    await window.game.updateComplete;
    for (const end = now + ms; now < end && timers.size > 0;) {
      const [id, { run, at }] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0];
      timers.delete(id);
      now = Math.max(now, at);
      run();
      await window.game.updateComplete;
    }
    // Animations run on the real clock.
    for (const animation of window.game.shadowRoot.getAnimations())
      if (animation.playbackRate > 0) animation.finish();
    window.requestAnimationFrame = realFrame;
  };
}

for (const [what, attributes] of Object.entries({
  'one long game': '',
  'game after game': 'rows="6" cols="5"',
})) {
  it(`an hour of autoplay grows no memory: ${what}`, async (test) => {
    const page = await site.open(`<tetris-game id="game" ${attributes}></tetris-game>`, {
      prepare: (tab) => tab.evaluateOnNewDocument(fakeClock),
    });
    await page.evaluate(() => {
      window.locks = 0;
      addEventListener('piece-lock', () => window.locks++);
    });
    const session = await page.createCDPSession();
    async function after(minutes) {
      for (let step = 0; step < minutes; step++) await page.evaluate(() => window.pass(60_000));
      await frames(page);
      await session.send('HeapProfiler.collectGarbage');
      const { JSHeapUsedSize: heap, Nodes: nodes } = await page.metrics();
      return { heap, nodes, locks: await page.evaluate(() => window.locks) };
    }
    // Compiled code is on the heap too, and takes a while to settle.
    const [warm, last] = [await after(40), await after(60)];
    test.diagnostic(JSON.stringify({ warm, last }));
    assert.ok(last.locks - warm.locks > 3000);
    assert.ok(last.heap - warm.heap < 150_000);
    assert.ok(last.nodes - warm.nodes < 150);
    assert.deepEqual(page.problems, []);
  });
}
