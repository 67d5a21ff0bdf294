import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { installApp, ROOT } from '../../demo/frameworks/install.js';
import { serve } from '../../demo/static-server.js';
import { frames, useSite } from '../page/support.js';

const NOT_SOURCE = ['node_modules', 'dist', '.angular', '.cache'];

/** Lit announces its development build on every page that has one. */
export const problemsOf = (page) =>
  page.problems.filter((text) => !text.startsWith('Lit is in dev mode.'));

/**
 * Installs a copy of a demo app, with its fixtures beside it: `probe`, a page of awkward bindings,
 * and `wrong`, templates that must not compile. The copy's node_modules is kept for the next run.
 */
export function useApp(name) {
  const folder = join(ROOT, '.cache/frameworks', name);
  const site = useSite();
  const servers = [];
  let pages = [];

  const app = {
    folder,

    attempt(command, env) {
      const options = {
        cwd: folder,
        shell: true,
        encoding: 'utf8',
        env: { ...process.env, ...env },
      };
      const { status, stdout, stderr } = spawnSync(command, options);
      return { status, stdout, output: stripVTControlCharacters(stdout + stderr) };
    },

    run(command, env) {
      const { status, stdout, output } = app.attempt(command, env);
      assert.equal(status, 0, output);
      return stdout;
    },

    /** Serves a built folder, and returns its address. */
    async serve(built) {
      servers.push(await serve({ '/': join(folder, built) }));
      return servers.at(-1).url;
    },

    /** The test fails if the page logs a problem that the test does not take from `page.problems`. */
    async open(url) {
      const page = await site.visit(url, { viewport: { width: 1000, height: 1000 } });
      pages.push(page);
      await page.waitForSelector('button');
      return page;
    },

    /** The lines of the `wrong` fixture that are marked as errors. */
    wrongLines() {
      const file = readdirSync(join(folder, 'wrong')).find((it) => /^wrong\./i.test(it));
      const lines = readFileSync(join(folder, 'wrong', file), 'utf8').split('\n');
      return lines.flatMap((line, index) => (line.includes('WRONG') ? [index + 1] : []));
    },
  };

  before(() => {
    for (const stale of ['src', 'probe', 'wrong', 'dist'])
      rmSync(join(folder, stale), { recursive: true, force: true });
    const options = { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) };
    cpSync(join(ROOT, 'demo/frameworks', name), folder, options);
    cpSync(join(ROOT, 'test/frameworks/fixtures', name), folder, options);
    installApp(folder);
  });
  afterEach(() => {
    const problems = pages.flatMap(problemsOf);
    pages = [];
    assert.deepEqual(problems, []);
  });
  after(() => servers.forEach((server) => server.close()));
  return app;
}

/** Waits until `read` gives `expected`, and otherwise fails with what it last gave. */
export async function settles(page, read, expected) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await frames(page, 2);
    }
  }
}

export const inGame = (page, read) => page.$eval('tetris-game', read);

export const gameHas = (page, read, expected) => settles(page, () => inGame(page, read), expected);

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.trim());

export const shows = (page, selector, expected) =>
  settles(page, () => textOf(page, selector), String(expected));

/** Clicks one of the app's own buttons, never the game's. */
export async function clickButton(page, label) {
  await (await page.$(`::-p-xpath(//button[normalize-space()="${label}"])`)).click();
}

/** Hard-drops by a real key, and waits for the app's markup to show the points. */
export async function scoreByKey(page) {
  const before = await inGame(page, (game) => game.score);
  await page.keyboard.press('Space');
  const score = await inGame(page, (game) => game.score);
  assert.ok(score > before);
  await shows(page, '#score', score);
  return score;
}
