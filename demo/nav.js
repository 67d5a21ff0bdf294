const GROUPS = {
  Play: {
    'index.html': 'On your own',
    'bot.html': 'Against the bot',
    'two-players.html': 'Two players',
  },
  Learn: {
    'course.html': 'The course',
    'coach.html': 'With a coach',

    'drill.html': 'Drill all clears',
    'editor.html': 'Make a puzzle',
  },
  Embed: {
    'playground.html': 'Playground',
    'gallery.html': 'Themes and skins',
    'campaign.html': 'A campaign',
    'scoreboard.html': 'Own scoreboard',
    'background.html': 'Background',
    '404.html': 'A 404 page',
  },
};

const here = location.pathname.split('/').pop() || 'index.html';
const nav = document.createElement('nav');

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

nav.append(create('a', { href: 'index.html', className: 'home' }, '<tetris-game>'));
for (const [title, pages] of Object.entries(GROUPS)) {
  const links = Object.entries(pages).map(([href, text]) =>
    create('a', { href, ariaCurrent: href === here ? 'page' : null }, text),
  );
  nav.append(create('details', {}, create('summary', {}, title), create('div', {}, ...links)));
}
document.body.prepend(nav);

/** Closes every menu that an event did not happen in. */
function closeOthers({ target }) {
  for (const menu of nav.querySelectorAll('details')) menu.open &&= menu.contains(target);
}

// A menu would cover a game that runs on under it.
nav.addEventListener('click', (event) => {
  if (event.target.closest('details:not([open]) > summary') === null) return;
  const running = [...document.querySelectorAll('tetris-game')].filter(
    ({ status, autoplay }) => status === 'playing' && !autoplay,
  );
  for (const game of running) if (!game.without.includes('pause')) game.pause();
});
addEventListener('status-change', ({ detail }) => {
  if (detail.status === 'playing' && detail.source === 'player') closeOthers({ target: null });
});
addEventListener('click', closeOthers);
addEventListener('focusin', closeOthers);
nav.addEventListener('keydown', ({ key, target }) => {
  if (key !== 'Escape') return;
  target.closest('details')?.querySelector('summary').focus();
  closeOthers({ target: null });
});
