import { ask, Refused } from './api.js';

const RETRY = 5000;
const REFRESH = 30_000;
const QUIET = 1000;
const UNPOSTED = 'daily-unposted';

const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const again = document.querySelector('#again');
const say = (id, text) => (document.getElementById(id).textContent = text);

/** Finished games that the server has yet to acknowledge. They outlast a reload. */
let unposted = [];
let timer;
let ownEntry;

function keep(games) {
  unposted = games;
  const hadFocus = form.contains(document.activeElement);
  form.hidden = games.length === 0;
  if (form.hidden && hadFocus) (again.hidden ? game : again).focus();
  try {
    localStorage.setItem(UNPOSTED, JSON.stringify(games));
  } catch {
    // They are still in memory.
  }
}

function show({ date, scores }) {
  say('date', date);
  const body = document.querySelector('tbody');
  body.replaceChildren();
  for (let rank = 1; rank <= 10; rank++) {
    const entry = scores[rank - 1];
    const row = body.insertRow();
    row.classList.toggle('yours', entry !== undefined && entry.id === ownEntry);
    // Names come from strangers, so they go in as text.
    for (const value of [rank, entry?.name, entry?.lines, entry?.score]) {
      row.insertCell().textContent = value?.toLocaleString() ?? '';
    }
  }
}

/** A new seed waits for a game in progress, which so counts for the day that it began on. */
async function refresh() {
  let wait = RETRY;
  try {
    const today = await ask();
    Object.assign(game, today.setup, { without: 'pause restart options' });
    show(today);
    say('connection', '');
    wait = Math.min(REFRESH, today.endsIn + 100);
  } catch (error) {
    say('connection', `${error.message} Trying again…`);
  }
  clearTimeout(timer);
  timer = setTimeout(refresh, wait);
}

let isPosting = false;
let retry;

/** Posting a game twice is harmless, so after any doubt it is simply sent again. */
async function post(name) {
  if (isPosting) return;
  isPosting = true;
  clearTimeout(retry);
  while (unposted.length > 0) {
    const [{ replay, score }] = unposted;
    say('message', 'Posting…');
    try {
      const list = await ask({ name, replay });
      ownEntry = list.scores[list.place - 1]?.id;
      show(list);
      say(
        'message',
        list.place
          ? `Verified. You are number ${list.place}.`
          : 'Verified, but not in the top ten.',
      );
    } catch (error) {
      const isFinal = error instanceof Refused;
      const kept = ` Your ${score.toLocaleString()} points are kept, and will be sent again.`;
      say('message', error.message + (isFinal ? '' : kept));
      if (!isFinal) retry = setTimeout(() => post(name), RETRY);
      // A bad name can be corrected. A game that is refused is refused for good.
      if (!isFinal || error.status === 400) break;
    }
    keep(unposted.slice(1));
  }
  isPosting = false;
}

let focusTimer;

/** A player who has just topped out is still pressing keys, which must not become their name. */
function focusNameWhenQuiet() {
  clearTimeout(focusTimer);
  focusTimer = setTimeout(() => {
    focusTimer = undefined;
    if (document.activeElement === game) form.elements.player.focus({ preventScroll: true });
  }, QUIET);
}

function leaveFocus() {
  clearTimeout(focusTimer);
  focusTimer = undefined;
}

// Tab or a click may move focus within the game, where `activeElement` does not show it.
addEventListener('pointerdown', leaveFocus, { capture: true });
addEventListener(
  'keydown',
  ({ key }) => {
    if (key === 'Tab') leaveFocus();
    else if (focusTimer) focusNameWhenQuiet();
  },
  { capture: true },
);

game.addEventListener('game-start', () => {
  again.hidden = true;
  leaveFocus();
});
game.addEventListener('game-over', ({ detail: { replay, score } }) => {
  again.hidden = false;
  keep([...unposted, { replay, score }]);
  say('message', `You scored ${score.toLocaleString()}.`);
  // On a phone the form is under the game.
  form.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  if (!matchMedia('(pointer: coarse)').matches) focusNameWhenQuiet();
});

again.addEventListener('click', () => {
  game.start({ countdown: true });
  game.scrollIntoView({ block: 'nearest' });
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  post(form.elements.player.value);
});

// Timers stand still while a laptop sleeps.
document.addEventListener('visibilitychange', () => document.hidden || refresh());

try {
  keep(JSON.parse(localStorage.getItem(UNPOSTED) ?? '[]'));
  if (unposted.length > 0)
    say('message', `Your ${unposted[0].score.toLocaleString()} points are not posted yet.`);
} catch {
  // Storage is blocked.
}
refresh();
