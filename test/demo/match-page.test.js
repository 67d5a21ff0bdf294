import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { useFolder } from '../package/support.js';
import { frames, isInView, useSite } from '../page/support.js';
import { startVersus } from '../server/match-support.js';
import { startServer, until } from '../server/support.js';

const site = useSite();
const folder = useFolder();

/** The server behind a line on loopback that delays each way, and whose sockets can be cut. */
async function startBehindLine(context, delay) {
  const line = { isCut: false, ends: new Set() };
  let port;
  const relay = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      line.ends.add(from.setNoDelay());
      from.on('data', (data) => setTimeout(() => to.destroyed || to.write(data), delay));
      from.on('close', () => setTimeout(() => to.destroy(), delay)).on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  line.url = `http://127.0.0.1:${relay.address().port}`;
  line.cut = () => ((line.isCut = true), line.ends.forEach((end) => end.destroy()));
  port = new URL(await startVersus(context, { origin: line.url })).port;
  context.after(() => (line.cut(), relay.close()));
  return line;
}

async function openTab(context, url, viewport = { width: 900, height: 700 }) {
  const browser = await site.browser.createBrowserContext();
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.on('pageerror', assert.fail);
  page.on('dialog', (dialog) => ((page.wasWarned = true), dialog.accept()));
  await page.setViewport(viewport);
  // The test's own import of the engine comes from another address.
  await page.setBypassCSP(true);
  await page.goto(url.includes('#') ? url : `${url}/#the-test-room`);
  return prepare(page);
}

async function prepare(page) {
  await page.waitForSelector('tetris-game');
  await page.evaluate(async (engine) => {
    window.game = document.querySelector('tetris-game');
    window.sent = 0;
    window.game.addEventListener('garbage-send', ({ detail }) => (window.sent += detail.lines));
    window.engine = await import(engine);
  }, `${site.url}/dist/engine/index.js`);
  return page;
}

const says = (page, text) =>
  until(async () => (await page.$eval('#status', (it) => it.textContent)).includes(text));

const card = (page) =>
  page.$$eval('#card > :is(h2, p)', (lines) => lines.map((line) => line.textContent));

const shows = (page, ...lines) => until(async () => `${await card(page)}` === `${lines}`);
const text = (page, selector) => page.$eval(selector, (it) => it.textContent);

const readyButton = (page) =>
  page.waitForSelector('#ready[aria-disabled=false]', { visible: true });

/** The bot plays for the page until it has sent an attack. */
const attack = (page) =>
  page.evaluate(async () => {
    const { game, engine } = window;
    for (const before = window.sent; window.sent === before && game.status === 'playing';) {
      for (const action of engine.chooseMove(engine.Game.load(game.save()))) game.perform(action);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return window.sent;
  });

async function playMatch(pages, line) {
  await (await readyButton(pages[0])).click();
  await readyButton(pages[1]);
  await pages[1].keyboard.press('Enter');
  for (const page of pages)
    await page.waitForFunction('game.status === "playing" && game.snapshot().duration > 0', {
      polling: 50,
    });
  const [first, second] = await Promise.all(
    pages.map((page) => page.evaluate('sent = 0, game.snapshot()')),
  );
  assert.deepEqual(first.next, second.next);
  await pages[0].keyboard.press('p');

  line?.cut();
  const sent = await attack(pages[0]);
  if (line) {
    await says(pages[1], 'Reconnecting');
    line.isCut = false;
  }
  await until(async () => (await pages[1].evaluate('game.snapshot().stats.received')) >= sent);
  const board = await pages[0].evaluate('game.snapshot().board.join()');
  await until(
    async () =>
      board ===
      (await pages[1].$eval('figure:not([hidden]) tetris-viewer', (it) =>
        it.snapshot.board.join(),
      )),
  );
  while (await pages[1].evaluate('game.status === "playing"'))
    await pages[1].keyboard.press('Space');
  await shows(pages[0], 'You win!', 'Both replays were checked.');
  await shows(pages[1], 'You lose.', 'Both replays were checked.');
  assert.equal(await pages[1].evaluate('game.snapshot().stats.received'), sent);
}

for (const delay of [0, 200]) {
  test(`two browsers play a match and a rematch${delay ? ', with 200 ms of delay and a cut' : ''}`, async (context) => {
    const line = await startBehindLine(context, delay);
    const host = await openTab(context, line.url);
    await says(host, 'Send the link');
    const link = await host.$eval('#link', ({ value }) => value);
    const guest = await openTab(context, link);
    await says(guest, 'Your opponent is here');
    const watcher = await openTab(context, link);
    await playMatch([host, guest], delay ? line : undefined);
    await says(watcher, 'Player 1 wins.');
    assert.match(await text(watcher, 'figure span'), /^Score [1-9][\d,]* · Lines [1-9]/);
    await playMatch([guest, host]);
    assert.equal(await text(watcher, '#tally'), 'Player 1 · 1 – 1 · Player 2');
  });
}

test('each reader gets the verdict in their own words, and the header keeps its height', async (context) => {
  const host = await openTab(context, await startVersus(context), { width: 1280, height: 800 });
  await says(host, 'Send the link');
  const guest = await openTab(context, host.url(), { width: 390, height: 844 });
  await says(guest, 'Your opponent is here');
  const watcher = await openTab(context, host.url());
  const players = [host, guest];
  const heights = () =>
    Promise.all(players.map((page) => page.$eval('header', (it) => it.offsetHeight)));
  const before = await heights();

  for (const page of players) await page.click('#ready');
  for (const page of players) await says(page, 'Playing.');
  assert.deepEqual(await heights(), before);

  assert.ok(
    (await guest.$eval('figure:not([hidden]) tetris-viewer >>> .board', (it) => it.offsetWidth)) >=
      90,
  );

  await host.evaluate('while (game.status === "playing") game.perform("hardDrop")');
  await shows(host, 'You lose.', 'Both replays were checked.');
  await shows(guest, 'You win!', 'Both replays were checked.');
  await says(watcher, 'Player 2 wins.');
  assert.equal(await text(guest, 'figure:not([hidden]) b'), 'Your opponent');
  assert.equal(await text(guest, '#tally'), 'You · 1 – 0 · Opponent');
  assert.deepEqual(await heights(), before);

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    await watcher.setViewport({ width, height });
    await frames(watcher);
    const well = await watcher.$eval('tetris-viewer >>> [part=board]', (it) => it.offsetWidth);
    assert.ok(well >= 120, `${well} px at ${width} x ${height}`);
    assert.ok(await isInView(watcher, 'figure'));
  }
});

