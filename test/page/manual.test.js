import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { frames, ROOT, SCRIPT, useSite } from './support.js';

// The manual's snippets, run as they are printed. Those of frameworks.md are in test/frameworks.

const site = useSite();
const LISTEN = `<script>
  addEventListener('config-error', ({ detail }) => console.error(detail.message));
</script>`;

/** The first block of code on a page, or the first after a heading. */
function snippet(name, language, heading = '#') {
  const text = readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8');
  assert.ok(text.includes(heading), `${name}.md has no "${heading}"`);
  const [, found, code] = /```(\w+)\n(.*?)```/s.exec(text.slice(text.indexOf(heading)));
  assert.equal(found, language);
  return code;
}

/** Opens a snippet of HTML, hands its page to `check`, and expects no error or warning. */
async function run(name, check, heading) {
  const markup = snippet(name, 'html', heading);
  const body = markup.includes('<script src="')
    ? markup.replace('<script src="', '<script src="/dist/')
    : SCRIPT + markup;
  const logs = [];
  const page = await site.visit(site.publish(LISTEN + body), {
    viewport: { width: 1200, height: 1400 },
    prepare: (tab) => tab.on('console', (message) => logs.push(message.text())),
  });
  await check(page, logs);
  await frames(page);
  assert.deepEqual(page.problems, []);
}

/** What a snippet prints in Node, where the package's name resolves to this checkout. */
const printed = (name, heading) =>
  execFileSync(process.execPath, ['--input-type=module'], {
    cwd: ROOT,
    input: snippet(name, 'js', heading),
    encoding: 'utf8',
  })
    .trim()
    .split('\n');

const inGame = (page, work) => page.$eval('tetris-game', work);
const snapshot = (page) => inGame(page, (game) => game.snapshot());
const snapshots = (page) => page.$$eval('tetris-game', (all) => all.map((it) => it.snapshot()));
const start = (page) => inGame(page, (game) => game.start());
const column = ({ piece }) => Math.min(...piece.cells.map(({ col }) => col));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('the snippet that leads', () => {
  it('element.md starts at level 5 and shows the score', () =>
    run('element', async (page) => {
      await press(page, 'Space');
      const { score, level } = await snapshot(page);
      assert.equal(level, 5);
      assert.ok(score > 0);
      assert.equal(await page.$eval('output', ({ value }) => value), `${score}`);
    }));

  it('keys.md has a preset with two changes', () =>
    run('keys', async (page) => {
      await page.focus('tetris-game');
      await press(page, 'Enter');
      const before = await snapshot(page);
      await press(page, 'KeyA');
      assert.equal(column(await snapshot(page)), column(before) - 1);
      await press(page, 'ShiftLeft', 'Space', 'Enter');
      const { held, pieces } = await snapshot(page);
      assert.deepEqual([held, pieces], [before.piece.type, 2]);
    }));

  it('access.md has sound and patterns, and hides its fallback', () =>
    run('access', async (page) => {
      await start(page);
      assert.ok(await page.waitForSelector('tetris-game >>> [part~=mute]', { visible: true }));
      assert.equal(await inGame(page, (game) => game.skin), 'patterns');
      assert.doesNotMatch(await page.evaluate('document.body.innerText'), /newer browser/);
    }));

  it('contests.md cannot be paused, and gives a prize only for the goal', () =>
    run('contests', async (page, logs) => {
      await start(page);
      await press(page, 'KeyP');
      assert.equal((await snapshot(page)).status, 'playing');
      await inGame(page, (game) => game.stop());
      await page.evaluate(async () => {
        const { chooseMove, Game } = await import('/dist/engine/index.js');
        const game = document.querySelector('tetris-game');
        game.seed = 'manual';
        game.start();
        while (game.status === 'playing') {
          for (const action of chooseMove(Game.load(game.save()))) game.perform(action);
        }
      });
      await frames(page);
      assert.match(logs.join('\n'), /^Not this time.*\nYou win a prize/);
    }));

  it('rules.md is a classic marathon from level 9', () =>
    run('rules', async (page) => {
      await start(page);
      await press(page, 'Space', 'KeyC');
      const { level, pieces, held } = await snapshot(page);
      assert.deepEqual([level, pieces, held], [9, 0, null]);
      assert.equal(await inGame(page, (game) => game.mode), 'marathon');
    }));

  it('storage.md keeps a game under its name, through a reload', () =>
    run('storage', async (page) => {
      assert.equal(await page.evaluate('localStorage.length'), 0);
      await start(page);
      await press(page, 'Space');
      await page.reload();
      await frames(page);
      const { status, pieces } = await snapshot(page);
      assert.deepEqual([status, pieces], ['paused', 1]);
      assert.match(await page.evaluate('localStorage.key(0)'), /^tetris-game:\w+:"lobby":/);
    }));

  it('theming.md is dark, with cubes', () =>
    run('theming', async (page) => {
      assert.deepEqual(await inGame(page, (game) => [game.theme, game.skin]), ['dark', 'cubes']);
    }));

  it('training.md counts frames, and undoes a drop', () =>
    run('training', async (page) => {
      assert.deepEqual(await inGame(page, (game) => [game.das, game.dasCut]), [117, 33]);
      await start(page);
      await press(page, 'Space');
      assert.equal((await snapshot(page)).pieces, 1);
      await press(page, 'Backspace');
      assert.equal((await snapshot(page)).pieces, 0);
    }));

  it('two-boards.md deals alike, shares the keyboard, and pauses both', () =>
    run('two-boards', async (page) => {
      await start(page);
      const [left, right] = await snapshots(page);
      assert.deepEqual(left.next, right.next);
      await press(page, 'Space', 'Enter', 'Enter', 'KeyP');
      const seen = (await snapshots(page)).map(({ status, pieces }) => `${status} ${pieces}`);
      assert.deepEqual(seen, ['paused 1', 'paused 2']);
    }));

  it('bot.md has a bot that starts with the player', () =>
    run('bot', async (page) => {
      await start(page);
      await page.waitForFunction('document.querySelector("[autoplay]").snapshot().pieces > 0');
    }));

  it('coach.md outlines the spin', () =>
    run('coach', async (page) => {
      await start(page);
      await page.$eval('tetris-coach', (coach) => coach.hint());
      assert.deepEqual(await inGame(page, (game) => game.marks), ['...TTT', '....T']);
    }));

  it('viewer.md draws a diagram and a fumen without the game', () =>
    run('viewer', async (page) => {
      const seen = await page.$$eval('tetris-viewer', (all) =>
        all.map(({ pages, shadowRoot }) => [pages, !!shadowRoot.querySelector('[part~=filled]')]),
      );
      assert.deepEqual(seen, [
        [1, true],
        [2, true],
      ]);
    }));

  it('engine.md plays a sprint, and verifies it', () => {
    const lines = printed('engine');
    assert.match(lines.at(-2), /^4\d of 40$/);
    assert.equal(lines.at(-1), 'goal');
  });

  it('formats.md reads the seed out of a save', () => {
    assert.deepEqual(printed('formats'), ['daily']);
  });
});

