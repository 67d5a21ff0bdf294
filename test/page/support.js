import { after, afterEach, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { serve } from '../../demo/static-server.js';
import { launchChrome } from '../support/browser.js';
import { fakeTimersScript } from '../support/fake-timers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SCRIPT = '<script src="/dist/tetris-game.min.js"></script>';
export const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(window.realFrame ?? requestAnimationFrame);
  }, count);

/** Whether the selector matches something, and all that it matches is wholly in the window. */
export const isInView = (page, selector) =>
  page.$$eval(selector, (nodes) => {
    const fits = ({ top, left, bottom, right, width }) =>
      width > 0 && top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
    return nodes.length > 0 && nodes.every((node) => fits(node.getBoundingClientRect()));
  });

/** Gives a page `clock`, which runs by itself, and can also count timers and skip time. */
export async function useFakeTimers(page) {
  await page.evaluateOnNewDocument(`${await fakeTimersScript()};
    window.realFrame = requestAnimationFrame.bind(window);
    window.clock = FakeTimers.install({
      toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval',
        'requestAnimationFrame', 'cancelAnimationFrame', 'performance'],
      shouldAdvanceTime: true,
    });`);
}

/** Whole pages in Chromium, for what one test page cannot show. Each test has its own storage. */
export function useSite(browserOptions) {
  const pages = new Map();
  const site = {
    /** Returns the address of a new page with this body. */
    publish(body, headers = {}) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, { body, headers });
      return site.url + path;
    },

    /** Opens an address in a new tab. `page.problems` collects errors and warnings. */
    async visit(url, { viewport, prepare } = {}) {
      site.context ??= await site.browser.createBrowserContext();
      const page = await site.context.newPage();
      page.problems = [];
      page.on('pageerror', (error) => page.problems.push(error.message));
      page.on(
        'console',
        (message) =>
          ['error', 'warn'].includes(message.type()) && page.problems.push(message.text()),
      );
      if (viewport) await page.setViewport(viewport);
      await prepare?.(page);
      await page.goto(url);
      await frames(page);
      return page;
    },

    open: (markup, options) => site.visit(site.publish(SCRIPT + markup, options?.headers), options),
  };

  function handle({ url }, response) {
    // The online match's test loads the engine into a page of another origin.
    response.setHeader('access-control-allow-origin', '*');
    if (url === '/favicon.ico') return response.writeHead(204).end();
    const page = pages.get(url);
    const head =
      '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" ' +
      'content="width=device-width"><title>Test</title><body>';
    return (
      page &&
      response
        .writeHead(200, { 'content-type': 'text/html', ...page.headers })
        .end(head + page.body)
    );
  }

  let server;
  before(async () => {
    server = await serve({ '/': ROOT }, { handle });
    site.url = server.url;
    site.browser = await launchChrome(browserOptions);
  });
  afterEach(async () => {
    await site.context?.close();
    site.context = undefined;
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });
  return site;
}
