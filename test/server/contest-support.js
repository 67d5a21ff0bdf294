import { once } from 'node:events';
import { Game } from 'tetris-game-element/engine';
import { createLeaderboard } from '../../demo/leaderboard/server.js';
import { playBot } from '../engine/support.js';

export function clientFor(url) {
  return {
    url,
    board: async () => (await fetch(`${url}/scores`)).json(),
    async post(entry) {
      const response = await fetch(`${url}/scores`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: typeof entry === 'string' ? entry : JSON.stringify(entry),
      });
      return { status: response.status, ...(await response.json()) };
    },
  };
}

/** A server a minute before midnight, whose `clock.now` the test can set. */
export async function start(context, options) {
  const clock = { now: Date.parse('2030-05-06T23:59:00Z'), elapsed: 0 };
  const server = createLeaderboard({
    database: ':memory:',
    now: () => clock.now,
    elapsed: () => clock.elapsed,
    postsAMinute: 100,
    ...options,
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const client = clientFor(`http://127.0.0.1:${server.address().port}`);
  return { ...client, server, clock, setup: (await client.board()).setup };
}

export function finished(setup, pieces = 20) {
  const game = playBot(new Game(setup), pieces, 50);
  game.end();
  return game;
}
