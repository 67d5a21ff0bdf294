import { parseArgs } from 'node:util';

export const USAGE = `Usage: tetris-server [options]

  --port N          The port (8001, or PORT)
  --host [ADDRESS]  Listen there, or alone on every network (loopback only)
  --database FILE   Where everything is kept (scores.db, or DATABASE)
  --origin URL      The only address whose pages may connect (the one asked for, or ORIGIN)
  --backup FILE     Copy the database, also of a running server, and end`;

const TEXT = /** @type {const} */ ({ type: 'string' });

/** @param {string} text */
function portOf(text) {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  throw new Error(`The port cannot be "${text}". Use a number from 0 to 65535.`);
}

/** @param {string} address */
function originOf(address) {
  const origin = URL.canParse(address) ? new URL(address).origin : 'null';
  if (origin !== 'null') return origin;
  throw new Error(`The origin cannot be "${address}". Use an address such as https://example.com.`);
}

/**
 * A flag wins over a variable.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} variables
 */
export function readOptions(args, variables) {
  const { values } = parseArgs({
    args: args.map((arg, at) =>
      arg === '--host' && /^(-|$)/.test(args[at + 1] ?? '') ? '--host=0.0.0.0' : arg,
    ),
    options: {
      port: TEXT,
      host: TEXT,
      database: TEXT,
      origin: TEXT,
      backup: TEXT,
      help: { type: 'boolean', short: 'h' },
    },
  });
  const origin = values.origin ?? variables.ORIGIN;
  return {
    help: values.help,
    backup: values.backup,
    port: portOf(values.port ?? (variables.PORT || '8001')),
    host: values.host || '127.0.0.1',
    database: values.database || variables.DATABASE || 'scores.db',
    origin: origin ? originOf(origin) : undefined,
    trustsAnyProxy: Boolean(variables.TRUST_PROXY),
  };
}
