import { offerLanguages } from './playground/languages.js';

// The front page has the choice, and the other pages follow it. The loader fetches what `lang` names.

const KEY = 'demo-language';
const menu = document.getElementById('language');

export function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The pages' own prose stays English, so only the tags get the language. */
function speak(tag) {
  const tags = document.querySelectorAll(
    'tetris-game, tetris-viewer, tetris-match, tetris-coach, tetris-panel, tetris-editor',
  );
  for (const element of tags) element.lang = tag;
}

if (stored()) speak(stored());
if (menu) {
  menu.add(new Option('English', 'en'));
  offerLanguages(menu);
  menu.value = stored() ?? 'en';
  menu.addEventListener('change', () => {
    speak(menu.value);
    try {
      localStorage.setItem(KEY, menu.value);
    } catch {
      // The choice then lasts for this page.
    }
  });
}
