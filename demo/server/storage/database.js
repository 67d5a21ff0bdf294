import { setImmediate as turn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { busy } from '../http/refusal.js';
import { MIGRATIONS } from './migrations.js';

/** @typedef {string | number | null} Value */
/** @typedef {{ work: () => unknown, resolve: (result: any) => void, reject: (error: unknown) => void }} Write */

/** How long another program may hold the database, in milliseconds, before a write gives up. */
const LOCK_WAIT = 5000;

const isLocked = (/** @type {any} */ error) => `${error.code}`.startsWith('SQLITE_BUSY');

/** One SQLite file, which several processes may share. Reading never waits. */
export class Database {
  #sqlite;
  /** @type {Map<string, Sqlite.Statement>} */
  #statements = new Map();
  /** @type {Write[]} */
  #writes = [];
  /** @type {Promise<void> | undefined} */
  #writing;
  #isClosed = false;

  /** @param {string} path */
  constructor(path) {
    try {
      this.#sqlite = new Sqlite(path);
      // With FULL, a write is on the disk before it returns.
      this.#sqlite.exec(
        'PRAGMA busy_timeout = 60000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
      );
      this.#sqlite.transaction(() => this.#migrate()).immediate();
    } catch (cause) {
      throw new Error(
        `The database ${path} cannot be opened: ${/** @type {Error} */ (cause).message}`,
        { cause },
      );
    }
    // SQLite's own waiting would hold up every match.
    this.#sqlite.exec('PRAGMA busy_timeout = 0');
  }

  /** @type {(sql: string, ...values: Value[]) => any[]} */
  rows(sql, ...values) {
    return this.#prepare(sql).all(values);
  }

  /** @type {(sql: string, ...values: Value[]) => any} */
  row(sql, ...values) {
    return this.rows(sql, ...values).at(0);
  }

  /**
   * Only within a `write`. Returns the id of the row that it has added.
   * @type {(sql: string, ...values: Value[]) => number}
   */
  run(sql, ...values) {
    return Number(this.#prepare(sql).run(values).lastInsertRowid);
  }

  /**
   * How many rows a table has had, which for one that loses none is quicker than counting.
   * @param {'scores' | 'clubs' | 'matches'} table
   * @returns {number}
   */
  sizeOf(table) {
    return this.row(`SELECT max(rowid) AS size FROM ${table}`).size ?? 0;
  }

  /**
   * Resolves when the work is on the disk, whole. Writes that come together share one wait for it.
   * @template Result
   * @param {() => Result} work
   * @returns {Promise<Result>}
   */
  write(work) {
    return new Promise((resolve, reject) => {
      // What changes as the server stops has nobody left to be shown to.
      if (this.#isClosed) return;
      this.#writes.push({ work, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  /** Moves the log into the database, which is then one whole file. */
  async close() {
    this.#isClosed = true;
    await this.#writing;
    this.#sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}; PRAGMA wal_checkpoint(TRUNCATE)`);
    this.#sqlite.close();
  }

  #migrate() {
    const { user_version: version } = this.row('PRAGMA user_version');
    if (version > MIGRATIONS.length) throw new Error('It is from a newer version of the server.');
    for (const migrate of MIGRATIONS.slice(version)) migrate(this.#sqlite);
    this.#sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  /** @param {string} sql */
  #prepare(sql) {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  async #writeAll() {
    await turn();
    for (const deadline = performance.now() + LOCK_WAIT; this.#writes.length > 0;) {
      try {
        const answers = this.#sqlite
          .transaction(() => this.#writes.map((write) => this.#attempt(write)))
          .immediate();
        this.#writes = [];
        for (const answer of answers) answer();
      } catch (error) {
        if (isLocked(error) && performance.now() < deadline) await sleep(20);
        else
          for (const { reject } of this.#writes.splice(0)) reject(isLocked(error) ? busy() : error);
      }
    }
    this.#writing = undefined;
  }

  /**
   * One write that fails takes no other with it. Returns the way to tell its caller.
   * @param {Write} write
   */
  #attempt({ work, resolve, reject }) {
    this.#sqlite.exec('SAVEPOINT one');
    try {
      const result = work();
      return () => resolve(result);
    } catch (error) {
      this.#sqlite.exec('ROLLBACK TO one');
      return () => reject(error);
    } finally {
      this.#sqlite.exec('RELEASE one');
    }
  }
}
