import { Refusal } from '../http/refusal.js';

/** @import { Limits } from '../limits.js' */
/** @import { Database } from '../storage/database.js' */

/** @typedef {{ score: number, lines: number, pieces: number, duration: number }} Totals */
/** @typedef {Totals & { id: number, name: string }} Row */
/** @typedef {Totals & { date: string, name: string, placements: string, replay: string }} Entry */

const PLACES = 10;

/** Every game that the contest has accepted. */
export class Scores {
  #database;
  #limits;

  /**
   * @param {Database} database
   * @param {Pick<Limits, 'scores' | 'scoresADay'>} limits
   */
  constructor(database, limits) {
    this.#database = database;
    this.#limits = limits;
  }

  /** @type {(date: string) => Row[]} */
  topTen(date) {
    const sql = `SELECT id, name, score, lines, pieces, duration FROM scores
      WHERE date = ? ORDER BY score DESC, id LIMIT ${PLACES}`;
    return this.#database.rows(sql, date);
  }

  /**
   * Adds a game, and resolves to its id. A game with the placements of an earlier one is a copy:
   * under the same name the better of the two stands, and under another it is refused.
   * @param {Entry} entry
   * @returns {Promise<number>}
   */
  enter({ date, name, score, lines, pieces, duration, placements, replay }) {
    const database = this.#database;
    return database.write(() => {
      const copies = database.rows(
        'SELECT id, name FROM scores WHERE date = ? AND moves = ?',
        date,
        placements,
      );
      const own = copies.find((copy) => copy.name === name);
      if (own) {
        const sql =
          'UPDATE scores SET score = ?1, duration = ?2, replay = ?3 WHERE id = ?4 AND score < ?1';
        database.run(sql, score, duration, replay, own.id);
        return own.id;
      }
      if (copies.length > 0) throw new Refusal(409, 'This game is on the list already.');
      this.#requireRoom(date);
      const sql = `INSERT INTO scores (date, name, score, lines, pieces, duration, moves, replay)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
      return database.run(sql, date, name, score, lines, pieces, duration, placements, replay);
    });
  }

  /** @param {string} date */
  #requireRoom(date) {
    const { count } = this.#database.row(
      'SELECT count(*) AS count FROM scores WHERE date = ?',
      date,
    );
    if (count >= this.#limits.scoresADay) throw new Refusal(507, "This day's list is full.");
    if (this.#database.sizeOf('scores') >= this.#limits.scores) {
      throw new Refusal(507, 'This server has no room for more scores.');
    }
  }
}
