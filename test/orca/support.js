import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { chromeOptions } from '../support/browser.js';

const PATIENCE = 30_000;

async function until(condition, describe) {
  for (const end = Date.now() + PATIENCE; !condition(); await sleep(50)) {
    if (Date.now() > end) throw new Error(describe());
  }
}

/** Orca writes its own log in large blocks, so this has it write each line as it comes. */
const customization = (log) => `import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_ALL
orca.debug.debugFile = open(${JSON.stringify(log)}, 'w', buffering=1)
`;

/** A session bus that starts no services. Chromium would ask for portals, which mount folders. */
const busConfig = (home) => `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=${home}</listen>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
  </policy>
</busconfig>`;

/** Opens an address in Chromium, on a desktop of its own with Orca. It needs no speakers. */
export async function openWithOrca(url) {
  const home = mkdtempSync(join(tmpdir(), 'orca-'));
  const log = join(home, 'orca.log');
  const env = {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    ACCESSIBILITY_ENABLED: '1',
    LANG: 'C.UTF-8',
  };
  const children = [];
  const start = (command, ...args) => {
    children.unshift(
      spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] }),
    );
    return children[0];
  };
  const firstLine = async ({ stdout }) => `${await once(stdout, 'data')}`.trim();
  const xdotool = (...args) => execFileSync('xdotool', args, { env, encoding: 'utf8' }).trim();
  const said = () =>
    [
      ...(existsSync(log) ? readFileSync(log, 'utf8') : '').matchAll(
        /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{/g,
      ),
    ].map(([, words]) => words);

  let browser;
  let heard = 0;
  const orca = {
    log,
    said,
    /** Waits until Orca has said something that matches, and returns all that it has said since the last time. */
    async hear(pattern) {
      const news = () => said().slice(heard).join(' | ');
      await until(
        () => pattern.test(news()),
        () => `Orca never said ${pattern}. It said: ${news()}`,
      );
      const words = news();
      heard = said().length;
      return words;
    },
    press(key, pattern) {
      xdotool('key', key);
      return pattern && orca.hear(pattern);
    },
    type: (text) => xdotool('type', '--delay', '80', text),
    async close() {
      await browser?.close();
      // Each leads a group, with the services that it has started.
      for (const { pid, exitCode } of children)
        if (exitCode === null) process.kill(-pid, 'SIGKILL');
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };

  try {
    mkdirSync(join(home, '.local/share/orca'), { recursive: true });
    writeFileSync(join(home, '.local/share/orca/orca-customizations.py'), customization(log));
    writeFileSync(join(home, 'bus.conf'), busConfig(home));
    const screen = start(
      'Xvfb',
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-screen',
      '0',
      '1280x900x24',
    );
    env.DISPLAY = `:${await firstLine(screen)}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      start(
        'dbus-daemon',
        `--config-file=${join(home, 'bus.conf')}`,
        '--nofork',
        '--print-address',
      ),
    );
    start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
    // With no speakers the speech server would hang. Orca logs its words without one.
    env.SPEECHD_CMD = '/bin/false';
    start('/usr/bin/python3', '/usr/bin/orca');
    await orca.hear(/Screen reader on/);

    const options = await chromeOptions({ hasTabs: true });
    const args = [
      ...options.args,
      '--force-renderer-accessibility',
      '--window-size=1200,860',
      '--test-type',
      `--app=${url}`,
    ];
    browser = await puppeteer.launch({
      ...options,
      args,
      env,
      headless: false,
      ignoreDefaultArgs: ['--enable-automation'],
      defaultViewport: null,
    });
    [orca.page] = await browser.pages();
    xdotool(
      'windowfocus',
      xdotool('search', '--sync', '--onlyvisible', '--class', 'chrom').split('\n').at(-1),
    );

    return orca;
  } catch (error) {
    await orca.close();
    throw error;
  }
}
