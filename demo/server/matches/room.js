import { randomUUID } from 'node:crypto';

/** @import { Played, Verdict } from './judge.js' */
/** @import { Message } from './messages.js' */

/** @typedef {{ send(text: string): void, close(code: number, reason: string): void }} Client */

/**
 * @typedef {object} Player
 * @property {string} token The player's own secret.
 * @property {Client} [client] None while they are away.
 * @property {number} leftAt
 * @property {boolean} isReady
 */

/**
 * @typedef {object} Rules
 * @property {() => number} now Milliseconds, by a clock that is never set.
 * @property {number} patience How long a player may be away from a match.
 * @property {number} seatTime How long a seat is kept between matches.
 * @property {(match: Played) => Promise<Verdict>} judge If it fails, it is asked again.
 */

const MAX_WATCHERS = 20;
const SEATS = [0, 1];

/**
 * Two seats and their watchers. After each change everyone gets the room's whole state, so one who
 * reconnects has missed nothing, and an attack that is sent twice is known by its index. It has no
 * timers: `tick` looks at the deadlines.
 */
export class Room {
  #rules;
  /** @type {(Player | undefined)[]} */
  #seats = [undefined, undefined];
  /** @type {Map<Client, string>} Each with its token. */
  #watchers = new Map();
  /** @type {'waiting' | 'playing' | 'judging'} */
  #phase = 'waiting';
  /** @type {Played & { number: number, startedAt: number, tokens: string[] }} */
  #match = { number: 0, startedAt: 0, tokens: [], attacks: [[], []], ends: [] };
  /** @type {Verdict | null} */
  #result = null;
  #wins = [0, 0];
  /** @type {string[]} The latest board of each seat, for those who come later. */
  #boards = [];
  #isBeingJudged = false;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  /** Whether nobody is here. Their seats may still be kept. */
  get isDeserted() {
    return this.#clients.length === 0;
  }

  get isEmpty() {
    return this.isDeserted && !this.#seats.some(Boolean);
  }

  /** Whether a match has ended, for one player at least, and has no verdict yet. */
  get owesVerdict() {
    return this.#phase !== 'waiting' && this.#match.ends.some(Boolean);
  }

