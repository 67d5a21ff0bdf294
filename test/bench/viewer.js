import { setTimeout as sleep } from 'node:timers/promises';
import { encoder } from 'tetris-fumen';
import { cpuMeter } from './browser.js';

const BOARD = 'XX/X...XXXXXX/XX.XXXXXXX';

export async function viewerCosts(browser, url) {
  const settle = (page) =>
    page.evaluate(
      () =>
        new Promise((done) =>
          requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))),
        ),
    );
  for (const tag of ['tetris-game', 'tetris-viewer']) {
    const page = await browser.newPage();
    await page.goto(`${url}/both`);
    const cpu = await cpuMeter(page);
    const start = await cpu();
    await page.evaluate(
      (markup) => void (document.body.innerHTML = markup),
      `<${tag} board="${BOARD}"></${tag}>`.repeat(100),
    );
    await settle(page);
    const mounted = await cpu();
    await sleep(1000);
    const rested = await cpu();
    await sleep(2000);
    console.log(
      `100 of <${tag}> mount in ${(mounted - start).toFixed(0)} ms, and take ` +
        `${((await cpu()) - rested).toFixed(1)} ms in 2 s at rest`,
    );
    await page.close();
  }

  // Five O pieces clear two lines, so the well never fills.
  const fumen = encoder.encode(
    Array.from({ length: 4000 }, (_, index) => ({
      operation: { type: 'O', rotation: 'spawn', x: (index % 5) * 2, y: 0 },
      comment: `This is page ${index + 1}.`,
    })),
  );
  const page = await browser.newPage();
  await page.goto(`${url}/both`);
  const times = await page.evaluate(async (text) => {
    const viewer = document.body.appendChild(document.createElement('tetris-viewer'));
    const results = [];
    for (const settings of [
      { fumen: text },
      ...Array.from({ length: 50 }, (_, step) => ({ page: 1 + step * 80 })),
    ]) {
      const start = performance.now();
      await Object.assign(viewer, settings).updateComplete;
      viewer.getBoundingClientRect();
      results.push(performance.now() - start);
    }
    return results;
  }, fumen);
  console.log(
    `4,000 pages in ${fumen.length} characters open in ${times[0].toFixed(0)} ms. The slowest step ` +
      `takes ${Math.max(...times.slice(1)).toFixed(1)} ms`,
  );
  await page.close();
}
