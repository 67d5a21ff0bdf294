import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { createSite, listen, packageFile, readJson, Refusal } from '../server-kit/http.js';
import { clientOf, createRateLimit } from '../server-kit/rate-limit.js';
import { Verifier } from '../server-kit/verifier.js';
import { Scores } from './scores.js';

/** A two-minute game takes a few kB. */
const MAX_BODY = 50_000;
const MAX_NAME = 20;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A game begun before midnight counts for its day, if it is posted within this long after. */
const GRACE = 60 * MINUTE;

const here = (path) => new URL(path, import.meta.url);
const FILES = {
  '/': here('index.html'),
  '/page.js': here('page.js'),
  '/api.js': here('api.js'),
  '/page.css': here('page.css'),
  '/placeholder.css': packageFile('placeholder.css'),
  '/tetris-game.min.js': packageFile('dist/tetris-game.min.js'),
};

const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
const setupFor = (date) => ({ mode: 'ultra', seed: `daily-${date}` });

/** The replay's tape, which is its last part. See docs/formats.md. */
const movesOf = (replay) =>
  createHash('sha256')
    .update(
      replay
        .split('.')
        .at(-1)
        .replace(/[^\w-]/g, ''),
    )
    .digest('base64');

function requireName(given) {
  // Controls and direction marks could garble the list.
  const name =
    typeof given === 'string'
      ? given
          .toWellFormed()
          .replace(/[\p{Cc}\p{Bidi_C}]/gu, '')
          .trim()
      : '';
  // Hangul fillers and the empty Braille cell are letters and symbols that show nothing.
  const shows = /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/[\p{DI}\u2800\u{1d159}]/gu, ''));
  const letters =
    name.length > 10 * MAX_NAME ? Infinity : [...new Intl.Segmenter().segment(name)].length;
  if (!shows || letters > MAX_NAME)
    throw new Refusal(400, `Give a name of 1 to ${MAX_NAME} letters.`);
  return name;
}

/** `database` is a file's path. `timeLimit` is the most milliseconds that one check may take. */
export function createLeaderboard({ database, now = Date.now, postsAMinute = 20, timeLimit }) {
  const scores = new Scores(database);
  const verifier = new Verifier(timeLimit);
  const mayPost = createRateLimit(postsAMinute, MINUTE, now);
  const mayRead = createRateLimit(postsAMinute * 30, MINUTE, now);

  const listOf = (date) => ({ date, setup: setupFor(date), scores: scores.topTen(date) });

  async function enter({ name: givenName, replay }) {
    const name = requireName(givenName);
    const openDates = [now(), now() - GRACE].map(dateAt);
    const { setup, reason, ...result } = await verifier.verify(replay, { mode: 'ultra' });
    const date = openDates.find((each) => setupFor(each).seed === setup.seed);
    if (!date) throw new Refusal(422, "This game does not have today's pieces.");
    if (reason === null) throw new Refusal(422, 'This game is not finished.');
    const entry = scores.enter({ ...result, date, name, moves: movesOf(replay), replay });
    if (entry.name !== name) throw new Refusal(409, 'This game is on the list already.');
    const list = listOf(date);
    return { ...list, place: list.scores.findIndex(({ id }) => id === entry.id) + 1 || null };
  }

  const server = createSite(FILES, {
    async '/scores'(request) {
      const isPost = request.method === 'POST';
      if (!(isPost ? mayPost : mayRead)(clientOf(request))) {
        throw new Refusal(429, 'Too many requests. Wait a minute.', { 'retry-after': '60' });
      }
      if (isPost) return enter(await readJson(request, MAX_BODY));
      return { ...listOf(dateAt(now())), endsIn: DAY - (now() % DAY) };
    },
  });
  return server.on('close', () => [verifier, scores].forEach((part) => part.close()));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const database = process.env.DATABASE ?? fileURLToPath(here('scores.db'));
  listen(createLeaderboard({ database }), 8001, 'The daily leaderboard');
}
