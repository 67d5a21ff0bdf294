import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import resolve from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { ROOT, TARBALL } from '../../demo/frameworks/install.js';
import { useSite } from '../page/support.js';
import { readJson, run, useFolder } from './support.js';

const NAME = 'tetris-game-element';
const EXPORTS = {
  '': ['TetrisGame'],
  '/element': ['TetrisGame'],
  '/engine': ['Game', 'chooseMove', 'readReplay', 'verifyReplay'],
  '/viewer': ['TetrisViewer'],
  '/bot': ['connectBot', 'createBot', 'placements', 'solve', 'suggest'],
  '/coach': ['TetrisCoach'],
  '/panel': ['TetrisPanel'],
  '/editor': ['TetrisEditor'],
  '/fumen': ['fromFumen', 'toFumen'],
  '/core': [
    'autoplay',
    'defineGame',
    'effects',
    'gamepad',
    'options',
    'replays',
    'savedGame',
    'scores',
    'sound',
    'speech',
    'twoBoards',
  ],
  '/match': ['TetrisMatch'],
  '/locales/de': [],
  '/react': [],
  '/vue': [],
  '/svelte': [],
};

const site = useSite();
const scratch = useFolder();

function createProject(name, packages) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(`npm install --prefer-offline ${packages}`, project);
  return project;
}

function inNode(project, code) {
  writeFileSync(join(project, 'script.js'), code);
  return run('node script.js', project).trim();
}

/** As a user's bundler would, which drops whatever `sideEffects` lets it. */
async function bundle(project, code) {
  const input = join(project, 'entry.js');
  writeFileSync(input, code);
  const { output } = await (
    await rollup({ input, plugins: [resolve({ browser: true })] })
  ).generate({});
  writeFileSync(join(project, 'bundle.js'), `(() => {${output[0].code}})()`);
  return output[0].code;
}

/** Clears a line by real keys, on a page opened from the disk. */
async function play(project, script, tag = 'tetris-game') {
  const path = join(project, 'index.html');
  writeFileSync(
    path,
    `<!doctype html><meta charset="utf-8"><script src="${script}"></script><${tag} queue="I" ` +
      `board="XXX....XXX"></${tag}>`,
  );
  const page = await site.visit(pathToFileURL(path).href);
  await page.focus(tag);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  assert.equal(await page.$eval(tag, (game) => game.lines), 1);
  assert.deepEqual(page.problems, []);
  return page;
}

describe('installed from a tarball', () => {
  let project, installed;
  before(() => {
    project = createProject('from-tarball', `"${TARBALL}" typescript@5.9.3`);
    installed = join(project, 'node_modules', NAME);
  });

  it('has every file that its README links to', () => {
    const links = [
      ...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g),
    ];
    assert.ok(links.length > 20);
    assert.deepEqual(
      links.map(([, path]) => path).filter((path) => !existsSync(join(installed, path))),
      [],
    );
  });

  it('passes publint', () => void run(`npx publint --strict "${TARBALL}"`, ROOT));

  it('passes arethetypeswrong', () => {
    run(
      `npx attw "${TARBALL}" --profile esm-only --exclude-entrypoints dist/tetris-game.min.js ` +
        `dist/tetris-viewer.min.js dist/tetris-all.min.js dist/tetris-bot.js dist/tetris-loader.js placeholder.css`,
      ROOT,
    );
  });

  it('imports in Node by every ES entry, with the documented exports and no more', () => {
    const code = `const found = {};
      for (const entry of ${JSON.stringify(Object.keys(EXPORTS))})
        found[entry] = Object.keys(await import('${NAME}' + entry));
      console.log(JSON.stringify(found));`;
    assert.deepEqual(JSON.parse(inNode(project, code)), EXPORTS);
  });

  it('keeps its other modules private', () => {
    const code = `await import('${NAME}/dist/engine/state.js').catch(({ code }) => console.log(code));`;
    assert.equal(inNode(project, code), 'ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  it('plays when bundled from a bare import', async () => {
    await bundle(project, `import '${NAME}';`);
    await play(project, 'bundle.js');
  });

  it('plays from the single file', () =>
    play(project, `node_modules/${NAME}/dist/tetris-game.min.js`));

  it('plays under another tag name, leaving its own free', async () => {
    await bundle(
      project,
      `import { TetrisGame } from '${NAME}/element'; customElements.define('my-blocks', TetrisGame);`,
    );
    const page = await play(project, 'bundle.js', 'my-blocks');
    assert.equal(await page.evaluate(() => typeof customElements.get('tetris-game')), 'undefined');
  });

  it('plays when bundled from the core and one feature, with none of the others', async () => {
    const code = await bundle(
      project,
      `import { defineGame, effects } from '${NAME}/core'; defineGame({ features: [effects] });`,
    );
    assert.deepEqual([/shatter/.test(code), /AudioContext|localStorage/.test(code)], [true, false]);
    await play(project, 'bundle.js');
  });

  it('bundles the engine without Lit or the DOM', async () => {
    const code = await bundle(
      project,
      `import * as engine from '${NAME}/engine'; console.log(engine);`,
    );
    assert.match(code, /verifyReplay/);
    assert.doesNotMatch(code, /HTMLElement|customElements/);
  });

  it('has typings that compile under TypeScript 5.9', () => {
    cpSync(join(ROOT, 'test/package/consumer.ts'), join(project, 'consumer.ts'));
    run('npx tsc --noEmit --strict --target es2022 --module nodenext consumer.ts', project);
  });

  it('has source maps that carry their sources', () => {
    const scripts = readdirSync(join(installed, 'dist'), { recursive: true }).filter((file) =>
      file.endsWith('.js.map'),
    );
    for (const entry of ['index.js.map', 'tetris-game.min.js.map'])
      assert.ok(scripts.includes(entry));
    for (const file of scripts) {
      const { sources, sourcesContent } = readJson(installed, 'dist', file);
      assert.equal(sourcesContent.filter(Boolean).length, sources.length, file);
    }
  });

  it('has the manifest and the editor data, each with every attribute', () => {
    const { customElements, 'web-types': webTypes } = readJson(installed, 'package.json');
    const { modules } = readJson(installed, customElements);
    const names = ({ attributes }) => attributes.map(({ name }) => name);
    const expected = names(modules[0].declarations[0]);
    for (const { path } of modules) assert.ok(existsSync(join(installed, path)), path);
    assert.deepEqual(names(readJson(installed, webTypes).contributions.html.elements[0]), expected);
    assert.deepEqual(
      names(readJson(installed, 'dist/vscode.html-custom-data.json').tags[0]),
      expected,
    );
  });
});

describe('installed from a git URL', () => {
  it('builds itself, and plays', async () => {
    // A repository of the working tree, so that uncommitted changes are tested too.
    const repository = join(scratch, 'repository');
    for (const file of run('git ls-files --cached --others --exclude-standard', ROOT).split('\n')) {
      if (!file || !existsSync(join(ROOT, file))) continue;
      cpSync(join(ROOT, file), join(repository, file));
    }
    const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
    run(`git init -q && git add -A && git ${identity} commit -qm Test`, repository);

    const project = createProject('from-git', `"git+${pathToFileURL(repository)}"`);
    assert.ok(existsSync(join(project, 'node_modules', NAME, 'dist/vue.d.ts')));
    await bundle(project, `import '${NAME}';`);
    await play(project, 'bundle.js');
  });
});
