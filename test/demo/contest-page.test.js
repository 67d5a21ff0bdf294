import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../demo/static-server.js';
import { frames, useFakeTimers, useSite } from '../page/support.js';
import { finished, start } from '../server/contest-support.js';

const site = useSite();

const FAULTS = {
  hung: () => {},
  cut(response) {
    response.writeHead(200, { 'content-length': 500 }).write('{"sco', () => response.destroy());
  },
  502: (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'),
};

/** The page, behind a proxy that spoils the answers of `/scores` while `mock.fault` is set. */
async function openBehindMock(context, fault) {
  const server = await start(context);
  const mock = { fault, spoiled: 0 };
  const proxy = await serve(
    {},
    {
      async handle(request, response) {
        const { method, url, headers } = request;
        if (method === 'POST') await mock.gate;
        if (mock.isDown && url === '/scores') return FAULTS[502](response);
        const body = method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
        const answer = await fetch(server.url + url, {
          method,
          body,
          headers: { 'content-type': headers['content-type'] ?? '' },
        });
        if (url !== '/scores' || !mock.fault) {
          return response
            .writeHead(answer.status, { 'content-type': answer.headers.get('content-type') })
            .end(await answer.text());
        }
        mock.spoiled++;
        FAULTS[mock.fault](response);
        return true;
      },
    },
  );
  context.after(() => proxy.close());
  const page = await site.visit(`${proxy.url}/contest`, {
    prepare: useFakeTimers,
    viewport: { width: 1000, height: 900 },
  });
  await page.evaluate('window.game = document.querySelector("tetris-game")');
  /** Lets time fly until the condition holds. */
  async function until(condition) {
    for (let round = 0; !(await page.evaluate(condition)); round++) {
      assert.ok(round < 400, `Never true: ${condition}`);
      await page.evaluate('clock.tickAsync(300)');
      await frames(page, 2);
    }
  }
  return { ...server, mock, page, until, address: `${proxy.url}/contest` };
}

async function play(page, duringGame) {
  await page.waitForSelector('tetris-game >>> [part~=start]', { visible: true });
  await page.evaluate('game.start()');
  await duringGame?.();
  while (await page.evaluate('game.status === "playing"')) await page.keyboard.press('Space');
  return page.evaluate('game.score');
}

const says = (text) => `document.querySelector('#message').textContent.includes('${text}')`;
const entries = async (board) => (await board()).scores.map(({ name, score }) => [name, score]);

test('the clock cannot be paused, and typing a name restarts nothing', async (context) => {
  const { page, until, board } = await openBehindMock(context);
  const score = await play(page, async () => {
    for (const key of ['p', 'Escape', 'r']) await page.keyboard.press(key);
    assert.equal(await page.evaluate('game.status'), 'playing');
  });
  await page.type('[name=player]', 'Carrie\n');
  await until(says('number 1'));
  assert.deepEqual(
    [await page.evaluate('game.status'), await entries(board)],
    ['over', [['Carrie', score]]],
  );
  await page.click('#again');
  assert.equal(await page.evaluate('game.status'), 'playing');
});

/** Time then passes only by `clock.tick`. */
const stopClock = (page) => page.evaluate('clock.setTickMode({ mode: "manual" })');
const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.localName);

test('the name field waits for the keys to stop, and hands focus on to Play again', async (context) => {
  const { page, until } = await openBehindMock(context);
  await page.waitForSelector('tetris-game >>> [part~=start]', { visible: true });
  await stopClock(page);
  await page.evaluate('game.start(); while (game.status === "playing") game.perform("hardDrop")');
  for (const key of ['Space', 'x', 'Space']) {
    await page.evaluate('clock.tick(900)');
    await page.keyboard.press(key);
    assert.equal(await focused(page), 'tetris-game');
  }
  await page.evaluate('clock.tick(1000)');
  await page.keyboard.type('Ada');
  assert.equal(await page.$eval('[name=player]', ({ value }) => value), 'Ada');
  await page.keyboard.press('Enter');
  await until(says('number 1'));
  assert.equal(await focused(page), 'again');
});

test('the name field leaves focus where the player has put it', async (context) => {
  const { page } = await openBehindMock(context);
  await page.waitForSelector('tetris-game >>> [part~=start]', { visible: true });
  await stopClock(page);
  for (const move of [
    () => page.focus('#again'),
    () => page.click('h1'),
    () => page.keyboard.press('Tab'),
    () => page.evaluate('game.start()'),
  ]) {
    await page.evaluate('game.start(); game.focus(); game.perform("hardDrop"); game.stop()');
    await move();
    const before = await focused(page);
    await page.evaluate('clock.tick(2000)');
    assert.equal(await focused(page), before);
  }
});

for (const fault of Object.keys(FAULTS)) {
  test(`a ${fault} answer gets plain words and a retry, and makes one entry`, async (context) => {
    const { page, until, board, mock } = await openBehindMock(context);
    const score = await play(page);
    mock.fault = fault;
    await page.type('[name=player]', 'Ada\n');
    await until(says(`The server did not answer. Your ${score} points are kept`));
    mock.fault = undefined;
    await until(says('number 1'));
    assert.deepEqual(await entries(board), [['Ada', score]]);
  });
}

test('an unposted score outlasts a reload', async (context) => {
  const { page, until, board } = await openBehindMock(context);
  const score = await play(page);
  await page.reload();
  await page.type('[name=player]', 'Ada\n');
  await until(says('number 1'));
  assert.deepEqual(await entries(board), [['Ada', score]]);
  assert.equal(await focused(page), 'tetris-game');
});

