import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { suggest } from '../../dist/bot/index.js';
import { Game } from '../../dist/engine/index.js';
import { launchChrome } from '../../test/support/browser.js';

// Draws play.gif: the search plays a few pieces, frame by frame. It needs ImageMagick's `convert`.

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const SETUP = {
  mode: 'practice',
  seed: 'readme',
  rows: 14,
  queue: 'OTILJSZ',
  board: 'JLL...ZSSI/OOLT.ZZJJI/OOLTTZIJL./SSZZTOOIJ./ISSZZOOLL./IJJJLLLOO.',
};
const PIECES = 6;
const FRAME = 60;

const folder = mkdtempSync(join(tmpdir(), 'play-'));
const browser = await launchChrome();
const page = await browser.newPage();
await page.setViewport({ width: 460, height: 380 });
await page.setContent(`<body style="margin: 0; background: #0b0e1a"><tetris-game theme="dark" no-storage
  style="width: 460px; height: 380px"></tetris-game>`);
await page.addScriptTag({ path: path('../../dist/tetris-game.min.js') });
await page.$eval('tetris-game', (game, setup) => Object.assign(game, setup).start(), SETUP);
await page.$eval('tetris-game', (game) => game.start());

let count = 0;
/** Animations are moved on by hand, so that a slow machine draws the same picture. */
async function frame(actions = []) {
  await page.$eval(
    'tetris-game',
    async (game, names, ms) => {
      for (const name of names) game.perform(name);
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations().filter((it) => it.playbackRate > 0)) {
        const time = animation.playState === 'paused' ? animation.currentTime + ms : 0;
        animation.pause();
        animation.currentTime = time;
        if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
      }
    },
    actions,
    FRAME,
  );
  await page.screenshot({ path: join(folder, `${`${count++}`.padStart(3, 0)}.png`) });
}

const game = new Game(SETUP);
for (let piece = 0; piece < PIECES; piece++) {
  const [{ actions }] = suggest(game);
  const { lines } = game;
  for (const action of actions) {
    game.perform(action);
    await frame([action]);
    if (action !== 'softDrop') await frame();
  }
  for (let rest = game.lines > lines ? 14 : 1; rest > 0; rest--) await frame();
}
await browser.close();
const frames = readdirSync(folder).map((name) => join(folder, name));
execFileSync('convert', [
  '-delay',
  `${FRAME / 10}`,
  ...frames,
  '+dither',
  '-layers',
  'Optimize',
  path('play.gif'),
]);
rmSync(folder, { recursive: true });
