import { expect } from '@open-wc/testing';
import { figures, part, replayOf } from '../../support/game.js';
import { createGame, expectDrawn, startGame } from '../../support/in-browser.js';
import { withClock } from '../../support/keyboard.js';

const find = (game, selector) => game.shadowRoot.querySelector(selector);
const spoken = (game) => find(game, '[role=status]').textContent;
const FOUR = `queue="III" board="X/${'XXXXX.XXXX/'.repeat(4)}"`;
const four = (game) => ['rotateRight', 'hardDrop'].forEach((action) => game.perform(action));

/** What `read` gives after each of these waits, on a made-up clock. */
function overTime(game, begin, waits, read) {
  return withClock(60, ({ pass }) => {
    begin();
    return waits.map((ms) => (pass(ms), game.performUpdate(), read()));
  });
}

describe('as time passes', () => {
  it('the countdown shows each beat, in a game that has no clock', async () => {
    const game = await createGame();
    const begin = () => game.start({ countdown: true });
    const beats = overTime(
      game,
      begin,
      [100, 500, 500, 500],
      () => find(game, '.beat')?.textContent,
    );
    expect(beats).to.eql(['3', '2', '1', undefined]);
  });

  it('a time limit counts down', async () => {
    const game = await createGame('time-limit="10"');
    const times = overTime(
      game,
      () => game.start(),
      [1050, 2000],
      () => figures(game, 'stats').Time,
    );
    expect(times).to.eql(['0:09.0', '0:07.0']);
  });
});

describe('the well', () => {
  it('has its callout above the well only where the stack is high', async () => {
    for (const rows of [0, 14]) {
      const game = await startGame(FOUR.replace('X/', 'X/'.repeat(rows + 1)));
      four(game);
      expect(find(game, '.callout').matches('.high')).to.equal(rows > 0);
    }
  });

  it('previews each piece in the colour that it comes in, where colours are drawn by lot', async () => {
    const game = await createGame('rules="rain" queue="OOO" previews="1"');
    const colorIn = (name) => part(game, name).querySelector('[part~=filled]').part[1];
    for (const seed of 'abcdef') {
      game.seed = seed;
      game.start();
      const promised = colorIn('next');
      while (game.snapshot().pieces === 0) {
        if (game.shadowRoot.querySelectorAll('[part=piece]:not([hidden])').length > 1) break;
        game.perform('softDrop');
      }
      const [, follower] = game.shadowRoot.querySelectorAll('[part=piece]');
      expect(follower.firstChild.part[1], seed).to.equal(promised);
    }
  });
});

describe('a screen reader', () => {
  it('does not hear the last clear again after a pause, an undo or a new game', async () => {
    const game = await createGame(`mode="practice" rules='{"linesPerLevel": 4}' ${FOUR}`);
    const detours = [
      () => (game.pause(), game.resume()),
      () => game.perform('undo'),
      () => game.start(),
    ];
    for (const detour of detours) {
      game.start();
      four(game);
      await game.updateComplete;
      expect(spoken(game)).to.equal('Four lines, Level 2');
      detour();
      await expectDrawn(game);
      expect(spoken(game)).to.equal('');
    }
    four(game);
    game.perform('undo');
    expect(find(game, '.callout').textContent).to.equal('');
  });
});

describe('after a browser has translated the page', () => {
  /** As browsers do, puts a new element in the place of each text that may be translated. */
  function translate({ shadowRoot }) {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      (node) => node.data.trim() && !node.parentElement.closest('[translate=no]'),
    )) {
      text.replaceWith(
        Object.assign(document.createElement('font'), { innerHTML: '<font>~</font>' }),
      );
    }
  }

  it('figures, labels and the clock of a replay still change', async () => {
    const game = await startGame(FOUR);
    translate(game);
    four(game);
    await expectDrawn(game);
    game.watch(replayOf(5000, { mode: 'sprint' }));
    game.pause();
    await game.updateComplete;
    expect(figures(game, 'stats')).to.include({ 'To go': '40' });
    translate(game);
    game.seek(3000);
    await game.updateComplete;
    expect(find(game, '.bar').textContent).to.include('0:03 / 0:05');
  });
});
