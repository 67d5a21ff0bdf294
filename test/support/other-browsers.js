import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { aptInstall, onPath } from './browser.js';
import { chosenBrowsers, findFirefox, findWebKit, launchers } from './launchers.js';

// Runs the element's suite in each engine. Arguments go to the test runner.

const RUNNER = fileURLToPath(
  new URL('../../node_modules/@web/test-runner/dist/bin.js', import.meta.url),
);
const needsDisplay = (name) =>
  name === 'webkit' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** The Debian packages that an engine still lacks. Chromium's launcher gets its own. */
function missingFor(name) {
  return [
    name === 'firefox' && !findFirefox() && 'firefox-esr',
    name === 'webkit' && !findWebKit() && 'webkit2gtk-driver',
    needsDisplay(name) && !onPath('xvfb-run') && 'xvfb',
    needsDisplay(name) && !onPath('xauth') && 'xauth',
  ].filter(Boolean);
}

function passesIn(name) {
  const missing = missingFor(name);
  if (missing.length > 0) {
    console.log(`Testing in ${name} needs ${missing.join(', ')}.`);
    if (!aptInstall(...missing)) {
      console.error(
        `Could not install that. On Debian: sudo apt-get install ${missing.join(' ')}\n` +
          'Elsewhere, set FIREFOX_PATH to a Firefox. WebKitGTK is for Linux only: BROWSERS=chromium,firefox leaves it out.',
      );
      return false;
    }
  }
  const [command, ...args] = [
    ...(needsDisplay(name) ? ['xvfb-run', '--auto-servernum'] : []),
    process.execPath,
    RUNNER,
    ...process.argv.slice(2),
  ];
  const env = { ...process.env, BROWSERS: name };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

const failed = chosenBrowsers(Object.keys(launchers)).filter((name) => !passesIn(name));
if (failed.length > 0) {
  console.error(`The suite did not pass in ${failed.join(', ')}.`);
  process.exitCode = 1;
}
