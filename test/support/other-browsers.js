import { spawnSync } from 'node:child_process';
import { aptInstall, onPath } from './browser.js';
import { findFirefox, findWebKit } from './launchers.js';
import { installOldFirefox, OLD_FIREFOXES } from './old-firefox.js';

const hasLibrary = (name) =>
  spawnSync('ldconfig', ['-p'], { encoding: 'utf8' }).stdout?.includes(name);

const needsDisplay = (name) =>
  name === 'webkit' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** The Debian packages that an engine still lacks. Chromium's launcher gets its own. */
function missingFor(name) {
  return [
    // It also brings the libraries that the old releases need.
    name.startsWith('firefox') && !findFirefox() && 'firefox-esr',
    name === 'firefox115' && !hasLibrary('libdbus-glib-1') && 'libdbus-glib-1-2',
    name === 'webkit' && !findWebKit() && 'webkit2gtk-driver',
    needsDisplay(name) && !onPath('xvfb-run') && 'xvfb',
    needsDisplay(name) && !onPath('xauth') && 'xauth',
  ].filter(Boolean);
}

/** Installs what a browser needs. Returns the command that its tests must run under, if any. */
export function prepareBrowser(name) {
  const missing = missingFor(name);
  if (missing.length > 0 && !aptInstall(...missing)) {
    throw new Error(
      `Testing in ${name} needs more. On Debian: sudo apt-get install ${missing.join(' ')}\n` +
        'Elsewhere, set FIREFOX_PATH to a Firefox. WebKitGTK is for Linux only: BROWSERS=firefox leaves it out.',
    );
  }
  if (name in OLD_FIREFOXES) installOldFirefox(name);
  return needsDisplay(name) ? 'xvfb-run --auto-servernum' : '';
}
