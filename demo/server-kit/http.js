import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** An error whose message is meant for the client. */
export class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

/** A file of the installed package, such as `dist/tetris-game.min.js`. */
export const packageFile = (path) => new URL(import.meta.resolve(`tetris-game-element/${path}`));

export async function readJson(request, maxBytes) {
  // Other sites cannot send this type without asking first.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(415, 'Send JSON.');
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) throw new Refusal(413, 'This entry is too large.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
  } catch {
    throw new Refusal(400, 'This is not valid JSON.');
  }
}

/** `files` maps a path to a file's URL, and `routes` maps one to a function that gives JSON. */
export function createSite(files, routes = {}) {
  async function answer(request) {
    const path = request.url.split('?')[0];
    if (request.method === 'GET' && Object.hasOwn(files, path)) {
      return [TYPES[extname(files[path].pathname)], await readFile(files[path])];
    }
    if (!Object.hasOwn(routes, path)) throw new Refusal(404, 'There is nothing here.');
    return ['application/json', JSON.stringify(await routes[path](request))];
  }

  return createServer({ requestTimeout: 10_000 }, async (request, response) => {
    try {
      const [type, body] = await answer(request);
      const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' };
      response.writeHead(200, headers).end(body);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      if (!isRefusal && !request.readableAborted) console.error(error);
      const headers = { 'content-type': 'application/json', connection: 'close', ...error.headers };
      response
        .writeHead(isRefusal ? error.status : 500, headers)
        .end(JSON.stringify({ error: isRefusal ? error.message : 'The server failed.' }));
    }
  });
}

/** On loopback only. A public site puts a proxy with HTTPS in front. */
export function listen(server, port, name) {
  server.listen(process.env.PORT ?? port, '127.0.0.1', () => {
    console.log(`${name} is at http://127.0.0.1:${server.address().port}/`);
  });
}