  /**
   * @param {Client} client
   * @param {string} token
   */
  join(client, token) {
    if (!this.#seat(client, token)) {
      if (this.#watchers.size >= MAX_WATCHERS) return client.close(4002, 'This room is full.');
      this.#watchers.set(client, token);
    }
    this.#tell();
    this.#boards.forEach((board) => client.send(board));
  }

  /** @param {Client} client */
  leave(client) {
    const player = this.#seats[this.#seatOf(client)];
    this.#watchers.delete(client);
    if (!player) return;
    Object.assign(player, { client: undefined, isReady: false, leftAt: this.#rules.now() });
    this.#tell();
  }

  /**
   * Returns false for a message that no honest page would send.
   * @param {Client} client
   * @param {Message} message
   */
  hear(client, message) {
    const seat = this.#seatOf(client);
    if (message.type === 'sit') this.#sit(client);
    else if (seat < 0) return false;
    else if (message.type === 'ready') this.#ready(seat);
    else if (message.type === 'board') this.#passOn(seat, message.snapshot);
    else if (!this.#isCurrent(message)) return true;
    else if (message.type === 'over') this.#end(seat, message.replay);
    else if (message.index === this.#match.attacks[seat].length) {
      this.#match.attacks[seat].push({ lines: message.lines, at: this.#matchTime });
      this.#tell();
    }
    return true;
  }

  tick() {
    const { now, patience, seatTime } = this.#rules;
    if (this.#phase === 'judging') this.#judge();
    for (const [seat, player] of this.#seats.entries()) {
      const awayFor = player && !player.client ? now() - player.leftAt : 0;
      // Once one game has ended, the other player has a little longer to send their replay.
      const lateBy = this.#matchTime - (this.#match.ends[1 - seat]?.at ?? Infinity);
      if (this.#phase === 'playing' && (awayFor >= patience || lateBy >= patience * 1.5)) {
        this.#end(seat, null, true);
      } else if (this.#phase === 'waiting' && awayFor >= seatTime) {
        this.#seats[seat] = undefined;
        this.#tell();
      }
    }
  }

  get #matchTime() {
    return this.#rules.now() - this.#match.startedAt;
  }

  get #clients() {
    return [...this.#seats.flatMap((player) => player?.client ?? []), ...this.#watchers.keys()];
  }

  /** @param {Client} client */
  #seatOf(client) {
    return this.#seats.findIndex((player) => player?.client === client);
  }

  /** @param {{ match?: number, seed?: string }} message */
  #isCurrent({ match, seed }) {
    return (
      this.#phase === 'playing' && (seed ? seed === this.#match.seed : match === this.#match.number)
    );
  }

  /**
   * Gives a player their own seat, the one of their last match, or any that is free.
   * @param {Client} client
   * @param {string} token
   */
  #seat(client, token) {
    const free = SEATS.filter((each) => !this.#seats[each]);
    const seat =
      SEATS.find((each) => this.#seats[each]?.token === token) ??
      free.find((each) => this.#match.tokens[each] === token) ??
      free.at(0);
    if (seat === undefined) return false;
    const old = this.#seats[seat];
    // The verdict and the tally were about somebody else.
    if (this.#match.tokens[seat] !== token) this.#forgetMatches();
    this.#seats[seat] = { token, client, leftAt: 0, isReady: old?.isReady ?? false };
    old?.client?.close(4001, 'This seat has been taken up in another tab.');
    return true;
  }

  #forgetMatches() {
    this.#result = null;
    this.#wins = [0, 0];
    this.#boards = [];
  }

  /** @param {Client} client */
  #sit(client) {
    const token = this.#watchers.get(client);
    if (token === undefined || this.#seats.every(Boolean)) return;
    this.#watchers.delete(client);
    this.#seat(client, token);
    this.#tell();
  }

  /** @param {number} seat */
  #ready(seat) {
    const players = this.#seats.flatMap((player) => player ?? []);
    const player = this.#seats[seat];
    if (this.#phase !== 'waiting' || !player) return;
    player.isReady = true;
    if (players.filter(({ isReady }) => isReady).length === 2) {
      for (const each of players) each.isReady = false;
      this.#match = {
        number: this.#match.number + 1,
        seed: randomUUID(),
        startedAt: this.#rules.now(),
        tokens: players.map(({ token }) => token),
        attacks: [[], []],
        ends: [],
      };
      this.#phase = 'playing';
      this.#result = null;
    }
    this.#tell();
  }

  /**
   * @param {number} seat
   * @param {object} snapshot
   */
  #passOn(seat, snapshot) {
    const text = (this.#boards[seat] = JSON.stringify({ type: 'board', seat, snapshot }));
    for (const other of this.#clients) if (other !== this.#seats[seat]?.client) other.send(text);
  }

  /**
   * @param {number} seat
   * @param {string | null} replay With none, the player has left or given up.
   */
  #end(seat, replay, wasAway = false) {
    const { ends } = this.#match;
    if (ends[seat]) return;
    ends[seat] = { replay, wasAway, at: this.#matchTime, isFirst: !ends[1 - seat] };
    if (ends[1 - seat]) {
      this.#phase = 'judging';
      this.#judge();
    }
    this.#tell();
  }

  async #judge() {
    if (this.#isBeingJudged) return;
    this.#isBeingJudged = true;
    try {
      const result = (this.#result = await this.#rules.judge(this.#match));
      if (result.winner !== null) this.#wins[result.winner]++;
      for (const end of this.#match.ends) end.replay = null;
      this.#phase = 'waiting';
      this.#tell();
    } catch (error) {
      console.error('A match could not be judged yet.', error);
    }
    this.#isBeingJudged = false;
  }

  #tell() {
    const { number, seed, attacks, ends } = this.#match;
    const players = this.#seats.map((player, seat) => ({
      isTaken: Boolean(player),
      isHere: Boolean(player?.client),
      isReady: Boolean(player?.isReady),
      isOver: Boolean(ends[seat]),
      wasAway: Boolean(ends[seat]?.wasAway),
      wins: this.#wins[seat],
      attacks: attacks[seat].map(({ lines }) => lines),
    }));
    const state = {
      type: 'room',
      phase: this.#phase,
      match: number,
      seed,
      result: this.#result,
      players,
    };
    for (const client of this.#clients)
      client.send(JSON.stringify({ ...state, seat: this.#seatOf(client) }));
  }
}
