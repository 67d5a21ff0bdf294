import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../../dist/engine/index.js';
import { toFumen } from '../../../dist/fumen/index.js';
import { playBot } from '../../engine/support.js';
import { button } from '../../support/game.js';
import { captureWarnings, mount, settle, until } from '../../support/in-node.js';
import { check } from '../../support/property.js';

const warnings = captureWarnings();
const SLOT = 'board="XX/X...XXXXXX/XX.XXXXXXX" queue="T"';

async function create(attributes = '', more = '') {
  const { page, game } = await mount(`<tetris-editor ${attributes}></tetris-editor>${more}`);
  return Object.assign(page.firstChild, { game });
}

const $ = (editor, selector) => editor.shadowRoot.querySelector(selector);

/** Keys by name, such as `ArrowRight*3 Shift+ArrowUp Space`. */
function type(editor, keys) {
  for (const word of keys.split(' ')) {
    const [, modifier, name, times = 1] = /^(?:(\w+)\+)?(\w+)(?:\*(\d+))?$/.exec(word);
    const init = {
      key: name === 'Space' ? ' ' : name,
      shiftKey: modifier === 'Shift',
      ctrlKey: modifier === 'Ctrl',
      bubbles: true,
    };
    for (let press = 0; press < times; press++)
      $(editor, '.canvas').dispatchEvent(new KeyboardEvent('keydown', init));
    $(editor, '.canvas').dispatchEvent(new KeyboardEvent('keyup', { key: 'Shift' }));
  }
  return editor.position;
}

async function press(editor, label) {
  await settle();
  (button(editor, label) ?? $(editor, `[aria-label="${label}"]`)).click();
  await settle();
  return editor.position;
}

async function paste(editor, text) {
  $(editor, '.paste').value = text;
  await press(editor, 'Open');
  return $(editor, '.fault')?.textContent;
}

async function goTo(hash) {
  const oldURL = location.href;
  history.replaceState(null, '', hash ? `#${hash}` : '/');
  window.dispatchEvent(new HashChangeEvent('hashchange', { oldURL, newURL: location.href }));
  await settle();
}

afterEach(() => history.replaceState(null, '', '/'));

describe('drawing', () => {
  it('paints, erases its own colour, and takes a line as one step', async () => {
    const editor = await create();
    assert.deepEqual(type(editor, 'Space ArrowRight s Shift+ArrowRight*3').board, ['XSSSS.....']);
    assert.deepEqual(type(editor, 'Space').board, ['XSSS......']);
    assert.deepEqual(type(editor, 'Ctrl+z*2').board, ['X.........']);
    assert.deepEqual(type(editor, 'Ctrl+y').board, ['XSSSS.....']);
  });

  it('draws a line from a cell that has just been painted', async () => {
    assert.deepEqual(type(await create(), 'Space Shift+ArrowRight*2').board, ['XXX.......']);
  });

  it('stamps a piece in any turn, inside the well', async () => {
    const editor = await create();
    assert.deepEqual(type(editor, 'l r Space').board, ['L.........', 'L.........', 'LL........']);
  });

  it('fills a row but for one gap', async () => {
    const editor = await create('board="T"');
    await press(editor, 'Row with a gap');
    assert.deepEqual(type(editor, 'ArrowRight*3 Space').board, ['TXX.XXXXXX']);
  });

  it('mirrors every layer and the queue, and shifts', async () => {
    const editor = await create('cols="4" board="J" target=".S" queue="JZT" held="L"');
    const { board, target, queue, held } = await press(editor, 'Mirror');
    assert.deepEqual([board, target, queue, held], [['...L'], ['..Z.'], 'LST', 'J']);
    assert.deepEqual((await press(editor, 'Shift ↑')).board, ['...L', '....']);
  });

  it('adds the target to the goal as it is drawn, and takes it out with its last cell', async () => {
    const editor = await create('goal="2 lines"');
    await press(editor, 'Outline');
    assert.equal(type(editor, 'Space').goal, '2 lines and target');
    assert.equal(type(editor, 'Delete').goal, '2 lines');
  });

  it('begins a new page with the piece locked, the lines cleared and the queue moved on', async () => {
    const editor = await create('board="X/....XXXXXX" queue="OIT"');
    editor.position = { ...editor.position, board: '....XXXXXX', comment: 'Hold the O' };
    await press(editor, 'Placed piece');
    type(editor, 'i Space');
    const { board, queue, held, piece, comment } = await press(editor, 'New page');
    assert.deepEqual([board, queue, held, piece, comment], [[], 'T', 'O', null, '']);
    assert.equal(editor.pages[0].piece.type, 'I');
  });

  it('undoes any run of edits, and loses nothing through its value', async () => {
    const editor = await create(`${SLOT} goal="tsd" no-storage`);
    const other = await create('no-storage');
    const keys = fc.constantFrom(
      'Space',
      'Delete',
      'r',
      't',
      'x',
      'ArrowUp',
      'ArrowRight*3',
      'Shift+ArrowRight*4',
      'PageUp',
    );
    const buttons = fc.constantFrom(
      'Mirror',
      'Shift ↓',
      'Shift ←',
      'New page',
      'Delete page',
      'Outline',
      'Board',
      'Placed piece',
      'Row with a gap',
    );
    const start = editor.value;
    await check(
      fc.asyncProperty(fc.array(fc.tuple(keys, buttons), { maxLength: 8 }), async (steps) => {
        for (const [key, label] of steps) {
          type(editor, key);
          await press(editor, label);
        }
        other.value = editor.value;
        assert.deepEqual(other.pages, editor.pages);
        assert.equal(encodeURIComponent(editor.value), editor.value);
        type(editor, 'Ctrl+z*20');
        assert.equal(editor.value, start);
      }),
    );
  });
});

