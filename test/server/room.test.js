import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { LIMITS } from '../../demo/server/limits.js';
import { judge } from '../../demo/server/matches/judge.js';
import { createClock } from '../../demo/server/matches/clock.js';
import { Room } from '../../demo/server/matches/room.js';
import { check } from '../support/property.js';

const PATIENCE = 10_000;
const SEAT_TIME = 180_000;
const PEOPLE = ['ann', 'bo', 'cy'];

/** The room's rules, by people's names. */
class Model {
  seats = [null, null];
  here = new Set();
  leftAt = {};
  ready = new Set();
  /** The last match: who sat where, and for each how and when their game ended. */
  players = [];
  ends = new Map();
  phase = 'waiting';
  winner = undefined;
  wins = [0, 0];
  time = 0;

  join(name) {
    this.here.add(name);
    this.ready.delete(name);
    if (!this.seats.includes(name)) this.sit(name);
  }

  sit(name) {
    const former = this.players.indexOf(name);
    const seat = this.seats[former] === null ? former : this.seats.indexOf(null);
    if (seat < 0 || this.seats.includes(name)) return;
    this.seats[seat] = name;
    if (seat !== former) [this.players, this.winner, this.wins] = [[], undefined, [0, 0]];
  }

  /** All is kept but a round in play, and everyone has just left. */
  restart() {
    for (const name of PEOPLE) this.drop(name);
    this.phase = 'waiting';
  }

  drop(name) {
    this.here.delete(name);
    this.ready.delete(name);
    this.leftAt[name] = this.time;
  }

  sayReady(name) {
    if (this.phase !== 'waiting' || this.ready.add(name).size < 2) return;
    this.ready.clear();
    Object.assign(this, {
      phase: 'playing',
      players: [...this.seats],
      ends: new Map(),
      winner: undefined,
    });
  }

  end(name, hasReplay) {
    if (this.phase !== 'playing' || this.ends.has(name)) return;
    this.ends.set(name, { hasReplay, at: this.time });
    if (this.ends.size < 2) return;
    // The last to send a replay wins.
    const winner = [...this.ends].findLast(([, end]) => end.hasReplay)?.[0];
    this.phase = 'waiting';
    this.winner = winner ? this.players.indexOf(winner) : null;
    if (winner) this.wins[this.winner]++;
  }

  pass(ms) {
    this.time += ms;
    const { phase } = this;
    for (const [seat, name] of this.seats.entries()) {
      const awayFor = name && !this.here.has(name) ? this.time - this.leftAt[name] : 0;
      const lateBy = this.time - (this.ends.get(this.seats[1 - seat])?.at ?? Infinity);
      if (this.phase === 'playing' && (awayFor >= PATIENCE || lateBy >= PATIENCE * 1.5))
        this.end(name, false);
      if (phase === 'waiting' && awayFor >= SEAT_TIME) this.seats[seat] = null;
    }
  }
}

/** A real room, whose judge is too busy at every other try, and whose disk is slow. */
function createRoom(model, disk) {
  let tries = 0;
  async function lastToSend({ ends }) {
    if (tries++ % 2 === 0) throw new Error('Busy');
    const seats = [0, 1].filter((seat) => ends[seat].replay);
    return { winner: seats.find((seat) => !ends[seat].isFirst) ?? seats[0] ?? null, faults: [] };
  }
  const limits = { patience: PATIENCE, patienceInAll: Infinity, seatTime: SEAT_TIME, watchers: 20 };
  const save = async (record) => void (await turn(), (disk.record = record));
  return new Room(
    { rules: 'modern' },
    { now: () => model.time, limits, judge: lastToSend, save },
    disk.record,
  );
}

const person = fc.constantFrom(...PEOPLE);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('join', 'ready'), person) },
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom('drop', 'over', 'give up', 'stale', 'sit'), person),
  },
  {
    weight: 2,
    arbitrary: fc.tuple(fc.constant('pass'), fc.constantFrom(9000, 12_000, 16_000, 200_000)),
  },
  fc.tuple(fc.constantFrom('set clock', 'set clock', 'restart'), fc.constantFrom(-1e9, 1e9)),
);

