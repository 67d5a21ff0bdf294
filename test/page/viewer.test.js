import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { check } from '../support/property.js';
import { frames, ROOT, SCRIPT, useSite } from './support.js';

const site = useSite();
const VIEWER = '<script src="/dist/tetris-viewer.min.js"></script>';
const LISTEN = `<script>heard = []; for (const type of ['page-change', 'config-error'])
  addEventListener(type, ({ detail }) => heard.push(detail))</script>`;
const open = (markup) => site.visit(site.publish(VIEWER + markup + LISTEN));

/** Runs in the page: the rows as they stand on screen, with the piece in small letters. */
async function drawn(viewer, settings) {
  await Object.assign(viewer, settings).updateComplete;
  const find = (name) => viewer.shadowRoot.querySelector(`[part~=${name}]`);
  if (!find('board')) return { fault: viewer.shadowRoot.textContent };
  const letterOf = ({ part }) =>
    ({ garbage: 'X', undefined: '.' })[part[1]] ?? part[1].toUpperCase();
  const rows = [...find('board').children].map((row) => [...row.children].map(letterOf));
  const box = find('board').getBoundingClientRect();
  for (const cell of find('piece')?.children ?? []) {
    const { x, y, width } = cell.getBoundingClientRect();
    rows[Math.round((y - box.y) / width)][Math.round((x - box.x) / width)] =
      letterOf(cell).toLowerCase();
  }
  return { rows: rows.map((row) => row.join('')), comment: find('comment')?.textContent ?? '' };
}
const look = (page, settings = {}) => page.$eval('tetris-viewer', drawn, settings);
const standing = (rows) =>
  rows.slice(
    Math.max(
      0,
      rows.findLastIndex((row, y) => rows.slice(0, y + 1).every((it) => !/[^.]/.test(it))) + 1,
    ),
  );

const SEQUENCE = encoder.encode([
  {
    field: Field.create('XXX____XXX'),
    operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 },
    comment: 'One ~~~>>>???',
  },
  { operation: { type: 'T', rotation: 'spawn', x: 1, y: 0 } },
  { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 }, comment: 'Three' },
]);

