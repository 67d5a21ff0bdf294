import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import { frames, isInView, useSite } from '../page/support.js';
import { startVersus, until } from './versus-support.js';

const site = useSite();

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
  await page.setViewport(viewport);
  await page.goto(url);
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
  page.$$eval('[slot=over] > *', (lines) => lines.map((line) => line.textContent));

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
  for (const page of pages) await (await page.waitForSelector('#ready', { visible: true })).click();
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
  await says(pages[0], 'You win! Both replays were checked.');
  await says(pages[1], 'You lose. Both replays were checked.');
  assert.deepEqual(await card(pages[0]), ['You win!', 'Both replays were checked.']);
  assert.deepEqual(await card(pages[1]), ['You lose.', 'Both replays were checked.']);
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
    await playMatch([guest, host]);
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

  // A reload gives the game up.
  await host.reload();
  await says(host, 'You lose. Your game was given up.');
  await says(guest, "You win! Your opponent's game was given up.");
  await says(watcher, "Player 2 wins. Player 1's game was given up.");
  assert.deepEqual(await card(guest), ['You win!', "Your opponent's game was given up."]);
  assert.equal(
    await guest.$eval('figure:not([hidden])', (it) => it.innerText.trim()),
    'Your opponent',
  );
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
