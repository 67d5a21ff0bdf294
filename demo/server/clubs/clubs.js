import { randomBytes } from 'node:crypto';
import { Refusal } from '../http/refusal.js';
import { Club } from './club.js';
import { standingsOf, summaryOf } from './standings.js';

/** @import { Limits } from '../limits.js' */
/** @import { Rooms } from '../matches/rooms.js' */
/** @import { Database } from '../storage/database.js' */
/** @import { ClubRecord } from './club.js' */

/** No room by link can have a slash in its name. */
const roomName = (/** @type {string} */ club, /** @type {string} */ table) => `${club}/${table}`;

/** The clubs that this process has open, and the way to the others on the disk. */
export class Clubs {
  /** @type {Map<string, Club>} */
  #open = new Map();
  #database;
  #rooms;
  #limits;

  /**
   * @param {Database} database
   * @param {Rooms} rooms
   * @param {Limits} limits
   */
  constructor(database, rooms, limits) {
    this.#database = database;
    this.#rooms = rooms;
    this.#limits = limits;
  }

  get count() {
    return this.#open.size;
  }

  /**
   * Resolves to its id, which nobody could guess.
   * @param {Pick<ClubRecord, 'title' | 'rules' | 'firstTo' | 'organiser'>} terms
   */
  create(terms) {
    const id = randomBytes(10).toString('hex');
    const record = JSON.stringify({ ...terms, members: [], tables: [], robin: null });
    return this.#database.write(() => {
      if (this.#database.sizeOf('clubs') >= this.#limits.clubs)
        throw new Refusal(507, 'This server has no room for more clubs.');
      this.#database.run('INSERT INTO clubs VALUES (?, ?)', id, record);
      return id;
    });
  }

  /** @param {string} id */
  exists(id) {
    return Boolean(this.#database.row('SELECT 1 FROM clubs WHERE id = ?', id));
  }

  /**
   * From the disk, so that any process can answer.
   * @param {string} id
   */
  standings(id) {
    const results = this.#rooms.store.resultsOf(id);
    const rows = standingsOf(this.#read(id).members, results);
    return {
      standings: rows.map(({ name, played, won, lost }) => ({ name, played, won, lost })),
      matches: results.map(summaryOf),
    };
  }

  /** @param {string} id */
  open(id) {
    const known = this.#open.get(id);
    if (known) return known;
    if (this.#open.size >= this.#limits.openClubs)
      throw new Refusal(503, 'This server has too many clubs open. Try again later.');
    const [database, rooms] = [this.#database, this.#rooms];
    const club = new Club(this.#read(id), rooms.store.resultsOf(id), {
      now: rooms.now,
      limits: this.#limits,
      save: (record) =>
        database.write(
          () =>
            void database.run(
              'UPDATE clubs SET record = ? WHERE id = ?',
              JSON.stringify(record),
              id,
            ),
        ),
      tallyOf: (table) => rooms.store.room(roomName(id, table)),
      callOff: (table) => rooms.discard(roomName(id, table), table),
      concede: (table, seat, cause) => this.roomOf(id, table).concede(seat, cause),
      isServerFull: () => rooms.store.isFull,
    });
    this.#open.set(id, club);
    return club;
  }

  /**
   * The room of one of a club's matches. One that has ended still shows its verdict.
   * @type {(club: string, id: string) => ReturnType<Rooms['open']>}
   */
  roomOf(club, id) {
    const { record, results } = this.open(club);
    const table = [...record.tables, ...results].find((each) => each.id === id);
    if (!table) throw new Refusal(404, 'This match was called off.');
    const { rules, firstTo } = record;
    const players = table.members.map((member) => record.members[member]);
    const names = players.map(({ name }) => name);
    const fixture = { id, club, names, firstTo, members: table.members, robin: table.robin };
    const match = { firstTo, names, browsers: players.map(({ browser }) => browser) };
    return this.#rooms.open(roomName(club, id), { rules, match }, async (latest, rounds) => {
      const result = await this.#rooms.store.saveTable(roomName(club, id), latest, rounds, fixture);
      this.#open.get(club)?.noteMatch(id, latest, result);
    });
  }

  tick() {
    for (const [id, club] of this.#open) {
      club.tick();
      if (club.isIdle) this.#open.delete(id);
    }
  }

  /** @type {(id: string) => ClubRecord} */
  #read(id) {
    const row = this.#database.row('SELECT record FROM clubs WHERE id = ?', id);
    if (!row) throw new Refusal(404, 'There is no such club.');
    return JSON.parse(row.record);
  }
}
