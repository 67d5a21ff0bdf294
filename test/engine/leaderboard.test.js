import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Game } from 'tetris-game-element/engine';
import { createLeaderboard } from '../../demo/leaderboard/server.js';
import { forge } from './forge.js';
import { playBot } from './support.js';

async function start(context) {
  const clock = { now: new Date('2030-05-06T23:59:00Z') };
  const server = createLeaderboard(() => clock.now).listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const board = async () => (await fetch(`${url}/scores`)).json();
  async function post(entry) {
    const response = await fetch(`${url}/scores`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: typeof entry === 'string' ? entry : JSON.stringify(entry),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return { url, clock, board, post, setup: (await board()).setup };
}

function finished(setup, pieces = 20) {
  const game = playBot(new Game(setup), pieces, 50);
  game.end();
  return game;
}

test('a true replay enters once, with the score that it plays to', async (context) => {
  const { post, board, setup } = await start(context);
  const game = finished(setup);
  const entry = { name: 'Ada', score: 1e9, replay: forge(game.replay(), { score: 1e9 }) };
  assert.equal((await post(entry)).place, 1);
  assert.equal((await post({ name: 'Copy', replay: game.replay() })).status, 409);
  const { scores } = await board();
  assert.deepEqual(
    scores.map(({ name, score }) => [name, score]),
    [['Ada', game.score]],
  );
});

test('the ten best are kept, until the day changes', async (context) => {
  const { post, board, setup, clock } = await start(context);
  const enter = (pieces) => post({ name: `${pieces}`, replay: finished(setup, pieces).replay() });
  for (let pieces = 2; pieces <= 12; pieces++) assert.equal((await enter(pieces)).place, 1);
  const last = await enter(1);
  assert.deepEqual([last.place, last.scores.length, last.scores[9].name], [null, 10, '3']);
  clock.now = new Date('2030-05-07T00:00:00Z');
  assert.deepEqual((await board()).scores, []);
  assert.match((await enter(5)).error, /has the seed/);
});

test('bad entries are refused with the reason', async (context) => {
  const { post, board, setup } = await start(context);
  const replay = finished(setup).replay();
  for (const [entry, status, error] of [
    [{ replay: `${replay.slice(0, -3)}__z` }, 422, /altered/],
    [{ replay: finished({ ...setup, queue: 'I'.repeat(20) }).replay() }, 422, /has the queue/],
    [{ replay: new Game(setup).replay() }, 422, /not finished/],
    [{ replay: null }, 422, /not text/],
    [{ replay: replay.padEnd(50_001) }, 413, /too large/],
    [{ replay, name: ' ' }, 400, /Give a name/],
    [{ replay, name: 'x'.repeat(21) }, 400, /Give a name/],
  ]) {
    const answer = await post({ name: 'Ada', ...entry });
    assert.equal(answer.status, status);
    assert.match(answer.error, error);
  }
  for (const body of ['{', 'null', '7']) assert.equal((await post(body)).status, 400);
  assert.deepEqual((await board()).scores, []);
});

test('it serves its page, and not its source', async (context) => {
  const { url } = await start(context);
  assert.match(await (await fetch(url)).text(), /<tetris-game/);
  assert.equal((await fetch(`${url}/server.js`)).status, 404);
});
