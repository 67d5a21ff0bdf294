import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { frames, PHONE, ROOT, useSite } from './support.js';

const site = useSite();
const visit = (name, options) => site.visit(`${site.url}/demo/${name}`, options);
const text = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

for (const name of readdirSync(`${ROOT}/demo`).filter((file) => file.endsWith('.html'))) {
  test(`${name} shows its games on a phone, with no warning and no overflow`, async () => {
    const page = await visit(name, { viewport: PHONE });
    const widths = await page.$$eval('tetris-game', (games) =>
      games.map((game) => game.shadowRoot.querySelector('[part=board]').offsetWidth),
    );
    assert.ok(widths.length > 0 && widths.every((width) => width >= 80), `${widths}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    assert.deepEqual(page.problems, []);
  });
}

test("the playground's controls change the game and the markup, and events are logged", async () => {
  const page = await visit('index.html');
  await page.type('[name=cols]', '7');
  await page.keyboard.press('Tab');
  await page.select('[name=skin]', 'cubes');
  assert.match(await text(page, 'pre'), /<tetris-game cols="7" skin="cubes">/);
  await page.click('tetris-game >>> .primary');
  await page.keyboard.press('Space');
  assert.equal(await page.$eval('tetris-game', (game) => game.snapshot().cols), 7);
  assert.match(await text(page, '.log'), /score-change/);
});

test('each puzzle is solved by the keys that its text gives', async () => {
  const page = await visit('puzzles.html');
  const sink = Array(10).fill('ArrowDown');
  const solutions = [
    ['x', 'ArrowLeft', 'ArrowLeft', ...sink, 'x', 'Space'],
    ['ArrowLeft', 'ArrowLeft', 'Space', 'x', ...sink, 'x', 'Space'],
    [...sink, 'ArrowLeft', 'ArrowLeft', 'x', 'Space'],
  ];
  for (const [index, game] of (await page.$$('tetris-game')).entries()) {
    await game.scrollIntoView();
    await frames(page);
    await (await game.$('>>> .primary')).click();
    for (const key of solutions[index]) await page.keyboard.press(key);
    assert.deepEqual(
      await game.evaluate(({ status, shadowRoot }) => [
        status,
        shadowRoot.querySelector('.title').textContent,
      ]),
      ['over', 'Solved!'],
    );
  }
});

test('the campaign has no options, and a prize only at its score', async () => {
  const page = await visit('campaign.html', { viewport: { width: 1100, height: 900 } });
  assert.equal(await page.$('tetris-game >>> [part~=options]'), null);
  for (const [pieces, wins] of [
    [1, false],
    [4, true],
  ]) {
    await page.$eval(
      'tetris-game',
      (game, count) => {
        Object.assign(game, { cols: 4, queue: 'IIII' }).start();
        for (let piece = 0; piece < count; piece++) game.perform('hardDrop');
        game.stop();
      },
      pieces,
    );
    assert.equal(await page.$eval('#voucher', (node) => node.offsetWidth > 0), wins);
  }
});

test("the scoreboard page's own buttons play the game", async () => {
  const page = await visit('scoreboard.html', { viewport: { width: 1100, height: 800 } });
  for (const selector of ['#start', '[data-action=hardDrop]']) await page.click(selector);
  await page.keyboard.press('Space');
  await page.click('#pause');
  assert.equal(await page.$eval('tetris-game', (game) => game.snapshot().pieces), 2);
  assert.ok(Number(await text(page, '#score')) > 0);
  assert.equal(await text(page, '#status'), 'paused');
});
