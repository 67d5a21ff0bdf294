// Draws themes.png: npm run build && node docs/images/themes.js
import { fileURLToPath } from 'node:url';
import { launchChrome } from '../../test/support/browser.js';

const THEMES = ['light', 'dark', 'retro'];
const SKINS = ['gradient', 'flat', 'bevel', 'cubes', 'patterns'];
const BOARD = 'Z/ZZ....OO/JZ..T.OOL/JJJTTTLLL/IIIISSJJJ/XXXX.XXXXX';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const figure = (theme, skin) => `<figure>
  <tetris-game theme="${theme}" skin="${skin}" rows="14" board="${BOARD}" queue="TSLIO"
    previews="3" key-scope="page" no-storage></tetris-game>
  <figcaption>${theme} · ${skin}</figcaption>
</figure>`;

const browser = await launchChrome();
const page = await browser.newPage();
await page.setViewport({ width: 1600, height: 1040 });
await page.setContent(`<!doctype html><style>
  body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 10px; margin: 0; padding: 12px }
  body { font: 15px Inter, system-ui, sans-serif; text-align: center }
  figure { margin: 0 }
  tetris-game { width: 300px; height: 304px; --tetris-cell-size: 17px }
</style>${THEMES.flatMap((theme) => SKINS.map((skin) => figure(theme, skin))).join('')}`);
await page.addScriptTag({ path: pathOf('../../dist/tetris-game.min.js') });
await page.$$eval('tetris-game', (games) => {
  for (const game of games) {
    game.start();
    for (const action of ['hold', 'softDrop', 'softDrop']) game.perform(action);
  }
  document.activeElement.blur();
});
await (await page.$('body')).screenshot({ path: pathOf('themes.png') });
await browser.close();
