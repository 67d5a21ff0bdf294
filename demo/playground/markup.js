const COPIED_MS = 2000;

/** It is ASCII, so that it means the same in a file that declares no encoding. */
export function attributeText([name, value]) {
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replace(new RegExp(`[&${quote}]|[^ -~]`, 'gu'), (letter) =>
    letter === '&' ? '&amp;' : `&#${letter.codePointAt(0)};`,
  );
  return value ? `${name}=${quote}${escaped}${quote}` : name;
}

export function markupFor(given) {
  const scripts = ['tetris-game.min.js'];
  if (given.has('lang')) scripts.push(`locales/${given.get('lang')}.js`);
  const tag = ['tetris-game', ...[...given].map(attributeText)].join(' ');
  return [...scripts.map((src) => `<script src="${src}"></script>`), `<${tag}></tetris-game>`].join(
    '\n',
  );
}

export function offerCopy(button, source) {
  let timer;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = 'Copied';
    } catch {
      // The browser may refuse, and a page on plain HTTP has no clipboard.
      getSelection().selectAllChildren(source);
      button.textContent = 'Selected: copy it by hand';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = 'Copy'), COPIED_MS);
  });
}
