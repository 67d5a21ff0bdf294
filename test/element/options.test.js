import { expect } from '@open-wc/testing';
import { click, dump, labels, stored } from './memory-support.js';
import { bind, choose, field } from './options-support.js';
import {
  button,
  click as realClick,
  createGame,
  keys,
  leftEdge,
  part,
  startGame,
  until,
} from './support.js';

const isOpen = (game) => part(game, 'dialog')?.open ?? false;

async function open(attributes) {
  const game = await createGame(attributes);
  game.showOptions();
  await game.updateComplete;
  return game;
}

/** Saves choices in a game that then leaves the page. */
async function remember(attributes, choices) {
  const game = await open(attributes);
  await choose(game, choices);
  await click(game, 'Save');
  game.remove();
}

describe('the pause menu', () => {
  it('opens at a right click on the well, and each entry works', async () => {
    const game = await startGame();
    game.perform('hardDrop');
    await realClick(part(game, 'board'), 'right');
    await until(() => part(game, 'overlay'));
    const entries = labels(part(game, 'overlay'));
    expect(entries).to.eql(['Resume', 'Modes', 'Options', 'Top ten', 'Help', 'New game']);
    for (const entry of entries.slice(1, -1)) {
      button(game, entry).focus();
      await keys.press('Enter');
      expect(part(game, 'dialog').querySelector('.title').textContent).to.include(
        entry.replace('Modes', 'New game'),
      );
      await keys.press('Escape');
      await until(() => !isOpen(game));
      expect(game.shadowRoot.activeElement === button(game, entry), 'focus is back').to.equal(true);
      expect(game.status).to.equal('paused');
    }
    await click(game, 'Resume');
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
    game.pause();
    await click(game, 'New game');
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 0 });
  });
});

