import { connect } from './link.js';
import { Player } from './player.js';
import { ownToken, randomName } from './token.js';
import { cardOf, nameOf, statusOf } from './wording.js';

const EMPTY = { board: Array(20).fill('.'.repeat(10)) };

const find = (selector) => document.querySelector(selector);
const game = find('tetris-game');
const figures = document.querySelectorAll('figure');
const ready = find('#ready');

if (!/^#[\w-]{8,64}$/.test(location.hash)) history.replaceState(null, '', `#${randomName()}`);
addEventListener('hashchange', () => location.reload());
find('#link').value = location.href;

function showBoard(seat, snapshot) {
  const { score, lines } = snapshot;
  const hasFigures = Number.isFinite(score) && Number.isFinite(lines);
  figures[seat].querySelector('tetris-viewer').snapshot = snapshot;
  figures[seat].querySelector('output').value = hasFigures
    ? `Score ${score.toLocaleString()} · Lines ${lines}`
    : '';
}

function show(room) {
  const { phase, seat, players, result } = room;
  game.hidden = seat < 0;
  figures.forEach((figure, index) => {
    figure.hidden = index === seat;
    figure.querySelector('tetris-viewer').label = `${nameOf(room, index)}'s board`;
    figure.querySelector('b').textContent = nameOf(room, index);
    if (!players[index].isTaken) showBoard(index, EMPTY);
  });
  const [left, right] = seat === 1 ? [1, 0] : [0, 1];
  const score = `${players[left].wins} – ${players[right].wins}`;
  find('#tally').textContent =
    `${nameOf(room, left)} · ${score} · ${seat < 0 ? nameOf(room, right) : 'Opponent'}`;
  find('#status').textContent = statusOf(room);
  [find('#verdict').textContent, find('#reason').textContent] = cardOf(room, player.seed);
  find('#sit').hidden = seat >= 0 || players.every(({ isTaken }) => isTaken);
  ready.hidden = seat < 0 || phase !== 'waiting';
  ready.disabled = Boolean(players[seat]?.isReady);
  ready.firstChild.data = ready.disabled ? 'Waiting…' : result ? 'Play again' : 'Ready';
}

const address = new URL(`?room=${location.hash.slice(1)}&token=${await ownToken()}`, location.href);
let isSeated = false;
const send = connect(address.href.replace('http', 'ws'), {
  onMessage(message) {
    if (message.type === 'board') showBoard(message.seat, message.snapshot);
    if (message.type !== 'room') return;
    isSeated = message.seat >= 0;
    // The game must be on show before it starts, or it could not take the keys.
    show(message);
    player.follow(message);
  },
  onDrop(refusal) {
    find('#status').textContent = refusal ?? 'Reconnecting…';
    ready.hidden = true;
    player.connectionLost();
  },
});
const player = new Player(game, (message) => isSeated && send(message));

// One card serves before the first match and after each.
game.addEventListener(
  'status-change',
  () => (find('#card').slot = game.status === 'over' ? 'over' : 'ready'),
);
ready.addEventListener('click', () => send({ type: 'ready' }));
find('#sit').addEventListener('click', () => send({ type: 'sit' }));
// Space is left out, since a player who has just lost is still pressing it.
addEventListener('keydown', (event) => {
  const isOnControl = event.composedPath()[0].matches('button, input, a');
  if (event.key === 'Enter' && !event.repeat && !isOnControl && !ready.hidden) ready.click();
});
find('#copy').addEventListener('click', async ({ target }) => {
  try {
    await navigator.clipboard.writeText(location.href);
    target.textContent = 'Copied';
    setTimeout(() => (target.textContent = 'Copy link'), 2000);
  } catch {
    find('header').classList.add('by-hand');
    find('#link').select();
  }
});
for (const seat of [0, 1]) showBoard(seat, EMPTY);
