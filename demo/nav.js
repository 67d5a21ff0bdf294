const PAGES = {
  'index.html': 'Playground',
  'gallery.html': 'Themes and skins',
  'two-players.html': 'Two players',
  'bot.html': 'Against the bot',
  'puzzles.html': 'T-spin puzzles',
  'drill.html': 'Drill all clears',
  'opener.html': 'An article',
  'campaign.html': 'A campaign',
  'scoreboard.html': 'Own scoreboard',
  'background.html': 'Background',
  '404.html': 'A 404 page',
};

const nav = document.createElement('nav');
for (const [href, textContent] of Object.entries(PAGES)) {
  const link = Object.assign(document.createElement('a'), { href, textContent });
  if (href === (location.pathname.split('/').pop() || 'index.html')) link.ariaCurrent = 'page';
  nav.append(link);
}
document.body.prepend(nav);

// On a narrow screen the row scrolls, and this page's link may be beyond its end.
const current = nav.querySelector('[aria-current]');
if (current) nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.offsetWidth) / 2;
