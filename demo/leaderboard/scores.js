import Database from 'libsql';

const PLACES = 10;

/** Every accepted game, in SQLite. */
export class Scores {
  #database;
  #statements = new Map();

  constructor(path) {
    this.#database = new Database(path);
    // With FULL, a write is on the disk before it returns, and so before the player is answered.
    this.#database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY, date TEXT NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL,
        duration INTEGER NOT NULL, moves TEXT NOT NULL, replay TEXT NOT NULL
      );
      CREATE INDEX IF NOT EXISTS by_score ON scores (date, score DESC, id);
      CREATE INDEX IF NOT EXISTS by_moves ON scores (date, moves);`);
  }

  topTen(date) {
    return this.#rows(
      `SELECT id, name, score, lines, pieces, duration FROM scores
       WHERE date = ? ORDER BY score DESC, id LIMIT ${PLACES}`,
      date,
    );
  }

  /**
   * Adds a game, or returns the entry that it has already. One game can be written as many
   * replays, so it is known by its result, or by its moves if it was stopped at another moment.
   */
  enter({ date, name, score, lines, pieces, duration, moves, replay }) {
    const [known] = this.#rows(
      `SELECT id, name FROM scores WHERE date = ?1 AND score = ?2 AND lines = ?3 AND pieces = ?4
       UNION SELECT id, name FROM scores WHERE date = ?1 AND moves = ?5 AND pieces = ?4`,
      ...[date, score, lines, pieces, moves],
    );
    if (known) return known;
    const { lastInsertRowid } = this.#statement(
      `INSERT INTO scores (date, name, score, lines, pieces, duration, moves, replay)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run([date, name, score, lines, pieces, duration, moves, replay]);
    return { id: Number(lastInsertRowid), name };
  }

  close() {
    this.#database.close();
  }

  #statement(sql) {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#database.prepare(sql));
    return this.#statements.get(sql);
  }

  #rows(sql, ...values) {
    return this.#statement(sql).all(values);
  }
}
