import { solve } from '../dist/bot/index.js';
import { Game } from '../dist/engine/index.js';

const BEST = 'all-clear-drill';
/** Milliseconds for which a solved well is left to be enjoyed. */
const REST = 1500;

const game = document.querySelector('#drill');
const [streak, best] = document.querySelectorAll('output');
let timer;
/** Whether this queue has been failed, or had its place in the streak. */
let isCounted = false;
/** Whether a piece of this queue has been played, so that to begin it again is to have failed. */
let isBegun = false;

/** The seed draws the queue from the pattern, so any seed whose queue has a solution will do. */
function deal() {
  const { mode, rows, goal, board, queue } = game;
  let seed;
  do seed = Math.random().toString(36).slice(2);
  while (solve(new Game({ mode, rows, goal, board, queue, seed })).result !== 'solved');
  game.seed = seed;
  isCounted = isBegun = false;
}

function next() {
  deal();
  game.start();
}

function count(isSolved) {
  if (isCounted) return;
  isCounted = true;
  streak.value = isSolved ? Number(streak.value) + 1 : 0;
  best.value = Math.max(localStorage.getItem(BEST), streak.value);
  localStorage.setItem(BEST, best.value);
}

game.addEventListener('piece-lock', ({ detail }) => (isBegun ||= detail.source === 'player'));
game.addEventListener('game-start', () => isBegun && count(false));
game.addEventListener('game-over', ({ detail }) => {
  count(detail.reason === 'goal');
  if (detail.reason === 'goal') timer = setTimeout(next, REST);
});
game.addEventListener(
  'status-change',
  ({ detail }) => detail.status !== 'over' && clearTimeout(timer),
);
document.querySelector('#skip').addEventListener('click', () => {
  count(false);
  next();
});
const showBest = () => (best.value = localStorage.getItem(BEST) ?? 0);
addEventListener('storage', showBest);
showBest();
deal();
