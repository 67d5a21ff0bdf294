import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeOptions } from './browser.js';

export const launchers = {
  chromium: async () => chromeLauncher({ launchOptions: await chromeOptions() }),
};