describe('as a control', () => {
  it("fires input and change for a person's edits alone", async () => {
    const editor = await create();
    const heard = [];
    for (const name of ['input', 'change']) editor.addEventListener(name, () => heard.push(name));
    editor.position = { board: 'XX' };
    type(editor, 'ArrowUp');
    assert.deepEqual(heard, []);
    type(editor, 'Shift+ArrowRight*2');
    assert.deepEqual(heard, ['input', 'input', 'input', 'change']);
  });

  it('keeps the drawing when a bad position or value is written', async () => {
    const editor = await create(SLOT);
    const { value } = editor;
    editor.position = { board: 'Q' };
    editor.value = value.slice(0, -9);
    await settle();
    assert.equal(editor.value, value);
    assert.match(warnings.join(), /position cannot be.*value cannot be.*cut short/s);
  });

  it('keeps the draft of a page that writes its value or its key late, at each load', async () => {
    const { value } = await create('board="TT" no-storage');
    const load = async () =>
      Object.assign(await create(), { storageKey: 'late', value: undefined }, { value });
    const drawn = type(await load(), 'ArrowUp Space').board;
    assert.deepEqual(drawn, ['X.........', 'TT........']);
    const again = await load();
    assert.deepEqual(again.position.board, drawn);
    again.value = (await create('board="Z" no-storage')).value;
    assert.deepEqual(again.position.board, ['Z']);
  });

  it('opens a link over late settings, with steps of its own to undo', async () => {
    const editor = await create();
    type(editor, 'Space');
    await goTo((await create('board="Z" no-storage')).value);
    editor.board = 'LL';
    assert.deepEqual(type(editor, 'Ctrl+z').board, ['Z']);
  });

  it('keeps a draft through a reload and for a new tab, apart for each start', async () => {
    const { board } = type(await create('id="a"'), 'Space');
    assert.deepEqual((await create('id="a"')).position.board, board);
    sessionStorage.clear();
    assert.deepEqual((await create('id="a"')).position.board, board);
    for (const attributes of ['id="b"', 'id="a" no-storage', 'id="a" queue="T"']) {
      assert.deepEqual((await create(attributes)).position.board, []);
    }
  });
});

