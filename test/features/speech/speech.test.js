import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, choose, click } from '../../support/game.js';
import { createGame, mount, pass, settle, startGame, until } from '../../support/in-node.js';
import { playByEar } from './listener.js';

/** jsdom takes a millisecond over each search, and a game by ear has thousands of presses. */
function finder(selector) {
  const found = new WeakMap();
  return (game) => {
    const node = found.get(game);
    if (!node?.isConnected || !node.matches(selector))
      found.set(game, game.shadowRoot.querySelector(selector));
    return found.get(game);
  };
}

const wellOf = finder('.well');
const voiceOf = finder('[aria-live=assertive]:not([role])');
const said = (game) => voiceOf(game)?.textContent.trim();
const status = (game) => game.shadowRoot.querySelector('.inset > [role=status]').textContent;
const speaking = (attributes, speech = 'full') =>
  startGame(`speech="${speech}" mode="untimed" ${attributes}`);

async function press(game, key) {
  for (const type of ['keydown', 'keyup'])
    wellOf(game).dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, composed: true }));
  await settle();
  return said(game);
}

/** Each key, with what must then be said. */
async function hears(game, script) {
  const heard = [];
  for (const [key] of script) heard.push([key, await press(game, key)]);
  assert.deepEqual(heard, script);
}

for (const seed of ['one', 'two', 'three']) {
  it(`a player who gets only the announced text clears 20 lines, with the seed ${seed}`, async () => {
    const game = await speaking(`seed="${seed}"`);
    const type = (key) => press(game, key);
    while (Number(/Lines (\d+)/.exec(await type('6'))[1]) < 20) {
      await playByEar(type);
      assert.equal(status(game), '');
    }
    assert.ok(game.lines >= 20);
  });
}

describe('in play', () => {
  it('tells of each piece, move, wall, hold and clear', async () => {
    const game = await speaking('board="...XXXXXXX" queue="TOL" goal="5 lines"');
    await settle();
    assert.equal(said(game), 'Goal: Lines × 5. T, 4 to 6, up, flush, height 3');
    await hears(game, [
      ['ArrowLeft', '3 to 5, up, 1 hole, height 3'],
      ['ArrowUp', '4 to 5, right, 1 hole, height 4'],
      ['z', '3 to 5, up, 1 hole, height 3'],
      ['ArrowLeft', '2 to 4, up, 2 holes, height 3'],
      ['ArrowLeft', '1 to 3, up, clears 1 line, height 2'],
      ['ArrowLeft', 'Wall'],
      ['ArrowDown', 'Row 19'],
      [' ', 'Cleared: Single. To go: Lines × 4. Now O, 5 to 6, flush, height 2'],
      ['c', 'Hold: O. Now L, 4 to 6, up, flush, height 2'],
      ['c', 'Hold is used for this piece'],
    ]);
  });

  it('says only columns and faults when brief', async () => {
    await hears(await speaking('board="...XXXXXXX" queue="TO"', 'brief'), [
      ['ArrowRight', '5 to 7'],
      ['ArrowUp', '6 to 7, right, 1 hole'],
      [' ', 'O, 5 to 6, 3 holes'],
    ]);
  });

  it('tells of the countdown, garbage, danger and the last seconds', async () => {
    const game = await createGame(
      `speech="brief" rules='{"gravity": [3600000]}' time-limit="12" queue="OO" rows="8"`,
    );
    const heard = [];
    const after = async (ms) => heard.push((await pass(ms), said(game)));
    game.start({ countdown: true });
    for (const ms of [0, 520, 520, 520, 2100]) await after(ms);
    game.addGarbage(7);
    await after(0);
    assert.deepEqual(heard, ['3', '2', '1', 'O, 5 to 6', '10 seconds left', 'Danger. Incoming 7']);
  });

  it('calls no landing flush that leaves a gap under an overhang, or reaches the top', async () => {
    const tucked = await startGame('mode="practice" queue="O" board="XXXX/X/X/XX/XX.X/XX.X"');
    for (const [action, times] of [
      ['softDrop', 16],
      ['left', 3],
    ])
      for (let count = 0; count < times; count++) tucked.perform(action);
    const tall = await speaking(`queue="O" rows="6" board="${'....XX/'.repeat(4)}"`);
    assert.deepEqual(
      [tucked, tall].map((game) => game.describe('landing')),
      ['3 holes, height 5', 'Danger, height 6'],
    );
  });

  it('says where the outline is, and which clear has met the goal', async () => {
    const game = await startGame(
      'speech="full" mode="puzzle" queue="I" board="XXX....XXX" target="...IIII"',
    );
    await settle();
    assert.match(said(game), /Outline: Row 1: I 4 to 7\. I, 4 to 7/);
    assert.match(game.describe('status'), /Outline: Row 1: I 4 to 7$/);
    const region = voiceOf(game);
    await press(game, ' ');
    assert.match(status(game), /Solved!.*Single, All clear/);
    assert.deepEqual([voiceOf(game) === region, said(game)], [true, '']);
  });

  it('tells how much garbage still waits, after some has risen or been cancelled', async () => {
    const game = await startGame(
      'speech="brief" mode="versus" rows="40" queue="OOI" board="XXXX..XXXX/XXXX..XXXX/XXXXXXXXX."',
    );
    game.addGarbage(12);
    assert.match(await press(game, ' '), /^Incoming 11\./);
    assert.match(await press(game, ' '), /^Stack up 8\. Incoming 3\./);
  });

  it('tells once of a landing by gravity, and closes the cursor for the next piece', async () => {
    const game = await startGame('speech="brief" start-level="8" queue="OO" key-map="wasd"');
    await press(game, '7');
    assert.match(await press(game, 'ArrowRight'), /Column 2/);
    await until(() => said(game) === 'Landed, Row 1');
    await until(() => game.snapshot().pieces === 1);
    assert.match(await press(game, 'a'), /^4 to 5/);
  });

  it('tells an undo from a redo', async () => {
    const game = await startGame('speech="brief" mode="practice" queue="OI"');
    const heard = [];
    for (const action of ['hardDrop', 'undo', 'redo'])
      heard.push((game.perform(action), await settle(), said(game)));
    assert.deepEqual(heard.slice(1), ['Undo. O, 5 to 6', 'Redo. I, 4 to 7, 4 holes']);
  });

  it('says a repeated message again, and nothing while speech is off', async () => {
    const game = await speaking('');
    const region = game.shadowRoot.querySelector('[aria-live=assertive]:not([role])');
    await press(game, '4');
    const first = region.textContent;
    await press(game, '4');
    assert.notEqual(region.textContent, first);
    game.speech = 'off';
    assert.deepEqual(
      [await press(game, '4'), region.textContent, game.keyMap.sayHoles],
      [undefined, '', undefined],
    );
  });

  it('reads the stack by column and by row, and drops nothing as it leaves', async () => {
    const game = await speaking('board="XX/X..XXXXXXX" queue="T"');
    await hears(game, [
      ['7', 'Explore the stack. filled. Column 1, height 2. Row 1, open at 2 to 3'],
      ['ArrowRight', 'empty. Column 2, height 2, empty: Row 1'],
      ['ArrowUp', 'filled. Row 2, open at 3 to 10'],
      [' ', 'T, 4 to 6, up, flush, height 3'],
    ]);
    assert.equal(game.snapshot().pieces, 0);
  });
});

