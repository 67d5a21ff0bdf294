import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { parseJson } from './json.js';

/** @import { IncomingMessage, Server } from 'node:http' */

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** An error whose message is meant for the client. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {Record<string, string>} headers
   */
  constructor(status, message, headers = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** Says nothing of the request itself, which the client should send again. */
export const busy = () => new Refusal(503, 'The server is busy.', { 'retry-after': '5' });

/**
 * A file of the installed package.
 * @param {string} path Such as `dist/tetris-game.min.js`.
 */
export const packageFile = (path) => new URL(import.meta.resolve(`tetris-game-element/${path}`));

/**
 * @param {IncomingMessage} request
 * @param {number} maxBytes
 */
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
  const value = parseJson(Buffer.concat(chunks).toString());
  if (value === undefined)
    throw new Refusal(400, 'This is not valid JSON, or is nested too deeply.');
  return value;
}

/**
 * @param {Record<string, URL>} files By their paths.
 * @param {Record<string, (request: IncomingMessage) => unknown>} routes Each gives JSON.
 * @returns {Server}
 */
export function createSite(files, routes) {
  /**
   * @param {IncomingMessage} request
   * @returns {Promise<[type: string, body: string | Buffer]>}
   */
  async function answer(request) {
    const [path] = (request.url ?? '').split('?');
    if ((request.method === 'GET' || request.method === 'HEAD') && Object.hasOwn(files, path)) {
      return [TYPES[extname(files[path].pathname)], await readFile(files[path])];
    }
    if (!Object.hasOwn(routes, path)) throw new Refusal(404, 'There is nothing here.');
    return ['application/json', JSON.stringify(await routes[path](request))];
  }

  const server = createServer({ requestTimeout: 10_000 }, async (request, response) => {
    try {
      const [type, body] = await answer(request);
      // A server that is closing would otherwise wait for this connection to go idle.
      if (!server.listening) response.setHeader('connection', 'close');
      const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' };
      response.writeHead(200, headers).end(body);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      if (!isRefusal && !request.readableAborted) console.error(error);
      const { status, message, headers } = isRefusal
        ? error
        : new Refusal(500, 'The server failed.');
      response
        .writeHead(status, { 'content-type': 'application/json', connection: 'close', ...headers })
        .end(JSON.stringify({ error: message }));
    }
  });
  return server;
}
