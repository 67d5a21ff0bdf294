import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { readMatch } from '../../dist/tags/match/record.js';
import { useFolder } from '../package/support.js';
import { clubNight } from './club-night.js';
import { playRound, startVersus, tokenOf, visit } from './match-support.js';
import { get, post, until } from './support.js';

const folder = useFolder();

/** Ann is the organiser. Each member's id is their place in `names`. */
async function openClub(context, names, { limits, ...terms } = {}) {
  const url = await startVersus(context, limits);
  const { id } = await post(`${url}/clubs`, { token: tokenOf('Ann'), firstTo: 1, ...terms });
  const enter = (name) => visit(url, `clubs/${id}/lobby`, name);
  const members = [];
  for (const name of names) {
    const member = await enter(name);
    member.send({ type: 'name', name });
    await until(() => member.club.you.member !== null);
    members.push(member);
  }
  const state = () => members[0].club.club;
  const sit = (table) =>
    Promise.all(table.names.map((name) => visit(url, `clubs/${id}/matches/${table.id}`, name)));
  const rows = async () =>
    (await get(`${url}/clubs/${id}/standings`)).standings.map((row) =>
      Object.values(row).join(' '),
    );
  async function challenge(from, to) {
    members[from].send({ type: 'challenge', member: to });
    await until(() => state().challenges.length > 0);
    members[to].send({ type: 'challenge', member: from });
    await until(() => state().tables.length > 0);
    return state().tables[0];
  }
  return { url, id, members, state, enter, sit, rows, challenge };
}

async function refusalOf(member, message) {
  member.refusal = undefined;
  member.send(message);
  await until(() => member.refusal);
  return member.refusal.message;
}

test("a challenge is played by the club's rules, watched, ranked and kept", async (context) => {
  const { url, id, state, sit, rows, challenge } = await openClub(context, ['Ann', 'Bo', 'Cy'], {
    firstTo: 2,
    rules: 'classic',
  });
  const table = await challenge(0, 1);
  const watcher = await visit(url, `clubs/${id}/matches/${table.id}`, 'Cy');
  const players = await sit(table);
  for (const winner of [1, 0, 1]) await playRound(players, winner);
  await until(() => state().matches.length === 1 && watcher.room.phase === 'over');
  assert.deepEqual(
    [watcher.room.seat, state().tables, await rows()],
    [-1, [], ['Bo 1 1 0', 'Cy 0 0 0', 'Ann 1 0 1']],
  );
  const { replay, ...result } = await get(`${url}/matches/${table.id}`);
  assert.deepEqual(result, { names: ['Ann', 'Bo'], wins: [1, 2] });
  const { names, rounds } = readMatch(replay);
  assert.deepEqual(
    [names, rounds.map(({ winner }) => winner)],
    [
      ['Ann', 'Bo'],
      [1, 0, 1],
    ],
  );
});

test("a name is its browser's, and one that looks the same is refused", async (context) => {
  const { enter } = await openClub(context, ['Ann'], { limits: { members: 2 } });
  assert.deepEqual((await enter('Ann')).club.you, { member: 0, isOrganiser: true });
  const other = await enter('other');
  for (const name of ['ann', ' ANN\u00a0', 'A\u200bnn', 'Ａｎｎ'])
    assert.match(await refusalOf(other, { type: 'name', name }), /has that name/);
  assert.match(await refusalOf(other, { type: 'name', name: '\u3164' }), /Give a name/);
  other.send({ type: 'name', name: '<b>Bo</b>' });
  await until(() => other.club.club.standings[1]?.name === '<b>Bo</b>');
  assert.match(await refusalOf(await enter('third'), { type: 'name', name: 'Cy' }), /is full/);
  for (const type of ['remove', 'skip'])
    assert.match(await refusalOf(other, { type, member: 0 }), /Only the organiser/);
});

test('a round robin leads everyone to everyone, and ends once an absent member is skipped', async (context) => {
  const { members, state, sit, rows } = await openClub(context, ['Ann', 'Bo', 'Cy', 'Di']);
  members[3].socket.close();
  await until(() => !state().standings[3].isHere);
  members[0].send({ type: 'start-robin' });
  for (let played = 0; played < 3; played++) {
    await until(() => state().robin?.played === played);
    await playRound(await sit(state().tables[0]), 0);
  }
  await until(() => state().robin.played === 3);
  assert.deepEqual([state().robin.isRunning, state().robin.left, state().tables], [true, 3, []]);
  members[0].send({ type: 'skip', member: 3 });
  await until(() => !state().robin.isRunning);
  assert.deepEqual(await rows(), ['Ann 2 2 0', 'Bo 2 1 1', 'Di 0 0 0', 'Cy 2 0 2']);

  members[0].send({ type: 'remove', member: 1 });
  members[0].send({ type: 'bring-back', member: 3 });
  await until(() => state().robin.isRunning);
  assert.deepEqual(
    state().standings.map(({ hasRobinMatch }) => hasRobinMatch),
    [true, true, true],
  );
  members[0].send({ type: 'end-robin' });
  members[0].send({ type: 'remove', member: 0 });
  await until(() => state().standings.length === 2);
  assert.deepEqual(state().robin.leaders, { wins: 2, names: ['Ann'] });
});

