import { existsSync } from 'node:fs';
import Database from 'libsql';
import { DATABASE } from './scores.js';

// Copies the scores into one new file, also while the server runs: `node backup.js scores-copy.db`.
const [copy] = process.argv.slice(2);
const fault =
  (!copy && 'Name the file to make: node backup.js scores-copy.db') ||
  (!existsSync(DATABASE) && `There is no ${DATABASE}. Set DATABASE to the server's file.`) ||
  (existsSync(copy) && `${copy} exists already.`);
if (fault) {
  console.error(fault);
  process.exit(1);
}
const database = new Database(DATABASE);
database.exec('PRAGMA busy_timeout = 10000');
database.prepare('VACUUM INTO ?').run([copy]);
database.close();