describe('the options', () => {
  it('keep every setting at Save, and nothing before it', async () => {
    const choices = {
      rules: 'simple',
      mode: 'marathon',
      rows: 12,
      cols: 8,
      startLevel: 3,
      theme: 'retro',
      skin: 'cubes',
      previews: 2,
      noGhost: true,
      smooth: true,
      sound: true,
      touchControls: 'on',
      das: 90,
      arr: 0,
      softDropFactor: 'instant',
    };
    const game = await open();
    await choose(game, choices);
    expect(stored()).to.eql([]);
    await click(game, 'Save');
    expect(isOpen(game)).to.equal(false);
    const later = await createGame();
    for (const [name, value] of Object.entries(choices)) expect(later[name], name).to.equal(value);
    expect(later.snapshot()).to.include({ rows: 12, cols: 8, level: 3 });
  });

  for (const [way, undo] of Object.entries({
    Cancel: (game) => click(game, 'Cancel'),
    Escape: () => keys.press('Escape'),
  })) {
    it(`preview looks at once, and ${way} undoes every change`, async () => {
      const game = await open('board="T"');
      const look = () => [getComputedStyle(part(game, 't')).backgroundColor, game.offsetHeight];
      const before = look();
      await choose(game, { 'color-T': '#010203', size: 60, das: 50 });
      await bind(game, 'Left', 'j');
      expect(look()[0]).to.equal('rgb(1, 2, 3)');
      expect(look()[1]).to.be.below(before[1]);
      await undo(game);
      await until(() => !part(game, 'dialog'));
      expect(look()).to.eql(before);
      expect([game.das, game.keyMap.left, stored()]).to.eql([167, ['ArrowLeft'], []]);
    });
  }

  it('go back to the page’s values at Reset, and leave another game’s choices alone', async () => {
    await remember('skin="flat"', { skin: 'cubes', rows: 12 });
    const game = await open('skin="flat" rows="16"');
    await click(game, 'Reset');
    expect([game.skin, field(game, 'skin').value]).to.eql(['flat', 'flat']);
    await click(game, 'Save');
    const later = await createGame('skin="flat"');
    expect([later.skin, later.rows]).to.eql(['flat', 12]);
  });

  it('let the last word win', async () => {
    await remember('theme="dark"', { theme: 'retro' });
    const game = await createGame('theme="dark"');
    expect(game.theme).to.equal('retro');
    game.theme = 'light';
    expect(game.theme).to.equal('light');
    game.showOptions();
    await game.updateComplete;
    await choose(game, { theme: 'dark' });
    expect(game.theme).to.equal('dark');
  });

  it('keep a player’s keys when the page changes only the mode', async () => {
    const game = await open('key-map="wasd" mode="marathon"');
    await bind(game, 'Hold', 'h');
    await click(game, 'Save');
    for (const mode of ['sprint', 'practice', 'marathon']) {
      game.mode = mode;
      expect(game.keyMap.hold, mode).to.eql(['KeyE', 'KeyH']);
    }
    game.keyMap = 'arrows';
    expect(game.keyMap.hold).to.eql(['Slash']);
  });

  it('keep the page’s restart key through an edit in a mode that has the same', async () => {
    const game = await open('key-map="restart: r"');
    await choose(game, { mode: 'sprint' });
    await bind(game, 'Hold', 'h');
    await choose(game, { mode: 'endless' });
    expect(game.keyMap.restart).to.eql(['r']);
  });

  it('offer a key for undo as soon as a mode with undo is chosen', async () => {
    const game = await open();
    const isOffered = () => labels(part(game, 'dialog')).includes('Add a key for Undo');
    expect(isOffered()).to.equal(false);
    await choose(game, { mode: 'practice' });
    expect(isOffered()).to.equal(true);
  });

  it('choose no mode at the second click of a double click on Save', async () => {
    const game = await open();
    await click(game, 'Save');
    for (const each of part(game, 'overlay').querySelectorAll('[aria-current]'))
      each.dispatchEvent(new MouseEvent('click', { detail: 2 }));
    await game.updateComplete;
    expect([game.status, stored()]).to.eql(['ready', []]);
    part(game, 'overlay').querySelector('[aria-current=false]').click();
    expect(game.status).to.equal('playing');
  });

  it('offer only the game settings that the page left open', async () => {
    const offered = async (attributes) => {
      const game = await open(attributes);
      const names = ['rules', 'mode', 'rows', 'cols', 'startLevel'].filter((n) => field(game, n));
      game.remove();
      return names;
    };
    expect(await offered('rows="10" mode="ultra"')).to.eql(['rules', 'cols', 'startLevel']);
    for (const fixer of ['seed="s"', 'board="T"', 'queue="T"'])
      expect(await offered(fixer)).to.eql([]);
  });

  it('offer a size only where the page has set none', async () => {
    for (const style of ['', 'width: 300px', 'height: 400px', '--tetris-cell-size: 12px']) {
      const game = await open(`style="${style}"`);
      expect(field(game, 'size') !== null, style).to.equal(style === '');
      game.remove();
    }
  });

  it('leave a game in progress as it is, and shape the next', async () => {
    const game = await startGame();
    game.showOptions();
    await game.updateComplete;
    await choose(game, { cols: 6 });
    await click(game, 'Save');
    expect(game.snapshot()).to.include({ status: 'paused', cols: 10 });
    game.start();
    expect(game.snapshot().cols).to.equal(6);
  });

  it('take a typed number at Enter, and refuse one out of range', async () => {
    const game = await open();
    const type = async (text) => {
      field(game, 'das').focus();
      field(game, 'das').select();
      await keys.type(text);
      await keys.press('Enter');
    };
    await type('5000');
    expect([isOpen(game), game.das, stored()]).to.eql([true, 167, []]);
    await type('80');
    await until(() => !isOpen(game));
    expect((await createGame()).das).to.equal(80);
  });

  it('store only what changed, and merge two games’ choices', async () => {
    const second = await createGame();
    await remember('', { skin: 'flat' });
    second.showOptions();
    await second.updateComplete;
    await choose(second, { das: 99 });
    await click(second, 'Save');
    expect(JSON.parse(Object.values(dump())[0]).data).to.have.keys('skin', 'das');
  });

  it('stay under their own storage key, and nowhere with no-storage', async () => {
    await remember('storage-key="one" id="ignored"', { skin: 'flat' });
    await remember('id="two"', { skin: 'bevel' });
    const before = dump();
    await remember('no-storage id="one"', { skin: 'cubes' });
    expect(dump()).to.eql(before);
    const skins = [];
    for (const each of ['id="one"', 'storage-key="two"', '', 'id="one" no-storage'])
      skins.push((await createGame(each)).skin);
    expect(skins).to.eql(['flat', 'bevel', 'gradient', 'gradient']);
  });
});

