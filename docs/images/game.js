import { fileURLToPath } from 'node:url';
import { launchChrome } from '../../test/support/browser.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const BOARD =
  'J........./JJJ......./OOSS....../OSSZZ...L./ITTTZZ.LL./IJTOOSSLL./IJJOOZSSL./ILLLZZTTT./JJLIIIIT.O';

const browser = await launchChrome();
const page = await browser.newPage();
await page.setViewport({ width: 1090, height: 630 });
await page.setContent(`<body style="display: flex; justify-content: center; gap: 24px; font-family: Inter, system-ui">
  ${['dark', 'light']
    .map(
      (theme) => `<tetris-game theme="${theme}" key-scope="page" seed="1"
    queue="ISTLOZJ" board="${BOARD}" no-storage></tetris-game>`,
    )
    .join('')}`);
await page.addScriptTag({ path: path('../../dist/tetris-game.min.js') });
await page.$$eval('tetris-game', async (games) => {
  await games[0].updateComplete;
  for (const game of games) {
    game.start();
    for (const action of [
      'hold',
      'left',
      'hardDrop',
      'rotateRight',
      'right',
      'right',
      ...Array(5).fill('softDrop'),
    ])
      game.perform(action);
    game.blur();
  }
  await new Promise((resolve) => setTimeout(resolve, 400));
});
await page.screenshot({ path: path('game.png'), omitBackground: true });
await browser.close();
