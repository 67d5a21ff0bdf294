import { invitation, localNote } from '../invitation.js';
import { html, nothing, repeat } from '../lit.js';
import { remember, remembered } from '../storage.js';
import { concessionOf } from '../table/wording.js';

const NAME = 'tetris-name';

const nameOf = ({ club }, id) =>
  html`<bdi>${club.standings.find((row) => row.id === id)?.name}</bdi>`;

/** A match that was not played out has more wins than its replay has rounds. */
export function concessionNote({ names, wins, concession }) {
  if (!concession) return nothing;
  const loser = `\u2068${names[Number(wins[0] > wins[1])]}\u2069`;
  return html`<small class="note"
    >${concessionOf(loser, concession)}, at ${concession.wins.join(' – ')}.</small
  >`;
}

function pairing(match) {
  const [first, second] = match.names.map((name) => html`<bdi>${name}</bdi>`);
  return html`<span
    >${first} <b>${match.wins.join(' – ')}</b> ${second}${concessionNote(match)}</span
  >`;
}

const replayLink = ({ id, concession }) =>
  concession?.wins.every((count) => count === 0)
    ? nothing
    : html`<a href="#replay=${id}">Replay</a>`;

const isSittingOut = ({ club: { robin } }, id) => robin?.skipped.includes(id) && !robin.wasEnded;
const tableOf = ({ club }, id) => club.tables.find(({ members }) => members.includes(id));

function action({ send }, text, message, { kind = '', label = nothing, question } = {}) {
  const run = () => (!question || confirm(question)) && send(message);
  return html`<button class=${kind} aria-label=${label} @click=${run}>${text}</button>`;
}

function nameForm({ send, you }) {
  function onSubmit(event) {
    event.preventDefault();
    const { value } = event.target.elements.player;
    remember(NAME, value);
    send({ type: 'name', name: value });
  }
  return html`<form id="join" class="panel call" @submit=${onSubmit}>
    <label
      >Your name<input
        name="player"
        autocomplete="nickname"
        required
        value=${remembered(NAME) ?? ''}
    /></label>
    <button class="main">${you.isOrganiser ? 'Play too' : 'Join the club'}</button>
  </form>`;
}

function challenges(state) {
  const { club, you } = state;
  const own = club.challenges.filter((pair) => pair.includes(you.member));
  return repeat(own, String, ([from, to]) =>
    from === you.member
      ? html`<div class="panel call">
          <p>You have challenged ${nameOf(state, to)}.</p>
          ${action(state, 'Withdraw', { type: 'withdraw' })}
        </div>`
      : html`<div class="panel call">
          <p>${nameOf(state, from)} challenges you.</p>
          ${action(state, 'Accept', { type: 'challenge', member: from }, { kind: 'main' })}
          ${action(state, 'Decline', { type: 'decline', member: from })}
        </div>`,
  );
}

function organiserActions(state, { id: member, name, isHere }) {
  const { robin } = state.club;
  const isSkipped = isSittingOut(state, member);
  const small = (text, type, question) =>
    action(state, text, { type, member }, { kind: 'quiet', label: `${text} ${name}`, question });
  const table = tableOf(state, member);
  const cost = table?.hasBegun ? ' Their match has begun, and counts as lost.' : '';
  // One who leaves the club open and walks away is still here, and holds up a table.
  const maySkip = robin?.isRunning && (!isHere || table?.robin !== undefined);
  const skip = small('Skip', 'skip', cost && `Skip ${name}?${cost}`);
  const remove = small(
    'Remove',
    'remove',
    `Remove ${name} from the club? Their results stay.${cost}`,
  );
  const bringBack = isSkipped ? small('Bring back', 'bring-back') : nothing;
  if (member === state.you.member) return bringBack;
  return [maySkip && !isSkipped ? skip : bringBack, remove];
}

