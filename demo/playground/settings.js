// What the form's attributes come to, and how the game on screen differs from that.

/** They concern the author's page: this one has no second game, and stores nothing. */
export const MARKUP_ONLY = ['opponent', 'storage-key', 'no-storage'];

/** Those that a game in progress does not take. The defaults of the rest follow the first two. */
export const GAME_SETTINGS =
  'rules mode rows cols start-level seed board queue goal time-limit held target'.split(' ');

/** In a list, these would be punctuation. */
const KEY_NAMES = { ',': 'Comma', ';': 'Semicolon' };

/** A setting's parsed value, as an attribute would give it. */
export function textOf(game, name) {
  const value = game[name];
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A game with these attributes that no player has touched. It is never put on the page. */
export function untouchedGame(given) {
  const game = document.createElement('tetris-game');
  game.noStorage = true;
  for (const [name, value] of given) game.setAttribute(name, value);
  return game;
}

/** The keys that differ from the default ones. The rest then still follow the mode. */
function keyList({ keyMap, mode }) {
  const usual = untouchedGame([
    ['mode', mode],
    ['queue', 'T'],
  ]).keyMap;
  const isUsual = (action) => keyMap[action].join() === usual[action].join();
  const entries = Object.keys(keyMap).filter((action) => !isUsual(action));
  const written = (keys) => keys.map((key) => KEY_NAMES[key] ?? key).join(' ') || 'none';
  return entries.map((action) => `${action}: ${written(keyMap[action])}`).join('; ') || 'default';
}

/** What the player has chosen in the game's own menus, as the attributes that would do the same. */
export function playersChoices(game, given, names) {
  const model = untouchedGame(given);
  const choices = new Map();
  for (const name of new Set([...GAME_SETTINGS, ...names])) {
    const text = textOf(game, name);
    if (MARKUP_ONLY.includes(name) || text === textOf(model, name)) continue;
    const written = name === 'key-map' ? keyList(game) : text;
    choices.set(name, written);
    // A default that merely follows this choice, as a mode's goal does, is then no difference.
    model.setAttribute(name, written);
  }
  return choices;
}
