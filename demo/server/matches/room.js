import { SaveFirst } from '../storage/save-first.js';
import { UNVERIFIED } from './judge.js';
import { Round } from './round.js';
import { SEATS, Seats } from './seats.js';

/** @import { Client, Visitor } from '../http/sockets.js' */
/** @import { Limits } from '../limits.js' */
/** @import { Played, Verdict } from './judge.js' */
/** @import { Message } from './messages.js' */
/** @import { Holder } from './seats.js' */

/**
 * A club's match has fixed players, and an end. A room by link has neither.
 * @typedef {object} Terms
 * @property {Played['rules']} rules
 * @property {{ firstTo: number, names: string[], browsers: string[] }} [match]
 */

/**
 * All that outlasts a restart.
 * @typedef {object} RoomRecord
 * @property {(Holder | null)[]} seats
 * @property {string[]} lastPlayers The browsers that the tally is of.
 * @property {number[]} wins
 * @property {number} rounds How many have been begun.
 * @property {string | null} seed Of the last of them.
 * @property {(Verdict & { away: boolean[], concession?: Concession }) | null} result Of that round.
 */

/**
 * Why a match ended before its last round, and the tally at that moment.
 * @typedef {{ cause: 'resigned' | 'away' | 'skipped' | 'removed', wins: number[] }} Concession
 */
/** @typedef {{ number: number, seed: string, winner: number | null, replays: (string | null)[] }} Kept */

/**
 * @typedef {object} Surroundings
 * @property {() => number} now Milliseconds, by a clock that is never set.
 * @property {Pick<Limits, 'patience' | 'patienceInAll' | 'seatTime' | 'watchers'>} limits
 * @property {(round: Played) => Promise<Verdict>} judge If it fails, it is asked again.
 * @property {(record: RoomRecord, rounds: Kept[]) => Promise<void>} save With the rounds that are new.
 */

/**
 * Two seats and their watchers. After each change is saved, everyone gets the room's whole state, so
 * one who reconnects has missed nothing. It has no timers of its own.
 */
export class Room {
  #terms;
  #around;
  #seats;
  /** @type {Omit<RoomRecord, 'seats'>} */
  #tally;
  /** @type {Round | undefined} Until its verdict. */
  #round;
  /** @type {Kept[]} */
  #unsaved = [];
  /** @type {string[]} The latest board of each seat, for those who come later. */
  #boards = [];
  #isBeingJudged = false;
  #isCalledOff = false;
  #news;