for (const [type, cause] of [
  ['skip', 'skipped'],
  ['remove', 'removed'],
]) {
  test(`a member who is ${cause} loses a match that has begun, and its rounds are kept`, async (context) => {
    const { url, members, state, sit, rows } = await openClub(context, ['Ann', 'Bo'], {
      firstTo: 3,
    });
    members[0].send({ type: 'start-robin' });
    await until(() => state().tables.length > 0);
    const [table] = state().tables;
    const players = await sit(table);
    await playRound(players, 1);
    await until(() => state().tables[0].wins[1] === 1);
    members[0].send({ type, member: 1 });
    await until(() => state().matches.length === 1 && players[0].room.phase === 'over');
    const { wins, replay } = await get(`${url}/matches/${table.id}`);
    assert.deepEqual(
      [wins, readMatch(replay).rounds.length, (await rows())[0], players[0].room.result.concession],
      [[3, 1], 1, 'Ann 1 1 0', { cause, wins: [0, 1] }],
    );
  });
}

test('a second click on Accept is no fault', async (context) => {
  const { members, state, challenge } = await openClub(context, ['Ann', 'Bo']);
  await challenge(0, 1);
  members[1].send({ type: 'challenge', member: 0 });
  members[1].send({ type: 'call-off' });
  await until(() => members[1].club.club.tables.length === 0);
  assert.deepEqual([members[1].refusal, state().challenges], [undefined, []]);
});

test('removing a member calls off their match, and their old results stand', async (context) => {
  const { members, state, sit, rows, challenge } = await openClub(context, ['Ann', 'Bo']);
  await playRound(await sit(await challenge(0, 1)), 0);
  await until(() => state().tables.length === 0);
  const [ann] = await sit(await challenge(0, 1));
  members[0].send({ type: 'remove', member: 1 });
  await until(() => ann.room.phase === 'over' && members[1].club.you.member === null);
  assert.deepEqual([ann.room.result, state().tables, await rows()], [null, [], ['Ann 1 1 0']]);
});

for (const [how, leave] of Object.entries({
  resigns: (player) => player.send({ type: 'resign' }),
  'stays away': (player) => player.socket.close(),
})) {
  test(`a match that has begun cannot be called off, and one who ${how} loses it`, async (context) => {
    const { members, state, sit, rows, challenge } = await openClub(context, ['Ann', 'Bo'], {
      firstTo: 2,
      limits: { seatTime: 300 },
    });
    const players = await sit(await challenge(0, 1));
    await playRound(players, 1);
    assert.match(await refusalOf(members[0], { type: 'call-off' }), /This match counts/);
    leave(players[1]);
    await until(() => state().matches.length === 1);
    assert.deepEqual(await rows(), ['Ann 1 1 0', 'Bo 1 0 1']);
  });
}

test('a match that has not begun stops waiting for a member who has left', async (context) => {
  const { members, state, challenge } = await openClub(context, ['Ann', 'Bo'], {
    limits: { tableTime: 200 },
  });
  await challenge(0, 1);
  members[1].socket.close();
  await until(() => state().tables.length === 0);
  assert.deepEqual(state().matches, []);
});

test('bad terms, a full server and an unknown club are each refused in words', async (context) => {
  const { url, members } = await openClub(context, ['Ann', 'Bo'], {
    limits: { clubs: 1, clubMatches: 0 },
  });
  for (const [body, error] of [
    [{ rules: 'chess' }, /rules must be/],
    [{ firstTo: 0 }, /1 to 9/],
    [{ title: 'x'.repeat(41) }, /1 to 40/],
    [{}, /no room/],
  ]) {
    assert.match((await post(`${url}/clubs`, body)).error, error);
  }
  assert.match(await refusalOf(members[0], { type: 'challenge', member: 1 }), /no room/);
  assert.equal((await fetch(`${url}/clubs/none`)).status, 404);
  assert.deepEqual(await get(`${url}/clubs/none/standings`), { error: 'There is no such club.' });
});

test('after a night on which the server is killed, the standings equal the verdicts shown', (context) =>
  clubNight(context, { size: 8, kills: 3, database: join(folder, 'night.db') }));
