import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { serve } from '../../demo/static-server.js';
import { ROOT } from '../page/support.js';
import { openWithOrca } from './support.js';

const PAGE = `<!doctype html><html lang="en"><title>Test</title><script src="/dist/tetris-game.min.js"></script>
  <h1>Top</h1><tetris-game id="game" mode="untimed" cols="8" queue="IIO"></tetris-game><a href="#">After</a>`;
let server, orca;

before(async () => {
  const handle = ({ url }, response) =>
    url === '/page' && response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  server = await serve({ '/': ROOT }, { handle });
  orca = await openWithOrca(`${server.url}/page`);
  await orca.page.waitForFunction('window.game?.hasUpdated');
  await orca.hear(/Finished loading|Test document/);
});

after(async () => {
  await orca?.close();
  server.close();
});

it("Orca leads from the page's top, through a few pieces, to a named score", async () => {
  await orca.press('ctrl+Home', /Top/);
  assert.match(
    await orca.press('Tab', /Focus mode/),
    /Falling-block game Board.*Press B to play by ear.*Hard drop: Space/,
  );
  await orca.press('b', /Fit pieces together in a well of 8 columns/);
  await orca.press('Escape', /Falling-block game/);

  await orca.press('Return', /I, 3 to 6, flat, flush, height 1/);
  await orca.press('Left', /2 to 5, flat, flush/);
  await orca.press('Left', /1 to 4/);
  for (let again = 0; again < 2; again++) await orca.press('Left', /Wall/);
  await orca.press('space', /Placed\. Now I, 3 to 6, flat, 2 holes/);
  await orca.press('3', /1, 1, 1, 1, 0, 0, 0, 0/);
  await orca.press('Right', /4 to 7, flat, 3 holes/);
  await orca.press('Right', /5 to 8, flat, clears 1 line/);
  await orca.press('space', /Single, All clear\. Now O, 4 to 5/);

  await orca.page.evaluate('game.stop()');
  await orca.hear(/Game over\. Score \d.*No\. 1\. Add your name: N/);
  await orca.press('Tab', /Add your name/);
  await orca.press('Return', /Your name/);
  orca.type('Ann');
  await orca.press('Return', /Saved|Play again/);
  assert.deepEqual(
    await orca.page.evaluate('game.highScores.map(({ name, lines }) => [name, lines])'),
    [['Ann', 1]],
  );
});
