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

async function playRound(winner, loser) {
  for (const page of [winner, loser]) await press(page, '#ready[aria-disabled=false]');
  await says(loser, '#status', 'Playing.');
  await until(
    async () => (
      await loser.keyboard.press('Space'),
      (await text(loser, '#verdict')).includes('You lose')
    ),
  );
  await says(winner, '#verdict', 'You win the match!');
}

/** A result's card takes no press for a moment, since the player may still be steering. */
const goOn = (page) =>
  until(() =>
    page.click('#card #back').then(
      () => false,
      () => true,
    ),
  );

test('a club night over plain HTTP: names, a challenge, a watcher, a replay and a round robin', async (context) => {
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
  await ann.$eval('[name=firstTo]', (field) => (field.value = 1));
  await ann.type('[name=title]', 'Thursday\n');
  await named(ann, 'Ann');
  const link = await ann.$eval('#link', ({ value }) => value);
  const bo = await named(await open(link, PHONE), '<img src=x>');
  const cy = await named(await open(link, PHONE), 'W'.repeat(20));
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
