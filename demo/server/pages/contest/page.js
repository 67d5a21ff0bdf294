import { ask, Refused } from './api.js';
import { forget, keep, keptEntries, newEntry } from './entries.js';
import { html, render } from '../lit.js';
import { remember, remembered } from '../storage.js';

const RETRY = 5000;
const REFRESH = 30_000;
const QUIET = 1000;
const NAME = 'daily-name';
const MOST_OFFERED = 4;

const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const posting = document.querySelector('#posting');
const again = document.querySelector('#again');
const say = (id, text) => (document.getElementById(id).textContent = text);

/** The games that the form can post, best first. */
let offered = [];
/** The ids of those that this page has played, and that nobody has chosen to post. */
const unclaimed = new Set();
/** Games that their players have chosen to post, each under its own name. */
const outbox = [];
let today;
/** When today ends, by `performance.now()`. */
let dayEndsAt = Infinity;
let timer;
let ownEntry;

function offer(entries) {
  const hadFocus = form.contains(document.activeElement);
  offered = entries.sort((a, b) => b.score - a.score);
  // The lowest of a long list stay in storage, and come up as the others are posted.
  const buttons = offered
    .slice(0, MOST_OFFERED)
    .map(
      ({ id, score }, index) =>
        html`<button id=${index ? id : 'post'} class=${index ? '' : 'main'} value=${id}>
          Post ${score.toLocaleString()} points
        </button>`,
    );
  render(buttons, document.querySelector('#offers'));
  form.hidden = offered.length === 0;
  if (form.hidden && hadFocus) (game.status === 'over' ? again : game).focus();
}

function show({ date, scores }) {
  say('date', date);
  say('title', "Today's top ten");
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
    const list = await ask();
    Object.assign(game, list.setup, { without: 'pause restart options' });
    [today, dayEndsAt] = [list.date, performance.now() + list.endsIn];
    show(list);
    say('connection', '');
    wait = Math.min(REFRESH, list.endsIn + 100);
  } catch (error) {
    if (performance.now() > dayEndsAt) say('title', `The top ten of ${today}`);
    say('connection', `${error.message} Trying again…`);
  }
  clearTimeout(timer);
  timer = setTimeout(refresh, wait);
}

let isPosting = false;
let retry;

function announce(list) {
  ownEntry = list.scores[list.place - 1]?.id;
  // A game from before midnight enters the list of its own day.
  const day = list.date === today ? '' : ` of ${list.date}`;
  if (!day) show(list);
  say(
    'message',
    list.place
      ? `Verified. You are number ${list.place}${day}.`
      : `Verified, but not in the top ten${day}.`,
  );
}

/** Posting a game twice is harmless, so after any doubt it is simply sent again. */
async function postAll() {
  if (isPosting) return;
  isPosting = true;
  clearTimeout(retry);
  while (outbox.length > 0) {
    const [entry] = outbox;
    const { name, replay, score } = entry;
    say('message', 'Posting…');
    try {
      announce(await ask({ name, replay }));
      forget(entry);
    } catch (error) {
      if (!(error instanceof Refused)) {
        say(
          'message',
          `${error.message} Your ${score.toLocaleString()} points are kept, and will be sent again.`,
        );
        retry = setTimeout(postAll, RETRY);
        break;
      }
      say('message', error.message);
      // A bad name can be corrected. A game that is refused is refused for good.
      if (error.status === 400) offer([...offered, keep({ ...entry, name: undefined })]);
      else forget(entry);
    }
    outbox.shift();
  }
  isPosting = false;
}

let focusTimer;

/** A player who has just topped out is still pressing keys, which must not become their name. */
function focusNameWhenQuiet() {
  clearTimeout(focusTimer);
  focusTimer = setTimeout(() => {
    focusTimer = undefined;
    if (document.activeElement !== game) return;
    form.elements.player.focus({ preventScroll: true });
    form.elements.player.select();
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

game.addEventListener('game-start', leaveFocus);
// On the result's own card, the form is in sight on a phone and in full screen.
game.addEventListener('status-change', () =>
  game.status === 'over'
    ? again.before(posting)
    : document.querySelector('#connection').after(posting),
);
game.addEventListener('game-over', ({ detail }) => {
  const entry = newEntry({ ...detail, seed: game.snapshot().setup.seed });
  // Only a game that this one has beaten, on the same day, is given up.
  const beaten = offered.filter(
    ({ id, seed, score }) => unclaimed.has(id) && seed === entry.seed && score <= entry.score,
  );
  beaten.forEach(forget);
  unclaimed.add(entry.id);
  offer([...offered.filter((other) => !beaten.includes(other)), entry]);
  say('score', detail.score.toLocaleString());
  say('message', '');

  if (!matchMedia('(pointer: coarse)').matches) focusNameWhenQuiet();
});

again.addEventListener('click', () => {
  game.start({ countdown: true });
  game.scrollIntoView({ block: 'nearest' });
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const entry = offered.find(({ id }) => id === event.submitter?.value) ?? offered[0];
  if (!entry) return;
  const name = form.elements.player.value;
  remember(NAME, name);
  unclaimed.delete(entry.id);
  outbox.push(keep({ ...entry, name }));
  offer(offered.filter((other) => other !== entry));
  postAll();
});

// Timers stand still while a laptop sleeps.
document.addEventListener('visibilitychange', () => document.hidden || refresh());

const kept = keptEntries();
const unnamed = kept.filter(({ name }) => !name);
form.elements.player.value = remembered(NAME) ?? '';
outbox.push(...kept.filter(({ name }) => name));
offer(unnamed);
if (offered.length > 0)
  say('message', `Your ${offered[0].score.toLocaleString()} points are not posted yet.`);
refresh().then(postAll);
