import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** @import { Server } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */

/** @typedef {Server & { stop(): Promise<void> }} Service `stop` finishes its work, and closes. */

/** After this long, a stop no longer waits for clients that are slow to finish. */
const LONGEST_STOP = 20_000;

/**
 * Whether Node was started with this module, also by way of a symlink.
 * @param {string} url The module's `import.meta.url`.
 */
export const isMain = (url) =>
  process.argv.length > 1 && createRequire(url).resolve(process.argv[1]) === fileURLToPath(url);

/** @param {Server} server */
export const portOf = (server) => /** @type {AddressInfo | null} */ (server.address())?.port;

/**
 * Takes no new connection, and resolves when those that are open have had their answers.
 * @param {Server} server
 */
export async function drain(server) {
  const timer = setTimeout(() => server.closeAllConnections(), LONGEST_STOP);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(timer);
}

/**
 * Runs until SIGTERM or SIGINT, on loopback only. A public site puts a proxy with HTTPS in front.
 * @param {Service} service
 * @param {number} port Unless PORT gives another.
 * @param {string} name
 */
export function run(service, port, name) {
  service.on('error', (error) => {
    console.error(`${name} cannot run: ${error.message}`);
    process.exit(1);
  });
  service.listen(Number(process.env.PORT ?? port), '127.0.0.1', () => {
    console.log(`${name} is at http://127.0.0.1:${portOf(service)}/`);
  });
  /** @type {Promise<void> | undefined} */
  let stopping;
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => (stopping ??= service.stop()));
}
