import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const isRoot = process.getuid?.() === 0;
const DOWNLOADS = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));

process.env.FONTCONFIG_FILE ??= fileURLToPath(new URL('fonts.conf', import.meta.url));

/** Chromium without its windows and toolbars, which opens a page in half the time. */
const SHELL = 'chromium-headless-shell';

const INSTALLED_AT = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export function onPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

/** Returns whether the packages were installed, which takes root and apt. */
export function aptInstall(...packages) {
  if (!isRoot || !onPath('apt-get')) return false;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  return spawnSync('apt-get', ['install', '-y', '-qq', ...packages], options).status === 0;
}

async function download() {
  const { install, resolveBuildId, detectBrowserPlatform } = await import('@puppeteer/browsers');
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  return (await install({ browser: 'chrome', buildId, cacheDir: DOWNLOADS })).executablePath;
}

/** The browser in CHROME_PATH, an installed one, or else one that it gets. */
export async function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  const { getInstalledBrowsers } = await import('@puppeteer/browsers');
  const installed = () =>
    onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
    INSTALLED_AT.find(existsSync);
  const found =
    CHROME_PATH ||
    installed() ||
    (await getInstalledBrowsers({ cacheDir: DOWNLOADS }))[0]?.executablePath;
  if (found) return found;

  console.log('No Chrome or Chromium found. Getting one.');
  if (aptInstall('chromium', SHELL) && installed()) return installed();
  try {
    return await download();
  } catch (cause) {
    throw new Error(
      'Could not get a browser. Install Google Chrome or Chromium ' +
        '(on Debian: sudo apt-get install chromium), or set CHROME_PATH to one.',
      { cause },
    );
  }
}

/** Only the whole browser has tabs that go to the background. `localName` is another name for loopback. */
export async function chromeOptions({ hasTabs = false, localName } = {}) {
  const whole = await findChrome();
  const executablePath = (!hasTabs && !process.env.CHROME_PATH && onPath(SHELL)) || whole;
  return {
    executablePath,
    headless: executablePath.includes('headless-shell') ? 'shell' : true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // Each window would otherwise load two pages for its address bar, at the cost of the test's own.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
      `--host-resolver-rules=${localName ? `MAP ${localName} 127.0.0.1, ` : ''}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

export async function launchChrome(options) {
  const { default: puppeteer } = await import('puppeteer-core');
  return puppeteer.launch(await chromeOptions(options));
}