it('describe() gives each answer, also with speech off, and no more pieces than are shown', async () => {
  const game = await startGame(
    'mode="untimed" board="XX/X..XXXXXXX" queue="IOSZ" previews="2" held="T"',
  );
  assert.deepEqual(
    ['piece', 'landing', 'surface', 'holes', 'next', 'status'].map((what) => game.describe(what)),
    [
      'I, 4 to 7, flat',
      'flush, height 2',
      '2, 2, 0, 1, 1, 1, 1, 1, 1, 1',
      '1 hole. Column 2, Row 1',
      'O, S. Hold: T',
      'Score 0. Lines 0. Level 1',
    ],
  );
  assert.throws(() => game.describe('weather'), /Use one of: piece/);
});

it('the keys that ask can be rebound, and give way to those that steer', async () => {
  const { keyMap } = await createGame('speech="full" key-map="left: 1; say-surface: s"');
  assert.deepEqual([keyMap.sayPiece, keyMap.saySurface, keyMap.explore], [[], ['s'], ['Digit7']]);
});

it('gives a braille display the surface', async () => {
  const game = await speaking('board="XX/XXX"');
  assert.equal(
    game.shadowRoot.querySelector('[aria-braillelabel]').getAttribute('aria-braillelabel'),
    '2 2 1 0 0 0 0 0 0 0',
  );
});

describe('the way in', () => {
  it('opens by its key in play too, but not just after a move', async () => {
    const game = await startGame('no-storage');
    const well = wellOf(game);
    well.focus();
    await press(game, 'ArrowDown');
    await press(game, 'b');
    const after = [game.speech];
    await pass(1600);
    await press(game, 'b');
    assert.deepEqual([...after, game.speech], ['off', 'full']);
  });

  for (const attributes of ['', 'without="options"']) {
    it(`turns speech on, offers untimed, and is remembered, with "${attributes}"`, async () => {
      const game = await createGame(attributes);
      await click(game, 'Play by ear');
      await click(game, 'Play with no time pressure');
      assert.deepEqual(
        [game.speech, game.status, game.snapshot().setup.mode],
        ['full', 'playing', 'untimed'],
      );
      game.remove();
      const later = await createGame(attributes);
      assert.equal(later.speech, 'full');
      await click(later, 'Play by ear');
      await click(later, 'Turn speech off');
      assert.deepEqual([later.speech, (await createGame(attributes)).speech], ['off', 'off']);
    });
  }

  it('offers no other mode where the page has fixed one', async () => {
    const game = await createGame('mode="ultra"');
    await click(game, 'Play by ear');
    assert.equal(button(game, 'Play with no time pressure'), undefined);
  });

  it('is in Options too', async () => {
    const game = await createGame();
    game.showOptions();
    await choose(game, { speech: 'brief' });
    await click(game, 'Save');
    assert.equal(game.speech, 'brief');
  });
});

it("in a match each well has its player's name, and the other board keeps quiet", async () => {
  const { games } = await mount(
    `<tetris-match names="Ann, Bob"><tetris-game speech="full"></tetris-game><tetris-game></tetris-game>
      </tetris-match>`,
  );
  assert.deepEqual(
    games.map(({ label }) => label),
    ['Ann: Falling-block game', 'Bob: Falling-block game'],
  );
  games[0].start();
  games[0].stop('won');
  await settle();
  assert.deepEqual(games.map(status), ['You win! Score 0', '']);
});