  /**
   * @param {Terms} terms
   * @param {Surroundings} around
   * @param {RoomRecord} [record] A round that was in play has no result.
   */
  constructor(terms, around, record) {
    const fixed = terms.match?.browsers;
    const { seats, ...tally } = record ?? {
      seats: SEATS.map((seat) => (fixed ? { browser: fixed[seat], tab: '' } : null)),
      lastPlayers: fixed ?? [],
      wins: [0, 0],
      rounds: 0,
      seed: null,
      result: null,
    };
    this.#terms = terms;
    this.#around = around;
    this.#seats = new Seats(seats, around.now);
    this.#tally = tally;
    this.#news = new SaveFirst({
      record: () => ({ seats: this.#seats.holders, ...this.#tally }),
      save: async (latest) => {
        const rounds = [...this.#unsaved];
        if (!this.#isCalledOff) await around.save(latest, rounds);
        this.#unsaved.splice(0, rounds.length);
      },
      tell: () => this.#tell(),
    });
  }

  /** Whether it can be put away, and opened again from its record with nothing lost. */
  get isIdle() {
    return this.#seats.visitors.size === 0 && !this.#round && this.#news.isSaved;
  }

  /** Whether it is waiting to free a seat. */
  get keepsSeats() {
    return !this.#terms.match && this.#seats.players.some(Boolean);
  }

  /** Whether a verdict has yet to be shown, for a round that lacks no replay but that of a player who is here. */
  get owesVerdict() {
    const ends = this.#round?.ends ?? [];
    const canEnd = SEATS.every((seat) => ends[seat] || this.#seats.players[seat]?.client);
    return (ends.some(Boolean) && canEnd) || this.#unsaved.length > 0;
  }

  /** @type {(client: Client, visitor: Visitor) => void} */
  join(client, visitor) {
    const seat = this.#seats.onArrival(visitor, this.#tally.lastPlayers);
    if (
      seat === undefined &&
      this.#seats.visitors.size >= this.#around.limits.watchers + SEATS.length
    ) {
      return client.close(4002, 'This room is full.');
    }
    this.#seats.visitors.set(client, visitor);
    if (seat !== undefined) this.#seat(seat, client, visitor);
    this.#news.publish();
    this.#boards.forEach((board) => client.send(board));
  }

  /** @param {Client} client */
  leave(client) {
    if (this.#seats.leave(client)) this.#news.publish();
  }

  /**
   * @param {Client} client
   * @param {Message} message
   */
  hear(client, message) {
    const seat = this.#seats.seatOf(client);
    const round = this.#round;
    // What a player sent as another tab took their seat is no longer theirs to say.
    if (seat < 0) this.#hearWatcher(client, message);
    else if (message.type === 'board') this.#passOn(seat, message.snapshot);
    else if (message.type === 'ready' || message.type === 'unready')
      this.#setReady(seat, message.type === 'ready');
    else if (message.type === 'resign') this.#resign(seat);
    else if (!('seed' in message) || message.seed !== round?.seed || round.isOver) return true;
    else if (message.type === 'over') this.#end(seat, message.replay);
    else if (round.attack(seat, message.index, message.lines)) this.#news.publish();
    return true;
  }

  /**
   * Gives a club's match to the other player. The rounds that have been judged are kept.
   * @type {(seat: number, cause: Concession['cause']) => void}
   */
  concede(seat, cause) {
    const { match } = this.#terms;
    if (!match || this.#phase === 'over') return;
    const concession = { cause, wins: [...this.#tally.wins] };
    this.#round = undefined;
    this.#tally.wins[1 - seat] = match.firstTo;
    this.#tally.result = {
      winner: 1 - seat,
      faults: [null, null],
      away: [false, false],
      concession,
    };
    this.#news.publish();
  }

  /** Ends a club's match with no result. */
  callOff() {
    this.#tally.result = null;
    this.#isCalledOff = true;
    this.#round = undefined;
    this.#news.publish();
  }

  /** Tries again to save and to judge, where either has failed. */
  tick() {
    this.#news.retry();
    if (this.#news.isSaved && this.#round?.isOver) void this.#judge(this.#round);
  }

  checkDeadlines() {
    // Nobody can meet a deadline while the room tells them nothing.
    if (!this.#news.isSaved || this.#round?.isOver) return;
    for (const seat of SEATS) {
      if (this.#round) this.#checkPlayer(seat, this.#round);
      else if (this.#seats.awayFor(seat) >= this.#around.limits.seatTime) this.#giveUpOn(seat);
    }
  }

  get #phase() {
    const isDecided = Math.max(...this.#tally.wins) >= (this.#terms.match?.firstTo ?? Infinity);
    if (isDecided || this.#isCalledOff) return 'over';
    return !this.#round ? 'waiting' : this.#round.isOver ? 'judging' : 'playing';
  }

  /** @type {(seat: number, client: Client, visitor: Visitor) => void} */
  #seat(seat, client, visitor) {
    const awayFor = this.#seats.awayFor(seat);
    if (this.#round) this.#round.awayFor[seat] += awayFor;
    // Time for which both were away counts against neither.
    else if (this.#terms.match) this.#seats.excuse(1 - seat, awayFor);
    this.#seats.take(seat, client, visitor);
    if (this.#tally.lastPlayers[seat] === visitor.browser) return;
    // The verdict and the tally were about somebody else.
    Object.assign(this.#tally, { lastPlayers: [], wins: [0, 0], seed: null, result: null });
    this.#boards = [];
  }

  /** @type {(client: Client, message: Message) => void} */
  #hearWatcher(client, { type }) {
    const visitor = this.#seats.visitors.get(client);
    if (!visitor || (type !== 'sit' && type !== 'take-over')) return;
    const seat =
      type === 'sit'
        ? this.#seats.freeFor(visitor, this.#tally.lastPlayers)
        : this.#seatToTakeOver(visitor);
    if (seat === undefined) return;
    this.#seat(seat, client, visitor);
    this.#news.publish();
  }

  /**
   * A game that another tab is playing stays there.
   * @param {Visitor} visitor
   */
  #seatToTakeOver(visitor) {
    const own = this.#seats.ownedBy(visitor);
    return (
      own.find((seat) => !this.#seats.players[seat]?.client) ??
      (this.#round ? undefined : own.at(0))
    );
  }

  /** @type {(seat: number, isReady: boolean) => void} */
  #setReady(seat, isReady) {
    const players = this.#seats.players.flatMap((player) => player ?? []);
    const player = this.#seats.players[seat];
    if (this.#phase !== 'waiting' || !player) return;
    player.isReady = isReady;
    if (players.filter((each) => each.isReady).length === SEATS.length) {
      for (const each of players) each.isReady = false;
      this.#round = new Round(this.#around.now);
      this.#tally.rounds++;
      const lastPlayers = players.map(({ browser }) => browser);
      Object.assign(this.#tally, { lastPlayers, seed: this.#round.seed, result: null });
    }
    this.#news.publish();
  }

  /** @type {(seat: number, snapshot: string) => void} */
  #passOn(seat, snapshot) {
    const text = (this.#boards[seat] = `{"type":"board","seat":${seat},"snapshot":${snapshot}}`);
    for (const other of this.#seats.visitors.keys()) {
      if (other !== this.#seats.players[seat]?.client) other.send(text);
    }
  }

  /** @param {number} seat How long their next, or their present, absence may last. */
  #patienceFor(seat) {
    const { patience, patienceInAll } = this.#around.limits;
    return Math.max(0, Math.min(patience, patienceInAll - (this.#round?.awayFor[seat] ?? 0)));
  }

  /** @type {(seat: number, round: Round) => void} */
  #checkPlayer(seat, round) {
    // Once one game has ended, the other player has a little longer to send their replay.
    const lateBy = round.time - (round.ends[1 - seat]?.at ?? Infinity);
    const awayFor = this.#seats.awayFor(seat);
    const isGone =
      (awayFor > 0 && awayFor >= this.#patienceFor(seat)) ||
      lateBy >= this.#around.limits.patience * 1.5;
    if (isGone && !round.ends[seat]) this.#end(seat, null, true);
  }

  /** @param {number} seat Whose player has been away for too long between rounds. */
  #giveUpOn(seat) {
    if (!this.#terms.match) {
      this.#seats.players[seat] = null;
      this.#news.publish();
    } else if (this.#tally.rounds > 0 && this.#seats.players[1 - seat]?.client)
      this.concede(seat, 'away');
  }

  /** @param {number} seat */
  #resign(seat) {
    if (this.#phase === 'waiting') this.concede(seat, 'resigned');
  }

  /** @type {(seat: number, replay: string | null, wasAway?: boolean) => void} */
  #end(seat, replay, wasAway) {
    this.#round?.end(seat, replay, wasAway);
    if (this.#round?.isOver) void this.#judge(this.#round);
    this.#news.publish();
  }

  /** @param {Round} round */
  async #judge(round) {
    if (this.#isBeingJudged) return;
    this.#isBeingJudged = true;
    try {
      const { seed, attacks, ends } = round;
      const verdict = await this.#around.judge({ rules: this.#terms.rules, seed, attacks, ends });
      if (round === this.#round) this.#record(round, verdict);
    } catch (error) {
      console.error('A round could not be judged yet.', error);
    }
    this.#isBeingJudged = false;
  }

  /** @type {(round: Round, verdict: Verdict) => void} */
  #record({ seed, ends }, { winner, faults }) {
    const replays = ends.map(({ replay }, seat) => (faults[seat] === UNVERIFIED ? null : replay));
    if (winner !== null) this.#tally.wins[winner]++;
    this.#tally.result = { winner, faults, away: ends.map(({ wasAway }) => wasAway) };
    this.#unsaved.push({ number: this.#tally.rounds, seed, winner, replays });
    this.#round = undefined;
    this.#news.publish();
  }

  #tell() {
    const round = this.#round;
    const { rules, match } = this.#terms;
    const { seed, result, wins } = this.#tally;
    const { patience, patienceInAll, seatTime } = this.#around.limits;
    round?.begin();
    const state = {
      type: 'room',
      phase: this.#phase,
      rules,
      firstTo: match?.firstTo,
      names: match?.names,
      limits: { patience, patienceInAll, seatTime },
      seed,
      result,
      players: this.#seats.players.map((player, seat) => ({
        isTaken: Boolean(player),
        isHere: Boolean(player?.client),
        isReady: Boolean(player?.isReady),
        isOver: Boolean(round?.ends[seat]),
        patience: this.#patienceFor(seat),
        wins: wins[seat],
        attacks: round?.attacks[seat].map(({ lines }) => lines) ?? [],
      })),
    };
    for (const [client, visitor] of this.#seats.visitors) {
      const seat = this.#seats.seatOf(client);
      const mayTakeOver = seat < 0 && this.#seatToTakeOver(visitor) !== undefined;
      client.send(JSON.stringify({ ...state, seat, mayTakeOver }));
    }
  }
}
