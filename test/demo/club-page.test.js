import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChrome } from '../support/browser.js';
import { startServer, until } from '../server/support.js';

const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };

const text = (page, selector) => page.$eval(selector, ({ innerText }) => innerText).catch(() => '');
const says = (page, selector, words) =>
  until(async () => (await text(page, selector)).includes(words));
const press = async (page, selector) =>
  (await page.waitForSelector(selector, { visible: true })).click();

async function beginRound(...pages) {
  for (const page of pages) await press(page, '#ready[aria-disabled=false]');
  for (const page of pages) await says(page, '#status', 'Playing.');
}

async function playRound(winner, loser, prize = 'match') {
  await beginRound(winner, loser);
  await until(
    async () => (
      await loser.keyboard.press('Space'),
      (await text(loser, '#verdict')).includes('You lose')
    ),
  );
  await says(winner, '#verdict', `You win the ${prize}!`);
}

/** A result's card takes no press for a moment, since the player may still be steering. */
const goOn = (page) =>
  until(() =>
    page.click('#card #back').then(
      () => false,
      () => true,
    ),
  );

/** Ann has made a club with these choices, and joined it. */
async function openClub(context, choices) {
  const { url } = await startServer(context);
  // As on a LAN, the page is no secure context.
  const browser = await launchChrome({ localName: 'club.test' });
  context.after(() => browser.close());
  async function open(address, viewport = { width: 1000, height: 750 }) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on('pageerror', assert.fail);
    await page.setViewport(viewport);
    await page.goto(address);
    return page;
  }
  async function named(page, name) {
    await (await page.waitForSelector('[name=player]')).type(`${name}\n`);
    await says(page, '.yours', name);
    return page;
  }

  const ann = await open(url.replace('127.0.0.1', 'club.test'));
  assert.equal(await ann.evaluate('isSecureContext'), false);
  await ann.$eval(
    '#new-club',
    (form, all) =>
      Object.entries(all).forEach(([name, value]) => (form.elements[name].value = value)),
    choices,
  );
  await ann.type('[name=title]', 'Thursday\n');
  await named(ann, 'Ann');
  const link = await ann.$eval('#link', ({ value }) => value);
  return { ann, enter: async (name, viewport) => named(await open(link, viewport), name) };
}

test('a club night over plain HTTP: names, a challenge, a watcher, a replay and a round robin', async (context) => {
  const { ann, enter } = await openClub(context, { firstTo: 1 });
  const bo = await enter('<img src=x>', PHONE);
  const cy = await enter('W'.repeat(20), PHONE);
  await bo.reload();
  await says(bo, '.yours', '<img src=x>');
  assert.equal(await cy.evaluate('document.documentElement.scrollWidth'), PHONE.width);

  await press(bo, '[aria-label="Challenge Ann"]');
  await press(ann, '#challenges .main');
  await press(cy, '#tables a');
  await playRound(ann, bo);
  await says(cy, '#status', 'Ann wins the match.');
  await press(cy, '#back');
  await says(cy, '#standings tbody tr', 'Ann');
  await press(cy, '#matches a');
  await press(cy, 'tetris-match >>> footer button:nth-of-type(2)');
  await says(cy, 'tetris-match >>> header', '0 – 1');

  for (const page of [ann, bo]) await goOn(page);
  await press(ann, '#robin button');
  await playRound(ann, bo);
  await says(ann, '#back', 'Next match');
  await goOn(ann);
  await playRound(ann, cy);
  for (const page of [ann, bo, cy]) await goOn(page);
  await playRound(bo, cy);
  await says(ann, '#robin', 'Most wins, with 2: Ann.');
});

test('an organiser keeps her seat in the lobby, and a skipped opponent loses with the reason', async (context) => {
  const { ann, enter } = await openClub(context, { firstTo: 2 });
  const bo = await enter('Bo', PHONE);
  await press(ann, '#robin button');
  await playRound(bo, ann, 'round');
  assert.equal(await bo.evaluate('document.documentElement.scrollWidth'), PHONE.width);
  await press(ann, '#ready[aria-disabled=false]');
  await says(bo, '#status', 'Ann is ready.');
  await press(ann, '.corner a');
  await says(bo, '#status', 'Ann is here.');

  ann.once('dialog', (dialog) => dialog.accept());
  await press(ann, '[aria-label="Skip Bo"]');
  await says(bo, '#card', 'You were skipped by the organiser.');
  await says(ann, '#matches', 'was skipped by the organiser, at 0 – 1.');
  await press(ann, '[aria-label="Bring back Bo"]');
  await press(ann, '[aria-label="Challenge Bo"]');
  await says(bo, '#back', 'You are challenged');
});

test('Back does not lead out of a round, whose small board shows no more pieces than the rules do', async (context) => {
  const { ann, enter } = await openClub(context, { rules: 'classic', firstTo: 1 });
  const bo = await enter('Bo');
  await press(bo, '[aria-label="Challenge Ann"]');
  await press(ann, '#challenges .main');
  await beginRound(ann, bo);
  await bo.$eval('tetris-game', (game) => game.stop());
  await says(ann, '#verdict', 'You win the match!');
  for (const page of [ann, bo]) await goOn(page);
  await press(ann, '#robin button');
  await beginRound(ann, bo);
  const hash = await bo.evaluate('location.hash');
  await bo.evaluate(
    () => new Promise((resolve) => (addEventListener('hashchange', resolve), history.back())),
  );
  assert.deepEqual(
    [await bo.evaluate('location.hash'), await bo.$eval('tetris-game', ({ status }) => status)],
    [hash, 'playing'],
  );
  const next = () =>
    bo.$eval('figure:not([hidden]) tetris-viewer', ({ snapshot }) => snapshot.next);
  await until(next);
  assert.equal((await next()).length, 1);
});
