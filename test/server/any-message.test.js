import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import fc from 'fast-check';
import { check } from '../support/property.js';
import { finished, start } from './contest-support.js';
import { join, visit, replayOf, startMatchAt, startVersus } from './match-support.js';
import { post, until } from './support.js';

/** Values that have broken a server by what a comparison or a conversion makes of them. */
const AWKWARD = [
  '{"toString":0}',
  '{"valueOf":0,"toString":0}',
  '{"__proto__":{"length":1e9}}',
  '1e999',
  '-0',
  '"\\ud800"',
  '['.repeat(20_000) + ']'.repeat(20_000),
];
const anyJson = fc.oneof(fc.json(), fc.constantFrom(...AWKWARD));

/** JSON, or a real message with one field dropped or given any value. */
function texts(messages) {
  const nearMiss = fc
    .tuple(fc.constantFrom(...messages), fc.nat(), fc.option(anyJson, { nil: undefined }))
    .map(([message, index, json]) => {
      const names = Object.keys(message);
      const spoiled = { ...message, [names[index % names.length]]: json && 'HERE' };
      return JSON.stringify(spoiled).replace('"HERE"', () => json);
    });
  return fc.oneof({ weight: 4, arbitrary: nearMiss }, anyJson, fc.string());
}

test('no message ends more than its own connection to the online match', async (context) => {
  const failures = context.mock.method(console, 'error');
  const url = await startVersus(context, { joinsAMinute: 1e6 });
  const bystanders = await startMatchAt(url, 'the-quiet-room');
  let count = 0;
  const messages = [
    { type: 'ready' },
    { type: 'sit' },
    { type: 'resign' },
    { type: 'attack', seed: 'a', index: 0, lines: 1 },
    { type: 'board', snapshot: { board: ['T'] } },
    { type: 'over', seed: 'a', replay: replayOf('a') },
  ];
  const survives = async (text) => {
    const room = `the-room-${count++}`;
    const { players } = await startMatchAt(url, room);
    const watcher = await join(url, 'c', { room });
    for (const { socket } of [players[0], watcher]) {
      socket.send(text);
      socket.close();
      await once(socket, 'close');
    }
    assert.equal(players[1].closedWith, undefined);
    players[1].socket.terminate();
  };
  await survives('{"type":"attack","lines":1,"index":{"toString":0}}');
  await check(fc.asyncProperty(texts(messages), survives), 100);

  const { players, seed } = bystanders;
  players[0].send({ type: 'over', seed, replay: replayOf(seed) });
  players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  await until(() => players[0].room.result);
  assert.equal(failures.mock.callCount(), 0);
});

test('the contest answers any body with an entry or a reason, and never fails', async (context) => {
  const { post, setup } = await start(context, { postsAMinute: 1e6 });
  const entry = { name: 'Ada', replay: finished(setup, 2).replay() };
  await check(
    fc.asyncProperty(texts([entry]), async (text) => {
      const { status, error, scores } = await post(text);
      assert.ok(status === 200 ? scores : [400, 409, 422].includes(status) && error, `${status}`);
    }),
    200,
  );
});

test('no message makes a club fail', async (context) => {
  const failures = context.mock.method(console, 'error');
  const url = await startVersus(context, { joinsAMinute: 1e6, clubsAMinute: 1e6 });
  const terms = { title: 'Ours', rules: 'modern', firstTo: 2, token: 'a-token-token' };
  const { id } = await post(`${url}/clubs`, terms);
  const messages = [
    { type: 'name', name: 'Ann' },
    ...['challenge', 'skip', 'remove'].map((type) => ({ type, member: 0 })),
  ];
  await check(
    fc.asyncProperty(texts(messages), texts([terms]), async (message, body) => {
      const { socket } = await visit(url, `clubs/${id}/lobby`, 'a');
      socket.send(message);
      socket.close();
      await once(socket, 'close');
      assert.ok([201, 400].includes((await post(`${url}/clubs`, body)).status));
    }),
    100,
  );
  assert.equal(failures.mock.callCount(), 0);
});
