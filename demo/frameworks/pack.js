import { execSync } from 'node:child_process';
import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, TARBALL } from './install.js';

// Packs the package as it was last built.
const folder = dirname(TARBALL);
mkdirSync(folder, { recursive: true });
const command = `npm pack --ignore-scripts --silent --pack-destination "${folder}"`;
const output = execSync(command, { cwd: ROOT, encoding: 'utf8' });
renameSync(join(folder, output.trim().split('\n').at(-1)), TARBALL);
