import { Game } from 'tetris-game-element/engine';

import { playBot } from '../engine/support.js';
import { get, post, startServer } from './support.js';

export const clientFor = (url) => ({
  url,
  board: () => get(`${url}/scores`),
  post: (entry, headers) => post(`${url}/scores`, entry, headers),
});

/** A server a minute before midnight, whose `clock.now` the test can set. */
export async function start(context, { database = ':memory:', ...limits } = {}) {
  const clock = { now: Date.parse('2030-05-06T23:59:00Z') };
  const { server, url } = await startServer(context, {
    database,
    now: () => clock.now,
    limits: { postsAMinute: 100, ...limits },
  });
  const client = clientFor(url);
  return { ...client, server, clock, setup: (await client.board()).setup };
}

export function finished(setup, pieces = 20) {
  const game = playBot(new Game(setup), pieces, 50);
  game.end();
  return game;
}
