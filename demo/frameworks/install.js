import { execSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FRAMEWORKS = ['vue', 'angular', 'svelte', 'react'];

/** Packs the package as it was last built, and returns the tarball's path. */
export function pack(folder) {
  mkdirSync(folder, { recursive: true });
  const command = `npm pack --ignore-scripts --silent --pack-destination "${folder}"`;
  const output = execSync(command, { cwd: ROOT, encoding: 'utf8' });
  return join(folder, output.trim().split('\n').at(-1));
}

/**
 * Installs an app's locked dependencies, and the package from a tarball. A link to the checkout
 * would not do: the template typings must find the app's own copy of the framework.
 */
export function installApp(app) {
  const tarball = pack(join(app, '.cache'));
  // The version stays the same from build to build, so old copies would pass for the new one.
  for (const stale of ['node_modules/tetris-game-element', 'node_modules/.vite', '.angular'])
    rmSync(join(app, stale), { recursive: true, force: true });
  execSync(`npm install --no-save --ignore-scripts --include=dev --prefer-offline "${tarball}"`, {
    cwd: app,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
