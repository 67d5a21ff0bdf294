import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onPath } from './browser.js';

/** Releases from conda-forge, by the name that BROWSERS knows them by. */
export const OLD_FIREFOXES = { firefox115: '115.14.0esr', firefox128: '128.13.0esr' };

/** Outside the checkout, so that each clone need not download them again. */
const folderOf = (name) => join(homedir(), '.cache/tetris-game-element', name);

export const oldFirefox = (name) => ({
  binary: join(folderOf(name), 'bin/FirefoxApp/firefox'),
  driver: join(folderOf(name), 'bin/geckodriver'),
});

export function installOldFirefox(name) {
  if (Object.values(oldFirefox(name)).every(existsSync)) return;
  if (!onPath('micromamba')) throw new Error(`Testing in ${name} needs micromamba on the PATH.`);
  const packages = [`firefox=${OLD_FIREFOXES[name]}`, 'geckodriver'];
  const args = ['create', '-y', '-q', '-p', folderOf(name), '-c', 'conda-forge', ...packages];
  if (spawnSync('micromamba', args, { stdio: 'inherit' }).status !== 0)
    throw new Error(`Could not install ${name}.`);
}
