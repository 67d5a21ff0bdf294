import { existsSync } from 'node:fs';
import Sqlite from 'libsql';

/**
 * Copies a database into one new file, also while a server is writing to it.
 * @param {string} path
 * @param {string} copy
 */
export function backUp(path, copy) {
  if (!copy) throw new Error('Name the file to make: --backup copy.db');
  if (!existsSync(path))
    throw new Error(`There is no ${path}. Give the server's file with --database.`);
  if (existsSync(copy)) throw new Error(`${copy} exists already.`);
  const sqlite = new Sqlite(path);
  sqlite.exec('PRAGMA busy_timeout = 10000');
  sqlite.prepare('VACUUM INTO ?').run([copy]);
  sqlite.close();
}
