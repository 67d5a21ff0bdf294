import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import Database from 'libsql';
import { busy } from '../server-kit/http.js';

/** @typedef {{ score: number, lines: number, pieces: number, duration: number }} Totals */
/** @typedef {Totals & { id: number, name: string }} Row */
/** @typedef {Totals & { date: string, name: string, moves: string, replay: string }} Entry */

export const DATABASE =
  process.env.DATABASE ?? fileURLToPath(new URL('scores.db', import.meta.url));

const PLACES = 10;
/** How long another program may hold the database, in milliseconds, before a request gives up. */
const LOCK_WAIT = 5000;

/**
 * SQLite's own waiting would hold up every other request.
 * @template Result
 * @param {() => Result} work
 */
async function whenUnlocked(work) {
  for (
    const deadline = performance.now() + LOCK_WAIT;
    performance.now() < deadline;
    await sleep(50)
  ) {
    try {
      return work();
    } catch (error) {
      if (!(/** @type {{ code?: string }} */ (error).code?.startsWith('SQLITE_BUSY'))) throw error;
    }
  }
  throw busy();
}

/** Every accepted game, in SQLite. */
export class Scores {
  #database;

  /** @param {string} path */
  constructor(path) {
    this.#database = new Database(path);
    // With FULL, a write is on the disk before it returns, and so before the player is answered.
    this.#database.exec(`
      PRAGMA busy_timeout = ${LOCK_WAIT};
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY, date TEXT NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL,
        duration INTEGER NOT NULL, moves TEXT NOT NULL, replay TEXT NOT NULL
      );
      CREATE INDEX IF NOT EXISTS by_score ON scores (date, score DESC, id);
      CREATE INDEX IF NOT EXISTS by_moves ON scores (date, moves);
      PRAGMA busy_timeout = 0;`);
  }

  /** @param {string} date */
  topTen(date) {
    const sql = `SELECT id, name, score, lines, pieces, duration FROM scores
      WHERE date = ? ORDER BY score DESC, id LIMIT ${PLACES}`;
    return whenUnlocked(() => this.#rows(sql, [date]));
  }

  /**
   * Adds a game, or returns the entry that it has already. One game can be written as many
   * replays, so it is known by its result, or by its moves if it was stopped at another moment.
   * @param {Entry} entry
   * @returns {Promise<{ id: number, name: string }>}
   */
  enter({ date, name, score, lines, pieces, duration, moves, replay }) {
    const enter = () => {
      const [known] = this.#rows(
        `SELECT id, name FROM scores WHERE date = ?1 AND score = ?2 AND lines = ?3 AND pieces = ?4
         UNION SELECT id, name FROM scores WHERE date = ?1 AND moves = ?5 AND pieces = ?4`,
        [date, score, lines, pieces, moves],
      );
      if (known) return known;
      const { lastInsertRowid } = this.#database
        .prepare(
          `INSERT INTO scores (date, name, score, lines, pieces, duration, moves, replay)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        )
        .run([date, name, score, lines, pieces, duration, moves, replay]);
      return { id: Number(lastInsertRowid), name };
    };
    return whenUnlocked(() => this.#database.transaction(enter).immediate());
  }

  /** Moves the log into the database, which is then one whole file. */
  close() {
    this.#database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}; PRAGMA wal_checkpoint(TRUNCATE)`);
    this.#database.close();
  }

  /**
   * @param {string} sql
   * @param {(string | number)[]} values
   */
  #rows(sql, values) {
    return /** @type {Row[]} */ (this.#database.prepare(sql).all(values));
  }
}
