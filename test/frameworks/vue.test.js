import { describe, it } from 'node:test';
import { describeBindings, itHydrates } from './bindings.js';
import { describeDemoApp } from './demo-app.js';
import { clickButton, gameHas, inGame, scoreByKey, shows, useApp } from './support.js';

describe('Vue', () => {
  const app = useApp('vue');
  describeDemoApp(app, 'npx vue-tsc -p wrong');
  it('passes its own unit test', () => void app.run('npm test'));
  describeBindings(app, {
    arrForNull: 0,
    more(open, address) {
      it('keeps the game, paused, in <KeepAlive>', async () => {
        const page = await open('kept');
        await clickButton(page, 'Start');
        const score = await scoreByKey(page);
        await page.click('#toggle');
        await page.waitForSelector('tetris-game', { hidden: true });
        await page.click('#toggle');
        await gameHas(page, (game) => [game.status, game.score], ['paused', score]);
        await inGame(page, (game) => game.resume());
        await scoreByKey(page);
        await gameHas(page, (game) => game.snapshot().pieces, 2);
        await inGame(page, (game) => game.stop());
        await shows(page, '#heard', 1);
      });

      itHydrates(app, 'server.ts', address);
    },
  });
});
