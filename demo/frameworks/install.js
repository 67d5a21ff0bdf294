import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FRAMEWORKS = ['vue', 'angular', 'svelte', 'react'];

/** Where pack.js leaves the package. */
export const TARBALL = join(ROOT, '.cache/tetris-game-element.tgz');

/**
 * Installs an app's locked dependencies, and the package from a tarball. A link to the checkout
 * would not do: the template typings must find the app's own copy of the framework.
 */
export function installApp(app) {
  // The version stays the same from build to build, so old copies would pass for the new one.
  for (const stale of ['node_modules/tetris-game-element', 'node_modules/.vite', '.angular'])
    rmSync(join(app, stale), { recursive: true, force: true });
  execSync(`npm install --no-save --ignore-scripts --include=dev --prefer-offline "${TARBALL}"`, {
    cwd: app,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
