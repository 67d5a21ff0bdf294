import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { NARROW, useFonts, WIDE } from '../page/font-support.js';
import { frames, isInView, PHONE, ROOT, useSite } from '../page/support.js';

const site = useSite();
async function visit(name, options) {
  const page = await site.visit(`${site.url}/demo/${name}`, options);
  await loaded(page);
  return page;
}

/** The loader fetches each tag that is near the window. */
async function loaded(page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('body *')].every(
      (node) => node.matches(':defined') || node.getBoundingClientRect().top > innerHeight + 500,
    ),
  );
  await frames(page);
}

const text = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

for (const name of readdirSync(`${ROOT}/demo`).filter((file) => file.endsWith('.html'))) {
  test(`${name} shows its games on a phone, with no warning and no overflow`, async () => {
    const page = await visit(name, { viewport: PHONE });
    await page.$eval(
      'tetris-game',
      (game) => (game.scrollIntoView(), customElements.whenDefined(game.localName).then(() => {})),
    );
    await frames(page);
    for (const font of [WIDE, NARROW]) {
      await useFonts(page, font);
      const widths = await page.$$eval('tetris-game:not([data-match-bot])', (games) =>
        games.map((game) => game.shadowRoot.querySelector('[part=board]').offsetWidth),
      );
      assert.ok(
        widths.length > 0 && widths.every((width) => width >= (name === 'gallery.html' ? 70 : 80)),
        `${widths}`,
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    }
    assert.deepEqual(page.problems, []);
  });
}

const KEYS = {
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  C: 'KeyC',
  Z: 'KeyZ',
};

function hasLanded(game) {
  const { piece, board } = game.snapshot();
  return piece.cells.some(({ row, col }) => row >= -1 && board[row + 1]?.[col] !== '.');
}

/** Down and up in one task, so that a slow machine cannot make a shift repeat. */
const tapKey = (game, code) =>
  game.evaluate(
    (node, init) => {
      for (const type of ['keydown', 'keyup']) node.dispatchEvent(new KeyboardEvent(type, init));
    },
    { code, key: code, bubbles: true, composed: true },
  );

/** Presses the keys that a paragraph names, in its order, and returns how the game stands. */
async function follow(page, paragraph, game) {
  const steps = await paragraph.$$eval('kbd', (keys) =>
    keys.map((key) => ({
      name: key.textContent,
      count: /^\s*twice/.test(key.nextSibling.textContent) ? 2 : 1,
      isHeld: /hold\s*$/.test(key.previousSibling.textContent),
    })),
  );
  for (const { name, count, isHeld } of steps.filter((step) => step.name !== 'Backspace')) {
    const key = KEYS[name] ?? name;
    if (isHeld) {
      await page.keyboard.down(key);
      await page.waitForFunction(hasLanded, {}, game);
      await page.keyboard.up(key);
    } else {
      for (let press = 0; press < count; press++) await tapKey(game, key);
    }
  }
  return game.evaluate(({ status, shadowRoot }) => [
    status,
    shadowRoot.querySelector('.title')?.textContent,
  ]);
}

test('the course ticks each lesson as it is solved, and opens at the first that is not', async () => {
  const page = await visit('course.html');
  const ticks = () => page.$$eval('.solved', (links) => links.map(({ hash }) => hash));
  await page.waitForFunction('course.queue === "I"');
  await page.click('#course >>> [part~=start]');
  await page.keyboard.press('Space');
  await page.waitForSelector('#next.due');
  await page.click('#next');
  await page.waitForFunction('course.snapshot().piece?.type === "O"');
  await page.keyboard.press('Space');
  await page.waitForFunction('course.status === "over"');
  assert.deepEqual(await ticks(), ['#first-line']);

  const later = await visit('course.html');
  await later.waitForSelector('.solved');
  assert.deepEqual(
    [await text(later, '#title'), await text(later, '#count')],
    ['2. Shift a piece', '1 of 22 solved'],
  );
});

test("the article's exercise is solved by the keys that its text gives", async () => {
  const page = await visit('opener.html');
  await page.click('#steps ~ figure tetris-viewer >>> button');
  const game = await page.$('#practice');
  await page.waitForFunction((node) => node.status === 'playing', {}, game);
  assert.deepEqual(await follow(page, await page.$('#steps'), game), ['over', 'Solved!']);
});

for (const name of ['course.html', 'opener.html']) {
  test(`${name} explains touch on a touch screen only`, async () => {
    for (const viewport of [PHONE, undefined]) {
      const page = await visit(name, { viewport });
      assert.equal(await page.$eval('.touch', (line) => line.offsetHeight > 0), viewport === PHONE);
    }
  });
}

test("the article's sequence steps by arrow keys after a click, and plays on beside it", async () => {
  const page = await visit('opener.html');
  await page.click('[for=build] >>> [part=board]');
  await page.keyboard.press('ArrowRight');
  assert.equal(await page.$eval('[for=build]', (viewer) => viewer.page), 2);
  await page.click('[for=build] >>> .root > button');
  await page.waitForFunction('document.querySelector("#build").status === "playing"');
  assert.equal((await page.$$('#build >>> [part=marks] [part~=filled]')).length, 28);
});

async function solveDrill(page) {
  await page.waitForFunction('drill.status === "playing"');
  await page.$eval('#drill', async (game) => {
    const { solve } = await import('/dist/bot/index.js');
    const { Game } = await import('/dist/engine/index.js');
    const { moves } = solve(Game.load(game.save()));
    for (const action of moves.flatMap(({ actions }) => actions)) game.perform(action);
  });
}

test('the drill deals only queues that can be solved, and counts a streak', async () => {
  const page = await visit('drill.html');
  await page.click('#drill >>> [part~=start]');
  for (const streak of ['1', '2', '3']) {
    await solveDrill(page);
    assert.equal(await text(page, '#streak'), streak);
  }
  await page.waitForFunction('drill.status === "playing"');
  await page.click('#skip');
  assert.deepEqual([await text(page, '#streak'), await text(page, '#best')], ['0', '3']);
});

test('in the drill, R ends the streak once a piece is played, and a new tab knows Best', async () => {
  const page = await visit('drill.html');
  await page.click('#drill >>> [part~=start]');
  await solveDrill(page);
  await page.waitForFunction('drill.status === "playing"');
  await page.keyboard.press('r');
  assert.equal(await text(page, '#streak'), '1');
  await page.$eval('#drill', (game) => game.perform('hardDrop'));
  await page.keyboard.press('r');
  assert.equal(await text(page, '#streak'), '0');
  assert.equal(await text(await visit('drill.html'), '#best'), '1');
});

const cellSize = (page, selector) =>
  page.$eval(`${selector} >>> [part=board]`, (board) => board.offsetWidth / 10);

test("the campaign's game fills an upright phone", async () => {
  const page = await visit('campaign.html', { viewport: { ...PHONE, width: 390, height: 844 } });
  assert.ok((await cellSize(page, 'tetris-game')) >= 20);
  assert.ok(await isInView(page, 'header, dl, tetris-game'));
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [568, 320],
]) {
  test(`at ${width} x ${height} the player's board is larger than the bot's`, async () => {
    const page = await visit('bot.html', { viewport: { ...PHONE, width, height } });
    const [you, bot] = [await cellSize(page, 'tetris-game'), await cellSize(page, '[autoplay]')];
    assert.ok(you > bot, `${you} and ${bot}`);
    await page.tap('tetris-game >>> [part~=start]');
    await page.waitForFunction(() => document.querySelector('[autoplay]').snapshot().pieces > 0);
    assert.ok(await isInView(page, 'tetris-game'));
  });
}

test("the gallery's games and captions line up in each row", async () => {
  const page = await visit('gallery.html', { viewport: { width: 1280, height: 800 } });
  for (const selector of ['tetris-game', 'figcaption']) {
    const bottoms = await page.$$eval(selector, (nodes) =>
      nodes.map((node) => Math.round(node.getBoundingClientRect().bottom)),
    );
    assert.equal(new Set(bottoms).size, 3, `${selector}: ${bottoms}`);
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
  await page.reload();
  await loaded(page);
  await page.$eval('tetris-game', (game) => game.start());
  await page.keyboard.press('p');
  assert.equal(await page.$eval('tetris-game', ({ status }) => status), 'playing');
  assert.ok(await page.$eval('#voucher', (node) => node.offsetWidth > 0));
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

test("the scoreboard page's buttons work from the keyboard", async () => {
  const page = await visit('scoreboard.html', { viewport: { width: 1100, height: 800 } });
  const column = () => page.$eval('tetris-game', (game) => game.snapshot().piece.cells[0].col);
  await page.focus('#start');
  await page.keyboard.press('Enter');
  const before = await column();
  // The game's own buttons come first.
  for (let stop = 0; stop < 5 && !(await page.$('button:focus')); stop++) {
    await page.keyboard.press('Tab');
  }
  assert.equal(await text(page, 'button:focus'), 'Left');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  assert.equal(await column(), before - 2);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [568, 320],
]) {
  test(`the scoreboard page's game and buttons fit ${width} x ${height}`, async () => {
    const page = await visit('scoreboard.html', { viewport: { ...PHONE, width, height } });
    await page.tap('#start');
    await frames(page);
    assert.ok(await isInView(page, 'tetris-game, .machine button, .figures'));
    await page.tap('[data-action=hardDrop]');
    assert.equal(await page.$eval('tetris-game', (game) => game.snapshot().pieces), 1);
  });
}

test('on a phone the menu takes one row, and opens within the window', async () => {
  const page = await visit('scoreboard.html', { viewport: PHONE });
  assert.ok((await page.$eval('nav', (nav) => nav.offsetHeight)) <= 48);
  await page.tap('nav details:last-child summary');
  assert.ok(await isInView(page, 'nav summary, nav [open] a'));
});

test("after Back, the bot plays at its menu's level", async () => {
  const page = await visit('bot.html');
  await page.select('tetris-match >>> select', '9');
  // A page that listens for unload is loaded afresh, and not kept whole for Back.
  await page.evaluate(() => addEventListener('unload', () => {}));
  await page.goto(`${site.url}/demo/404.html`);
  await page.goBack();
  await loaded(page);
  assert.equal(await page.$eval('tetris-match >>> select', ({ value }) => value), '9');
  assert.equal(await page.$eval('[autoplay]', ({ botSpeed }) => botSpeed), 2.5);
});

test("the article's keys look like keys", async () => {
  const page = await visit('opener.html');
  assert.equal(await page.$eval('kbd', (key) => getComputedStyle(key).borderTopStyle), 'solid');
});

test("the demo's own server gives the playground its manifest", async (t) => {
  const env = { ...process.env, PORT: '0' };
  const server = spawn(process.execPath, ['demo/serve.js'], { cwd: ROOT, env });
  t.after(() => server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
  const page = await site.visit(`${url}playground.html`);
  await page.waitForSelector('[name=rows]');
  assert.deepEqual(page.problems, []);
  assert.equal((await fetch(`${url}package.json`)).status, 404);
});

for (const [width, height, leastCell] of [
  [390, 844, 26],
  [844, 390, 15],
]) {
  test(`the front page is a game to play at once at ${width} x ${height}, and keeps it`, async () => {
    const page = await visit('index.html', { viewport: { ...PHONE, width, height } });
    assert.ok(await isInView(page, 'tetris-game'));
    await page.tap('#front >>> [part~=start]');
    await page.tap('#front >>> [data-action=hardDrop]');
    assert.ok((await cellSize(page, '#front')) >= leastCell);
    await page.reload();
    await loaded(page);
    assert.equal(await page.$eval('#front', (game) => game.snapshot().pieces), 1);
  });
}

test('on a phone the gallery takes under two screens, and the 404 page one', async () => {
  const viewport = { ...PHONE, width: 375, height: 667 };
  const gallery = await visit('gallery.html', { viewport });
  assert.ok((await gallery.evaluate('document.body.offsetHeight')) < 2 * viewport.height);
  assert.ok(await isInView(await visit('404.html', { viewport }), 'tetris-game'));
});

test('the campaign gives its prize where storage is blocked', async () => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    });
  const page = await visit('campaign.html', { prepare: (tab) => tab.evaluateOnNewDocument(block) });
  await page.evaluate(() =>
    document.dispatchEvent(new CustomEvent('game-over', { detail: { score: 2000 } })),
  );
  assert.equal(await page.$eval('#voucher', ({ hidden }) => hidden), false);
});

test("the front page's language holds on the other pages, and its link gives league rules", async () => {
  const page = await visit('index.html');
  await page.select('#language', 'de');
  await page.waitForFunction('front.strings.title === "Bereit?"');
  const match = await visit('bot.html?rules=league');
  await match.waitForFunction('document.querySelector("[autoplay]").strings.title === "Bereit?"');
  assert.equal(await match.$eval('[autoplay]', ({ rules }) => rules), 'league');
});

test('the menu is never open over a running game', async () => {
  const page = await visit('index.html');
  const state = () =>
    page.evaluate('[front.status, Boolean(document.querySelector("details[open]"))]');
  await page.evaluate('front.start()');
  await page.click('summary');
  assert.deepEqual(await state(), ['paused', true]);
  await page.keyboard.press('p');
  assert.deepEqual(await state(), ['playing', false]);
});

test('the match against the bot is on the first screen of a laptop', async () => {
  const page = await visit('bot.html', { viewport: { width: 1280, height: 800 } });
  assert.ok(await isInView(page, 'tetris-game'));
});

test("both players' buttons fit an upright phone", async () => {
  const page = await visit('two-players.html', { viewport: PHONE });
  const spilled = await page.$$eval('tetris-game', (games) =>
    games.map(
      (game) =>
        game.shadowRoot.querySelector('[data-action=hardDrop]').getBoundingClientRect().right >
        game.getBoundingClientRect().right,
    ),
  );
  assert.deepEqual(spilled, [false, false]);
});
