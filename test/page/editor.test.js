import assert from 'node:assert/strict';
import { it } from 'node:test';
import { frames, isInView, PHONE, useSite } from './support.js';

const site = useSite();
const open = (markup, options) =>
  site.visit(site.publish(`<script src="/dist/tetris-all.min.js"></script>${markup}`), options);
const EDITOR = '<tetris-editor id="editor" rows="6"></tetris-editor>';
const boardOf = (page) => page.evaluate('editor.position.board');

async function middleOf(page, row, col) {
  const { x, y, width } = await (await page.$('#editor >>> [part=board]')).boundingBox();
  return [x + ((col + 0.5) * width) / 10, y + ((row + 0.5) * width) / 10];
}

async function copy(page, label, editor = '#editor') {
  await page.click(`${editor} >>> ::-p-text(${label})`);
  const field = await page.waitForSelector(`${editor} >>> .copy`, { visible: true });
  return field.evaluate(({ value }) => value);
}

it('a fast drag paints every cell, Escape cancels one, and the right button erases', async () => {
  const page = await open(EDITOR);
  const drag = async (from, to, button, meanwhile) => {
    await page.mouse.move(...(await middleOf(page, ...from)));
    await page.mouse.down({ button });
    await page.mouse.move(...(await middleOf(page, ...to)));
    await meanwhile?.();
    await page.mouse.up({ button });
    return boardOf(page);
  };
  assert.deepEqual(await drag([5, 1], [5, 12]), ['.XXXXXXXXX']);
  assert.deepEqual(await drag([4, 0], [4, 5], 'left', () => page.keyboard.press('Escape')), [
    '.XXXXXXXXX',
  ]);
  assert.deepEqual(await drag([5, 3], [5, 4], 'right'), ['.XX..XXXXX']);
  await page.reload();
  assert.deepEqual([await boardOf(page), page.problems], [['.XX..XXXXX'], []]);
});

it('a finger paints, and does not scroll the page', async () => {
  const page = await open(`${EDITOR}<div style="height: 200vh"></div>`, { viewport: PHONE });
  await page.touchscreen.touchStart(...(await middleOf(page, 5, 0)));
  await page.touchscreen.touchMove(...(await middleOf(page, 3, 0)));
  await page.touchscreen.touchEnd();
  assert.deepEqual(await boardOf(page), Array(3).fill('X.........'));
  assert.deepEqual(await page.evaluate('[scrollY, document.documentElement.scrollWidth]'), [
    0,
    PHONE.width,
  ]);
});

it('a tap just after a quick stroke presses its button', async () => {
  const page = await open(EDITOR, { viewport: PHONE });
  const undo = await page.$('#editor >>> [aria-label=Undo]');
  const cells = await Promise.all([0, 2, 4, 6, 8].map((col) => middleOf(page, 5, col)));
  await page.touchscreen.touchStart(...cells[0]);
  for (const cell of cells.slice(1)) await page.touchscreen.touchMove(...cell);
  await page.touchscreen.touchEnd();
  assert.notDeepEqual(await boardOf(page), []);
  await undo.tap();
  await page.waitForFunction('editor.position.board.length === 0');
});

it('the controls stay put on a phone while each new piece is checked', async () => {
  const page = await open(
    '<tetris-editor id="editor" board="XXX....XXX" queue="I" goal="line"></tetris-editor>',
    { viewport: PHONE },
  );
  const top = () => page.$eval('#editor >>> .pieces', ({ offsetTop }) => offsetTop);
  await page.waitForFunction('editor.solvable');
  await frames(page);
  const before = await top();
  const meanwhile = await page.$eval('#editor >>> .pieces', async (pieces) => {
    pieces.querySelector('button').click();
    await window.editor.updateComplete;
    return [window.editor.solvable, pieces.offsetTop];
  });
  assert.deepEqual(meanwhile, [null, before]);
});

it('a click that ends the typing of a new size paints nothing', async () => {
  const page = await open(EDITOR);
  await page.click('#editor >>> [aria-label=Rows]', { count: 3 });
  await page.keyboard.type('12');
  await page.mouse.click(...(await middleOf(page, 5, 0)));
  assert.deepEqual(await page.evaluate('[editor.position.rows, editor.position.board]'), [12, []]);
});

