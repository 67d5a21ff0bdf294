import { describe, it } from 'node:test';
import { expect } from 'chai';
import { part } from '../../support/game.js';
import { captureWarnings, createGame, mount, startGame } from '../../support/in-node.js';

function textsOf({ shadowRoot }) {
  const texts = [...shadowRoot.querySelectorAll('[aria-label]')].map((node) =>
    node.getAttribute('aria-label'),
  );
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return texts;
}

describe('texts', () => {
  it('all come from strings, on every screen and panel', async () => {
    const game = await createGame('sound touch-controls="on"');
    game.strings = Object.fromEntries(Object.keys(game.strings).map((name) => [name, 'ж']));
    const today = new Date().toLocaleDateString('en', { month: 'short', day: 'numeric' });
    for (const step of [
      () => {},
      () => [game.start(), game.perform('hardDrop')],
      () => game.pause(),
      () => game.stop(),
      () => game.showScores(),
      () => game.showHelp(),
      () => game.showOptions(),
    ]) {
      step();
      await game.updateComplete;
      expect(textsOf(game).join()).to.include('ж');
      expect(
        textsOf(game).filter(
          (text) => /[a-z]{2}/i.test(text) && ![today, 'DAS', 'ARR', 'DCD'].includes(text),
        ),
      ).to.eql([]);
    }
  });

  for (const [lang, pattern] of [
    ['en', /^\d,\d{3}$/],
    ['de', /^\d\.\d{3}$/],
    ['de_DE', /^\d\.\d{3}$/],
    ['ar-EG', /^[٠-٩]٬[٠-٩]{3}$/],
    ['not a language', /^\d\D?\d{3}$/],
  ]) {
    it(`write numbers as lang="${lang}" does`, async () => {
      const { game } = await mount(
        `<div lang="${lang}"><tetris-game queue="I" board="X/XXX....XXX" start-level="12"></tetris-game></div>`,
      );
      game.start();
      game.perform('hardDrop');
      game.stop();
      await game.updateComplete;
      expect(part(game, 'stats').querySelector('dd').textContent).to.match(pattern);
    });
  }
});

for (const [attributes, isEndless] of [
  ['', true],
  ['time-limit="60"', false],
  ['goal="10 lines"', false],
]) {
  it(`the result of <tetris-game ${attributes}> is ${isEndless ? '' : 'not '}headed Endless`, async () => {
    const game = await startGame(attributes);
    game.stop();
    await game.updateComplete;
    expect(game.shadowRoot.querySelector('.message').textContent.includes('Endless')).to.equal(
      isEndless,
    );
  });
}

it('a share is written with the language’s own percent sign', async () => {
  const game = await startGame('rules="classic" lang="tr"');
  expect(part(game, 'stats').textContent).to.include('%0');
});

describe('strings as an attribute', () => {
  const warnings = captureWarnings();

  it('is reported, since Vue writes it so before the tag is defined', async () => {
    await createGame('strings="[object Object]"');
    expect(warnings.join()).to.include('bind the strings property');
  });
});
