import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveFiles from '@fastify/static';

/** @import { FastifyInstance } from 'fastify' */
/** @import { Clubs } from '../clubs/clubs.js' */

const folderOf = (/** @type {string} */ specifier) =>
  dirname(fileURLToPath(import.meta.resolve(specifier)));

/** A page loads nothing from elsewhere, and a club's address is not passed on. */
const HEADERS = {
  'content-security-policy': "script-src 'self'; object-src 'none'; base-uri 'none'",
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

/**
 * @param {FastifyInstance} app
 * @param {Pick<Clubs, 'exists'>} clubs
 */
export async function pageRoutes(app, clubs) {
  const roots = {
    '/pages/': folderOf('../pages/index.html'),
    '/game/': folderOf('tetris-game-element/dist/tetris-all.min.js'),
    // In Node, its entry is in the folder `node`, beside the browser's files.
    '/lit/': join(folderOf('lit-html'), '..'),
  };
  for (const [prefix, root] of Object.entries(roots)) {
    await app.register(serveFiles, {
      prefix,
      root,
      index: false,
      decorateReply: prefix === '/pages/',
    });
  }
  for (const [path, file] of Object.entries({
    '/': 'index',
    '/contest': 'contest',
    '/replay': 'replay',
  })) {
    app.get(path, (_, reply) => reply.headers(HEADERS).sendFile(`${file}.html`));
  }
  app.get('/clubs/:club', ({ params }, reply) => {
    const { club } = /** @type {{ club: string }} */ (params);
    return clubs.exists(club)
      ? reply.headers(HEADERS).sendFile('club.html')
      : reply.code(404).sendFile('no-club.html');
  });
}
