import { CHAPTERS, LESSONS, settingsOf } from './lessons.js';

const $ = (id) => document.getElementById(id);
const game = $('course');

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const links = new Map(
  LESSONS.map((lesson) => [lesson, create('a', { href: `#${lesson.id}` }, lesson.title)]),
);
for (const [title, lessons] of Object.entries(CHAPTERS)) {
  const items = lessons.map((lesson) => create('li', {}, links.get(lesson)));
  $('lessons').append(create('section', {}, create('h3', {}, title), create('ul', {}, ...items)));
}

/** A game that is on no page still knows whether its puzzle has been solved. */
const isSolved = (lesson) =>
  Object.assign(document.createElement('tetris-game'), { storageKey: game.id }, settingsOf(lesson))
    .solved;

function showTicks() {
  const solved = LESSONS.filter(isSolved);
  for (const [lesson, link] of links) {
    link.classList.toggle('solved', solved.includes(lesson));
    link.ariaLabel = solved.includes(lesson) ? `${lesson.title}, solved` : null;
  }
  $('count').textContent = `${solved.length} of ${LESSONS.length} solved`;
}

function showLesson() {
  const lesson =
    LESSONS.find(({ id }) => `#${id}` === location.hash) ??
    LESSONS.find((each) => !isSolved(each)) ??
    LESSONS[0];
  const number = LESSONS.indexOf(lesson) + 1;
  history.replaceState(null, '', `#${lesson.id}`);
  $('title').textContent = `${number}. ${lesson.title}`;
  $('text').textContent = lesson.text;
  $('next').href = `#${LESSONS[number % LESSONS.length].id}`;
  for (const [each, link] of links) link.ariaCurrent = each === lesson ? 'step' : null;
  Object.assign(game, settingsOf(lesson));
}

await customElements.whenDefined('tetris-game');
showLesson();
showTicks();
game.addEventListener('records-change', showTicks);
game.addEventListener('status-change', () =>
  $('next').classList.toggle('due', game.status === 'over' && game.solved),
);
addEventListener('storage', showTicks);
addEventListener('hashchange', () => {
  showLesson();
  $('title').scrollIntoView({ block: 'nearest' });
  game.start();
});
