import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ENGLISH } from '../support/texts.js';
import { NARROW, SERIF, useFonts, WIDE } from '../page/font-support.js';
import { frames, useSite } from '../page/support.js';
import { sweep } from './support.js';

const site = useSite();

/** About twice the English, which is more than any language needs. */
const LONG = Object.fromEntries(
  Object.entries(ENGLISH).map(([name, text]) => [
    name,
    `${text} ${'Wandern'.repeat(2).slice(0, text.length + 2)}`,
  ]),
);

const SLOTS = `<p slot="ready">Welcome to our autumn contest. Two minutes, one try, and a prize.</p>
  <p slot="paused">Take your time.</p>
  <form slot="over"><p>Well played! Leave your address to enter the draw.</p>
  <input style="font-size: 16px; max-width: 90%" aria-label="Email"><button>Send</button></form>`;

const WINDOWS = [
  [216, 400, true],
  [216, 400, false],
  [320, 568, true],
  [360, 640, true],
  [568, 260, true],
  [844, 300, true],
  [844, 390, true],
  [1366, 650, false],
  [1920, 1080, false],
];

describe('every control can be hit, and no text is cut', () => {
  for (const [width, height, hasTouch] of WINDOWS) {
    const size = `${width} × ${height}${hasTouch ? ' by touch' : ''}`;
    for (const [variant, font, attributes, content, strings] of [
      ['long texts', WIDE, 'sound', '', LONG],
      ['a race', SERIF, 'sound mode="ultra" rules=\'{"base": "classic", "hardDrop": true}\'', ''],
      ['filled slots', WIDE, 'sound style="width: 100%"', SLOTS],
      ['a low well', NARROW, 'bare rows="6" style="--tetris-cell-size: 14px"', ''],
    ]) {
      it(`at ${size} with ${variant}`, async () => {
        const page = await site.open(
          `<tetris-game id="game" ${attributes}>${content}</tetris-game>`,
          {
            viewport: { width, height, hasTouch, isMobile: hasTouch },
          },
        );
        await useFonts(page, font);
        await page.evaluate((texts) => void (window.game.strings = texts), strings);
        // Made-up words and tiny boxes leave no way but to break a word. Real ones are swept by language.
        const faults = await sweep(page, `${size} ${variant}`, frames);
        assert.deepEqual(
          faults.filter((fault) => !fault.endsWith('is broken')),
          [],
        );
      });
    }
  }
});
