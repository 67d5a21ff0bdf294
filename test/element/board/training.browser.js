import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { bottomRow, click, drop, figures, leftEdge, listen, part } from '../../support/game.js';
import { useGamepads } from '../../support/gamepads.js';
import { createGame, expectDrawn, keys, settle, startGame } from '../../support/in-browser.js';
import { withClock } from '../../support/keyboard.js';

const { plugIn } = useGamepads();
const find = (game, selector) => game.shadowRoot.querySelector(selector);
const box = (node) => node.getBoundingClientRect();
const FOURS = `queue="III" board="X/${'XXXXX.XXXX/'.repeat(11)}XXXXX.XXXX"`;
const four = (game) => ['rotateRight', 'hardDrop'].forEach((action) => game.perform(action));

describe('the start screen', () => {
  const modes = (game) => [...game.shadowRoot.querySelectorAll('.modes button')];

  it('offers them again over a paused game, which only a choice gives up', async () => {
    const game = await createGame();
    await click(game, 'Start');
    game.perform('hardDrop');
    game.pause();
    await click(game, 'Modes');
    await click(game, 'Close');
    expect(game.snapshot()).to.include({ status: 'paused', pieces: 1 });
    await click(game, 'Modes');
    modes(game).at(-1).click();
    await game.updateComplete;
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 0 });
    expect([game.mode, part(game, 'dialog')]).to.eql(['practice', null]);
    await keys.press(' ');
    expect(game.snapshot().pieces).to.equal(1);
  });
});

describe('undo', () => {
  for (const [way, undo] of Object.entries({
    Backspace: () => keys.press('Backspace'),
    'its button': (game) => click(game, 'Undo'),
    'a pad': () => plugIn().tap(8),
    'the page': (game) => game.perform('undo'),
  })) {
    it(`by ${way} takes back a lock, from the result too`, async () => {
      const game = drop(await createGame('mode="puzzle" queue="TIO"'), 3);
      const events = listen(game);
      for (const pieces of [2, 1]) {
        await undo(game);
        expect(game.snapshot()).to.include({ status: 'playing', pieces });
        await expectDrawn(game);
      }
      expect(events.of('score-change').at(-1).score).to.equal(game.score);
    });
  }
});

describe('figures', () => {
  it('count what was sent, the share of fours and the wait for an I', async () => {
    const game = await startGame(`mode="versus" ${FOURS}`);
    game.addGarbage(1);
    four(game);
    const classic = await startGame(
      `rules='{"base": "classic", "hardDrop": true}' queue="IOO" board="X/${'XXXXX.XXXX/'.repeat(4)}"`,
    );
    withClock(
      60,
      ({ pass }) => (
        classic.start(),
        classic.perform('softDrop'),
        classic.perform('softDrop'),
        four(classic),
        pass(700),
        classic.pause()
      ),
    );
    await settle();
    expect(figures(game, 'stats').Sent).to.equal('3');
    expect(figures(classic, 'stats')).to.include({ 'In fours': '100%', 'Since I': '1' });
  });
});

describe('feel', () => {
  for (const rows of [5, 14, 18]) {
    it(`a callout stays clear of a stack that was ${rows} rows high, which warns near the top`, async () => {
      const game = await startGame(
        `queue="I" board="${'X/'.repeat(rows - 4)}${'XXXXX.XXXX/'.repeat(4)}"`,
      );
      expect(find(game, '.alarm') !== null).to.equal(rows > 15);
      four(game);
      expect(find(game, '.callout').textContent).to.include('Four lines');
      expect(box(find(game, '.callout')).bottom).to.be.below(box(part(game, 'garbage')).top);
    });
  }

  it('the result waits for the last move’s callout, and otherwise comes at once', async () => {
    for (const [goal, waits] of [
      ['four', true],
      ['30 points', false],
    ]) {
      const game = await startGame(`goal="${goal}" ${waits ? FOURS : ''}`);
      four(game);
      await game.updateComplete;
      expect([game.status, getComputedStyle(part(game, 'overlay')).opacity]).to.eql([
        'over',
        waits ? '0' : '1',
      ]);
    }
  });
});

describe('misdrops', () => {
  /** The first piece is on the floor, and locks by itself 500 ms later. */
  const land = (game) => {
    game.start();
    while (game.perform('softDrop'));
  };

  async function expectReplays(game) {
    const events = listen(game);
    game.stop();
    const [{ replay, stats, score }] = events.of('game-over');
    expect(await executeServerCommand('verify-replay', { replay })).to.deep.include({
      stats,
      score,
    });
  }

  it('a hard drop just after a piece locked by itself is ignored, unless it is the page’s', async () => {
    for (const [attributes, late, byPage, pieces] of [
      ['', 20, false, 1],
      ['', 120, false, 2],
      ['', 20, true, 2],
      ['drop-guard="0"', 20, false, 2],
    ]) {
      const game = await createGame(`no-storage ${attributes}`);
      withClock(60, ({ pass, down, up }) => {
        land(game);
        pass(500 + late);
        if (byPage) game.perform('hardDrop');
        else (down('Space'), up('Space'));
      });
      expect(game.snapshot().pieces).to.equal(pieces);
      game.remove();
    }
  });

  it('quick hard drops of the player’s own are never held back', async () => {
    const game = await startGame();
    withClock(60, ({ down, up }) => [1, 2, 3].forEach(() => (down('Space'), up('Space'))));
    expect(game.snapshot().pieces).to.equal(3);
  });

  it('an instant soft drop that is still held waits after a lock, unless it is the page’s', async () => {
    const game = await createGame('soft-drop-factor="instant" queue="OO"');
    withClock(60, ({ pass, down, up }) => {
      game.start();
      game.press('softDrop');
      game.perform('hardDrop');
      expect(bottomRow(game)).to.equal(17);
      game.start();
      down('ArrowDown');
      game.perform('hardDrop');
      pass(80);
      expect(bottomRow(game)).to.equal(0);
      pass(40);
      expect(bottomRow(game)).to.equal(17);
      up('ArrowDown');
    });
    await expectReplays(game);
  });

  it('das-cut keeps a held shift off a new piece for that long', async () => {
    const game = await createGame('arr="0" das-cut="6f" queue="OO"');
    withClock(60, ({ pass, down, up }) => {
      game.start();
      down('ArrowLeft');
      pass(300);
      game.perform('hardDrop');
      pass(80);
      expect(leftEdge(game)).to.equal(4);
      pass(40);
      expect(leftEdge(game)).to.equal(0);
      up('ArrowLeft');
      game.perform('hardDrop');
    });
    await expectReplays(game);
  });
});