test('a room follows its model through joins, drops, returns, restarts and steps of the clock', (context) => {
  context.mock.method(console, 'error', () => {});
  const date = context.mock.method(Date, 'now');
  let verdicts = 0;
  const follows = async (steps) => {
    const [model, disk] = [new Model(), {}];
    let room = createRoom(model, disk);
    let clients = {};
    for (const [kind, value] of steps) {
      const client = clients[value];
      const isSeated = client && model.seats.includes(value);
      const seed = client?.state.seed;
      if (kind === 'join') {
        const send = (text) => {
          const state = (clients[value].state = JSON.parse(text));
          // Nothing is shown that a kill could take back.
          const { wins, result, seats } = disk.record;
          assert.deepEqual(
            [state.players.map((each) => each.wins), state.result, state.seat],
            [wins, result, seats.findIndex((seat) => seat?.browser === value)],
          );
        };
        clients[value] = { send, close() {} };
        if (client && !isSeated) room.leave(client);
        room.join(clients[value], { browser: value, tab: 'one' });
        model.join(value);
      } else if (kind === 'drop' && client) {
        room.leave(client);
        delete clients[value];
        model.drop(value);
      } else if (kind === 'sit' && client) {
        room.hear(client, { type: 'sit' });
        model.sit(value);
      } else if (kind === 'ready' && isSeated) {
        room.hear(client, { type: 'ready' });
        model.sayReady(value);
      } else if ((kind === 'over' || kind === 'give up') && isSeated) {
        room.hear(client, { type: 'over', seed, replay: kind === 'over' ? 'replay' : null });
        model.end(value, kind === 'over');
      } else if (kind === 'stale' && isSeated) {
        room.hear(client, {
          type: 'over',

          seed: 'from before a restart',
          replay: null,
        });
      } else if (kind === 'pass') {
        model.pass(value);
        room.checkDeadlines();
      } else if (kind === 'set clock') {
        date.mock.mockImplementation(() => 1e12 + value);
        room.checkDeadlines();
        model.pass(0);
      } else if (kind === 'restart') {
        model.restart();
        room = createRoom(model, disk);
        clients = {};
      }
      const saved = async () => {
        for (let count = 0; count < 4; count++) await turn();
      };
      for (await saved(); room.owesVerdict && model.phase === 'waiting'; await saved()) room.tick();

      for (const [name, { state }] of Object.entries(clients)) {
        const { seat, phase, result, players } = state;
        assert.deepEqual(
          [
            seat,
            phase,
            result?.winner,
            players.map(({ isTaken, isReady, wins }) => [isTaken, isReady, wins]),
          ],
          [
            model.seats.indexOf(name),
            model.phase,
            model.winner,
            model.seats.map((each, index) => [
              each !== null,
              model.ready.has(each),
              model.wins[index],
            ]),
          ],
        );
        if (result) verdicts++;
      }
    }
  };
  return check(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 80 }), follows),
    300,
  ).then(() => assert.ok(verdicts > 100, `Only ${verdicts} verdicts were seen.`));
});

/** A room on a clock that the test sets, with a real judge of made-up games. */
function smallRoom(terms = {}) {
  const clock = { time: 0 };
  const verify = ({ replay }) => ({
    game: { stats: { received: 0, attack: 0 }, ...JSON.parse(replay) },
  });
  const room = new Room(
    { rules: 'modern', ...terms },
    {
      now: () => clock.time,
      limits: LIMITS,
      judge: (round) => judge(round, { verify }),
      save: async () => {},
    },
  );
  const join = async (browser, tab = 'one', watches = false) => {
    const client = { send: (text) => Object.assign(client, JSON.parse(text)), close() {} };
    client.say = async (type, fields) => (
      room.hear(client, { type, seed: client.seed, ...fields }),
      turn()
    );
    room.join(client, { browser, tab, watches });
    await turn();
    return client;
  };
  const pass = async (ms) => ((clock.time += ms), room.tick(), room.checkDeadlines(), turn());
  return { room, join, pass };
}

test('a new tab gets back the seat of a closed one, and a second open tab takes none', async () => {
  const { room, join } = smallRoom();
  room.leave(await join('ann', 'closed'));
  const [first, second, bo] = [
    await join('ann', 'first'),
    await join('ann', 'second'),
    await join('bo'),
  ];
  assert.deepEqual([first.seat, second.seat, second.mayTakeOver, bo.seat], [0, -1, true, 1]);
  await second.say('take-over');
  assert.deepEqual([first.seat, second.seat], [-1, 0]);
});

test('time for which both players were away counts against neither', async () => {
  const match = { firstTo: 2, names: ['Ann', 'Bo'], browsers: ['ann', 'bo'] };
  const { room, join, pass } = smallRoom({ match });
  const players = [await join('ann'), await join('bo')];
  for (const type of ['ready', 'over'])
    for (const player of players) await player.say(type, { replay: null });
  await pass(0);
  room.leave(players[1]);
  await pass(10_000);
  room.leave(players[0]);
  await pass(SEAT_TIME - 5000);
  const ann = await join('ann');
  const phases = [];
  for (const ms of [SEAT_TIME - 10_001, 1]) phases.push((await pass(ms), ann.phase));
  assert.deepEqual([phases, ann.result.concession.cause], [['waiting', 'over'], 'away']);
});

test('Ready can be taken back', async () => {
  const { join } = smallRoom();
  const [ann, bo] = [await join('ann'), await join('bo')];
  for (const [who, type] of [
    [ann, 'ready'],
    [ann, 'unready'],
    [bo, 'ready'],
  ])
    await who.say(type);
  assert.equal(ann.phase, 'waiting');
  await ann.say('ready');
  assert.equal(ann.phase, 'playing');
});

test('absences within the limits on show cost nothing, and one past them loses', async () => {
  const { room, join, pass } = smallRoom();
  let [ann, bo] = [await join('ann'), await join('bo')];
  async function beginAndLeave(times) {
    for (const player of [ann, bo]) await player.say('ready');
    for (let count = 0; count < times; count++) {
      room.leave(ann);
      await pass(7000);
      ann = await join('ann');
    }
  }
  await beginAndLeave(4);
  assert.equal(ann.players[0].patience, 2000);
  await pass(20_000);
  await bo.say('over', { replay: '{"reason":"top-out","duration":46500}' });
  await ann.say('over', { replay: '{"reason":"won","duration":18500}' });
  assert.deepEqual(ann.result, { winner: 0, faults: [null, null], away: [false, false] });
  await beginAndLeave(5);
  await bo.say('over', { replay: '{"reason":"won","duration":33500}' });
  assert.deepEqual([ann.result.winner, ann.result.away], [1, [true, false]]);
});

test('the clock of the deadlines leaves out a stall, and the time of day', (context) => {
  let time = 0;
  context.mock.method(performance, 'now', () => time);
  const now = createClock();
  context.mock.method(Date, 'now', () => 0);
  assert.deepEqual(
    [200, 200, 60_000, 200].map((ms) => ((time += ms), now())),
    [200, 400, 1400, 1600],
  );
});