describe('a fumen', () => {
  it('is drawn cell for cell on every page, through clears, mirrors, rising rows and comments', async () => {
    const page = await open('<tetris-viewer></tetris-viewer>');
    const row = fc.string({
      unit: fc.constantFrom(...'___IJLOSTZX'),
      minLength: 10,
      maxLength: 10,
    });
    const step = fc.record({
      type: fc.constantFrom(...'IJLOSTZ'),
      rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
      x: fc.integer({ min: 2, max: 7 }),
      flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), rise: fc.boolean() }),
      comment: fc.constantFrom(
        '',
        'plain',
        '<img src=x onerror=alert(1)> &amp;',
        '開幕テンプレ、Tスピン',
        '100% + more',
      ),
    });
    const rowsOf = (field) =>
      field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean);
    await check(
      fc.asyncProperty(
        fc.array(row, { maxLength: 4 }),
        fc.array(step, { minLength: 1, maxLength: 4 }),
        async (start, steps) => {
          // The expected rows are worked out here, and not by the library's decoder.
          let rows = [...start.map((it) => it.replaceAll('_', '.')), 'XXXXXXXXXX'];
          let rising = 'XXXX.XXXXX';
          const fieldOf = (letters, garbage) =>
            Field.create(letters.join('').replaceAll('.', '_'), garbage?.replaceAll('.', '_'));
          const first = fieldOf(rows, rising);
          const expected = [];
          const pages = steps.map(({ flags, comment, ...piece }, index) => {
            const field = fieldOf(rows);
            const mino = field.put({ ...piece, y: 20 });
            const shown = rowsOf(field).map((letters) => [...letters]);
            for (const { x, y } of mino.positions())
              shown[shown.length - 1 - y][x] = piece.type.toLowerCase();
            expected.push({ rows: shown.map((letters) => letters.join('')), comment });
            if (flags.lock) {
              rows = rowsOf(field).filter((letters) => letters.includes('.'));
              if (flags.rise) [rows, rising] = [[...rows, rising], '.'.repeat(10)];
              if (flags.mirror) rows = rows.map((letters) => [...letters].reverse().join(''));
            }
            return {
              ...(index === 0 && { field: first }),
              operation: mino.operation(),
              flags,
              comment,
            };
          });
          const fumen = encoder.encode(pages);
          for (const [index, wanted] of expected.entries()) {
            const { rows: found, comment } = await look(page, { fumen, page: index + 1 });
            assert.deepEqual({ rows: standing(found), comment }, wanted);
          }
        },
      ),
      40,
    );
    assert.deepEqual([await page.$('tetris-viewer >>> img'), page.problems], [null, []]);
  });

  it('shows a quiz as its pieces, and then the rest of its comment', async () => {
    const page = await open('<tetris-viewer></tetris-viewer>');
    for (const [comment, shown] of [
      ['#Q=[S](T)IO;Two lines', 'Hold: S · Next: TIO · Two lines'],
      ['#Q=[](L)', 'Next: L'],
      ['#Q=[ S ] ( t ) I o Z; Two lines', 'Hold: S · Next: TIOZ · Two lines'],
      ['#Q=[](T)IO Stack flat', 'Next: TIO · Stack flat'],
      ['#Q=[](T)I;#Q=[S](Z)L', 'Next: TI'],
      ['#Q=[]();#Q=[S](Z)L', 'Hold: S · Next: ZL'],
      ['#Q=[S]()', 'Next: S'],
    ]) {
      assert.equal((await look(page, { fumen: encoder.encode([{ comment }]) })).comment, shown);
    }
  });

  it('moves a quiz on only past a piece that locks, and then to the next quiz', async () => {
    const page = await open('<tetris-viewer></tetris-viewer>');
    const operation = { type: 'O', rotation: 'spawn', x: 0, y: 0 };
    const fumen = encoder.encode([
      { comment: '#Q=[](O);#Q=[S](Z)L', operation, flags: { lock: false } },
      { operation },
      {},
    ]);
    const comments = [];
    for (const number of [1, 2, 3])
      comments.push((await look(page, { fumen, page: number })).comment);
    assert.deepEqual(comments, ['Next: O', 'Next: O', 'Hold: S · Next: ZL']);
  });

  it('is read through a very long run of spaces', async () => {
    const page = await open('<tetris-viewer></tetris-viewer>');
    const fumen = encoder.encode([{ comment: 'Here' }]).replace('@v', `@v${' '.repeat(400_000)}`);
    assert.equal((await look(page, { fumen })).comment, 'Here');
  });

  it('is read as people paste it', async () => {
    const page = await open('<tetris-viewer page="3"></tetris-viewer>');
    const fumen = Array.from({ length: 200 }, (_, count) =>
      encoder.encode([
        { comment: `~${count}~~~~ ${'z'.repeat(count % 7)}` },
        {},
        { field: Field.create('T_________') },
      ]),
    ).find((it) => it.includes('+'));
    const wanted = await look(page, { fumen });
    assert.equal(wanted.rows.at(-1), 'T.........');
    for (const pasted of [
      ` ${fumen}\n`,
      `https://fumen.example/?${fumen}#english.js`,
      `https://example.com/mobile/#?d=${fumen.replace('v', 'D')}&screen=list`,
      `https://example.com/?data=${encodeURIComponent(encodeURIComponent(fumen))}`,
      fumen.replaceAll('+', ' '),
      fumen.replace(/.{9}/g, '$&\r\n    '),
      fumen.replace(/.{9}/g, '$& '),
      `(${fumen}).`,
    ])
      assert.deepEqual(await look(page, { fumen: pasted }), wanted, pasted);
  });

  it('that is cut, foreign or too long is named on screen and to the page', async () => {
    const page = await open('<tetris-viewer board="T"></tetris-viewer>');
    for (const [fumen, reason] of [
      [SEQUENCE.slice(0, -2), /cut short/],
      ['v115@', /cut short/],
      ['v115@////////', /damaged/],
      ['rnbqkbnr/pppppppp', /not a fumen/],
      ['v105@AAAA', /version other than/],
      [`v115@${'A'.repeat(500_000)}`, /500,000 characters/],
      [encoder.encode(Array(10_001).fill({})), /10,000 pages/],
    ]) {
      assert.match((await look(page, { fumen })).fault, reason);
      assert.match(await page.evaluate('heard.at(-1).message'), reason);
    }
  });

  it('is stepped through by buttons and arrow keys, with an event for each page', async () => {
    const page = await open(
      `<tetris-viewer fumen="${SEQUENCE}"></tetris-viewer><p style="height: 300vh">`,
    );
    await page.click('tetris-viewer >>> [aria-label="Last page"]');
    for (const key of ['ArrowRight', 'ArrowLeft', 'Home', 'End']) await page.keyboard.press(key);
    await frames(page);
    assert.deepEqual(
      await page.evaluate('heard'),
      [3, 2, 1, 3].map((number) => ({ page: number, pages: 3 })),
    );
    assert.deepEqual([(await look(page)).comment, await page.evaluate('scrollY')], ['Three', 0]);
  });
});

