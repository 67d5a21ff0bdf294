import { randomName, token } from './identity.js';
import { invitation } from './invitation.js';
import { knownClubs } from './known-clubs.js';
import { html, render } from './lit.js';
import { Table } from './table/table.js';

const find = (selector) => document.querySelector(selector);

async function makeClub(event) {
  event.preventDefault();
  const { title, rules, firstTo } = event.target.elements;
  const body = JSON.stringify({
    title: title.value,
    rules: rules.value,
    firstTo: firstTo.valueAsNumber,
    token,
  });
  event.submitter.disabled = true;
  const answer = await fetch('clubs', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
    .then((response) => response.json())
    .catch(() => ({ error: 'The server did not answer.' }));
  event.submitter.disabled = false;
  find('#fault').textContent = answer.error ?? '';
  if (answer.id) location.assign(`clubs/${answer.id}`);
}

function showHome() {
  const clubs = knownClubs();
  const links = clubs.map(
    ({ id, title }) =>
      html`<li>
        <a href="clubs/${id}"><bdi>${title}</bdi></a>
      </li>`,
  );
  find('#home').hidden = false;
  find('#new-match').href = `#${randomName()}`;
  find('#new-club').addEventListener('submit', makeClub);
  find('#your-clubs').hidden = clubs.length === 0;
  render(
    html`<h2>Your clubs</h2>
      <ul>
        ${links}
      </ul>`,
    find('#your-clubs'),
  );
}

addEventListener('hashchange', () => location.reload());
const [room] = /^[\w-]*/.exec(location.hash.slice(1));
if (room) {
  find('#home').remove();
  document.title = 'An online match';
  new Table(`rooms/${room}`, { corner: () => invitation(location.href) });
} else showHome();