describe('rebinding keys', () => {
  it('takes the key that is pressed, and says which action lost it', async () => {
    const game = await open('queue="T" das="1000"');
    await bind(game, 'Left', 'c');
    expect(part(game, 'dialog').textContent).to.include('C was taken from Hold.');
    await click(game, 'Save');
    game.start();
    await keys.press('c');
    expect([leftEdge(game), game.snapshot().held]).to.eql([2, null]);
  });

  it('binds Space, Enter and Shift by keyboard alone, and removes a key', async () => {
    const game = await open();
    button(game, 'Add a key for Hold').focus();
    await keys.press('Enter', ' ', ' ', 'Enter', 'Enter', 'Shift');
    expect(game.keyMap.hold).to.eql(['KeyC', 'Space', 'Enter', 'ShiftLeft']);
    expect(button(game, 'Press a key…')).to.equal(undefined);
    button(game, 'Remove C from Hold').focus();
    await keys.press('Enter');
    expect(game.keyMap.hold).to.eql(['Space', 'Enter', 'ShiftLeft']);
    expect(part(game, 'dialog').contains(game.shadowRoot.activeElement)).to.equal(true);
  });

  it('stops waiting at Escape, with the dialog still open', async () => {
    const game = await open();
    await bind(game, 'Left', 'Escape');
    expect([isOpen(game), game.keyMap.left]).to.eql([true, ['ArrowLeft']]);
  });

  it('leaves the restart key to the mode', async () => {
    const game = await open();
    await bind(game, 'Left', 'j');
    await choose(game, { mode: 'sprint' });
    expect(game.keyMap.restart).to.eql(['r']);
    await bind(game, 'Right', 'l');
    await choose(game, { mode: 'endless' });
    expect(game.keyMap).to.deep.include({ restart: [], left: ['ArrowLeft', 'KeyJ'] });
  });
});

describe('one option changes one thing', () => {
  /** Makes changes in the options while the page gives this mode, and saves them. */
  async function edit(game, mode, change) {
    game.mode = mode;
    game.showOptions();
    await change();
    await click(game, 'Save');
  }
  const restartKeys = (game) =>
    ['sprint', 'endless'].map((mode) => Object.assign(game, { mode }).keyMap.restart);

  it('Reset leaves the mode', async () => {
    const game = await createGame();
    await edit(game, null, () => choose(game, { mode: 'sprint', das: 90 }));
    await edit(game, null, () => click(game, 'Reset'));
    expect([game.mode, game.das]).to.eql(['sprint', 167]);
  });

  it('taking R in Endless says that Restart loses it, which can take it back', async () => {
    const game = await createGame();
    await edit(game, 'endless', async () => {
      await bind(game, 'Hold', 'r');
      expect(part(game, 'dialog').textContent).to.include('R was taken from Restart.');
    });
    expect(restartKeys(game)).to.eql([[], []]);
    await edit(game, 'sprint', () => bind(game, 'Restart', 'r'));
    expect(restartKeys(game)).to.eql([['r'], []]);
  });

  it('a second restart key in Practice does not bring R to Endless', async () => {
    const game = await createGame();
    await edit(game, 'practice', () => bind(game, 'Restart', 't'));
    await edit(game, 'endless', () => bind(game, 'Hold', 'v'));
    expect(restartKeys(game)).to.eql([['r', 'KeyT'], ['KeyT']]);
  });

  it('R that is removed in Sprint stays removed through a change in Endless', async () => {
    const game = await createGame();
    await edit(game, 'sprint', () => click(game, 'Remove R from Restart'));
    await edit(game, 'endless', () => bind(game, 'Hold', 'v'));
    expect(restartKeys(game)).to.eql([[], []]);
  });

  it('R that is added in Endless restarts every mode', async () => {
    const game = await createGame();
    await edit(game, 'endless', () => bind(game, 'Restart', 'r'));
    await edit(game, 'sprint', () => bind(game, 'Hold', 'v'));
    expect(restartKeys(game)).to.eql([['KeyR'], ['KeyR']]);
  });
});

it('options go when another tab clears the site’s storage', async () => {
  const game = await createGame();
  game.showOptions();
  await choose(game, { das: 90 });
  await click(game, 'Save');
  expect(game.das).to.equal(90);
  localStorage.clear();
  dispatchEvent(new StorageEvent('storage', { key: null }));
  expect(game.das).to.equal(167);
});