describe('a draft', () => {
  it('opens at the page that was on show, and can be undone to the start', async () => {
    const editor = await create('id="a" board="T"');
    await press(editor, 'New page');
    type(editor, 'ArrowUp Space PageUp');
    const again = await create('id="a" board="T"');
    assert.deepEqual([again.pages.length, again.position.board], [2, ['T']]);
    type(again, 'Ctrl+z');
    assert.equal(again.pages.length, 1);
  });

  it("of one tab can be undone to, after another tab's has taken its place", async () => {
    const tabs = [await create('id="a"'), await create('id="a"')];
    const drawn = tabs.map((editor, at) => type(editor, `${'lj'[at]} Space`).board);
    sessionStorage.clear();
    const later = await create('id="a"');
    assert.deepEqual([later.position.board, type(later, 'Ctrl+z').board], drawn.reverse());
  });

  it('is not replaced by a tab that only turns a page', async () => {
    const markup = `id="a" fumen="${toFumen([{ board: 'T' }, { board: 'Z' }])}"`;
    const [drawer, reader] = [await create(markup), await create(markup)];
    const { board } = type(drawer, 'ArrowUp Space');
    type(reader, 'PageDown');
    sessionStorage.clear();
    assert.deepEqual((await create(markup)).position.board, board);
  });

  it('is apart for editors in two shadow roots', async () => {
    const inShadow = async () => {
      const root = document.body
        .appendChild(document.createElement('div'))
        .attachShadow({ mode: 'open' });
      root.innerHTML = '<tetris-editor></tetris-editor>';
      await settle();
      return root.firstChild;
    };
    assert.notDeepEqual(type(await inShadow(), 'Space').board, (await inShadow()).position.board);
  });

  it("is each nameless editor's own, on each page", async () => {
    const load = async () => {
      document.body.replaceChildren();
      return [await create(), await create()];
    };
    const drawn = (await load()).map((editor, at) => type(editor, `${'lj'[at]} Space`).board);
    assert.deepEqual(
      (await load()).map(({ position }) => position.board),
      drawn,
    );
    history.replaceState(null, '', '/elsewhere');
    assert.deepEqual((await load())[0].position.board, []);
  });
});

describe('a link', () => {
  async function linkFrom(editor) {
    await press(editor, 'Copy link');
    return new URL($(editor, '.copy').value).hash.slice(1);
  }

  it('opens at the page that was on show, whatever a sentence puts after it', async () => {
    const editor = await create('id="a" board="T" no-storage');
    await paste(editor, 'ZZ');
    const link = await linkFrom(editor);
    for (const ending of ['', '.', ').', '%20']) {
      await goTo(link + ending);
      const { pages, position } = await create('id="a"');
      assert.deepEqual([pages.length, position], [2, editor.position]);
    }
  });

  it('gives way to the drawing before it on Back, but not on a jump to a heading', async () => {
    const link = await linkFrom(await create('id="a" board="Z" no-storage'));
    const editor = await create('id="a" no-storage');
    const { board } = type(editor, 'Space');
    const shown = [];
    await goTo(link);
    const edited = type(editor, 'ArrowUp Space').board;
    for (const hash of ['heading', link, '', link]) {
      await goTo(hash);
      shown.push(editor.position.board);
    }
    assert.deepEqual(shown, [edited, edited, board, edited]);
  });

  it('that is cut is reported, and named over the board', async () => {
    await goTo((await linkFrom(await create('id="a" board="Z"'))).slice(0, -9));
    const editor = await create('id="a"');
    assert.match($(editor, '.root > .fault').textContent, /cut short/);
    assert.match(warnings.join(), /cut short/);
  });

  it('is not made while the queue is half typed', async () => {
    const editor = await create('queue="T"');
    const field = Object.assign($(editor, '.line textarea'), { value: 'T,[IO' });
    field.dispatchEvent(new Event('input'));
    await press(editor, 'Copy link');
    assert.deepEqual([$(editor, '.copy'), field.value], [null, 'T,[IO']);
  });
});

