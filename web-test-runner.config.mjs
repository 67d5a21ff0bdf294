import { defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launchers } from './test/support/launchers.js';
import { browserTally } from './test/support/tally.js';

const browsers = (process.env.BROWSERS ?? 'chromium').split(',');

export default {
  files: 'test/element/*.test.js',
  nodeResolve: { exportConditions: ['production'] },
  // Given 'localhost' or '127.0.0.1', the server listens on every interface. This is 127.0.0.1 too.
  hostname: '127.1',
  // Background tabs get no frames and no focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  browsers: await Promise.all(browsers.map((name) => launchers[name]())),
  plugins: [sendKeysPlugin(), sendMousePlugin()],
  reporters: [defaultReporter(), browserTally],
  testFramework: { config: { timeout: 15_000 } },
  testsFinishTimeout: 300_000,
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><meta charset="utf-8"><body><script type="module" src="${framework}"></script>`,
};
