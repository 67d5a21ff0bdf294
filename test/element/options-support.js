import { click } from './memory-support.js';
import { keys } from './support.js';

export const field = (game, name) => game.shadowRoot.querySelector(`[name="${name}"]`);

/** Sets fields of the open options. */
export async function choose(game, choices) {
  await game.updateComplete;
  for (const [name, value] of Object.entries(choices)) {
    const input = field(game, name);
    input[typeof value === 'boolean' ? 'checked' : 'value'] = value;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type));
    await game.updateComplete;
  }
}

export async function bind(game, action, key) {
  await click(game, `Add a key for ${action}`);
  await keys.press(key);
  await game.updateComplete;
}