test('no game starts until a failed first request has been made good', async (context) => {
  const { page, until, mock, setup } = await openBehindMock(context, 502);
  await until('document.querySelector("#connection").textContent');
  assert.equal(await page.$('tetris-game >>> [part~=start]'), null);
  mock.fault = undefined;
  await until(`game.seed === '${setup.seed}'`);
  await page.waitForSelector('tetris-game >>> [part~=start]', { visible: true });
});

test('a game that spans midnight counts for its day, and the next has the new pieces', async (context) => {
  const { page, until, clock, board } = await openBehindMock(context);
  await play(page, async () => {
    clock.now += 120_000;
    await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
    await page.waitForFunction('game.seed === "daily-2030-05-07"');
  });
  await page.type('[name=player]', 'Ada\n');
  await until(says('number 1 of 2030-05-06'));
  assert.deepEqual(await entries(board), []);
  assert.doesNotMatch(await page.$eval('table', (table) => table.textContent), /Ada/);
  assert.equal(await page.$eval('#date', (date) => date.textContent), '2030-05-07');
  await page.evaluate('game.start(); game.perform("hardDrop"); game.stop()');
  await page.type('[name=player]', '\n');
  await until(says('number 1.'));
  assert.equal((await entries(board)).length, 1);
});

/** A game of so many dropped pieces. Returns its score. */
const playPieces = (page, pieces) =>
  page.evaluate((count) => {
    const game = document.querySelector('tetris-game');
    game.start();
    for (let piece = 0; piece < count; piece++) game.perform('hardDrop');
    game.stop();
    return game.score;
  }, pieces);

async function postAs(page, name) {
  await page.$eval('[name=player]', (field) => (field.focus(), field.select()));
  await page.keyboard.type(`${name}\n`);
}

test('only the game that the player posts is published, and their name is remembered', async (context) => {
  const { page, until, board } = await openBehindMock(context);
  await until('game.seed');
  for (const pieces of [2, 3]) await playPieces(page, pieces);
  const score = await playPieces(page, 4);
  await postAs(page, 'Ada');
  await until(says('number 1'));
  await page.reload();
  assert.deepEqual(await entries(board), [['Ada', score]]);
  assert.deepEqual(await page.$eval('form', (form) => [form.hidden, form.player.value]), [
    true,
    'Ada',
  ]);
});

test('posts that wait keep each its own name, and go on after a reload', async (context) => {
  const { page, until, board, mock } = await openBehindMock(context);
  await until('game.seed');
  mock.fault = 502;
  mock.isDown = true;
  const first = await playPieces(page, 4);
  await postAs(page, 'Ada');
  await until(says('are kept'));
  const second = await playPieces(page, 3);
  await postAs(page, 'Bo');
  await playPieces(page, 2);
  await page.reload();
  mock.fault = mock.isDown = undefined;
  await until(says('number 2'));
  assert.deepEqual(await entries(board), [
    ['Ada', first],
    ['Bo', second],
  ]);
});

test('a second tab leaves the first one’s unposted score alone', async (context) => {
  const { page, until, board, address } = await openBehindMock(context);
  await until('game.seed');
  const score = await playPieces(page, 4);
  const other = await site.visit(address);
  await other.waitForSelector('tetris-game >>> [part~=start]', { visible: true });
  await playPieces(other, 2);
  await page.bringToFront();
  await page.reload();
  await postAs(page, 'Ada');
  await until(says('number 1'));
  assert.deepEqual(await entries(board), [['Ada', score]]);
});

test('a score that the last release left unposted can still be posted', async (context) => {
  const { page, until, board, setup } = await openBehindMock(context);
  const game = finished(setup);
  const stored = JSON.stringify([{ replay: game.replay(), score: game.score }]);
  await page.evaluate((text) => localStorage.setItem('daily-unposted', text), stored);
  await page.reload();
  await postAs(page, 'Ada');
  await until(says('number 1'));
  assert.deepEqual(await entries(board), [['Ada', game.score]]);
});

const offers = (page) =>
  page.$$eval('#offers button', (all) =>
    all.map(({ textContent }) => Number(/\d+/.exec(textContent))),
  );

test('Play again keeps a better score that was not posted', async (context) => {
  const { page, until, board } = await openBehindMock(context);
  await until('game.seed');
  const [better, worse] = [await playPieces(page, 4), await playPieces(page, 2)];
  assert.deepEqual(await offers(page), [better, worse]);
  await postAs(page, 'Ada');
  await until(says('number 1'));
  assert.deepEqual(await entries(board), [['Ada', better]]);
});

test('a late refusal of a long name hides no newer game', async (context) => {
  const { page, until, mock } = await openBehindMock(context);
  await until('game.seed');
  let letThrough;
  mock.gate = new Promise((resolve) => (letThrough = resolve));
  const older = await playPieces(page, 2);
  await postAs(page, 'x'.repeat(30));
  const newer = await playPieces(page, 4);
  letThrough();
  await until(says('Give a name'));
  assert.deepEqual(await offers(page), [newer, older]);
});

test('the form is in sight in full screen', async (context) => {
  const { page, until } = await openBehindMock(context);
  await until('game.seed');
  await (
    await page.waitForSelector('tetris-game >>> [part~=fullscreen]', { visible: true })
  ).click();
  await page.waitForSelector('tetris-game >>> .shell[open]', { visible: true });
  await playPieces(page, 2);
  await until(() => {
    const field = document.querySelector('[name=player]');
    const { x, y } = field.getBoundingClientRect();
    return document.elementFromPoint(x + 10, y + 10) === field;
  });
});
