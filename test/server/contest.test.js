import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Game } from 'tetris-game-element/engine';
import { forge } from '../engine/forge.js';
import { playBot } from '../engine/support.js';
import { useFolder } from '../package/support.js';
import { clientFor, finished, start } from './leaderboard-support.js';
import { launch } from './process-support.js';

const folder = useFolder();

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
  clock.now = Date.parse('2030-05-07T00:01:00Z');
  assert.deepEqual([(await enter(13)).date, (await board()).scores], ['2030-05-06', []]);
  clock.now = Date.parse('2030-05-07T01:01:00Z');
  assert.match((await enter(14)).error, /today's pieces/);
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
    ...[' ', '\u200b', '\u3164', '\u2800 \u0301', '\0', 7].map((name) => [
      { replay, name },
      400,
      /Give a name/,
    ]),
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

test('posting twice gives the same answer and one entry, also if the game stops later', async (context) => {
  const { post, board, setup } = await start(context);
  const stoppedAfter = (ms) => {
    const game = playBot(new Game(setup), 5, 50);
    game.press('softDrop');
    game.advance(ms);
    game.end();
    return { name: 'Ada', replay: game.replay() };
  };
  const answers = await Promise.all([post(stoppedAfter(49)), post(stoppedAfter(49))]);
  answers.push(await post(stoppedAfter(50)));
  assert.deepEqual(answers, Array(3).fill({ ...answers[0], status: 200, place: 1 }));
  assert.equal((await board()).scores.length, 1);
});

test('a client that posts too often is told to wait, and can still read', async (context) => {
  const { post, board, clock } = await start(context, { postsAMinute: 2 });
  const statuses = [];
  for (let count = 0; count < 3; count++) statuses.push((await post({})).status);
  assert.deepEqual((await board()).scores, []);
  clock.now += 3_600_000;
  statuses.push((await post({})).status);
  clock.elapsed += 60_000;
  assert.deepEqual([...statuses, (await post({})).status], [400, 400, 429, 429, 400]);
});

test('a post that finds the queue full is told to come again, and is then accepted', async (context) => {
  const { post, setup } = await start(context, { mostWaiting: 0, postsAMinute: 1e6 });
  const entries = Array.from({ length: 20 + 2 * availableParallelism() }, (_, index) => ({
    name: 'Ada',
    replay: finished(setup, index + 1).replay(),
  }));
  const statuses = (await Promise.all(entries.map(post))).map(({ status }) => status);
  assert.deepEqual([...new Set(statuses)].sort(), [200, 503]);
  assert.equal((await post(entries[statuses.indexOf(503)])).status, 200);
});

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`every acknowledged score is there after ${signal} amid other posts`, async (context) => {
    async function open() {
      const env = { DATABASE: join(folder, `${signal}.db`) };
      const { child, url } = await launch(context, 'demo/leaderboard/server.js', env);
      return { child, ...clientFor(url) };
    }
    const { child, post, board } = await open();
    const { setup } = await board();
    const acknowledged = [];
    await Promise.allSettled(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map(async (pieces) => {
        const { status } = await post({
          name: `${pieces}`,
          replay: finished(setup, pieces).replay(),
        });
        if (status === 200 && acknowledged.push(`${pieces}`) === 4) child.kill(signal);
      }),
    );
    const { scores } = await (await open()).board();
    assert.ok(acknowledged.length >= 4);
    assert.deepEqual(
      acknowledged.filter((name) => !scores.some((entry) => entry.name === name)),
      [],
    );
  });
}
