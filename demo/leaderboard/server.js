import { createHash } from 'node:crypto';
import { Piscina } from 'piscina';
import { busy, createSite, packageFile, readJson, Refusal } from '../server-kit/http.js';
import { clientOf, createRateLimit } from '../server-kit/rate-limit.js';
import { drain, isMain, run } from '../server-kit/service.js';
import { Verifier } from '../server-kit/verifier.js';
import { readEntry } from './entry.js';
import { DATABASE, Scores } from './scores.js';

/** @import { Service } from '../server-kit/service.js' */

/** A two-minute game takes a few kB. This also limits the work of checking one. */
const MAX_BODY = 50_000;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A game begun before midnight counts for its day, if it is posted within this long after. */
const GRACE = 60 * MINUTE;

/** @param {string} path */
const here = (path) => new URL(path, import.meta.url);
const FILES = {
  '/': here('index.html'),
  '/page.js': here('page.js'),
  '/api.js': here('api.js'),
  '/entries.js': here('entries.js'),
  '/page.css': here('page.css'),
  '/placeholder.css': packageFile('placeholder.css'),
  '/tetris-game.min.js': packageFile('dist/tetris-game.min.js'),
};

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
/** @param {string} date */
const setupFor = (date) => ({ mode: 'ultra', seed: `daily-${date}` });

/**
 * A digest of the replay's tape, which is its last part. See docs/formats.md.
 * @param {string} replay
 */
const movesOf = (replay) =>
  createHash('sha256')
    .update(replay.slice(replay.lastIndexOf('.') + 1).replace(/[^\w-]/g, ''))
    .digest('base64');

/**
 * @param {object} options
 * @param {string} options.database A file's path.
 * @param {() => number} [options.now] The time of day, which decides only the date.
 * @param {() => number} [options.elapsed] A clock that is never set, for the rate limits.
 * @param {number} [options.postsAMinute] For each client.
 * @param {number} [options.mostWaiting] With more checks waiting, a post is told to come again.
 * @returns {Service}
 */
export function createLeaderboard({
  database,
  now = Date.now,
  elapsed,
  postsAMinute = 20,
  mostWaiting = 500,
}) {
  const scores = new Scores(database);
  const verifier = new Verifier(Piscina);
  const mayPost = createRateLimit(postsAMinute, MINUTE, elapsed);
  const mayRead = createRateLimit(postsAMinute * 30, MINUTE, elapsed);

  /** @param {string} date */
  const listOf = async (date) => ({
    date,
    setup: setupFor(date),
    scores: await scores.topTen(date),
  });

  /** @param {string} replay */
  async function verify(replay) {
    if (verifier.waiting > mostWaiting) throw busy();
    const { game, error } = await verifier
      .verify({ replay, expected: { mode: 'ultra' } })
      .catch((failure) => {
        console.error(failure);
        throw busy();
      });
    if (!game) throw new Refusal(422, error);
    return game;
  }

  /** @param {{ name: string, replay: string }} entry */
  async function enter({ name, replay }) {
    const openDates = [now(), now() - GRACE].map(dateAt);
    const { setup, reason, ...result } = await verify(replay);
    const date = openDates.find((each) => setupFor(each).seed === setup.seed);
    if (!date) throw new Refusal(422, "This game does not have today's pieces.");
    if (reason === null) throw new Refusal(422, 'This game is not finished.');
    const entry = await scores.enter({ ...result, date, name, moves: movesOf(replay), replay });
    if (entry.name !== name) throw new Refusal(409, 'This game is on the list already.');
    const list = await listOf(date);
    return { ...list, place: list.scores.findIndex(({ id }) => id === entry.id) + 1 || null };
  }

  const server = createSite(FILES, {
    async '/scores'(request) {
      const isPost = request.method === 'POST';
      if (!(isPost ? mayPost : mayRead)(clientOf(request))) {
        throw new Refusal(429, 'Too many requests. Wait a minute.', { 'retry-after': '60' });
      }
      if (isPost) return enter(readEntry(await readJson(request, MAX_BODY)));
      const time = now();
      return { ...(await listOf(dateAt(time))), endsIn: DAY - (time % DAY) };
    },
  });
  server.on('close', () => {
    scores.close();
    void verifier.close();
  });
  return Object.assign(server, { stop: () => drain(server) });
}

if (isMain(import.meta.url))
  run(createLeaderboard({ database: DATABASE }), 8001, 'The daily leaderboard');
