const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const message = document.querySelector('#message');
let replay = null;

function show({ date, setup, scores, place }) {
  Object.assign(game, setup);
  document.querySelector('#date').textContent = date;
  const body = document.querySelector('tbody');
  body.replaceChildren();
  for (let rank = 1; rank <= 10; rank++) {
    const entry = scores[rank - 1];
    const row = body.insertRow();
    row.classList.toggle('yours', rank === place);
    // Names come from strangers, so they go in as text.
    for (const value of [rank, entry?.name, entry?.lines, entry?.score]) {
      row.insertCell().textContent = value?.toLocaleString() ?? '';
    }
  }
}

async function ask(options) {
  const answer = await (await fetch('scores', options)).json();
  if (answer.error) throw new Error(answer.error);
  show(answer);
  return answer;
}

const report = (error) => (message.textContent = error.message);

game.addEventListener('game-over', ({ detail }) => {
  replay = detail.replay;
  form.hidden = !replay;
  message.textContent = `You scored ${detail.score.toLocaleString()}.`;
  // On a phone the form is under the game.
  form.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  ask({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: form.elements.player.value, replay }),
  }).then(({ place }) => {
    form.hidden = true;
    message.textContent = place
      ? `Verified. You are number ${place}.`
      : 'Verified, but not in the top ten.';
  }, report);
});

ask().catch(report);
