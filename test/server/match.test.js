import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../../demo/server/matches/judge.js';
import { readMatch } from '../../dist/tags/match/record.js';
import { join, playRound, replayOf, startMatchAt, startVersus } from './match-support.js';
import { get, until } from './support.js';

const startMatch = async (context, options) => startMatchAt(await startVersus(context, options));

for (const [name, play, winner, faults] of [
  ['one tops out', (seed) => [replayOf(seed), replayOf(seed, 'won')], 1, [null, null]],
  ['both claim a win', (seed) => [replayOf(seed, 'won'), replayOf(seed, 'won')], 1, [null, null]],
  ['both top out together', (seed) => [replayOf(seed), replayOf(seed)], null, [null, null]],
  [
    'the winner had other pieces',
    (seed) => [replayOf(seed), replayOf('lucky', 'won')],
    0,
    [null, 'could not be verified'],
  ],
  [
    'the winner took made-up attacks',
    (seed) => [replayOf(seed), replayOf(seed, 'won', 3)],
    0,
    [null, 'took other attacks than were sent'],
  ],
  ['one gives up', (seed) => [replayOf(seed, 'won'), null], 0, [null, 'was given up']],
]) {
  test(`both are told the result when ${name}`, async (context) => {
    const { players, seed } = await startMatch(context);
    for (const [seat, replay] of play(seed).entries()) {
      players[seat].send({ type: 'over', seed, replay });
      await until(() => players[0].room.players[seat].isOver || players[0].room.result);
    }
    await until(() => players.every(({ room }) => room.result));
    assert.deepEqual(
      players.map(({ room }) => room.result.winner),
      [winner, winner],
    );
    assert.deepEqual(players[0].room.result.faults, faults);
  });
}

test('an attack that is sent twice counts once, and one that was not earned loses', async (context) => {
  const { players, seed } = await startMatch(context);
  for (const index of [0, 0, 5]) players[0].send({ type: 'attack', seed, index, lines: 4 });
  await until(() => players[1].room.players[0].attacks.length > 0);
  assert.deepEqual(players[1].room.players[0].attacks, [4]);
  players[0].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  players[1].send({ type: 'over', seed, replay: replayOf(seed, null, 4) });
  await until(() => players[1].room.result);

  assert.deepEqual(players[1].room.result, {
    winner: 1,
    faults: ['sent more than it earned', null],
    away: [false, false],
  });
});

test('a game that left out an old attack, or ran slowly, loses', async () => {
  const verdictOn = async (duration, attacks, awayFor = 0) => {
    const game = { reason: 'won', duration, stats: { received: 0, attack: 4 } };
    const ends = Array(2).fill({ replay: 'any', at: 60_000, awayFor });
    return (await judge({ attacks: [attacks, []], ends }, { verify: () => ({ game }) })).faults;
  };
  assert.deepEqual(await verdictOn(58_000, [{ lines: 4, at: 59_000 }]), [null, null]);
  assert.deepEqual(await verdictOn(58_000, [{ lines: 4, at: 20_000 }]), [
    null,
    'left out an attack',
  ]);
  assert.deepEqual(await verdictOn(30_000, []), ['ran too slowly', 'ran too slowly']);
  assert.deepEqual(await verdictOn(30_000, [], 18_000), [null, null]);
});

test('one who stays away forfeits, a third watches, and an empty room is freed', async (context) => {
  const { url, players, seed } = await startMatch(context, { patience: 1000, seatTime: 2500 });
  const watcher = await join(url, 'c');
  players[1].send({ type: 'board', snapshot: { board: ['T'] } });
  await until(() => watcher.board);
  assert.deepEqual([watcher.room.seat, watcher.board.seat], [-1, 1]);
  players[0].socket.terminate();
  await until(() => players[1].room.players[0].isOver);
  players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  await until(() => watcher.room.result);
  assert.equal(watcher.room.result.winner, 1);
  await until(() => !watcher.room.players[0].isTaken);
  const newcomer = await join(url, 'd');
  await until(() => newcomer.room);
  assert.deepEqual([newcomer.room.seat, newcomer.room.result], [0, null]);
  for (const { socket } of [players[1], watcher, newcomer]) socket.close();
  await until(async () => (await get(`${url}/health`)).rooms === 0);
});

test('one who returns too late finds their seat, and the verdict with its reason', async (context) => {
  const { url, players, seed } = await startMatch(context, { patience: 300 });
  players[0].socket.terminate();
  await until(() => players[1].room.players[0].isOver);
  players[1].send({ type: 'over', seed, replay: replayOf(seed, 'won') });
  await until(() => players[1].room.result);
  const { room } = await join(url, 'a');
  assert.deepEqual([room.seat, room.result.winner, room.result.away[0]], [0, 1, true]);
});

test('many matches that end together all get the right winner', async (context) => {
  const url = await startVersus(context, { joinsAMinute: 1e6, patience: 600_000 });
  const matches = [];
  for (let room = 0; room < 150; room++) matches.push(await startMatchAt(url, `the-room-${room}`));
  const replays = matches.map(({ seed }) => [replayOf(seed), replayOf(seed, 'won')]);
  matches.forEach(({ players, seed }, index) =>
    players.forEach((player, seat) =>
      player.send({ type: 'over', seed, replay: replays[index][seat] }),
    ),
  );
  await until(() => matches.every(({ players }) => players[0].room.result));
  for (const { players } of matches)
    assert.deepEqual(players[0].room.result, {
      winner: 1,
      faults: [null, null],
      away: [false, false],
    });
});

test('foreign origins, and oversized, malformed and too frequent messages are refused', async (context) => {
  const url = await startVersus(context);
  await assert.rejects(join(url, 'a', { origin: 'https://example.com' }), /403/);
  assert.equal((await join(url, 'a', { room: 'x' })).reason, 'This link is not whole.');
  for (const [messages, code] of [
    [['x'.repeat(200_001)], 1009],
    [['{'], 1008],
    [['null'], 1008],
    [['{"type": "attack", "seed": "a", "index": 0, "lines": -1}'], 1008],
    [[JSON.stringify({ type: 'board', snapshot: { board: ['X'.repeat(2000)] } })], 1008],
    [Array(450).fill('{"type": "ready"}'), 1008],
  ]) {
    const player = await join(url, 'a');
    for (const message of messages) player.socket.send(message);
    await until(() => player.closedWith);
    assert.equal(player.closedWith, code, messages[0].slice(0, 40));
  }
});

test('each round of a room is kept as a match, with both replays', async (context) => {
  const url = await startVersus(context);
  const players = [await join(url, 'a'), await join(url, 'b')];
  await playRound(players, 1);
  const { seed } = players[0].room;
  const { names, wins, replay } = await get(`${url}/matches/${seed}`);
  assert.deepEqual(
    [names, wins],
    [
      ['Player 1', 'Player 2'],
      [0, 1],
    ],
  );
  assert.deepEqual(
    readMatch(replay).rounds.map(({ winner, replays }) => [winner, replays]),
    [[1, [replayOf(seed), replayOf(seed, 'won')]]],
  );
  assert.deepEqual(await get(`${url}/matches/none`), { error: 'There is no such match.' });
});

test('a server with no room for another says so', async (context) => {
  for (const [limits, reason] of [
    [{ storedRooms: 1 }, /no room for more/],
    [{ openRooms: 1 }, /too many matches open/],
  ]) {
    const url = await startVersus(context, limits);
    await join(url, 'a');
    assert.match((await join(url, 'b', { room: 'another-room' })).reason, reason);
    assert.equal((await join(url, 'b')).room.seat, 1);
  }
});
