import { readdirSync } from 'node:fs';
import { aptInstall, findChrome, onPath } from './browser.js';
import { runJob } from './job.js';
import { chosenBrowsers } from './launchers.js';
import { prepareBrowser } from './other-browsers.js';
import { tally } from './tally.js';

// Runs groups of checks side by side, over one build: `node test/support/run.js quick browsers`.

/** Browser tests often wait for frames, so two cores can carry three of these. */
const LANES = Number(process.env.LANES ?? 3);

/** The longest job takes five minutes on two cores. One that passes this many milliseconds has hung. */
const LIMIT = 20 * 60_000;

const nodeTests = (...paths) => `node test/support/node-tests.js ${paths.join(' ')}`;

const jobForEachFile = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => ({ name: `${folder}/${name}`, command: nodeTests(`${folder}/${name}`) }));

const elementTests = (browser, more = '') => ({
  name: `element, in ${browser}`,
  command: `${prepareBrowser(browser)} npx web-test-runner ${more}`,
  // Chromium, which loads them fastest, gets the modules. The others get the minified script.
  env: { BROWSERS: browser, SINGLE_FILE: browser === 'chromium' ? '' : 'yes' },
});

/** Input, focus, layout, drawing and sound. The rest is the same script in every browser. */
const WHERE_BROWSERS_DIFFER = [
  'element/{input,layout}/*',
  'element/{play,board/drawn,board/pixels,page/pausing}',
  'features/{effects/effects,sound/sound,options/options}',
]
  .map((files) => `--files 'test/${files}.browser.js'`)
  .join(' ');

const ENGINE = ['test/engine', 'test/bot', 'test/fumen'];

const build = { name: 'build', command: 'npm run check:generated && npm run build', needs: [] };
const pack = { name: 'pack', command: 'node demo/frameworks/pack.js' };

/** The longest jobs come first. Each needs the build, unless it says otherwise. */
const GROUPS = {
  browsers: () =>
    chosenBrowsers(['webkit', 'firefox']).map((name) => elementTests(name, WHERE_BROWSERS_DIFFER)),
  'old-browsers': () => [
    elementTests('firefox115', WHERE_BROWSERS_DIFFER),
    elementTests('firefox128', '--files test/element/board/pixels.browser.js'),
  ],
  pages: () => ['test/sweeps', 'test/demo'].flatMap(jobForEachFile),
  quick: () => [
    { name: 'lint', command: 'npm run lint && npm run typecheck', needs: [] },
    elementTests('chromium'),
    { name: 'engine, bot and fumen', command: nodeTests(...ENGINE) },
    {
      name: 'tags, in Node',
      command: nodeTests('test/kit', 'test/element', 'test/features', 'test/tags'),
    },
    ...jobForEachFile('test/page'),
    { name: 'server and tooling', command: nodeTests('test/server', 'test/tooling') },
  ],
  proxy: () => {
    if (
      !['nginx', 'openssl'].every((name) => onPath(name)) &&
      !aptInstall('nginx-light', 'openssl')
    ) {
      throw new Error(
        'This needs nginx and openssl. On Debian: sudo apt-get install nginx-light openssl',
      );
    }
    return jobForEachFile('test/proxy');
  },
  orca: () => {
    const packages = ['orca', 'xvfb', 'dbus-x11', 'at-spi2-core', 'xdotool'];
    if (
      !['orca', 'Xvfb', 'dbus-daemon', 'xdotool'].every((name) => onPath(name)) &&
      !aptInstall(...packages)
    ) {
      throw new Error(
        `This needs a screen reader. On Debian: sudo apt-get install ${packages.join(' ')}`,
      );
    }
    return jobForEachFile('test/orca');
  },
  frameworks: () => [
    pack,
    ...['test/package', 'test/frameworks']
      .flatMap(jobForEachFile)
      .map((job) => ({ ...job, needs: [pack] })),
  ],
  fuzz: () =>
    [
      { name: 'engine, bot and fumen', command: nodeTests(...ENGINE) },
      elementTests('chromium', '--files test/features/saved-game/promise.browser.js'),
    ].map((job) => ({
      ...job,
      limit: 24 * 3_600_000,
      env: { ...job.env, FUZZ: process.env.FUZZ ?? '20' },
    })),
};

/** A job's output is printed in one piece, when it ends. Returns whether it passed. */
async function run({ name, command, env, limit = LIMIT }) {
  const began = Date.now();
  const { outcome, output } = await runJob(command, { env, limit });
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(`\n=== ${name}: ${outcome} in ${seconds} s\n${output}`);
  if (outcome === 'HUNG') tally(0, 1, 0);
  return outcome === 'passed';
}

async function runAll(waiting) {
  const passed = new Set();
  const failed = [];
  const running = new Set();
  for (;;) {
    const next = waiting.findIndex(({ needs = [build] }) => needs.every((job) => passed.has(job)));
    if (next >= 0 && running.size < LANES) {
      const [job] = waiting.splice(next, 1);
      const done = run(job).then((hasPassed) => {
        running.delete(done);
        if (hasPassed) passed.add(job);
        else failed.push(job);
      });
      running.add(done);
    } else if (running.size > 0) await Promise.race(running);
    else return [...failed, ...waiting];
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(GROUPS).join(', ')}.`);

// Browsers are installed first, since only one apt can run at a time.
await findChrome();
const jobs = Object.keys(GROUPS).flatMap((name) => (asked.includes(name) ? GROUPS[name]() : []));
const unfinished = await runAll([build, ...jobs]);
if (unfinished.length > 0) {
  console.error(`Failed, or could not run: ${unfinished.map(({ name }) => name).join('; ')}`);
  process.exitCode = 1;
}
