import { showEvents } from './events.js';
import { buildForm, fill, readForm, showError } from './form.js';
import { stored } from '../language.js';
import { LANGUAGES, loadLanguage, offerLanguages } from './languages.js';
import { attributeText, markupFor, offerCopy } from './markup.js';
import { GAME_SETTINGS, MARKUP_ONLY, playersChoices, textOf, untouchedGame } from './settings.js';

const find = (selector) => document.querySelector(selector);
const game = find('tetris-game');
const form = find('form');
const inputs = form.elements;

const manifest = await (await fetch('../custom-elements.json')).json();
const { attributes, events } = manifest.modules
  .flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'tetris-game');
const names = attributes.map(({ name }) => name);

/** The attributes that the game has complained of. */
const refused = new Set();
/** The game settings as they were when the person's game began. */
let dealt;

function showNote(selector, lead, items) {
  const text = `${lead} ${items.join(', ')}`;
  const span = find(`${selector} span`);
  find(selector).hidden = items.length === 0;
  // Writing the same text again would have a screen reader repeat it.
  if (span.textContent !== text) span.textContent = text;
}

function showWaiting() {
  const isInProgress = dealt && !game.autoplay && ['playing', 'paused'].includes(game.status);
  const waiting = GAME_SETTINGS.filter(
    (name) => isInProgress && textOf(game, name) !== dealt.get(name),
  );
  for (const name of GAME_SETTINGS)
    inputs[name].classList.toggle('waiting', waiting.includes(name));
  showNote('#waiting', 'Waits for the next game:', waiting);
}

function showChoices() {
  const choices = [...playersChoices(game, readForm(form), names)];
  const texts = choices.map((choice) => (choice[0] === 'key-map' ? 'keys' : attributeText(choice)));
  showNote('#chosen', 'Chosen in the game:', texts);
}

function showMarkup() {
  const working = new Map(readForm(form));
  for (const name of refused) {
    // Of `without`, the game keeps the words that it knows.
    if (name === 'without' && game.without.length > 0) working.set(name, game.without.join(' '));
    else working.delete(name);
  }
  find('pre').textContent = markupFor(working);
}

/** Defaults depend on the rule set and the mode, so the element is asked for them. */
function showPlaceholders(given) {
  const model = untouchedGame(given);
  for (const { name, default: fallback } of attributes) {
    const value = model[name];
    const isPlain = value !== '' && typeof value !== 'object';
    inputs[name].setAttribute('placeholder', isPlain ? value : fallback);
  }
}

async function applyLanguage() {
  const tag = inputs.lang.value;
  const isLoaded = !tag || (await loadLanguage(tag));
  if (tag !== inputs.lang.value) return;
  game.lang = tag || 'en';
  find('#untranslated').hidden = isLoaded;
}

async function applyForm() {
  // The game reports a bad value once, and says nothing when another field puts it right.
  // So it is given each refused value anew.
  for (const name of refused) {
    game.removeAttribute(name);
    showError(inputs[name], '');
  }
  refused.clear();
  await game.updateComplete;

  const given = readForm(form);
  for (const name of names.filter((each) => !MARKUP_ONLY.includes(each))) {
    if (given.has(name)) game.setAttribute(name, given.get(name));
    else game.removeAttribute(name);
  }
  const url = new URL(location);
  url.search = new URLSearchParams(given);
  history.replaceState(null, '', url);
  showPlaceholders(given);
  showMarkup();
  showWaiting();
  showChoices();
}

buildForm(form, attributes);
offerLanguages(inputs.lang);
offerCopy(find('#copy'), find('pre'));
showEvents(
  game,
  events.map(({ name }) => name),
  { latest: find('.latest'), log: find('.log') },
);

form.addEventListener('change', applyForm);
form.addEventListener('focusin', ({ target }) => {
  if (target.title) find('#hint').textContent = `${target.name}: ${target.title}`;
});
inputs.lang.addEventListener('change', () => {
  applyLanguage();
  applyForm();
});
find('#waiting button').addEventListener('click', () => {
  game.scrollIntoView({ block: 'nearest' });
  game.start();
});
find('#chosen button').addEventListener('click', () => {
  for (const [name, text] of playersChoices(game, readForm(form), names)) fill(inputs[name], text);
  applyForm();
});

game.addEventListener('config-error', ({ detail: { setting, message } }) => {
  refused.add(setting);
  showError(inputs[setting], message);
  showMarkup();
});
game.addEventListener('game-start', () => {
  dealt = new Map(GAME_SETTINGS.map((name) => [name, textOf(game, name)]));
  showWaiting();
});
game.addEventListener('status-change', showWaiting);
// No event tells of a choice in the game's menus, so look after whatever could have made one.
game.addEventListener('status-change', showChoices);
for (const type of ['click', 'keyup']) {
  const look = () => game.status !== 'playing' && setTimeout(showChoices);
  addEventListener(type, look, { capture: true });
}

if (LANGUAGES.includes(stored())) fill(inputs.lang, stored());
for (const [name, value] of new URLSearchParams(location.search)) {
  // The language becomes part of a script's address, so only a listed one will do.
  if (name === 'lang' ? LANGUAGES.includes(value) : names.includes(name)) fill(inputs[name], value);
}
applyLanguage();
await applyForm();
// Enter then starts a game, with no click first.
if (document.activeElement === document.body) game.focus({ preventScroll: true });
