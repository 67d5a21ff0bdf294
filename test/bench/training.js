import { chooseMove, Game } from '../../dist/engine/index.js';

/** The bot at a good player's pace, pressing and releasing each key. */
export function played(minutes) {
  const game = new Game({ seed: 'bench', rules: { gravity: [1000] } });
  for (let ms = 0; ms < minutes * 60_000 && !game.over;) {
    for (const action of chooseMove(game)) {
      game.press(action);
      game.advance(45);
      game.release(action);
      game.advance(55);
      ms += 100;
    }
  }
  return game.replay();
}

export function undoCost() {
  const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const game = new Game({ seed: 'bench', mode: 'practice' });
  const place = () => chooseMove(game).forEach((action) => game.perform(action));
  for (let piece = 0; piece < 100; piece++) place();
  const before = heap();
  for (let piece = 100; piece < 10_000; piece++) place();
  const kB = Math.round((heap() - before) / 1000);
  const [undo, redo] = ['undo', 'redo'].map((action) => {
    const times = Array.from({ length: 60 }, () => {
      const start = performance.now();
      game.perform(action);
      return performance.now() - start;
    }).sort((a, b) => a - b);
    return `${times[30].toFixed(1)} ms, and at most ${times[59].toFixed(1)}`;
  });
  return `10,000 pieces add ${kB} kB. An undo then takes ${undo}, and a redo ${redo}`;
}

/** In a page: the longest frame of the first pass, and then the slowest of 50 seeks. */
export function seekCost(page, minutes) {
  return page.evaluate(
    async (replay, length) => {
      const game = document.querySelector('tetris-game');
      const time = (work) => {
        const start = performance.now();
        work();
        return performance.now() - start;
      };
      const opening = time(() => (game.watch(replay), game.pause()));
      let longestFrame = 0;
      for (let frame = 0, last = performance.now(); frame < 180; frame++) {
        await new Promise(requestAnimationFrame);
        longestFrame = Math.max(longestFrame, -last + (last = performance.now()));
      }
      let slowestSeek = 0;
      for (let count = 1; count <= 50; count++) {
        await new Promise(requestAnimationFrame);
        const seek = () => (game.seek(((count * 0.618) % 1) * length), game.offsetHeight);
        slowestSeek = Math.max(slowestSeek, time(seek));
      }
      return (
        `opens in ${opening.toFixed(0)} ms, longest frame ${longestFrame.toFixed(0)} ms, slowest ` +
        `seek ${slowestSeek.toFixed(1)} ms`
      );
    },
    played(minutes),
    minutes * 60_000,
  );
}