describe('a diagram', () => {
  it('is an image with no tab stop, of any size, with full rows and outlines', async () => {
    const page = await open(
      '<p>In <tetris-viewer board="T./XX" marks="O/.."></tetris-viewer> a line</p><a href="#">After</a>',
    );
    assert.deepEqual((await look(page)).rows, ['..', 'T.', 'XX']);
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate('document.activeElement.localName'), 'a');
    assert.equal(
      await page.$eval('tetris-viewer >>> [role=img]', (image) => image.ariaLabel),
      'Diagram, from the top: Row 2: 1 T, 1 empty; Row 1: 2 grey. Outlines: Row 2: 1 O, 1 empty; Row 1: 2 empty.',
    );
    const styles = await page.$$eval('tetris-viewer >>> [part~=filled]', (cells) =>
      cells.map((cell) => [cell.offsetWidth, getComputedStyle(cell).printColorAdjust]),
    );
    assert.deepEqual(styles.slice(0, 3), Array(3).fill([16, 'exact']));
    assert.deepEqual((await look(page, { board: 'Z', marks: null, rows: 1 })).rows, ['Z']);
  });

  it('names a bad position on screen, and falls back for a bad look', async () => {
    const page = await open('<tetris-viewer board="T?" skin="wood"></tetris-viewer>');
    assert.match((await look(page)).fault, /Row 1 has "\?"/);
    assert.match((await look(page, { board: 'TTT', cols: 2 })).fault, /cols cannot be 2/);
    assert.deepEqual((await look(page, { cols: null })).rows.at(-1), 'TTT');
    assert.deepEqual(await page.evaluate('heard.map(({ setting }) => setting)'), [
      'board',
      'skin',
      'cols',
    ]);
  });

  it('shows a game’s snapshot, and refuses one that is not', async () => {
    const page = await open(
      `${SCRIPT}<tetris-viewer fumen="${SEQUENCE}"></tetris-viewer><tetris-game id="game" rows="4" ` +
        `queue="TIO"></tetris-game>`,
    );
    const snapshot = await page.evaluate(
      'game.start(); game.perform("hold"); game.addGarbage(2); game.snapshot()',
    );
    assert.deepEqual((await look(page, { snapshot })).rows, [
      '...iiii...',
      ...Array(3).fill('.'.repeat(10)),
    ]);
    const count = (selector) =>
      page.$$eval(`tetris-viewer >>> ${selector}`, (found) => found.length);
    assert.deepEqual(
      [await count('[part=hold] [part~=t]'), await count('[part=next] [part~=cell]')],
      [4, 20],
    );
    assert.equal(await page.$eval('tetris-viewer >>> .meter', (meter) => meter.offsetHeight), 32);
    assert.match((await look(page, { snapshot: { board: ['<b>'] } })).fault, /Its board is wrong/);
    for (const rows of [
      [0, 1, 2, 9],
      [0, 1, 2, 2],
    ]) {
      const piece = { type: 'I', cells: rows.map((row) => ({ row, col: 1 })) };
      assert.match((await look(page, { snapshot: { ...snapshot, piece } })).fault, /Its piece/);
    }
  });

  it('shows a fumen over a bad board, and widens for its marks', async () => {
    const page = await open(
      `<tetris-viewer fumen="v115@vhBVQJTJJ" board="?" marks="TTTTTTTTTTTT"></tetris-viewer>`,
    );
    const found = await page.$eval('tetris-viewer', ({ cols, shadowRoot }) => [
      cols,
      shadowRoot.querySelector('[part=board] .row')?.children.length,
    ]);
    assert.deepEqual(found, [12, 12]);
  });

  it('is played on in a game at one click, with the pieces that the fumen gives', async () => {
    const quiz = encoder.encode([
      { field: Field.create('XX________XXXXXXXXXX'), comment: '#Q=[S](T)IO' },
    ]);
    const page = await open(
      `${SCRIPT}<tetris-viewer for="game"></tetris-viewer><p style="height: 200vh"></p><tetris-game ` +
        `id="game"></tetris-game>`,
    );
    for (const [settings, held, pieces, floor] of [
      [{ fumen: quiz }, 'S', 'TIO', 'XX........'],
      [{ fumen: SEQUENCE, page: 2 }, null, 'TO', '..........'],
    ]) {
      await look(page, settings);
      await page.click('tetris-viewer >>> .root > button');
      await frames(page, 6);
      const now = await page.evaluate('game.snapshot()');
      assert.deepEqual([now.status, now.held, now.board.at(-1)], ['playing', held, floor]);
      assert.ok([now.piece.type, ...now.next].join('').startsWith(pieces));
    }
    await page.evaluate(() => {
      Object.assign(window.game, { mode: 'puzzle', queue: 'JLZ', rows: 12 });
    });
    await look(page, { fumen: null, page: null, board: Array(20).fill('..........') });
    await page.click('tetris-viewer >>> .root > button');
    assert.deepEqual(await page.evaluate('[game.mode, game.rows, game.snapshot().piece.type]'), [
      'puzzle',
      12,
      'J',
    ]);
    await look(page, { for: 'nothing' });
    await page.click('tetris-viewer >>> .root > button');
    assert.match(await page.evaluate('heard.at(-1).message'), /id of a <tetris-game>/);
  });
});

it('the article’s puzzle is solved by the keys that it names', async () => {
  const page = await site.visit(`${site.url}/demo/opener.html`, {
    viewport: { width: 1000, height: 800 },
  });
  // The page has the loader, so its tags come a little later.
  await page.waitForSelector('#practice:defined');
  await page.waitForSelector('tetris-viewer:defined');
  await frames(page);
  await (await page.$$('tetris-viewer >>> .root > button')).at(-1).click();
  await page.waitForFunction('practice.status === "playing"');
  const sink = Array(12).fill('ArrowDown');
  for (const key of ['c', 'Space', 'z', 'ArrowLeft', 'ArrowLeft', ...sink, 'z', 'Space'])
    await page.keyboard.press(key);
  assert.equal(await page.$eval('#practice >>> .title', (title) => title.textContent), 'Solved!');
});

it('the single file carries the licence of tetris-fumen, and the game’s has none of the viewer', () => {
  const [viewer, game] = ['viewer', 'game'].map((name) =>
    readFileSync(`${ROOT}/dist/tetris-${name}.min.js`, 'utf8'),
  );
  assert.match(viewer, /tetris-fumen:\s+MIT License[^]+Permission is hereby granted/);
  assert.doesNotMatch(game, /#Q=|page-change/);
});
