import { noteClub } from '../known-clubs.js';
import { Link } from '../link.js';
import { html, nothing, render } from '../lit.js';
import { Table } from '../table/table.js';
import { concessionNote, lobby } from './lobby.js';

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

const backButton = (text = isChallenged() ? 'You are challenged' : 'Back to the club', kind = '') =>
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
          : backButton();
    return {
      hash,
      table: new Table(`${id}/matches/${match}`, {
        corner,
        comeBack: draw,
        card: (...args) => card(match, ...args),
      }),
    };
  }
  if (kind !== 'replay') return { hash };
  const result = state.club.matches.find((each) => each.id === match);
  const view = { hash, note: result && concessionNote(result), replay: html`<p>Loading…</p>` };
  fetch(`../matches/${match}`)
    .then((response) => response.json())
    .catch(() => ({ error: 'The server did not answer.' }))
    .then(({ replay, error }) => {
      view.replay = error
        ? html`<p role="alert">${error}</p>`
        : html`<tetris-match .replay=${replay}></tetris-match>`;
      draw();
      const shownMatch = container.querySelector('tetris-match');
      shownMatch?.updateComplete.then(() => shownMatch.scrollIntoView({ block: 'nearest' }));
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
  if (wasCalledOff) state.notice ??= 'That match was called off.';
  // The browser's Back leads to neither: it must not take a player out of a round.
  const isAtVerdict = kind === 'play' && hash === shown.hash && !wasCalledOff;
  const isOrganising =
    kind === 'organise' && state.you.isOrganiser && shown.table?.room?.phase !== 'playing';
  const isBusy = isAtVerdict || isOrganising;
  // Of a member's tabs, the one that they are looking at gets the seat.
  if (table && !isBusy && !document.hidden) return `#play=${table.id}`;
  return wasCalledOff || (kind === 'organise' && !table) ? '' : hash;
}

function draw() {
  const hash = state.club ? hashToShow() : '';
  if (state.club && hash !== location.hash) history.replaceState(null, '', hash || state.address);
  // The organiser keeps their seat while they are in the lobby, or they would count as away.
  const isOrganising = hash === '#organise';
  const view = isOrganising ? `#play=${ownTable().id}` : hash;
  if (view !== shown.hash) {
    shown.table?.close();
    shown = open(view);
    if (shown.table && state.isConnected) state.notice = undefined;
    scrollTo(0, 0);
  }
  shown.table?.setAside(isOrganising);
  const call = ownTable() ? 'Your match · ' : isChallenged() ? 'A challenge · ' : '';
  document.title = call + (state.club?.title ?? 'A club');
  container.hidden = shown.table !== undefined && !isOrganising;
  shown.table?.draw();
  const way = isOrganising ? html`<p>${backButton('Back to your match', 'main')}</p>` : nothing;
  render(
    shown.replay
      ? html`<p>${backButton()} ${shown.note}</p>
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
