import { randomBytes } from 'node:crypto';
import { Refusal } from '../http/refusal.js';
import { BAD_NAME, isSameName, readName } from '../names.js';
import { SaveFirst } from '../storage/save-first.js';
import { pairsLeft, pairUp } from './round-robin.js';
import { leadersOf, standingsOf, summaryOf } from './standings.js';

/** @import { Client, Visitor } from '../http/sockets.js' */
/** @import { Limits } from '../limits.js' */
/** @import { Concession, RoomRecord, Terms } from '../matches/room.js' */
/** @import { Result } from '../matches/store.js' */
/** @import { Message } from './messages.js' */

/** @typedef {{ id: number, browser: string, name: string, isRemoved?: boolean }} Member */
/** @typedef {{ id: string, members: number[], robin?: number }} Table A match that has yet to end. */

/** @typedef {{ number: number, isRunning: boolean, skipped: number[], wasEnded?: boolean }} Robin */
/**
 * All that outlasts a restart, but for the results, which are saved with their matches.
 * @typedef {object} ClubRecord
 * @property {string} title
 * @property {Terms['rules']} rules
 * @property {number} firstTo
 * @property {string} organiser Their browser.
 * @property {Member[]} members Each at the index of their id.
 * @property {Table[]} tables
 * @property {Robin | null} robin The latest.
 */

/**
 * @typedef {object} Surroundings
 * @property {() => number} now
 * @property {Limits} limits
 * @property {(record: ClubRecord) => Promise<void>} save
 * @property {(table: string) => Pick<RoomRecord, 'wins' | 'rounds'> | undefined} tallyOf As saved.
 * @property {(table: string) => void} callOff
 * @property {(table: string, seat: number, cause: Concession['cause']) => void} concede
 * @property {() => boolean} isServerFull
 */

const MATCHES_SHOWN = 30;
const FULL = 'There is no room to keep more matches. Make a new club.';

/** @type {(message: string) => never} */
const refuse = (message) => {
  throw new Refusal(409, message);
};

/** A club's members, challenges and matches. Like a room, it tells everyone its whole state. */
export class Club {
  record;
  /** Oldest first. */
  results;
  #around;
  /** @type {Map<Client, string>} Each with its browser. */
  #visitors = new Map();
  /** @type {Map<string, number>} When each browser was last here. */
  #leftAt = new Map();
  /** @type {Map<number, number>} Whom each member has challenged. */
  #challenges = new Map();
  /** @type {Map<string, ReturnType<Surroundings['tallyOf']>>} */
  #tallies = new Map();
  #openedAt;
  #news;