it("access.md's music follows the game, and its sample replaces a cue", () =>
  run(
    'access',
    async (page) => {
      await page.evaluate(() => {
        window.played = [];
        HTMLMediaElement.prototype.play = function () {
          window.played.push(`${this.id} ${this.volume}`);
        };
        Object.assign(document.querySelector('tetris-game'), { board: 'XXX....XXX', queue: 'II' });
      });
      await start(page);
      await press(page, 'Space');
      await frames(page);
      assert.deepEqual(await page.evaluate('played'), ['music 1', 'fanfare 0.5']);
    },
    '## Sound',
  ));

describe("element.md's own buttons", () => {
  async function byKeyboard(page, id) {
    for (let tabs = 0; (await page.evaluate('document.activeElement.id')) !== id; tabs++) {
      assert.ok(tabs < 20, `Tab does not reach #${id}`);
      await press(page, 'Tab');
      await frames(page, 1);
    }
    await press(page, 'Enter');
  }
  const byMouse = (page, id) => page.click(`#${id}`);

  for (const push of [byMouse, byKeyboard]) {
    it(`start, shift one column, pause and resume ${push.name}`, () =>
      run(
        'element',
        async (page) => {
          await push(page, 'start');
          const moved = column(await snapshot(page)) - 1;
          for (const [id, status] of [
            ['left', 'playing'],
            ['pause', 'paused'],
            ['start', 'playing'],
          ]) {
            await push(page, id);
            const now = await snapshot(page);
            assert.deepEqual([now.status, column(now)], [status, moved], id);
          }
        },
        '## Your own buttons',
      ));
  }
});

it("bot.md's own bot clears lines", async () => {
  const imports = { 'tetris-game-element/bot': '/dist/bot/index.js' };
  const page = await site.open(`<script type="importmap">${JSON.stringify({ imports })}</script>
    ${LISTEN}<tetris-game bot-speed="60" seed="own"></tetris-game>
    <script type="module">${snippet('bot', 'js', '## Write your own bot')}</script>`);
  await page.waitForFunction('document.querySelector("tetris-game").lines > 0');
  assert.deepEqual(page.problems, []);
});

