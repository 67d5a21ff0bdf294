// The two contenders. Each page defines `contender`: `reset()` leaves a half-full well, and
// `act(name)` does one action.

const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><body>';

const OURS = `<script src="/dist/tetris-game.min.js"></script>
<tetris-game no-storage key-scope="page" seed="bench"></tetris-game>
<script>
  const game = document.querySelector('tetris-game');
  const query = new URLSearchParams(location.search);
  const rows = +query.get('rows'), cols = +query.get('cols');
  const color = (row, col) => 'IJLOSTZ'[((row >> 1) * 3 + (col >> 1) * 5 + ((row * col) % 3)) % 7];
  // An upright I falls down a shaft, and completes the lowest four rows.
  const shaft = ((cols - 4) >> 1) + 2;
  const isGap = (row, col) => col === shaft || (row < rows / 2 - 4 && col === (row * 7) % 4);
  const board = Array.from({ length: rows / 2 }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isGap(row, col) ? '.' : color(row, col))).join(''));
  Object.assign(game, { rows, cols, board, queue: query.get('queue') });
  window.contender = { reset: () => game.start(), act: (name) => game.perform(name), lines: () => game.lines };
</script>`;

const RIVAL_STYLE = `<style>
  main { display: flex; gap: 12px } table { border-collapse: collapse }
  .game-block { width: 24px; height: 24px; padding: 0; border: 1px solid #ddd }
  ${[...'ijlostz'].map((type, index) => `.piece-${type} { background: hsl(${index * 50} 70% 55%) }`).join('')}
  .piece-preview { background: #eee }
</style>`;

const RIVAL = `${RIVAL_STYLE}
<div id="rival"></div><script src="/rival.js"></script>
<script>
  const ACTIONS = { rotateRight: 'flipClockwise', left: 'moveLeft', right: 'moveRight', hardDrop: 'hardDrop' };
  const frame = () => new Promise(requestAnimationFrame);
  const filled = (row) =>
    document.querySelector('.game-board').rows[row].querySelector('[class*=piece-]:not(.piece-preview)');
  window.contender = {
    act: (name) => controller[ACTIONS[name]](),
    lines: () => +document.querySelectorAll('p')[2].textContent,
    async reset() {
      controller.restart();
      await frame(), await frame();
      for (let piece = 0; !filled(10); piece++) {
        for (let step = 0; step < 3 && piece % 3 < 2; step++) this.act(piece % 3 ? 'left' : 'right');
        this.act('hardDrop');
        await frame(), await frame();
      }
    },
  };
</script>`;

const TEN =
  `<script src="/dist/tetris-game.min.js"></script>` +
  `${'<tetris-game autoplay style="width: 240px"></tetris-game>'.repeat(10)}`;

const PLACEHOLDER = '<link rel="stylesheet" href="/dist/placeholder.css">';
const article = (above) =>
  `${HEAD}${PLACEHOLDER}<p style="height: ${above}px">Above</p><tetris-game></tetris-game><p>Below</p>`;

export const PAGES = {
  '/near': article(20),
  '/far': article(3000),
  '/ours-to-come': `${HEAD}<p>Play</p><tetris-game></tetris-game>`,
  '/ours-alone': `${HEAD}<script src="/dist/tetris-game.min.js"></script><tetris-game></tetris-game>`,
  '/rival-to-come': `${HEAD}${RIVAL_STYLE}<p>Play</p><div id="rival"></div>`,
  '/both': `${HEAD}<script src="/dist/tetris-game.min.js"></script><script src="/dist/tetris-viewer.min.js"></script>`,
  '/match': `${HEAD}<script src="/dist/tetris-all.min.js"></script>
    <tetris-match level="10">
      <tetris-game no-storage seed="bench"></tetris-game><tetris-game autoplay></tetris-game>
    </tetris-match>
    <script>window.contender = { reset: () => document.querySelector('tetris-game').start() }</script>`,
  '/coached': `${HEAD}<script src="/dist/tetris-all.min.js"></script>
    <tetris-game id="game" no-storage></tetris-game><tetris-coach id="coach" for="game"></tetris-coach>`,
  '/blank': HEAD,
  '/ours': HEAD + OURS,
  '/rival': HEAD + RIVAL,
  '/ten': HEAD + TEN,
};