  /**
   * @param {ClubRecord} record
   * @param {Result[]} results
   * @param {Surroundings} around
   */
  constructor(record, results, around) {
    this.record = record;
    this.results = results;
    this.#around = around;
    this.#openedAt = around.now();
    // The server may have stopped between a match's last verdict and the club's hearing of it.
    record.tables = record.tables.filter(({ id }) => !results.some((result) => result.id === id));
    for (const { id } of record.tables) this.#tallies.set(id, around.tallyOf(id));
    this.#news = new SaveFirst({
      record: () => record,
      save: around.save,
      tell: () => this.#tell(),
    });
  }

  get isIdle() {
    return this.#visitors.size === 0 && this.#news.isSaved;
  }

  /** @type {(client: Client, visitor: Visitor) => void} */
  join(client, { browser }) {
    if (this.#visitors.size >= this.#around.limits.clubVisitors)
      return client.close(4002, 'Too many people have this club open.');
    this.#visitors.set(client, browser);
    this.#changed();
  }

  /** @param {Client} client */
  leave(client) {
    const browser = this.#visitors.get(client) ?? '';
    this.#visitors.delete(client);
    if (!this.#memberOf(browser)) return;
    this.#leftAt.set(browser, this.#around.now());
    this.#changed();
  }

  /** @type {(client: Client, message: Message) => boolean} */
  hear(client, message) {
    try {
      this.#obey(this.#visitors.get(client) ?? '', message);
      this.#changed();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      client.send(JSON.stringify({ type: 'refusal', message: error.message }));
    }
    return true;
  }

  /**
   * Call when a match's room has been saved.
   * @type {(id: string, tally: Pick<RoomRecord, 'wins' | 'rounds'>, result?: Result) => void}
   */
  noteMatch(id, { wins, rounds }, result) {
    if (result && !this.results.some((known) => known.id === id)) {
      this.results.push(result);
      this.#clearTables((table) => table.id === id);
    } else if (this.record.tables.some((table) => table.id === id)) {
      const before = this.#tallies.get(id)?.wins ?? [0, 0];
      this.#tallies.set(id, { wins, rounds });
      if (`${wins}` === `${before}` && rounds !== 1) return;
    }
    this.#changed();
  }

  /** A match that has not begun stops waiting for someone who has left. */
  tick() {
    const { now, limits } = this.#around;
    this.#news.retry();
    const isLongGone = (/** @type {number} */ id) =>
      !this.#isHere(id) &&
      now() - (this.#leftAt.get(this.record.members[id].browser) ?? this.#openedAt) >=
        limits.tableTime;
    const stale = this.record.tables.filter(
      (table) => !this.#hasBegun(table) && table.members.some(isLongGone),
    );
    if (stale.length === 0) return;
    this.#callOff((table) => stale.includes(table));
    this.#changed();
  }

  get #members() {
    return this.record.members.filter(({ isRemoved }) => !isRemoved);
  }

  get #isFull() {
    const { limits, isServerFull } = this.#around;
    return this.results.length + this.record.tables.length >= limits.clubMatches || isServerFull();
  }

  get #robinResults() {
    return this.results.filter(
      ({ robin }) => robin !== undefined && robin === this.record.robin?.number,
    );
  }

  get #pairsLeft() {
    const { robin } = this.record;
    const players = this.#members.map(({ id }) => id).filter((id) => !robin?.skipped.includes(id));
    return robin?.isRunning ? pairsLeft(players, this.#robinResults) : [];
  }

  /** @param {string} browser */
  #memberOf(browser) {
    return this.#members.find((member) => member.browser === browser);
  }

  /** @param {number} id */
  #isHere(id) {
    return [...this.#visitors.values()].includes(this.record.members[id].browser);
  }

  /** @param {number} id */
  #tableOf(id) {
    return this.record.tables.find(({ members }) => members.includes(id));
  }

  /** @param {Table} table */
  #hasBegun({ id }) {
    return Boolean(this.#tallies.get(id)?.rounds);
  }

  /** @param {number} id */
  #isFree(id) {
    return !this.record.members[id].isRemoved && this.#isHere(id) && !this.#tableOf(id);
  }

  /** @type {(browser: string, message: Message) => void} */
  #obey(browser, message) {
    if (message.type === 'name') return this.#admit(browser, message.name);
    const other =
      'member' in message ? this.#members.find(({ id }) => id === message.member) : undefined;
    const me = () => this.#memberOf(browser)?.id ?? refuse('Give your name first.');
    const them = () => other?.id ?? refuse('There is no such member.');
    if (message.type === 'challenge') return this.#challenge(me(), them());
    if (message.type === 'withdraw') return void this.#challenges.delete(me());
    if (message.type === 'decline')
      return void (this.#challenges.get(them()) === me() && this.#challenges.delete(them()));
    if (message.type === 'call-off') return this.#backOut(me());
    if (browser !== this.record.organiser) refuse('Only the organiser can do that.');
    if (message.type === 'start-robin') this.#startRobin();
    else if (message.type === 'end-robin') this.#endRobin();
    else if (message.type === 'remove') this.#remove(them());
    else this.#skip(them(), message.type === 'skip');
  }

  /**
   * Someone who was removed may come back, and has their results again.
   * @type {(browser: string, typed: string) => void}
   */
  #admit(browser, typed) {
    const { members } = this.record;
    const { limits } = this.#around;
    if (this.#memberOf(browser)) return;
    const name = readName(typed) ?? refuse(BAD_NAME);
    const id = members.find((member) => member.browser === browser)?.id ?? members.length;
    if (this.#members.some((member) => isSameName(member.name, name)))
      refuse('Someone here has that name. Choose another.');
    if (this.#members.length >= limits.members || id >= limits.membersEver)
      refuse('This club is full.');
    members[id] = { id, browser, name };
  }

  /**
   * To challenge one's challenger is to accept.
   * @type {(from: number, to: number) => void}
   */
  #challenge(from, to) {
    if (from === to) refuse('Choose someone else.');
    // A second click on Accept.
    if (this.#tableOf(from)?.members.includes(to)) return;
    if (!this.#isFree(from)) refuse('Finish your match first.');
    if (!this.#isFree(to)) refuse(`${this.record.members[to].name} cannot play just now.`);
    if (this.#isFull) refuse(FULL);
    if (this.#challenges.get(to) === from) this.#setTable([to, from]);
    else this.#challenges.set(from, to);
  }

  /** @param {number} member */
  #backOut(member) {
    const table = this.#tableOf(member);
    if (table && (table.robin !== undefined || this.#hasBegun(table)))
      refuse('This match counts. Play it, or resign.');
    this.#callOff((each) => each === table);
  }

  #startRobin() {
    const { robin } = this.record;
    if (robin?.isRunning) return;
    if (this.#members.length < 2) refuse('A round robin needs two members.');
    if (this.#isFull) refuse(FULL);
    this.record.robin = { number: (robin?.number ?? 0) + 1, isRunning: true, skipped: [] };
  }

  /** Matches that have begun are played out. */
  #endRobin() {
    if (this.record.robin) Object.assign(this.record.robin, { isRunning: false, wasEnded: true });
    this.#callOff((table) => table.robin !== undefined && !this.#hasBegun(table));
  }

  /**
   * A round robin that a skip has left with no match to play goes on when that member is brought back.
   * @type {(member: number, isSkipped: boolean) => void}
   */
  #skip(member, isSkipped) {
    const { robin } = this.record;
    const mayGoOn = !isSkipped && robin?.skipped.includes(member) && !robin.wasEnded;
    if (!robin || !(robin.isRunning || mayGoOn)) return refuse('No round robin is running.');
    if (isSkipped && this.#tableOf(member)?.robin !== undefined) this.#unseat(member, 'skipped');
    robin.skipped = [
      ...robin.skipped.filter((id) => id !== member),
      ...(isSkipped ? [member] : []),
    ];
    robin.isRunning = true;
  }

  /** @param {number} member */
  #remove(member) {
    this.#unseat(member, 'removed');
    this.record.members[member].isRemoved = true;
  }

  /**
   * A match that has begun is lost, so that the opponent keeps their rounds. Any other is called off.
   * @type {(member: number, cause: Concession['cause']) => void}
   */
  #unseat(member, cause) {
    const table = this.#tableOf(member);
    if (table && this.#hasBegun(table))
      this.#around.concede(table.id, table.members.indexOf(member), cause);
    else this.#callOff((each) => each === table);
  }

  /** @type {(members: number[], robin?: number) => void} */
  #setTable(members, robin) {
    this.record.tables.push({ id: randomBytes(9).toString('base64url'), members, robin });
  }

  /** @param {(table: Table) => boolean} isMeant */
  #callOff(isMeant) {
    for (const { id } of this.record.tables.filter(isMeant)) this.#around.callOff(id);
    this.#clearTables(isMeant);
  }

  /** @param {(table: Table) => boolean} isMeant */
  #clearTables(isMeant) {
    for (const { id } of this.record.tables.filter(isMeant)) this.#tallies.delete(id);
    this.record.tables = this.record.tables.filter((table) => !isMeant(table));
  }

  #changed() {
    const { robin } = this.record;
    if (robin?.isRunning) {
      const left = this.#pairsLeft;
      const free = new Set(this.#members.map(({ id }) => id).filter((id) => this.#isFree(id)));
      for (const pair of pairUp(left, (id) => free.has(id)))
        if (!this.#isFull) this.#setTable(pair, robin.number);
      robin.isRunning = left.length > 0 && (!this.#isFull || this.record.tables.length > 0);
    }
    for (const pair of this.#challenges)
      if (!pair.every((id) => this.#isFree(id))) this.#challenges.delete(pair[0]);
    this.#news.publish();
  }

  #tell() {
    const { title, rules, firstTo, organiser, members, tables, robin } = this.record;
    const played = this.#robinResults;
    const left = this.#pairsLeft;
    const unfinished = new Set(left.flat());
    const robinWins = new Map(standingsOf(members, played).map(({ id, won }) => [id, won]));
    const state = JSON.stringify({
      title,
      rules,
      firstTo,
      standings: standingsOf(members, this.results).map((row) => ({
        ...row,
        isHere: this.#isHere(row.id),
        robinWins: robinWins.get(row.id),
        hasRobinMatch: unfinished.has(row.id),
      })),
      challenges: [...this.#challenges],
      tables: tables.map((table) => ({
        ...table,
        names: table.members.map((id) => members[id].name),
        wins: this.#tallies.get(table.id)?.wins ?? [0, 0],
        hasBegun: this.#hasBegun(table),
      })),
      matches: this.results
        .slice(-MATCHES_SHOWN)
        .reverse()
        .map((result) => ({ ...summaryOf(result), concession: result.concession })),
      robin: robin && {
        ...robin,
        played: played.length,
        left: left.length,
        leaders: leadersOf(members, played),
      },
    });
    for (const [client, browser] of this.#visitors) {
      const you = JSON.stringify({
        member: this.#memberOf(browser)?.id ?? null,
        isOrganiser: browser === organiser,
      });
      // The large part is the same for all, and is written once.
      client.send(`{"type":"club","you":${you},"club":${state}}`);
    }
  }
}
