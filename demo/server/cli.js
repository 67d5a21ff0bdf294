#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { readOptions, USAGE } from './options.js';
import { backUp } from './storage/backup.js';

/** @import { AddressInfo } from 'node:net' */

/** The address that others should open comes first. */
function addressesOf(/** @type {AddressInfo} */ { address, port }) {
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => each.address);
  const hosts = ['0.0.0.0', '::'].includes(address) ? [...onNetwork, '127.0.0.1'] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

function requireGame() {
  try {
    import.meta.resolve('tetris-game-element/engine');
  } catch {
    throw new Error('Install the package tetris-game-element beside this one.');
  }
}

async function main() {
  const { help, backup, port, host, ...options } = readOptions(process.argv.slice(2), process.env);
  if (help) return console.log(USAGE);
  if (backup !== undefined) return backUp(options.database, backup);
  requireGame();
  const { createServer } = await import('./server.js');
  const server = await createServer(options);
  await server.listen({ port, host });
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.close());
  console.log(
    `The server is at ${addressesOf(/** @type {AddressInfo} */ (server.server.address())).join(' and ')}`,
  );
}

main().catch((error) => {
  console.error(`tetris-server: ${error.message}`);
  process.exit(1);
});
