import { chooseMove, Game } from '../../dist/engine/index.js';
import { tracedTasks } from './browser.js';

const PIECES = 1000;

/** The built-in bot's game, which has faults enough to be looked into. */
function longGame() {
  const game = new Game({ seed: 'review' });
  for (let piece = 0; piece < PIECES; piece++) {
    for (const action of chooseMove(game)) game.perform(action);
  }
  return game.save();
}

export async function coachCosts(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.evaluate((saved) => window.game.load(saved), longGame());
  let seconds;
  const tasks = await tracedTasks(page, async () => {
    const start = performance.now();
    await page.evaluate(() => window.game.stop());
    await page.waitForFunction(() => window.coach.review);
    seconds = ((performance.now() - start) / 1000).toFixed(1);
  });
  const longest = tasks.reduce((most, { dur = 0 }) => Math.max(most, dur / 1000), 0);
  console.log(
    `\nA review of ${PIECES} pieces: ${seconds} s, longest task ${longest.toFixed(0)} ms`,
  );

  const times = await page.evaluate(async () => {
    const { game, coach } = window;
    const all = [];
    Object.assign(game, { mode: 'practice', seed: 'hints' }).start();
    for (let piece = 0; piece < 8; piece++) {
      for (const board of ['', 'XXX/XXX/XXX/XXX', 'XXXX/XXXX/XXXX/XXXXX/XXXXXX/XXXXX']) {
        Object.assign(game, { board, seed: piece }).start();
        const start = performance.now();
        await coach.hint();
        all.push(performance.now() - start);
      }
    }
    return all.sort((a, b) => a - b).map(Math.round);
  });
  console.log(`A hint in practice: median ${times[times.length >> 1]} ms, slowest ${times.at(-1)}`);
  await page.close();
}
