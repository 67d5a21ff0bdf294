import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { verifyReplay } from 'tetris-game-element/engine';

/** A two-minute game takes a few kB. A small limit also keeps each check short. */
const MAX_BODY = 50_000;
const MAX_NAME = 20;
const PLACES = 10;

const FILES = new Map([
  ['/', ['index.html', 'text/html']],
  ['/page.js', ['page.js', 'text/javascript']],
  ['/page.css', ['page.css', 'text/css']],
  ['/tetris-game.min.js', ['../../dist/tetris-game.min.js', 'text/javascript']],
]);

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function readJson(request) {
  // Other sites cannot send this type without asking first.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(415, 'Send JSON.');
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY) throw new Refusal(413, 'This entry is too large.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
  } catch {
    throw new Refusal(400, 'This is not valid JSON.');
  }
}

function verify(replay, setup) {
  try {
    return verifyReplay(replay, setup);
  } catch (error) {
    throw new Refusal(422, error.message);
  }
}

/** One day's set-up and top ten. */
class Day {
  scores = [];

  constructor(date) {
    this.date = date;
    this.setup = { mode: 'ultra', seed: `daily-${date}` };
  }

  /** Returns the place that the entry took, from 1, or null. */
  enter({ name, replay }) {
    if (typeof name !== 'string' || !name.trim() || name.length > MAX_NAME) {
      throw new Refusal(400, `Give a name of 1 to ${MAX_NAME} characters.`);
    }
    const { score, lines, pieces, duration, reason } = verify(replay, this.setup);
    if (reason === null) throw new Refusal(422, 'This game is not finished.');
    // By result, since one game can be written as many different replays.
    const result = { score, lines, pieces, duration };
    if (this.scores.some((old) => Object.keys(result).every((key) => old[key] === result[key]))) {
      throw new Refusal(409, 'This game is on the board already.');
    }
    const entry = { name: name.trim(), ...result };
    this.scores = [...this.scores, entry].sort((a, b) => b.score - a.score).slice(0, PLACES);
    return this.scores.indexOf(entry) + 1 || null;
  }
}

/** Scores are kept in memory, and each UTC day starts empty. */
export function createLeaderboard(now = () => new Date()) {
  let day;
  function today() {
    const date = now().toISOString().slice(0, 10);
    if (day?.date !== date) day = new Day(date);
    return day;
  }

  async function answer(request) {
    const path = request.url.split('?')[0];
    if (request.method === 'GET' && FILES.has(path)) {
      const [file, type] = FILES.get(path);
      return [type, await readFile(new URL(file, import.meta.url))];
    }
    if (path !== '/scores') throw new Refusal(404, 'There is nothing here.');
    const entry = request.method === 'POST' && (await readJson(request));
    const board = today();
    const place = request.method === 'POST' ? board.enter(entry) : null;
    return ['application/json', JSON.stringify({ ...board, place })];
  }

  return createServer(async (request, response) => {
    try {
      const [type, body] = await answer(request);
      response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      response
        .writeHead(error.status ?? 500, { 'content-type': 'application/json', connection: 'close' })
        .end(JSON.stringify({ error: error.status ? error.message : 'The server failed.' }));
    }
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = createLeaderboard().listen(process.env.PORT ?? 8001, '127.0.0.1', () => {
    console.log(`The daily leaderboard is at http://127.0.0.1:${server.address().port}/`);
  });
}
