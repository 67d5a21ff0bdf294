import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves folders on loopback. `mounts` maps a URL prefix to a folder or to one file, the
 * most specific first. `handle` sees each request first, and returns true if it has answered.
 */
export async function serve(mounts, { port = 0, handle } = {}) {
  const server = createServer(async (request, response) => {
    try {
      if (await handle?.(request, response)) return;
      const path = decodeURIComponent(new URL(request.url, 'http://host').pathname).replace(
        /\/$/,
        '/index.html',
      );
      const [prefix, folder] = Object.entries(mounts).find(([start]) => path.startsWith(start));
      const file = join(folder, path.slice(prefix.length));
      if (file !== folder && !file.startsWith(join(folder, sep)))
        throw new Error('Outside the folder');
      const body = await readFile(file);
      response
        .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' })
        .end(body);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
  await new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', resolve),
  );
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