describe('pasting', () => {
  it('opens each kind as further pages, and keeps what was drawn', async () => {
    const editor = await create(SLOT);
    const linked = await create('board="ZZ" no-storage');
    const replay = playBot(new Game({ seed: 1 }), 3).replay();
    for (const text of [
      `https://example.com/?${toFumen({ board: 'LL' })}`,
      `Look: https://example.com/#${linked.value}. Nice?`,
      'oo__\r\n',
      `"${replay}"`,
    ]) {
      assert.equal(await paste(editor, text), undefined);
    }
    assert.deepEqual(
      editor.pages.slice(0, 4).map(({ board }) => board[0].slice(0, 2)),
      ['XX', 'LL', 'ZZ', 'OO'],
    );
    assert.equal(editor.pages.length, 7);
  });

  it('opens its own HTML, and the replay of a puzzle, with the goal', async () => {
    const source = await create(
      `${SLOT} rows="8" held="I" goal="tsd and target" target=".TTT/..T." no-storage`,
    );
    source.position = { ...source.position, comment: 'One <b>\n二' };
    await press(source, 'Copy HTML');
    const { rows, board, queue, held, goal, target } = source.position;
    const game = new Game({ mode: 'puzzle', rows, board, queue, held, goal, target });
    game.perform('hardDrop');
    const [byMarkup, byReplay] = [await create('no-storage'), await create('no-storage')];
    await paste(byMarkup, $(source, '.copy').value);
    await paste(byReplay, game.replay());
    assert.deepEqual(byMarkup.position, source.position);
    assert.equal(byReplay.position.goal, goal);
  });

  it('opens a good paste over a refused one', async () => {
    const editor = await create();
    await paste(editor, 'nonsense');
    const clipboardData = { getData: () => 'ZZ' };
    $(editor, '.paste').dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    await settle();
    assert.deepEqual(
      [editor.position.board, $(editor, '.paste').value, $(editor, '.fault')],
      [['ZZ'], '', null],
    );
  });

  it('names what is wrong, and changes nothing', async () => {
    const editor = await create(SLOT);
    const { value } = editor;
    assert.match(await paste(editor, 'https://example.com/'), /holds no fumen/);
    assert.match(await paste(editor, value.slice(0, -20)), /cut short/);
    assert.match(await paste(editor, new Game().save()), /a save, not a replay/);
    assert.equal(editor.value, value);
  });
});

it('shows a queue as text that reads back the same', async () => {
  for (const [queue, shown] of [
    ['TI;SZ', 'TI;SZ'],
    ['T,I;S,Z', 'T,I\nS,Z'],
  ]) {
    assert.equal($(await create(`queue="${queue}"`), '.line textarea').value, shown);
  }
});

describe('the check', () => {
  it('follows the drawing, and is null meanwhile', async () => {
    const editor = await create(`${SLOT} goal="tsd"`);
    await until(() => editor.solvable === 'solved');
    type(editor, 'ArrowUp*2 Delete ArrowRight Delete');
    assert.equal(editor.solvable, null);
    await until(() => editor.solvable === 'impossible');
  });

  it('steps through a solution without changing the drawing', async () => {
    const editor = await create(`${SLOT} goal="tsd"`);
    await until(() => editor.solvable);
    assert.equal((await press(editor, 'Next piece')).piece, null);
    assert.equal(editor.shadowRoot.querySelectorAll('.placed [part~=t]').length, 4);
    assert.equal((await press(editor, 'Add as pages')).piece.type, 'T');
  });

  it('counts the queues of a pattern, and lists those that fail', async () => {
    const editor = await create('board="XXX....XXX" queue="[IOS]p2" goal="pc"');
    await until(() => editor.solvable);
    await settle();
    assert.match($(editor, '.verdict').textContent, /4 of 6/);
    assert.equal($(editor, '.queues').textContent, 'OS SO');
    assert.equal($(editor, '.solution .code').textContent, 'IO');
  });
});

it('is tried in a game, which then knows that it was solved', async () => {
  const editor = await create(
    'for="game" board="XXXXXXXXXX/XXX....XXX" queue="I" goal="pc"',
    '<tetris-game id="game"></tetris-game>',
  );
  await press(editor, 'Try it');
  assert.deepEqual(editor.game.snapshot().setup.board, ['XXX....XXX']);
  assert.match(editor.game.shadowRoot.querySelector('[part=stats]').textContent, /All clear/);
  assert.equal(editor.game.solved, false);
  editor.game.perform('hardDrop');
  await settle();
  assert.equal(editor.game.shadowRoot.querySelector('.title').textContent, 'Solved!');
  assert.equal(editor.game.solved, true);
  editor.game.clearHighScores();
  assert.equal(editor.game.solved, false);
});
