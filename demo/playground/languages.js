import { create } from './dom.js';

export const LANGUAGES =
  'ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sk sv th tr uk vi zh-CN zh-TW'.split(
    ' ',
  );

/** Each language is named in itself, for the visitor who reads no other. */
export function offerLanguages(menu) {
  for (const tag of LANGUAGES) {
    const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
    menu.add(create('option', { value: tag, lang: tag }, name));
  }
}

const loads = new Map();

/** Resolves to whether the language's script has run. One that failed is tried again next time. */
export function loadLanguage(tag) {
  if (!loads.has(tag)) {
    const load = new Promise((resolve) => {
      const script = create('script', { src: `../dist/locales/${tag}.js` });
      script.onload = () => resolve(true);
      script.onerror = () => {
        script.remove();
        loads.delete(tag);
        resolve(false);
      };
      document.head.append(script);
    });
    loads.set(tag, load);
  }
  return loads.get(tag);
}
