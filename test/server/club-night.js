import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, roll } from '../../dist/engine/random.js';
import { replayOf, tokenOf, visit } from './match-support.js';
import { get, launch, post, until } from './support.js';

/** Plays whatever match the club leads it to, and comes back by itself, as a page does. */
class Member {
  /** The verdicts that it has been shown: each match's names and wins, by id. */
  shown = new Map();
  #night;
  #name;
  #isOver = false;

  constructor(night, name) {
    [this.#night, this.#name] = [night, name];
    this.done = this.#attend();
  }

  leave() {
    this.#isOver = true;
    this.lobby?.socket.terminate();
    return this.done;
  }

  #visit(path) {
    return visit(this.#night.url, `clubs/${this.#night.id}/${path}`, this.#name).catch(
      () => undefined,
    );
  }

  async #attend() {
    for (; !this.#isOver; await sleep(20)) {
      if (!this.lobby?.club || this.lobby.closedWith) {
        this.lobby = await this.#visit('lobby');
        this.lobby?.send({ type: 'name', name: this.#name });
        continue;
      }
      const { club, you } = this.lobby.club;
      const table = club.tables.find(({ members }) => members.includes(you.member));
      if (table) await this.#play(table.id);
    }
    this.lobby?.socket.terminate();
  }

  async #play(id) {
    const player = await this.#visit(`matches/${id}`);
    if (!player?.room) return;
    let played;
    await new Promise((resolve) => {
      const answer = () => {
        const { phase, seed, seat, names, players } = player.room;
        const wins = players.map((each) => each.wins);
        const before = this.shown.get(id)?.wins ?? [0, 0];
        if (wins.some((count, side) => count < before[side])) this.#night.losses.push(id);
        this.shown.set(id, { names, wins, isOver: phase === 'over' });
        if (phase === 'over') resolve();
        if (phase === 'waiting' && !players[seat].isReady) player.send({ type: 'ready' });
        if (phase !== 'playing' || seed === played) return;
        played = seed;
        player.send({
          type: 'over',
          seed,
          replay: replayOf(seed, seed.charCodeAt(0) % 2 === seat ? 'won' : null),
        });
      };
      player.socket.on('message', answer).on('close', resolve);
      if (player.closedWith) resolve();
      else answer();
    });
    player.socket.terminate();
  }
}

/**
 * A whole round robin, with the server killed at random moments. Throws unless no tally ever went
 * back, and the standings equal the verdicts that were shown.
 */
export async function clubNight(context, { size, database, kills }) {
  // Every member comes from one address here, and far faster than people could.
  const script = new URL('unlimited.js', import.meta.url).pathname;
  let server = await launch(context, [], { DATABASE: database }, script);
  const { url } = server;
  const { id } = await post(`${url}/clubs`, { firstTo: 2, token: tokenOf('Member-0') });
  const night = { url, id, losses: [] };
  const members = Array.from({ length: size }, (_, index) => new Member(night, `Member-${index}`));
  const state = () => members[0].lobby?.club?.club;
  const total = (size * (size - 1)) / 2;
  const random = createRandom('night', 'kills');
  try {
    await until(() => state()?.standings.length === size);
    members[0].lobby.send({ type: 'start-robin' });
    for (let kill = 1; kill <= kills; kill++) {
      await until(() => state()?.robin?.played >= Math.floor((total * kill) / (kills + 2)));
      await sleep(roll(random, 40));
      server.child.kill('SIGKILL');
      await server.exited;
      server = await launch(context, [], { DATABASE: database, PORT: new URL(url).port }, script);
    }
    await until(() => state()?.robin?.isRunning === false);
  } finally {
    await Promise.all(members.map((member) => member.leave()));
  }

  const { standings, matches } = await get(`${url}/clubs/${id}/standings`);
  const byId = new Map(matches.map((match) => [match.id, match]));
  const verdicts = members.flatMap(({ shown }) => [...shown].filter(([, { isOver }]) => isOver));
  assert.deepEqual(
    [night.losses, new Set(matches.map(({ names }) => `${names.toSorted()}`)).size, matches.length],
    [[], total, total],
  );
  for (const [match, { names, wins }] of verdicts)
    assert.deepEqual([byId.get(match).names, byId.get(match).wins], [names, wins]);
  for (const { name, ...row } of standings) {
    const won = matches.filter(({ names, wins }) => wins[names.indexOf(name)] === 2).length;
    assert.deepEqual(row, { played: size - 1, won, lost: size - 1 - won });
  }
  assert.ok(verdicts.length >= total);
  return { matches: total, verdicts: verdicts.length };
}
