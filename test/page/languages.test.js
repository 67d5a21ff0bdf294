import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ENGLISH as COACH } from '../../dist/tags/coach/strings.js';
import { ENGLISH as EDITOR } from '../../dist/tags/editor/strings.js';
import { ENGLISH as MATCH } from '../../dist/tags/match/strings.js';
import { ENGLISH as VIEWER } from '../../dist/tags/viewer/strings.js';
import { ENGLISH, TAGS } from '../support/texts.js';

import { frames, SCRIPT, useSite } from './support.js';

const site = useSite();
const script = (tag) => `<script src="/dist/locales/${tag}.js"></script>`;
const ALL = TAGS.map(script).join('');
const GAME = '<tetris-game id="game" sound></tetris-game>';

async function startLabel(page) {
  await frames(page, 1);
  return page.$eval('tetris-game >>> [part~=start]', (button) => button.textContent.trim());
}

const stringsIn = (page, lang) =>
  page.$eval('tetris-game', (game, tag) => ((game.lang = tag), game.strings), lang);

describe('a locale', () => {
  it('applies whether its script comes before the game’s, after it, or much later', async () => {
    const markup = '<div lang="de-AT"><tetris-game></tetris-game></div>';
    const late = await site.open(markup);
    assert.equal(await startLabel(late), 'Start');
    const english = await late.$eval('tetris-game >>> .title', (title) => title.textContent);
    await late.addScriptTag({ url: '/dist/locales/de.js', type: 'module' });
    const before = await site.visit(site.publish(script('de') + SCRIPT + markup));
    const after = await site.open(markup + script('de'));
    for (const page of [late, before, after]) {
      await page.bringToFront();
      await frames(page);
      const title = await page.$eval('tetris-game >>> .title', (it) => it.textContent);
      assert.deepEqual([english, title, page.problems], ['Ready?', 'Bereit?', []]);
    }
  });

  it('follows lang on <html>, in the viewer too, and yields to strings', async () => {
    const viewer = `<script src="/dist/tetris-viewer.min.js"></script><tetris-viewer board="X."></tetris-viewer>`;
    const page = await site.open(GAME + viewer + script('ja'));
    const described = () => page.$eval('tetris-viewer >>> [role=img]', (it) => it.ariaLabel);
    await page.evaluate('document.documentElement.lang = "ja"');
    assert.equal(await startLabel(page), 'スタート');
    assert.doesNotMatch(await described(), /[a-z]/);
    await page.evaluate('game.strings = { start: "Start" }');
    assert.equal(await startLabel(page), 'Start');
    assert.notEqual(await page.evaluate('game.strings.paused'), ENGLISH.paused);
    await page.evaluate('document.documentElement.lang = "sw"');
    await frames(page);
    assert.deepEqual(await page.evaluate('game.strings'), ENGLISH);
    assert.match(await described(), /^Diagram/);
  });

  it('is found by its other names', async () => {
    const page = await site.open(GAME + ALL);
    const NAMES = {
      'zh-TW': ['zh-Hant', 'zh-HK', 'zh-Hant-CN', 'ZH_tw'],
      'zh-CN': ['zh', 'zh-Hans', 'zh-SG', 'zh-Hans-HK'],
      nb: ['no', 'nb-NO', 'nn'],
      'pt-BR': ['pt-br', 'pt_BR', 'pt-Latn-BR'],
      pt: ['pt-PT', 'pt-AO'],
      he: ['iw'],
      en: ['', 'constructor', 'd', 'dee'],
    };
    const distinct = new Set();
    for (const [tag, names] of Object.entries(NAMES)) {
      const wanted = await stringsIn(page, tag);
      distinct.add(JSON.stringify(wanted));
      for (const name of names) assert.deepEqual(await stringsIn(page, name), wanted, name);
    }
    assert.equal(distinct.size, Object.keys(NAMES).length);
  });

  it('has every text of every tag, with the slots that the English has', async () => {
    const page = await site.open(GAME + ALL);
    const slotsOf = (strings) =>
      Object.entries(strings)
        .map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()])
        .sort();
    for (const tag of TAGS) {
      const strings = await page.evaluate(
        (it) => window[Symbol.for('tetris-game-locales')](it).strings,
        tag,
      );
      assert.deepEqual(
        slotsOf(strings),
        slotsOf({ ...ENGLISH, ...VIEWER, ...MATCH, ...COACH, ...EDITOR }),
        tag,
      );
    }
  });

  it('falls back to English for each text that it lacks, in each tag', async () => {
    const viewer =
      '<script src="/dist/tetris-viewer.min.js"></script><tetris-viewer board="X."></tetris-viewer>';
    const page = await site.open(GAME + viewer + script('de'));
    const words = await page.evaluate(async () => {
      const { strings } = window[Symbol.for('tetris-game-locales')]('de');
      delete strings.paused;
      delete strings.grey;
      document.documentElement.lang = 'de';
      await new Promise(requestAnimationFrame);
      const { ariaLabel } = document
        .querySelector('tetris-viewer')
        .shadowRoot.querySelector('[role=img]');
      return [window.game.strings.title, window.game.strings.paused, ariaLabel];
    });
    assert.deepEqual(words, [
      'Bereit?',
      'Paused',
      'Diagramm, von oben: Reihe 1: 1 × grey, 1 × leer.',
    ]);
  });

  it('turns dialogs and screens right to left, and never the well', async () => {
    const page = await site.open(`<div dir="rtl" lang="ar">${GAME}</div>${script('ar')}`);
    await page.evaluate('game.showOptions()');
    await frames(page);
    const directions = await page.$eval('tetris-game', ({ shadowRoot }) =>
      ['.dialog', '.card', '.board', '.dialog .mini'].map(
        (selector) => getComputedStyle(shadowRoot.querySelector(selector)).direction,
      ),
    );
    assert.deepEqual(directions, ['rtl', 'rtl', 'ltr', 'ltr']);
  });
});

it('small numbers are written as Intl writes them, in every language that it knows', async () => {
  const page = await site.open('<tetris-game id="game" start-level="12"></tetris-game>');
  const { known, wrong } = await page.evaluate(async () => {
    window.game.start();
    const letters = [...'abcdefghijklmnopqrstuvwxyz'];
    const pairs = letters.flatMap((a) => letters.map((b) => a + b));
    const tags = Intl.NumberFormat.supportedLocalesOf([...pairs, 'ar-EG', 'en-u-nu-thai', 'ckb']);
    const wrong = [];
    for (const tag of tags) {
      window.game.lang = tag;
      await window.game.updateComplete;
      const figures = [...window.game.shadowRoot.querySelectorAll('dd')].map((it) => it.innerText);
      if (!figures.includes((12).toLocaleString(tag))) wrong.push(tag);
    }
    return { known: tags.length, wrong };
  });
  assert.ok(known > 40);
  assert.deepEqual(wrong, []);
});
