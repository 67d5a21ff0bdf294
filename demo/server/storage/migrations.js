import { placementsOf } from '../verifier/placements.js';

/** @import Sqlite from 'libsql' */

/**
 * A database has had as many of these as its `user_version` says. The first contest set none, so
 * its file has had the first step already, and says 0.
 * @type {((sqlite: Sqlite.Database) => void)[]}
 */
export const MIGRATIONS = [
  (sqlite) =>
    sqlite.exec(`
      CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY, date TEXT NOT NULL, name TEXT NOT NULL,
        score INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL,
        duration INTEGER NOT NULL, moves TEXT NOT NULL, replay TEXT NOT NULL
      );
      CREATE INDEX IF NOT EXISTS by_score ON scores (date, score DESC, id);
      CREATE INDEX IF NOT EXISTS by_moves ON scores (date, moves);`),

  (sqlite) => {
    sqlite.exec(`
      CREATE TABLE clubs (id TEXT PRIMARY KEY, record TEXT NOT NULL);
      CREATE TABLE rooms (name TEXT PRIMARY KEY, record TEXT NOT NULL);
      CREATE TABLE matches (id TEXT PRIMARY KEY, club TEXT, result TEXT NOT NULL);
      CREATE INDEX by_club ON matches (club);
      CREATE TABLE rounds (
        match TEXT NOT NULL, number INTEGER NOT NULL, winner INTEGER, first TEXT, second TEXT,
        PRIMARY KEY (match, number)
      );`);
    // `moves` was a digest of the keys, and is now one of the placements. Only the last two days can
    // still be entered, and so need it.
    const sql = `SELECT id, replay FROM scores WHERE date >= (SELECT date(max(date), '-1 day') FROM scores)`;
    const update = sqlite.prepare('UPDATE scores SET moves = ? WHERE id = ?');
    for (const { id, replay } of /** @type {{ id: number, replay: string }[]} */ (
      sqlite.prepare(sql).all()
    )) {
      update.run([placementsOf(replay), id]);
    }
  },
];
