import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseMove, Game } from '../../dist/engine/index.js';
import { gzippedKb } from '../support/bundle.js';

async function open(browser, url) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  await sleep(200);
  return page;
}

const act = (page, actions) =>
  page.evaluate(async (names) => {
    for (const name of names) {
      await new Promise(requestAnimationFrame);
      if (name) window.contender.act(name);
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }, actions);

/** Returns a function that gives the page's main-thread CPU so far, in ms. */
export async function cpuMeter(page) {
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value * 1000;
}

/** Main-thread CPU in ms for each of `actions`, one a frame, with style, layout and paint. */
export async function cost(browser, url, { actions, before = [], trials = 1 }) {
  const page = await open(browser, url);
  const cpu = await cpuMeter(page);
  let total = 0;
  // The first trial only warms up.
  for (let trial = 0; trial <= trials; trial++) {
    await page.evaluate(() => window.contender.reset());
    await act(page, [...before, null, null]);
    const start = await cpu();
    await act(page, actions);
    if (trial > 0) total += (await cpu()) - start;
  }
  await page.close();
  return total / trials / actions.length;
}

/** Main-thread CPU for a turn, two or three shifts and a drop, 50 ms apart, and 220 ms of rest. */
export async function pieceCost(browser, url) {
  const page = await open(browser, url);
  const cpu = await cpuMeter(page);
  const [trials, pieces] = [3, 3];
  let total = 0;
  // The first trial only warms up.
  for (let trial = 0; trial <= trials; trial++) {
    await page.evaluate(() => window.contender.reset());
    await sleep(250);
    const start = await cpu();
    await page.evaluate(async (count) => {
      for (let piece = 0; piece < count; piece++) {
        const shifts = [
          ['left', 'left', 'left'],
          ['right', 'right', 'right'],
          ['left', 'right'],
        ][piece % 3];
        for (const name of ['rotateRight', ...shifts, 'hardDrop']) {
          window.contender.act(name);
          await new Promise((resolve) => setTimeout(resolve, name === 'hardDrop' ? 220 : 50));
        }
      }
    }, pieces);
    if (trial > 0) total += (await cpu()) - start;
    assert.equal(await page.evaluate(() => window.contender.lines()), 0, 'A clear costs more.');
  }
  await page.close();
  return total / trials / pieces;
}

/** Main-thread CPU from a script's arrival until the page has been at rest for a moment. */
export async function startUpCost(browser, url, script) {
  // A new context has compiled nothing yet.
  const context = await browser.createBrowserContext();
  const page = await open(context, url);
  const cpu = await cpuMeter(page);
  const start = await cpu();
  await page.addScriptTag({ url: script });
  await sleep(300);
  const total = (await cpu()) - start;
  await context.close();
  return total;
}

/** What a script costs the page that it comes to: all that it fetches, gzipped, CPU and layout shift. */
export async function arrival(browser, url, script) {
  const context = await browser.createBrowserContext();
  const page = await open(context, url);
  const fetched = [];
  page.on('response', (response) => response.url().endsWith('.js') && fetched.push(response.url()));
  const cpu = await cpuMeter(page);
  const start = await cpu();
  await page.addScriptTag(script);
  await sleep(600);
  const ms = (await cpu()) - start;
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  await context.close();
  const bodies = await Promise.all(fetched.map(async (each) => (await fetch(each)).text()));
  return { kB: bodies.reduce((sum, body) => sum + gzippedKb(body), 0), ms, shift };
}

/** Main-thread CPU for the first click on Start, with the frames that follow it. */
export async function firstClickCost(browser, url) {
  const context = await browser.createBrowserContext();
  const page = await open(context, url);
  const cpu = await cpuMeter(page);
  await page.hover('tetris-game >>> [part~=start]');
  await sleep(300);
  const start = await cpu();
  await page.mouse.down();
  await page.mouse.up();
  await sleep(300);
  const total = (await cpu()) - start;
  await context.close();
  return total;
}

/** Main-thread CPU for the last of `methods`, with the frames that follow it. */
export async function commandCost(browser, url, methods) {
  const page = await open(browser, url);
  const cpu = await cpuMeter(page);
  let total = 0;
  for (const method of methods) {
    await act(page, [null, null, null]);
    const start = await cpu();
    await page.$eval('tetris-game', (game, name) => game[name](), method);
    await act(page, [null, null]);
    total = (await cpu()) - start;
  }
  await page.close();
  return total;
}

/** Of 40 real key presses, how many had moved the piece by the first frame after them. */
export async function pressesInNextFrame(browser, url) {
  const page = await open(browser, url);
  await page.evaluate(() => {
    const place = () =>
      document
        .querySelector('tetris-game')
        .shadowRoot.querySelector('[part=piece]')
        .getBoundingClientRect().left;
    window.contender.reset();
    let last = place();
    window.hits = 0;
    addEventListener(
      'keydown',
      () =>
        requestAnimationFrame(() => {
          if (place() !== last) window.hits++;
          last = place();
        }),
      true,
    );
  });
  for (let press = 0; press < 40; press++) {
    await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
    await sleep(70);
  }
  const hits = await page.evaluate(() => window.hits);
  await page.close();
  return hits;
}

/** Timer and frame callbacks a second, in each status. */
export async function wakeUps(browser, url) {
  const page = await open(browser, url);
  const rates = await page.evaluate(async () => {
    const wait = setTimeout.bind(window);
    let count = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const original = window[name].bind(window);
      window[name] = (callback, ms) => original(() => (count++, callback()), ms);
    }
    const game = document.querySelector('tetris-game');
    const rates = {};
    for (const [method, seconds] of [
      ['snapshot', 2],
      ['start', 15],
      ['pause', 2],
      ['stop', 2],
    ]) {
      game[method]();
      count = 0;
      await new Promise((resolve) => wait(resolve, seconds * 1000));
      rates[game.status] = +(count / seconds).toFixed(2);
    }
    return rates;
  });
  await page.close();
  return rates;
}