it("recipes.md's first page reports a game", () =>
  run('recipes', async (page, logs) => {
    await start(page);
    await press(page, 'Space');
    const score = await inGame(page, (game) => (game.stop(), game.score));
    await frames(page);
    assert.deepEqual(logs.slice(-2), [`${score}`, 'stopped']);
  }));

it("recipes.md's course ticks a lesson, and keeps the tick", () =>
  run(
    'recipes',
    async (page) => {
      const tick = () => page.$eval('output', ({ value }) => value);
      await start(page);
      assert.equal(await tick(), '');
      await press(page, 'Space');
      await frames(page);
      assert.equal(await tick(), '✓');
      await page.reload();
      assert.equal(await tick(), '✓');
    },
    '## A course',
  ));

it("recipes.md's course keeps its tick with the loader too", async () => {
  const markup = snippet('recipes', 'html', '## A course');
  const page = await site.visit(
    site.publish(
      markup.replace('src="tetris-all.min.js"', 'type="module" src="/dist/tetris-loader.js"'),
    ),
  );
  await page.waitForFunction('first.status === "ready"');
  await start(page);
  await press(page, 'Space');
  await page.reload();
  await page.waitForFunction('document.querySelector("output").value === "✓"');
});

it('a match hands the focus to its replay and back, and keeps its font', () =>
  run('bot', async (page) => {
    const font = () =>
      page.$eval('tetris-match >>> header', (bar) => getComputedStyle(bar).fontFamily);
    const before = await font();
    await page.$eval('tetris-match', (match) => {
      match.firstTo = 1;
      match.addEventListener('match-over', ({ detail }) => (match.replay = detail.replay));
      const [game] = match.children;
      game.start();
      while (game.status === 'playing') game.perform('hardDrop');
    });
    await page.waitForSelector('tetris-match >>> footer button:focus', { visible: true });
    assert.equal(await font(), before);
    await page.$eval('tetris-match', (match) => (match.replay = null));
    await page.waitForFunction('document.activeElement.localName === "tetris-game"');
  }));

it("editor.md's puzzle can be solved, and its fumen reads back", async () => {
  await run('editor', (page) => page.waitForFunction('puzzle.solvable === "solved"'));
  assert.deepEqual(printed('editor', '## Positions'), ['IT First line']);
});

it('speech.md answers the key that its table gives for the surface', () =>
  run('speech', async (page) => {
    await start(page);
    await press(page, 'Space', 'Digit3');
    await page.waitForFunction(() => {
      const game = document.querySelector('tetris-game');
      const said = game.shadowRoot.querySelector('[aria-live=assertive]:not([role])').textContent;
      return said.trim() === game.describe('surface');
    });
  }));

it("recipes.md plays with the page's own header and screens", () =>
  run(
    'recipes',
    async (page) => {
      await page.click('[slot=ready-screen] button');
      await press(page, 'Space');
      const { score } = await inGame(page, (game) => (game.stop(), game.snapshot()));
      await frames(page);
      assert.equal(
        await page.$eval('tetris-panel >>> span', ({ textContent }) => textContent),
        `${score}`,
      );
      await page.focus('[slot=over-screen] button');
      await press(page, 'Enter');
      assert.equal((await snapshot(page)).status, 'playing');
    },
    '## Your own layout',
  ));

it("forms.md's contest takes each seed once, and only with its own replay", async (context) => {
  const source = snippet('forms', 'js', '## A contest');
  const server = spawn(process.execPath, ['--input-type=module', '-e', source], {
    cwd: ROOT,
    env: { ...process.env, PORT: 0 },
  });
  context.after(() => server.kill());
  const url = `http://127.0.0.1:${Number(/\d+/.exec(await once(server.stdout, 'data')))}/`;
  const fieldsOf = (page) => page.$eval('form', (form) => Object.fromEntries(new FormData(form)));
  const post = async (fields) =>
    (await fetch(url, { method: 'POST', body: new URLSearchParams(fields) })).text();

  const other = await fieldsOf(await site.visit(url));
  const page = await site.visit(url);
  await start(page);
  await press(page, 'Space');
  const score = await inGame(page, (game) => (game.stop(), game.score));
  const own = await fieldsOf(page);
  assert.match(await post({ ...own, seed: other.seed }), /has the seed/);
  await Promise.all([page.waitForNavigation(), page.click('form > button')]);
  assert.equal(await page.evaluate('document.body.innerText'), `Entered with ${score} points.`);
  assert.match(await post(own), /has been used/);
});
