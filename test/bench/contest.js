import { Game } from '../../dist/engine/index.js';
import { forge, word } from '../engine/forge.js';
import { playBot } from '../engine/support.js';
import { clientFor } from '../server/contest-support.js';
import { withServer } from './server.js';

const POSTS = 400;
const CLIENTS = 8;

await withServer(async (url) => {
  const { post, board } = clientFor(url);
  const { setup } = await board();
  const replays = Array.from({ length: POSTS }, (_, index) => {
    const game = playBot(new Game(setup), 100 + index, 25);
    game.end();
    return game.replay();
  });
  const start = performance.now();
  let accepted = 0;
  await Promise.all(
    Array.from({ length: CLIENTS }, async () => {
      while (replays.length > 0) {
        const { status } = await post({ name: 'Bench', replay: replays.pop() });
        if (status === 200) accepted++;
      }
    }),
  );
  if (accepted < POSTS) throw new Error(`Only ${accepted} of ${POSTS} posts were accepted.`);
  console.log(
    `${accepted} of ${POSTS} posts verified and stored, ` +
      `${Math.round((accepted * 1000) / (performance.now() - start))} a second`,
  );

  // The body limit allows 24,000 inputs. Turns with their kicks are the dearest.
  const costly = forge(new Game(setup).replay(), { time: 120e6 }, word(4, 0).repeat(24_000));
  const waits = [];
  const checks = [];
  for (let round = 0; round < 20; round++) {
    const began = performance.now();
    let isChecked = false;
    const checking = post({ name: 'Bench', replay: costly }).finally(() => (isChecked = true));
    while (!isChecked) {
      const asked = performance.now();
      await board();
      waits.push(performance.now() - asked);
    }
    await checking;
    checks.push(performance.now() - began);
  }
  console.log(
    `The costliest entry takes at most ${Math.max(...checks).toFixed(0)} ms. Meanwhile the list ` +
      `answered ${waits.length} times, within ${Math.max(...waits).toFixed(0)} ms`,
  );
});