export async function longTasksInAMinute(browser, url) {
  const page = await open(browser, url);
  const result = await page.evaluate(async () => {
    let longTasks = 0;
    new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({
      type: 'longtask',
    });
    await new Promise((resolve) => setTimeout(resolve, 60_000));
    return {
      longTasks,
      playing: [...document.querySelectorAll('tetris-game')].filter(({ lines }) => lines > 0)
        .length,
    };
  });
  await page.close();
  return result;
}

/** The main thread's tasks while some work goes on. `draws` is true of one that makes a frame. */
export async function tracedTasks(page, work) {
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await page.tracing.start({ categories });
  await work();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const named = (wanted) =>
    traceEvents.filter(({ name, tid }) => name === wanted && main.some((it) => it.tid === tid));
  const paints = named('PrePaint');
  return named('RunTask').map((task) => ({
    ...task,
    draws: paints.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur),
  }));
}

/** Runs in the page: four pieces a second, for at most `ms`. Counts the frames due and missed. */
async function playFast(moves, ms) {
  const end = performance.now() + ms;
  const game = document.querySelector('tetris-game');
  const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const counts = { frames: 0, missed: 0 };
  let last;
  let frame = requestAnimationFrame(function count(now) {
    const due = last ? Math.max(1, Math.round((now - last) / (1000 / 60))) : 0;
    counts.frames += due;
    counts.missed += Math.max(0, due - 1);
    last = now;
    frame = requestAnimationFrame(count);
  });
  // Timers run late on a slow CPU.
  for (const actions of moves) {
    if (performance.now() > end) break;
    for (const action of actions) {
      game.perform(action);
      await wait(250 / actions.length);
    }
  }
  await wait(1500);
  cancelAnimationFrame(frame);
  return counts;
}

/**
 * What a player on a slow phone feels, at four times slowdown: the built-in bot's moves with their
 * clears, and then the grandest deed. Tracing would slow it further, so the page counts its own.
 */
export async function slowPhone(browser, url, effects, seconds) {
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 800, isMobile: true, hasTouch: true });
  await page.goto(url);
  await page.emulateCPUThrottling(4);
  const results = {};
  for (const [name, { settings, moves }] of Object.entries(slowPhonePlays(seconds * 4))) {
    const start = (game, given) => Object.assign(game, given).start();
    await page.$eval('tetris-game', start, { ...settings, effects });
    await sleep(1000);
    const observer = await page.evaluateHandle(() => {
      const tasks = (window.longTasks = []);
      const made = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
      made.observe({ type: 'longtask' });
      return made;
    });
    const counts = await page.evaluate(playFast, moves, seconds * 1000);
    const tasks = await observer.evaluate((made) => {
      made.disconnect();
      return window.longTasks.map(({ duration }) => duration);
    });
    const longest = tasks.length > 0 ? Math.max(...tasks) : 'under 50';
    results[name] = { tasksOver50: tasks.length, longest, ...counts };
  }
  await page.close();
  return results;
}

function slowPhonePlays(pieces) {
  const plain = { seed: 'slow', board: '', queue: '' };
  const game = new Game(plain);
  const moves = Array.from({ length: pieces }, () => {
    const actions = chooseMove(game);
    for (const action of actions) game.perform(action);
    return actions;
  });
  const allClear = {
    settings: { ...plain, queue: 'I', board: Array(4).fill('SSZZT.JJLL').join('/') },
    moves: [['rotateRight', 'hardDrop']],
  };
  return { play: { settings: plain, moves }, allClear };
}
