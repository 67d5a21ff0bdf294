import { html, nothing } from '../lit.js';
import { cardOf, limitsOf, nameOf, statusOf } from './wording.js';

const HAVE_HOLD = ['modern', 'league'];
const EMPTY = { board: Array(20).fill('.'.repeat(10)) };

function tallyOf(room) {
  const { seat, players, names } = room;
  const [left, right] = seat === 1 ? [1, 0] : [0, 1];
  const other = seat < 0 || names ? nameOf(room, right) : 'Opponent';
  const score = ` · ${players[left].wins} – ${players[right].wins} · `;
  return html`<bdi>${nameOf(room, left)}</bdi>${score}<bdi>${other}</bdi>`;
}

function figure(room, boards, index) {
  const snapshot = (room?.players[index].isTaken && boards[index]) || EMPTY;
  const { score, lines, board } = snapshot;
  const name = room ? nameOf(room, index) : '';
  const figures =
    Number.isFinite(score) && Number.isFinite(lines)
      ? `Score ${score.toLocaleString()} · Lines ${lines}`
      : '';
  return html`<figure
    class=${board.length > EMPTY.board.length ? 'large' : ''}
    ?hidden=${!room || index === room.seat}
  >
    <tetris-viewer .snapshot=${snapshot} .label=${`${name}'s board`}></tetris-viewer>
    <figcaption><b dir="auto">${name}</b><span>${figures}</span></figcaption>
  </figure>`;
}

function card({ room, notice, isCalm, gameStatus, commands, parts }) {
  const [verdict, reason] = cardOf(room);
  const { phase, seat, players, result, firstTo, seed } = room;
  const isWaiting = phase === 'waiting' && !notice;
  const isReady = players[seat]?.isReady;
  const again = firstTo ? 'Next round' : 'Play again';
  const replay = html`<a href="replay#${seed}" target="_blank">Watch the replay</a>`;
  return html`<div id="card" slot=${gameStatus === 'over' ? 'over' : 'ready'}>
    <h2 id="verdict" aria-live="polite">${verdict}</h2>
    <p id="reason">${reason}</p>
    <button
      id="ready"
      class=${isReady ? '' : 'main'}
      ?hidden=${!isWaiting}
      aria-disabled=${!isCalm}
      @click=${commands.toggleReady}
    >
      ${isReady ? 'Not ready' : result ? again : 'Ready'}<kbd aria-hidden="true">Enter</kbd>
    </button>
    ${!firstTo && result && result.winner !== null ? replay : nothing}
    ${parts.card?.(room, commands.send)}
    ${isWaiting ? html`<small>${limitsOf(room)}</small>` : nothing}
  </div>`;
}

/** A seed fixes every game setting, so the game's options offer none that a match would ignore. */
export function tableView(state) {
  const { room, boards, notice, commands, parts } = state;
  const isSeated = room?.seat >= 0;
  const hasFreeSeat = room && !isSeated && room.players.some(({ isTaken }) => !isTaken);
  const mayTakeOver = room?.mayTakeOver && room.phase !== 'over';
  const sit = mayTakeOver ? 'Take the other seat' : 'Take the seat';
  const button = (type, text, isShown) =>
    html`<button
      id=${type}
      class="main"
      ?hidden=${!isShown || notice}
      @click=${() => commands.send({ type })}
    >
      ${text}
    </button>`;
  return html`<header>
      <h1 id="tally">${room ? tallyOf(room) : 'An online match'}</h1>
      <p id="status" role="status">${notice ?? statusOf(room)}</p>
      <p id="seats">
        ${button('take-over', 'Play here', mayTakeOver)} ${button('sit', sit, hasFreeSeat)}
      </p>
      <div class="corner">${parts.corner(room)}</div>
    </header>
    <main class=${HAVE_HOLD.includes(room?.rules) ? '' : 'no-hold'}>
      <tetris-game
        mode="versus"
        seed="lobby"
        without="start pause replay fullscreen"
        ?hidden=${!isSeated}
      >
        ${isSeated ? card(state) : nothing}
      </tetris-game>
      ${[0, 1].map((index) => figure(room, boards, index))}
    </main>`;
}