function memberRow(state, row, place) {
  const { club, you } = state;
  const { id, name, isHere, played, won, lost, robinWins } = row;
  const isPlaying = tableOf(state, id) !== undefined;
  const isSkipped = isSittingOut(state, id);
  const presence = !isHere ? 'away' : isPlaying ? 'playing' : 'here';
  const challenge = action(
    state,
    'Challenge',
    { type: 'challenge', member: id },
    { label: `Challenge ${name}` },
  );
  const mayChallenge =
    you.member !== null && id !== you.member && presence === 'here' && !tableOf(state, you.member);
  return html`<tr class=${id === you.member ? 'yours' : ''}>
    <td class="wide">${place + 1}</td>
    <th scope="row">
      <bdi>${name}</bdi><small class=${presence}>${presence}${isSkipped ? ', skipped' : ''}</small>
    </th>
    <td class="wide">${played}</td>
    <td>${won}</td>
    <td>${lost}</td>
    ${club.robin ? html`<td>${robinWins}</td>` : nothing}
    <td class="actions">
      ${mayChallenge ? challenge : nothing}
      ${you.isOrganiser ? organiserActions(state, row) : nothing}
    </td>
  </tr>`;
}

function standings(state) {
  const { standings: rows, robin } = state.club;
  const table = html`<table>
    <thead>
      <tr>
        <th scope="col" class="wide">#</th>
        <th scope="col">Name</th>
        <th scope="col" class="wide">Played</th>
        <th scope="col">Won</th>
        <th scope="col">Lost</th>
        ${robin ? html`<th scope="col"><abbr title="Won in the round robin">RR</abbr></th>` : nothing}
        <td></td>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        rows,
        ({ id }) => id,
        (row, place) => memberRow(state, row, place),
      )}
    </tbody>
  </table>`;
  return html`<section id="standings" class="panel">
    <h2>Standings</h2>
    ${rows.length > 0 ? table : html`<p class="note">Nobody has joined yet. Send the link.</p>`}
  </section>`;
}

function ownRobinNews({ club: { robin, standings: rows }, you }) {
  const own = rows.find(({ id }) => id === you.member);
  if (!own) return '';
  if (robin.skipped.includes(own.id))
    return 'You have been skipped. The organiser can bring you back.';
  return own.hasRobinMatch
    ? 'Yours opens when an opponent is free.'
    : 'You have none left to play.';
}

function robinNews(state) {
  const { robin } = state.club;
  if (!robin) return 'Everyone plays everyone once, and is led from each match to the next.';
  if (robin.isRunning)
    return `${robin.played} of ${robin.played + robin.left} matches played. ${ownRobinNews(state)}`;
  const { wins: most, names } = robin.leaders;
  const best = names.map((name) => html` <bdi>${name}</bdi>`);
  const leaders = best.flatMap((name, at) => (at > 0 ? [',', name] : name));
  return most > 0
    ? html`It is over. Most wins, with ${most}:${leaders}.`
    : 'It is over, with no match played.';
}

function roundRobin(state) {
  const { club, you } = state;
  if (!club.robin && !you.isOrganiser) return nothing;
  const question = 'End the round robin? Matches that have begun are played out.';
  const control = club.robin?.isRunning
    ? action(state, 'End the round robin', { type: 'end-robin' }, { question })
    : action(state, 'Start a round robin', { type: 'start-robin' }, { kind: 'main' });
  return html`<section id="robin" class="panel">
    <h2>Round robin</h2>
    <p>${robinNews(state)}</p>
    ${you.isOrganiser ? control : nothing}
  </section>`;
}

function matchList(id, title, matches, link) {
  if (matches.length === 0) return nothing;
  return html`<section id=${id} class="panel">
    <h2>${title}</h2>
    <ul>
      ${repeat(
        matches,
        (match) => match.id,
        (match) => html`<li>${pairing(match)}${link(match)}</li>`,
      )}
    </ul>
  </section>`;
}

/** The club's page, between matches. */
export function lobby(state) {
  const { club, you, notice, address } = state;
  const news = html`<p id="notice" class="fault" role="alert">${notice}</p>`;
  if (!club) return news;
  return html`<header>
      <div>
        <h1 dir="auto">${club.title}</h1>
        <p class="lead">
          The ${club.rules} rules, first to
          ${club.firstTo}.${you.isOrganiser ? ' You are the organiser.' : ''}
        </p>
      </div>
      <div>${invitation(address)}${you.isOrganiser ? localNote : nothing}</div>
    </header>
    ${news} ${you.member === null ? nameForm(state) : nothing}
    <div id="challenges" aria-live="polite">${challenges(state)}</div>
    <main>
      ${standings(state)}
      <div>
        ${roundRobin(state)}
        ${matchList('tables', 'Playing now', club.tables, ({ id }) => html`<a href="#watch=${id}">Watch</a>`)}
        ${matchList('matches', 'Results', club.matches, replayLink)}
      </div>
    </main>`;
}
