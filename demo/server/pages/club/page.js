import { noteClub } from '../known-clubs.js';
import { Link } from '../link.js';
import { html, nothing, render } from '../lit.js';
import { Table } from '../table/table.js';
import { lobby } from './lobby.js';

// The address's hash says what is on show: `play=`, `watch=` or `replay=` and a match, or else the lobby.

const id = location.pathname.split('/').at(-1);
const container = document.querySelector('#lobby');
const state = { address: location.href.split('#')[0], notice: 'Connecting…', send };
/** `{hash, table}` or `{hash, replay}`. */
let shown = {};

const ownTable = () => state.club?.tables.find(({ members }) => members.includes(state.you.member));
const isChallenged = () => state.club?.challenges.some(([, to]) => to === state.you.member);

function send(message) {
  if (link.send(message)) state.notice = undefined;
  draw();
}

const backButton = (text = 'Back to the club', kind = '') =>
  html`<a id="back" class="button ${kind}" href="#">${text}</a>`;

/** What the club adds to a player's card: the way on, or the way out. */
function card(match, room, sendToRoom) {
  const table = ownTable();
  if (table?.id !== match) {
    const opponent = table?.names[1 - table.members.indexOf(state.you.member)];
    return backButton(opponent && html`Next match: <bdi>${opponent}</bdi>`, 'main');
  }
  if (room.phase !== 'waiting') return nothing;
  const counts = table.hasBegun || table.robin !== undefined;
  const resign = () =>
    confirm('Resign? The match counts as lost.') && sendToRoom({ type: 'resign' });
  return html`<button
    id="leave"
    class="quiet"
    @click=${counts ? resign : () => send({ type: 'call-off' })}
  >
    ${counts ? 'Resign' : 'Call it off'}
  </button>`;
}

function open(hash) {
  const [kind, match] = hash.slice(1).split('=').map(encodeURIComponent);
  if (kind === 'play' || kind === 'watch') {
    // An organiser must be able to leave their own table, to skip an opponent who never comes.
    const corner = (room) =>
      room?.seat >= 0 && ownTable()?.id === match
        ? state.you.isOrganiser && room.phase === 'waiting'
          ? html`<a class="button" href="#organise">Organise</a>`
          : nothing
        : room?.seat >= 0
          ? nothing
          : backButton(isChallenged() ? 'You are challenged' : undefined);
    return {
      hash,
      table: new Table(`${id}/matches/${match}`, {
        corner,
        card: (...args) => card(match, ...args),
      }),
    };
  }
  if (kind !== 'replay') return { hash };
  const view = { hash, replay: html`<p>Loading…</p>` };
  fetch(`../matches/${match}`)
    .then((response) => response.json())
    .catch(() => ({ error: 'The server did not answer.' }))
    .then(({ replay, error }) => {
      view.replay = error
        ? html`<p role="alert">${error}</p>`
        : html`<tetris-match .replay=${replay}></tetris-match>`;
      draw();
    });
  return view;
}

/** A member with a match is led to it, unless they are still reading the verdict of their last. */
function hashToShow() {
  const { hash } = location;
  const table = ownTable();
  const [kind, match] = hash.slice(1).split('=');
  const isGone = ![...state.club.tables, ...state.club.matches].some((each) => each.id === match);
  const wasCalledOff =
    (kind === 'play' || kind === 'watch') && isGone && !shown.table?.room?.result;
  if (wasCalledOff) state.notice = 'That match was called off.';
  const isBusy =
    (kind === 'play' && !wasCalledOff) || (kind === 'organise' && state.you.isOrganiser);
  // Of a member's tabs, the one that they are looking at gets the seat.
  if (table && !isBusy && !document.hidden) return `#play=${table.id}`;
  return wasCalledOff || (kind === 'organise' && !table) ? '' : hash;
}

function draw() {
  const hash = state.club ? hashToShow() : '';
  if (state.club && hash !== location.hash) history.replaceState(null, '', hash || state.address);
  if (hash !== shown.hash) {
    shown.table?.close();
    shown = open(hash);
    scrollTo(0, 0);
  }
  const call = ownTable() ? 'Your match · ' : isChallenged() ? 'A challenge · ' : '';
  document.title = call + (state.club?.title ?? 'A club');
  container.hidden = shown.table !== undefined;
  shown.table?.draw();
  const way =
    hash === '#organise' ? html`<p>${backButton('Back to your match', 'main')}</p>` : nothing;
  render(
    shown.replay
      ? html`<p>${backButton(isChallenged() ? 'You are challenged' : undefined)}</p>
          ${shown.replay}`
      : [way, lobby(state)],
    container,
  );
}

const link = new Link(`${id}/lobby`, {
  onMessage({ type, club, you, message }) {
    if (type === 'refusal') state.notice = message;
    else if (type === 'club') {
      if (!state.club) noteClub(id, club.title);
      const wasRemoved = typeof state.you?.member === 'number' && you.member === null;
      if (wasRemoved || !state.isConnected)
        state.notice = wasRemoved ? 'The organiser has removed you.' : undefined;
      Object.assign(state, { club, you, isConnected: true });
    } else return;
    draw();
  },
  onDrop(refusal) {
    Object.assign(state, { notice: refusal ?? 'Reconnecting…', isConnected: false });
    draw();
  },
});
addEventListener('hashchange', draw);
document.addEventListener('visibilitychange', draw);
draw();
