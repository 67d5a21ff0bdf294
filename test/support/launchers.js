import { existsSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromeOptions, onPath } from './browser.js';
import { OLD_FIREFOXES, oldFirefox } from './old-firefox.js';
import { webDriverLauncher } from './webdriver-launcher.js';

export const findFirefox = () =>
  process.env.FIREFOX_PATH ||
  onPath('firefox-esr', 'firefox') ||
  ['/Applications/Firefox.app/Contents/MacOS/firefox'].find(existsSync);

export const findWebKit = () => onPath('WebKitWebDriver');

/** Keeps Firefox off the network. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  ...Object.fromEntries(
    [
      'app.normandy',
      'browser.region.update',
      'dom.push.connection',
      'extensions.blocklist',
      'extensions.getAddons.cache',
      'extensions.systemAddon.update',
      'network.captive-portal-service',
      'network.connectivity-service',
      'toolkit.telemetry',
    ].map((feature) => [`${feature}.enabled`, false]),
  ),
  'browser.region.network.url': '',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
};

function required(path, name) {
  if (path) return path;
  throw new Error(`${name} is not installed. Run: npm run test:browsers`);
}

/** Without this, a release build ignores services.settings.server. */
const FIREFOX_ENV = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };

function oldLauncher(name) {
  const { binary, driver } = oldFirefox(name);
  const options = { binary, args: ['-headless'], prefs: OFFLINE };
  return webDriverLauncher({
    name,
    executablePath: driver,
    capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } },
    env: FIREFOX_ENV,
    keepsBrowser: true,
  });
}

export const launchers = {
  chromium: async () => chromeLauncher({ launchOptions: await chromeOptions() }),
  firefox: () =>
    chromeLauncher({
      puppeteer,
      launchOptions: {
        browser: 'firefox',
        executablePath: required(findFirefox(), 'Firefox'),
        env: FIREFOX_ENV,
        extraPrefsFirefox: OFFLINE,
      },
    }),
  // Each file needs a new WebKit, since a right click leaves its mouse's state stuck.
  webkit: () =>
    webDriverLauncher({
      name: 'WebKit',
      executablePath: required(findWebKit(), 'WebKitWebDriver'),
      // Without a graphics card, drawing through OpenGL takes half as long again.
      env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
    }),
  ...Object.fromEntries(Object.keys(OLD_FIREFOXES).map((name) => [name, () => oldLauncher(name)])),
};

/** The engines that BROWSERS names, or else those given. */
export function chosenBrowsers(otherwise) {
  const names = process.env.BROWSERS?.toLowerCase().match(/[^\s,]+/g) ?? otherwise;
  const unknown = names.find((name) => !Object.hasOwn(launchers, name));
  if (unknown) throw new Error(`BROWSERS has "${unknown}". Use ${Object.keys(launchers)}.`);
  return names;
}
