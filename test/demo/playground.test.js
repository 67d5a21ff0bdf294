import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { frames, isInView, PHONE, ROOT, useSite } from '../page/support.js';

const DESKTOP = { width: 1280, height: 800 };
const UPRIGHT = { ...PHONE, width: 390, height: 844 };
const SIDEWAYS = { ...PHONE, width: 844, height: 390 };

const site = useSite();
const get = (page, selector, name) => page.$eval(selector, (node, key) => node[key], name);
const text = (page, selector) => get(page, selector, 'textContent');
const setting = (page, name) => get(page, 'tetris-game', name);
const snapshot = (page) => page.$eval('tetris-game', (game) => game.snapshot());
const isShown = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());
const tagIn = async (page) => /<tetris-game.*?(?=><\/)/s.exec(await text(page, 'pre'))[0] + '>';

async function ready(page) {
  await page.waitForSelector('[name=rows][placeholder]');
  await frames(page);
  return page;
}

const open = async (query = '', options) =>
  ready(
    await site.visit(`${site.url}/demo/playground.html${query}`, { viewport: DESKTOP, ...options }),
  );

async function enter(page, name, value) {
  await page.click(`[name=${name}]`, { count: 3 });
  await page.keyboard.press('Backspace');
  await page.keyboard.type(value);
  await page.keyboard.press('Enter');
  await frames(page);
}

/** Answers for the locale files, and returns the list of those asked for. */
async function mockLocales(page, response) {
  const asked = [];
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.includes('/locales/')) return request.continue();
    asked.push(pathname);
    return request.respond(response);
  });
  return asked;
}

test('the form has every attribute of the manifest, the main four first', async () => {
  const { attributes } = JSON.parse(readFileSync(`${ROOT}/custom-elements.json`))
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === 'tetris-game');
  const page = await open();
  const names = await page.$$eval('form [name]', (inputs) => inputs.map(({ name }) => name));
  assert.deepEqual(names.slice(0, 4), ['rows', 'cols', 'start-level', 'key-map']);
  assert.deepEqual(names.sort(), attributes.map(({ name }) => name).sort());
  assert.deepEqual(page.problems, []);
});

test('Enter starts a game, with no click first', async () => {
  const page = await open();
  await page.keyboard.press('Enter');
  assert.equal(await setting(page, 'status'), 'playing');
});

for (const viewport of [DESKTOP, UPRIGHT, SIDEWAYS]) {
  const size = `${viewport.width} x ${viewport.height}`;

  test(`at ${size} the whole game is on the first screen`, async () => {
    assert.ok(await isInView(await open('', { viewport }), 'tetris-game'));
  });

  test(`at ${size} Copy stays put after a size is typed, copies it and says so`, async () => {
    const page = await open('', { viewport });
    await site.context.overridePermissions(site.url, [
      'clipboard-read',
      'clipboard-sanitized-write',
    ]);
    await page.type('[name=cols]', '40');
    await page.$eval('#copy', (button) => button.scrollIntoView({ block: 'center' }));
    const place = async () => (await page.$('#copy')).boundingBox();
    const before = await place();
    await page.mouse.move(before.x + 10, before.y + 10);
    await page.mouse.down();
    await frames(page);
    assert.deepEqual(await place(), before);
    await page.mouse.up();
    await page.waitForSelector('#copy::-p-text(Copied)');
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      '<script src="tetris-game.min.js"></script>\n<tetris-game cols="40"></tetris-game>',
    );
  });
}

test('without a clipboard, Copy selects the markup and claims no more', async () => {
  const page = await open();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.click('#copy');
  assert.match(await text(page, '#copy'), /^Selected/);
  assert.equal(await page.evaluate(() => `${getSelection()}`), await text(page, 'pre'));
});

test('the address keeps the form, so that form, game and markup agree after Back', async () => {
  const page = await open();
  await enter(page, 'cols', '7');
  await page.click('summary::-p-text(Looks)');
  await page.select('[name=skin]', 'cubes');
  await page.click('[name=smooth]');
  assert.equal(await page.evaluate(() => location.search), '?cols=7&skin=cubes&smooth=');
  // A page that listens for unload is loaded afresh, and not kept whole for Back.
  await page.evaluate(() => addEventListener('unload', () => {}));
  await page.goto(`${site.url}/demo/404.html`);
  await page.goBack();
  await ready(page);
  assert.equal(await tagIn(page), '<tetris-game cols="7" skin="cubes" smooth>');
  assert.equal(await get(page, '[name=skin]', 'value'), 'cubes');
  assert.equal(await setting(page, 'skin'), 'cubes');
  assert.equal((await snapshot(page)).cols, 7);
});

test('text from the address stays text, and survives being pasted', async () => {
  const seed = '"><img src=x> &amp;';
  const page = await open(`?${new URLSearchParams({ seed, mode: '<img>', onclick: 'x' })}`);
  assert.equal(await page.$('img, [onclick]'), null);
  assert.match(await text(page, '#mode-error'), /<img>/);
  const pasted = await site.open(`${await tagIn(page)}</tetris-game>`);
  assert.equal(await setting(pasted, 'seed'), seed);
});

test('a link with autostart starts the game that it describes', async () => {
  const page = await open('?autostart&rows=12');
  await page.waitForSelector('tetris-game:state(playing)');
  assert.equal((await snapshot(page)).rows, 12);
});

