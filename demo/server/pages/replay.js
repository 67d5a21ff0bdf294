import { html, render } from './lit.js';

const main = document.querySelector('main');

addEventListener('hashchange', () => location.reload());
const { names, wins, replay, error } = await fetch(
  `matches/${encodeURIComponent(location.hash.slice(1))}`,
)
  .then((response) => response.json())
  .catch(() => ({ error: 'The server did not answer.' }));
if (!error) document.title = `${names[0]} ${wins.join(' – ')} ${names[1]}`;
render(
  error
    ? html`<p role="alert">${error}</p>`
    : html`<tetris-match .replay=${replay}></tetris-match>`,
  main,
);