it('a form submits its value, and a reset goes back to the start', async () => {
  const page = await open(
    '<form id="form"><tetris-editor id="editor" name="puzzle" board="T"></tetris-editor></form>',
  );
  await page.focus('#editor >>> .canvas');
  await page.keyboard.press('Space');
  assert.deepEqual(await boardOf(page), ['X.........']);
  assert.ok(await page.evaluate('new FormData(form).get("puzzle") === editor.value'));
  await page.evaluate('form.reset()');
  assert.deepEqual(await boardOf(page), ['T']);
});

it('a pattern can be typed letter by letter, through texts that are not yet one', async () => {
  const page = await open(EDITOR);
  await page.type('#editor >>> .line textarea', 't, [^t]p2');
  assert.equal(await page.evaluate('editor.position.queue'), 'T,[^T]p2');
  assert.equal(await page.$eval('#editor >>> .line textarea', ({ value }) => value), 't, [^t]p2');
});

it('copied markup gives the same puzzle in a blank file', async () => {
  const page = await open(EDITOR);
  const puzzle = {
    rows: 8,
    cols: 6,
    board: ['X.....', '......', 'XX.XXX'],
    queue: 'TI',
    held: 'O',
    goal: '1 line and target',
    target: ['..I...'],
  };
  await page.evaluate((it) => (window.editor.position = { ...it, comment: '<b>二</b>' }), puzzle);
  const blank = await site.visit(site.publish(await copy(page, 'Copy HTML')));
  const { setup } = await blank.$eval('tetris-game', (game) => game.snapshot());
  assert.deepEqual(setup, { ...setup, ...puzzle, mode: 'puzzle' });
  assert.deepEqual(
    [await blank.$eval('p', (p) => p.textContent), blank.problems],
    ['<b>二</b>', []],
  );
});

it("copied markup names the game's script that lies beside the page's loader", async () => {
  const page = await site.visit(
    site.publish(`<script type="module" src="/dist/tetris-loader.js"></script>${EDITOR}`),
  );
  await page.waitForFunction('editor.hasUpdated');
  const [script] = (await copy(page, 'Copy HTML')).split('\n');
  assert.equal(script, `<script src="${site.url}/dist/tetris-game.min.js"></script>`);
});

it("the demo's link opens the puzzle to play", async () => {
  const page = await site.visit(`${site.url}/demo/editor.html`);
  await page.waitForFunction('puzzle.hasUpdated');
  await page.evaluate(
    'puzzle.position = { board: "XXX....XXX", queue: "I", goal: "line", comment: "Drop it" }',
  );
  const link = await copy(page, 'Copy link', '#puzzle');

  const friend = await site.visit(link);
  await friend.waitForFunction('game.status === "playing"');
  await frames(friend);
  await friend.keyboard.press('Space');
  assert.deepEqual(await friend.evaluate('[game.solved, comment.textContent]'), [true, 'Drop it']);
});

it("the demo plays a link's own page, whatever has been drawn on it since, and no damaged link", async () => {
  const page = await site.visit(`${site.url}/demo/editor.html`);
  await page.waitForFunction('puzzle.hasUpdated');
  await page.click('#puzzle >>> [aria-label="New page"]');
  await page.evaluate(`puzzle.position = {
    board: 'XXX....XXX/XXXXXXXXXX', marks: '...IIII.../..........', held: 'I', goal: 'line' }`);
  const link = await copy(page, 'Copy link', '#puzzle');

  const friend = await site.visit(link);
  await friend.waitForFunction('game.status === "playing"');
  await friend.focus('#puzzle >>> .canvas');
  await friend.keyboard.press('Delete');
  await friend.reload();
  await friend.waitForFunction('game.status === "playing"');
  assert.deepEqual(
    await friend.evaluate(
      '[game.mode, game.queue, game.board, game.marks, puzzle.position.board[1]]',
    ),
    ['puzzle', 'I', ['XXX....XXX'], ['...IIII...'], '.XXXXXXXXX'],
  );

  const unlucky = await site.visit(link.slice(0, -20));
  await unlucky.waitForSelector('#puzzle >>> .root > .fault', { visible: true });
  await frames(unlucky);
  assert.ok(await isInView(unlucky, '#puzzle >>> .root > .fault'));
  assert.notEqual(await unlucky.evaluate('game.status'), 'playing');
});