async function openPair(context, url) {
  const host = await openTab(context, url);
  await says(host, 'Send the link');
  const guest = await openTab(context, host.url());
  await says(guest, 'Your opponent is here');
  return [host, guest];
}

async function begin(pages) {
  for (const page of pages) await (await readyButton(page)).click();
  for (const page of pages)
    await page.waitForFunction('game.snapshot().duration > 0', { polling: 50 });
}

test('a reload warns, a copy of the tab watches, and neither forfeits', async (context) => {
  const [host, guest] = await openPair(context, await startVersus(context));
  await host.evaluate('game.showOptions()');
  assert.equal(await host.$('tetris-game >>> [name=rows]'), null);
  await host.keyboard.press('Escape');
  await begin([host, guest]);
  await host.keyboard.press('Space');
  const board = await host.evaluate('game.snapshot().board');
  await host.reload();
  await prepare(host);
  await host.waitForFunction('game.status === "playing"', { polling: 50 });
  assert.deepEqual([host.wasWarned, await host.evaluate('game.snapshot().board')], [true, board]);

  // A tab that another opens begins with a copy of its session, as a duplicated tab does.
  const [copy] = await Promise.all([
    new Promise((resolve) => host.once('popup', resolve)),
    host.evaluate('void open(location.href)'),
  ]);
  await copy.waitForSelector('#status');
  await says(copy, 'You are watching.');
  while (await guest.evaluate('game.status === "playing"')) await guest.keyboard.press('Space');
  await shows(host, 'You win!', 'Both replays were checked.');
});

test('open pages play on after the server has restarted in the middle of a match', async (context) => {
  const database = `${folder}/restart.db`;
  const { server, url } = await startServer(context, { database });
  const pages = await openPair(context, url);
  await playMatch(pages);
  await begin(pages);
  await server.close();
  await startServer(context, { database, port: new URL(url).port });
  for (const page of pages)
    await shows(page, 'No result.', 'The server restarted during this round. The tally stands.');
  await playMatch(pages);
  assert.equal(await text(pages[0], '#tally'), 'You · 2 – 0 · Opponent');
});

test('a watcher is offered a seat once it has been given up', async (context) => {
  const [host, guest] = await openPair(context, await startVersus(context, { seatTime: 1500 }));
  const watcher = await openTab(context, host.url());
  await says(watcher, 'You are watching.');
  await guest.close();
  await says(host, 'Your opponent is away.');
  await (await watcher.waitForSelector('#sit', { visible: true })).click();
  await says(host, 'Your opponent is here.');
});

test('closing the tab and opening the link again gives back the one seat, and the round', async (context) => {
  const [host, guest] = await openPair(context, await startVersus(context));
  await begin([host, guest]);
  await host.keyboard.press('Space');
  const [board, link] = [await host.evaluate('game.snapshot().board'), host.url()];
  const again = await host.browserContext().newPage();
  await host.close();
  await says(guest, 'Your opponent is away, and loses if that lasts 10 seconds');
  await again.goto(link);
  await says(again, 'Playing.');
  assert.deepEqual(await again.$eval('tetris-game', (game) => game.snapshot().board), board);
});

test('Enter, bound to hard drop, readies no loser, and Ready can be taken back', async (context) => {
  const [host, guest] = await openPair(context, await startVersus(context));
  await guest.evaluate('game.keyMap = { hardDrop: "Enter" }');
  await begin([host, guest]);
  while (await guest.evaluate('game.status === "playing"')) await guest.keyboard.press('Enter');
  await until(
    async () => (await guest.keyboard.press('Enter'), (await card(guest))[0] === 'You lose.'),
  );
  await guest.keyboard.press('Enter');
  await readyButton(guest);
  await says(host, 'Your opponent is here.');
  await guest.keyboard.press('Enter');
  await says(host, 'Your opponent is ready.');
  await guest.keyboard.press('Enter');
  await says(host, 'Your opponent is here.');
});
