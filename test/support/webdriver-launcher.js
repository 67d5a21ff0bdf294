import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

// Puppeteer cannot drive WebKitGTK or an old Firefox, so the test runner uses W3C WebDriver.

/** What WebDriver calls the keys that Puppeteer knows by name. */
const SPECIAL_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Slash: '/',
  End: '\uE010',
  PageDown: '\uE00F',
  Meta: '\uE03D',
};
/** Now and then a new browser never answers. It is then given up for another. */
const PATIENCE = 30_000;
const BUTTONS = { left: 0, middle: 1, right: 2 };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** As much of a Puppeteer page as the runner's key and mouse commands use. */
function pageOver(send) {
  const act = (type, ...actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: SPECIAL_KEYS[name] ?? name });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  return {
    keyboard: {
      down: (name) => act('key', key('keyDown', name)),
      up: (name) => act('key', key('keyUp', name)),
      press: (name) => act('key', ...stroke(name)),
      type: (text) => act('key', ...[...text].flatMap(stroke)),
    },
    screenshot: () => send('GET', '/screenshot'),
    mouse: {
      move: (x, y) => act('pointer', move(x, y)),
      down: (options) => act('pointer', button('pointerDown', options)),
      up: (options) => act('pointer', button('pointerUp', options)),
      click: (x, y, options) =>
        act('pointer', move(x, y), button('pointerDown', options), button('pointerUp', options)),
      reset: () => send('DELETE', '/actions'),
    },
  };
}

/** With `keepsBrowser`, each test file gets a new tab. Otherwise it gets a new browser. */
export function webDriverLauncher({ name, executablePath, capabilities = {}, env, keepsBrowser }) {
  let driver, address, running;
  let session = '';

  async function send(method, path, body) {
    const response = await fetch(address + session + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${name} refused ${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const page = pageOver(send);

  async function closeBrowser() {
    if (session) await send('DELETE', '').finally(() => (session = ''));
  }

  /** Makes the viewport as large as the runner makes it in the other browsers. */
  async function resize(width, height) {
    const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
    const [sides, bars] = await send('POST', '/execute/sync', { script, args: [] });
    await send('POST', '/window/rect', { width: width + sides, height: height + bars });
  }

  async function startDriver() {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    driver = spawn(executablePath, ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
      env,
    });
    process.once('exit', () => driver.kill());
    while (!(await send('GET', '/status').catch(() => false))) {
      if (driver.exitCode !== null) throw new Error(`${executablePath} did not start.`);
      await sleep(100);
    }
  }

  async function openBrowser() {
    const { sessionId } = await send('POST', '/session', { capabilities });
    session = `/session/${sessionId}`;
    await resize(800, 600);
  }

  async function replaceTab() {
    await page.mouse.reset();
    const { handle } = await send('POST', '/window/new', { type: 'tab' });
    await send('DELETE', '/window');
    await send('POST', '/window', { handle });
  }

  return {
    name,
    // The key and mouse commands choose their calls by this.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (id) => id === running?.id,
    getBrowserUrl: () => running?.url,

    initialize: startDriver,

    async startSession(id, url) {
      running = { id, url };
      try {
        await (session ? replaceTab() : openBrowser());
      } catch {
        driver.kill();
        session = '';
        await startDriver();
        await openBrowser();
      }
      await send('POST', '/url', { url });
    },

    async stopSession() {
      if (!keepsBrowser) await closeBrowser();
      running = undefined;
      return {};
    },

    startDebugSession: () => Promise.reject(new Error('Debug in Chromium or Firefox.')),

    async stop() {
      try {
        await closeBrowser();
      } finally {
        driver?.kill();
      }
    },
  };
}
