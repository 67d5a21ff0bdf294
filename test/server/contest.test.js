import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Game } from 'tetris-game-element/engine';
import { forge } from '../engine/forge.js';
import { playBot } from '../engine/support.js';
import { useFolder } from '../package/support.js';
import { clientFor, finished, start } from './contest-support.js';
import { launch } from './support.js';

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
  assert.match(await (await fetch(`${url}/contest`)).text(), /<tetris-game/);
  for (const path of ['server.js', 'scores.db', 'pages/..%2fserver.js'])
    assert.equal((await fetch(`${url}/${path}`)).ok, false);
});

test('posting twice gives the same answer and one entry, also if the game stops sooner', async (context) => {
  const { post, board, setup } = await start(context);
  const stoppedAfter = (ms) => {
    const game = playBot(new Game(setup), 5, 50);
    game.press('softDrop');
    game.advance(ms);
    game.end();
    return { name: 'Ada', replay: game.replay() };
  };
  const answers = await Promise.all([post(stoppedAfter(49)), post(stoppedAfter(49))]);
  answers.push(await post(stoppedAfter(10)));
  assert.deepEqual(answers, Array(3).fill({ ...answers[0], status: 200, place: 1 }));
  assert.equal((await board()).scores.length, 1);
});

test('only a copy is refused: the same placements, whatever the keys and the timing', async (context) => {
  const { post, board, setup } = await start(context);
  const played = (name, wait, ...actions) => {
    const game = new Game(setup);
    for (const action of [...actions, 'hardDrop']) (game.advance(wait), game.perform(action));
    game.end();
    return post({ name, replay: game.replay() });
  };
  const statuses = [
    await played('Ada', 1, 'left'),
    await played('Bo', 1, 'right'),
    await played('Cy', 700, 'right', 'left', 'left'),
  ];
  assert.deepEqual(
    statuses.map(({ status }) => status),
    [200, 200, 409],
  );
  const [ada, bo] = (await board()).scores;
  assert.equal(ada.score, bo.score);
  await played('Di', 3000);
  assert.deepEqual(
    [(await played('Di', 1)).scores[2].score, (await board()).scores.length],
    [ada.score, 3],
  );
});

test('behind a proxy on loopback, a client that posts too often waits, and the others do not', async (context) => {
  const { post, board } = await start(context, { postsAMinute: 2 });
  const statuses = [];
  for (const last of [1, 1, 1, 2])
    statuses.push((await post({}, { 'x-forwarded-for': `192.0.2.${last}` })).status);
  assert.deepEqual([statuses, (await board()).scores], [[400, 400, 429, 400], []]);
});

test('a full list says so', async (context) => {
  const { post, setup } = await start(context, { scoresADay: 1 });
  await post({ name: 'Ada', replay: finished(setup, 1).replay() });
  assert.deepEqual(await post({ name: 'Bo', replay: finished(setup, 2).replay() }), {
    status: 507,
    error: "This day's list is full.",
  });
});

test('a post that finds the queue full is told to come again, and is then accepted', async (context) => {
  const { post, setup } = await start(context, { waitingChecks: 0, postsAMinute: 1e6 });
  const entries = Array.from({ length: 20 + 2 * availableParallelism() }, (_, index) => ({
    name: 'Ada',
    replay: finished(setup, index + 1).replay(),
  }));
  const statuses = (await Promise.all(entries.map((entry) => post(entry)))).map(
    ({ status }) => status,
  );
  assert.deepEqual([...new Set(statuses)].sort(), [200, 503]);
  assert.equal((await post(entries[statuses.indexOf(503)])).status, 200);
});

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`every acknowledged score is there after ${signal} amid other posts`, async (context) => {
    async function open() {
      const { child, url } = await launch(context, ['--database', join(folder, `${signal}.db`)]);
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