test("a choice in the game's menus is named, can join the markup, and is not stored", async () => {
  const page = await open('?storage-key=mine');
  const chooseSprint = async () => {
    await page.click('tetris-game >>> ::-p-text(Sprint)');
    await page.waitForSelector('#chosen', { visible: true });
  };
  await chooseSprint();
  await page.reload();
  await ready(page);
  assert.equal(await setting(page, 'mode'), 'endless');

  await chooseSprint();
  assert.equal(await text(page, '#chosen span'), 'Chosen in the game: mode="sprint"');
  await page.click('#chosen button');
  assert.equal(await tagIn(page), '<tetris-game mode="sprint" storage-key="mine">');
  assert.equal(await isShown(page, '#chosen'), false);
});

test('the markup keeps the good words of without, and names only the keys that were changed', async () => {
  const page = await open('?without=pause+banana');
  await page.$eval('tetris-game', (game) => game.showOptions());
  await page.click('tetris-game >>> [aria-label="Add a key for Hold"]');
  await page.keyboard.press('KeyV');
  await page.click('tetris-game >>> .buttons .primary');
  await page.waitForSelector('#chosen:not([hidden])');
  await page.click('#chosen button');
  await frames(page);
  assert.equal(await tagIn(page), '<tetris-game key-map="hold: KeyC KeyV" without="pause">');
});

test('a bad value is marked, and left out of the markup, until it is right', async () => {
  const page = await open('?board=XXXXXXXXXXX.');
  const marked = () =>
    page.$$eval('[aria-invalid=true]', (inputs) => inputs.map(({ name }) => name));
  await enter(page, 'rows', '2');
  assert.deepEqual(await marked(), ['rows', 'board']);
  assert.match(await text(page, '#rows-error'), /from 4 to 200/);
  assert.ok(await isShown(page, '#rows-error'));
  assert.equal(await tagIn(page), '<tetris-game>');

  await enter(page, 'cols', '12');
  assert.deepEqual(await marked(), ['rows']);
  await enter(page, 'rows', '');
  assert.deepEqual(await marked(), []);
  assert.equal(await tagIn(page), '<tetris-game cols="12" board="XXXXXXXXXXX.">');
});

test('a change during a game says that it waits, and offers a restart', async () => {
  const page = await open();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await enter(page, 'key-map', 'wasd');
  assert.equal(await isShown(page, '#waiting'), false);
  await enter(page, 'cols', '7');
  assert.ok(await isInView(page, '#waiting'));
  assert.equal(await text(page, '#waiting span'), 'Waits for the next game: cols');
  assert.equal((await snapshot(page)).cols, 10);
  await page.click('#waiting button');
  assert.equal((await snapshot(page)).cols, 7);
  assert.equal(await isShown(page, '#waiting'), false);
});

test('placeholders follow the rule set', async () => {
  const page = await open('?rules=rain');
  const placeholder = (name) => get(page, `[name=${name}]`, 'placeholder');
  assert.deepEqual([await placeholder('rows'), await placeholder('cols')], ['30', '20']);
  await page.select('[name=rules]', 'classic');
  assert.deepEqual([await placeholder('rows'), await placeholder('start-level')], ['20', '0']);
});

test('the three main events stay on the first screen, however many pieces lock', async () => {
  const page = await open('?start-level=3&rows=200');
  await page.$eval('tetris-game', (game) => {
    game.start();
    while (game.status === 'playing') game.perform('hardDrop');
  });
  assert.match(
    await text(page, '.latest'),
    /^score-change \{"score":\d+.*level-change \{"level":3.*game-over \{"reason":"top-out"/,
  );
  assert.match(await text(page, '.log'), /piece-lock/);
  assert.ok(await isInView(page, '.latest, .log'));
});

test('a language is loaded once, on demand, and joins the markup', async () => {
  let asked;
  const script = { contentType: 'text/javascript', body: '' };
  const page = await open('?lang=../x', {
    prepare: async (tab) => (asked = await mockLocales(tab, script)),
  });
  assert.equal(await text(page, 'option[value=de]'), 'Deutsch');
  assert.equal(await tagIn(page), '<tetris-game>');
  for (const tag of ['pt-BR', '', 'pt-BR']) {
    await page.select('[name=lang]', tag);
    await page.waitForSelector(`tetris-game[lang=${tag || 'en'}]`);
  }
  assert.deepEqual(asked, ['/dist/locales/pt-BR.js']);
  assert.match(
    await text(page, 'pre'),
    /\n<script src="locales\/pt-BR.js"><\/script>\n<tetris-game lang="pt-BR">/,
  );
});

test('a language that fails to load is reported, and the game plays on', async () => {
  const page = await open('?lang=de', { prepare: (tab) => mockLocales(tab, { status: 404 }) });
  await page.waitForSelector('#untranslated', { visible: true });
  await page.keyboard.press('Enter');
  assert.equal(await setting(page, 'status'), 'playing');
});

test('a link to the front page with settings in it reaches the playground', async () => {
  const page = await site.visit('about:blank');
  await page.goto(`${site.url}/demo/index.html?cols=7`);
  await page.waitForFunction('location.pathname.endsWith("playground.html")');
  await ready(page);
  assert.equal(await setting(page, 'cols'), 7);
});

test('copied markup is readable, and gives the same game in a blank file', async () => {
  const query = new URLSearchParams({ seed: 'é & "😀"', 'key-map': '{"left": "j"}' });
  const page = await open(`?${query}`);
  const markup = await text(page, 'pre');
  assert.match(markup, /key-map='{"left": "j"}'/);
  assert.match(markup, /^[\n -~]*$/);
  const copy = await site.visit(site.publish(markup.replace('src="', 'src="/dist/')));
  assert.equal(await setting(copy, 'seed'), 'é & "😀"');
});
