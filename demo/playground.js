const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const markup = document.querySelector('pre');
const log = document.querySelector('.log');

/** A list is a menu whose first entry is the default, text is a placeholder, and false a checkbox. */
const ATTRIBUTES = {
  rows: '20',
  cols: '10',
  'start-level': '1',
  'key-map': 'default',
  rules: ['modern', 'classic', 'arcade', 'simple', 'timed', 'rain'],
  mode: ['endless', 'marathon', 'sprint', 'ultra', 'puzzle', 'versus'],
  theme: ['auto', 'light', 'dark', 'retro'],
  skin: ['gradient', 'flat', 'bevel', 'cubes', 'patterns'],
  seed: 'any text',
  board: 'XX..XX/XXX.XX',
  queue: 'TIO',
  previews: '5',
  das: '167',
  arr: '33',
  'soft-drop-factor': '20',
  'touch-controls': ['auto', 'on', 'off'],
  'no-ghost': false,
  smooth: false,
  sound: false,
  bare: false,
  autoplay: false,
  autostart: false,
};

const EVENTS = [
  'score-change',
  'level-change',
  'game-over',
  'status-change',
  'piece-spawn',
  'piece-lock',
  'line-clear',
  'garbage-send',
  'config-error',
];
const LOG_LENGTH = 60;

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function control(name, kind) {
  if (Array.isArray(kind))
    return create(
      'select',
      { name },
      ...kind.map((text, index) => new Option(text, index ? text : '')),
    );
  return create(
    'input',
    kind ? { name, placeholder: kind, autocomplete: 'off' } : { name, type: 'checkbox' },
  );
}

function showMarkup() {
  const attributes = game
    .getAttributeNames()
    .filter((name) => name in ATTRIBUTES)
    .map((name) => {
      const value = game.getAttribute(name).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
      return value ? ` ${name}="${value}"` : ` ${name}`;
    });
  markup.textContent = `<script src="tetris-game.min.js"></script>\n<tetris-game${attributes.join('')}></tetris-game>`;
}

form.append(
  ...Object.entries(ATTRIBUTES).map(([name, kind]) =>
    create('label', {}, name, control(name, kind)),
  ),
);
showMarkup();

form.addEventListener('change', ({ target: { name, type, value, checked } }) => {
  if (type === 'checkbox') game.toggleAttribute(name, checked);
  else if (value) game.setAttribute(name, value);
  else game.removeAttribute(name);
  showMarkup();
});

document.querySelector('#copy').addEventListener('click', () => {
  getSelection().selectAllChildren(markup);
  navigator.clipboard?.writeText(markup.textContent);
});

for (const type of EVENTS) {
  game.addEventListener(type, ({ detail }) => {
    log.prepend(
      create('li', {}, create('b', {}, type), ` ${JSON.stringify(detail).slice(0, 240)}`),
    );
    log.children[LOG_LENGTH]?.remove();
  });
}
