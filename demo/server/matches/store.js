import { Refusal } from '../http/refusal.js';

/** @import { Limits } from '../limits.js' */
/** @import { Database } from '../storage/database.js' */
/** @import { Concession, Kept, RoomRecord } from './room.js' */

/**
 * Which club's match a room holds. `members` are ids, and `robin` is the number of its round robin.
 * @typedef {{ id: string, club: string, names: string[], members: number[], firstTo: number, robin?: number }} Fixture
 */

/** @typedef {Fixture & { wins: number[], date: string, concession?: Concession }} Result */

/** Past this many rounds of one match, a draw's replays are not kept. */
const MOST_ROUNDS = 50;

/**
 * A match as `<tetris-match>` reads it. See docs/formats.md.
 * @param {Pick<Result, 'names' | 'firstTo'>} result
 * @param {{ winner: number | null, first: string | null, second: string | null }[]} rounds
 */
function replayOf({ names, firstTo }, rounds) {
  const fields = JSON.stringify({ names, firstTo, winners: rounds.map(({ winner }) => winner) });
  const head = `tetris-match.1.${Buffer.from(encodeURIComponent(fields)).toString('base64url')}`;
  return [head, ...rounds.flatMap(({ first, second }) => [first ?? '', second ?? '']), 'z'].join(
    '~',
  );
}

/** The rooms, and the matches that have been played in them. */
export class MatchStore {
  #database;
  #limits;
  #now;

  /**
   * @param {Database} database
   * @param {Limits} limits
   * @param {() => number} now The time of day.
   */
  constructor(database, limits, now) {
    this.#database = database;
    this.#limits = limits;
    this.#now = now;
  }

  get isFull() {
    return this.#database.sizeOf('matches') >= this.#limits.storedMatches;
  }

  /** @type {(name: string) => RoomRecord | undefined} */
  room(name) {
    const row = this.#database.row('SELECT record FROM rooms WHERE name = ?', name);
    return row && JSON.parse(row.record);
  }

  /** Throws unless a new room by link can be kept, with its matches. */
  requireSpace() {
    const { count } = this.#database.row('SELECT count(*) AS count FROM rooms');
    if (count >= this.#limits.storedRooms || this.isFull) {
      throw new Refusal(507, 'This server has no room for more matches.');
    }
  }

  /** @type {(club: string) => Result[]} Oldest first. */
  resultsOf(club) {
    const rows = this.#database.rows(
      'SELECT result FROM matches WHERE club = ? ORDER BY rowid',
      club,
    );
    return rows.map(({ result }) => JSON.parse(result));
  }

  /** @param {string} id */
  match(id) {
    const row = this.#database.row('SELECT result FROM matches WHERE id = ?', id);
    if (!row) throw new Refusal(404, 'There is no such match.');
    const { names, wins, firstTo } = JSON.parse(row.result);
    const rounds = this.#database.rows(
      'SELECT winner, first, second FROM rounds WHERE match = ? ORDER BY number',
      id,
    );
    return { names, wins, replay: replayOf({ names, firstTo }, rounds) };
  }

  /**
   * In a room by link, each round that has a winner is a match of its own, under the round's seed.
   * @type {(name: string, record: RoomRecord, rounds: Kept[]) => Promise<void>}
   */
  saveRoom(name, record, rounds) {
    return this.#database.write(() => {
      const isBlank = record.seed === null && !record.seats.some(Boolean);
      if (isBlank) this.#database.run('DELETE FROM rooms WHERE name = ?', name);
      else this.#putRoom(name, record);
      for (const round of rounds.filter(({ winner }) => winner !== null && !this.isFull)) {
        const wins = [0, 1].map((seat) => Number(seat === round.winner));
        this.#putRound(round.seed, round);
        this.#putMatch(round.seed, null, { names: ['Player 1', 'Player 2'], firstTo: 1, wins });
      }
    });
  }

  /**
   * Resolves to the result, once the match has one. That is written together with its last verdict.
   * @type {(name: string, record: RoomRecord, rounds: Kept[], fixture: Fixture) => Promise<Result | undefined>}
   */
  saveTable(name, record, rounds, fixture) {
    const { wins, result } = record;
    return this.#database.write(() => {
      this.#putRoom(name, record);
      for (const round of rounds) {
        if (round.winner !== null || round.number <= MOST_ROUNDS) this.#putRound(fixture.id, round);
      }
      return Math.max(...wins) < fixture.firstTo
        ? undefined
        : this.#putMatch(fixture.id, fixture.club, {
            ...fixture,
            wins,
            concession: result?.concession,
          });
    });
  }

  /** @type {(name: string, match: string) => Promise<void>} */
  discard(name, match) {
    return this.#database.write(() => {
      // Its last verdict may have come first.
      if (this.#database.row('SELECT 1 FROM matches WHERE id = ?', match)) return;
      this.#database.run('DELETE FROM rooms WHERE name = ?', name);
      this.#database.run('DELETE FROM rounds WHERE match = ?', match);
    });
  }

  /** @type {(name: string, record: RoomRecord) => void} */
  #putRoom(name, record) {
    this.#database.run('INSERT OR REPLACE INTO rooms VALUES (?, ?)', name, JSON.stringify(record));
  }

  /** @type {(match: string, round: Kept) => void} */
  #putRound(match, { number, winner, replays }) {
    this.#database.run(
      'INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?)',
      match,
      number,
      winner,
      ...replays,
    );
  }

  /** @type {<Fields>(id: string, club: string | null, fields: Fields) => Fields & { date: string }} */
  #putMatch(id, club, fields) {
    const result = { ...fields, date: new Date(this.#now()).toISOString() };
    this.#database.run(
      'INSERT OR IGNORE INTO matches VALUES (?, ?, ?)',
      id,
      club,
      JSON.stringify(result),
    );
    return result;
  }
}
