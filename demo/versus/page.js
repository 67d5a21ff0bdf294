import { connect } from './link.js';

const BOARD_INTERVAL = 100;

const find = (selector) => document.querySelector(selector);
const game = find('tetris-game');
const viewers = document.querySelectorAll('tetris-viewer');
const ready = find('#ready');

const randomName = () =>
  [...crypto.getRandomValues(new Uint32Array(3))]
    .map((part) => part.toString(36).padStart(7, '0'))
    .join('');
if (!/^#[\w-]{8,64}$/.test(location.hash)) history.replaceState(null, '', `#${randomName()}`);
addEventListener('hashchange', () => location.reload());
find('#link').value = location.href;
// The token keeps this tab's seat through a reload or a dropped connection.
sessionStorage.token ??= randomName();

let room;
/** The match that this page is playing: its attacks out, how many in, and its replay once over. */
let mine = {};

const address = new URL(
  `?room=${location.hash.slice(1)}&token=${sessionStorage.token}`,
  location.href,
);
const send = connect(address.href.replace('http', 'ws'), {
  onMessage(message) {
    if (message.type === 'board') viewers[message.seat].snapshot = message.snapshot;
    if (message.type !== 'room') return;
    room = message;
    if (room.seat >= 0) follow();
    show();
  },
  onDrop(refusal) {
    find('#status').textContent = refusal ?? 'The connection is lost. Reconnecting…';
    ready.hidden = true;
    // Whatever the server has not confirmed is sent again.
    mine.attacksSent = 0;
    mine.hasSentEnd = false;
  },
});

function follow() {
  const [me, them] = [room.players[room.seat], room.players[1 - room.seat]];
  if (room.phase !== 'playing') return game.stop();
  if (room.match !== mine.match) {
    // After a reload the game is gone, and starting it afresh would be a second try.
    const isLost = sessionStorage.seed === room.seed;
    mine = {
      match: room.match,
      attacks: [],
      attacksSent: 0,
      taken: 0,
      replay: isLost ? null : undefined,
    };
    if (!isLost) {
      game.seed = sessionStorage.seed = room.seed;
      game.start({ countdown: true });
      game.scrollIntoView({ block: 'nearest' });
    }
  }
  for (; mine.taken < them.attacks.length; mine.taken++) game.addGarbage(them.attacks[mine.taken]);
  if (them.isOver) game.stop('won');
  mine.attacksSent = Math.max(mine.attacksSent, me.attacks.length);
  sendNews();
  sendBoard();
}

function sendNews() {
  const { match, attacks, replay } = mine;
  for (let index = mine.attacksSent; index < attacks.length; index++) {
    if (send({ type: 'attack', match, index, lines: attacks[index] }) === false) return;
    mine.attacksSent++;
  }
  if (replay !== undefined && !mine.hasSentEnd)
    mine.hasSentEnd = send({ type: 'over', match, replay }) !== false;
}

let boardTimer;
function sendBoard() {
  boardTimer ??= setTimeout(() => {
    boardTimer = undefined;
    const { board, piece, held, next, incoming } = game.snapshot();
    send({ type: 'board', snapshot: { board, piece, held, next, incoming } });
  }, BOARD_INTERVAL);
}

/** Names somebody else. Only a watcher knows the players by their numbers. */
const nameOf = (index) => (room.seat < 0 ? `Player ${index + 1}` : 'Your opponent');

function verdictText({ winner }) {
  if (winner === null) return 'Nobody wins.';
  if (room.seat < 0) return `${nameOf(winner)} wins.`;
  return winner === room.seat ? 'You win!' : 'You lose.';
}

function reasonText({ faults }) {
  const whose = (index) => (index === room.seat ? 'Your' : `${nameOf(index)}'s`);
  const reasons = faults.flatMap((fault, index) => (fault ? `${whose(index)} game ${fault}.` : []));
  return reasons.join(' ') || 'Both replays were checked.';
}

function statusText({ phase, seat, players, result }) {
  const [me, them] = seat < 0 ? players : [players[seat], players[1 - seat]];
  if (phase === 'judging') return 'Checking the replays…';
  if (phase === 'playing') {
    if (!me.isHere || !them.isHere) return 'A connection is lost. It has ten seconds to come back.';
    return seat < 0 ? 'You are watching.' : 'Playing.';
  }
  const verdict = result ? `${verdictText(result)} ${reasonText(result)} ` : '';
  if (seat < 0) return `${verdict}You are watching.`;
  if (!them.isHere) return `${verdict}Send the link to your opponent.`;
  if (me.isReady) return `${verdict}Waiting for your opponent…`;
  return verdict + (them.isReady ? 'Your opponent is ready.' : 'Your opponent is here.');
}

function show() {
  const { phase, seat, players, result } = room;
  game.hidden = seat < 0;
  viewers.forEach((viewer, index) => {
    viewer.parentElement.hidden = index === seat;
    viewer.label = `${nameOf(index)}'s board`;
    viewer.nextElementSibling.textContent = nameOf(index);
  });
  find('#invitation').hidden = players.every(({ isHere }) => isHere) || phase !== 'waiting';
  ready.hidden = seat < 0 || phase !== 'waiting' || players[seat].isReady;
  ready.textContent = result ? 'Play again' : 'Ready';
  find('#status').textContent = statusText(room);
  find('#verdict').textContent = result ? verdictText(result) : 'The match is over.';
  find('#reason').textContent = result ? reasonText(result) : '';
}

game.addEventListener('garbage-send', ({ detail }) => {
  mine.attacks.push(detail.lines);
  sendNews();
});
game.addEventListener('game-over', ({ detail }) => {
  mine.replay = detail.replay;
  sendNews();
});
for (const type of ['piece-move', 'piece-spawn', 'game-over'])
  game.addEventListener(type, sendBoard);

ready.addEventListener('click', () => send({ type: 'ready' }));
find('#copy').addEventListener('click', async ({ target }) => {
  find('#link').select();
  await navigator.clipboard.writeText(location.href);
  target.textContent = 'Copied';
});
for (const viewer of viewers) viewer.snapshot = { board: Array(20).fill('.'.repeat(10)) };
