const [editor, game, comment] = ['puzzle', 'game', 'comment'].map((id) =>
  document.getElementById(id),
);

/** The position in the address, if there is one. */
let linked;

/** A position as the game's settings. A game begins with no full row, and deals from its queue. */
function settingsOf({ rows, cols, board, queue, held, goal, target, marks }) {
  const isFull = (row = '') => row.replaceAll('.', '').length === cols;
  const cleared = (grid) => grid.filter((_, index) => !isFull(board.at(index - grid.length)));
  return {
    ...{ rows, cols, goal, mode: (queue || held) && goal ? 'puzzle' : 'practice' },
    ...{ board: cleared(board), target: cleared(target), marks: cleared(marks) },
    ...(queue ? { queue, held } : { queue: held, held: null }),
  };
}

/** The editor opens a link by itself. This page then puts the game first, and deals the puzzle. */
async function playLink() {
  const isLink = location.hash.startsWith('#puzzle:');
  document.body.classList.toggle('linked', isLink);
  if (!isLink) return;
  await Promise.all([editor, game].map(({ localName }) => customElements.whenDefined(localName)));
  // The editor on the page may have a draft. One that stores nothing has the link's own puzzle.
  const reader = (id) =>
    Object.assign(document.createElement('tetris-editor'), { id, noStorage: true });
  const [link, blank] = [reader(editor.id), reader('none')];
  linked = link.value === blank.value ? undefined : link.position;
  document.body.classList.toggle('linked', linked !== undefined);
  if (linked) Object.assign(game, settingsOf(linked)).start();
}

/** A comment is shown with the puzzle that it is about. */
function showComment() {
  const { board, rows } = game.snapshot().setup;
  const textOf = (grid) =>
    grid
      .map((row) => row.replace(/\.+$/, ''))
      .join('/')
      .replace(/^\/+/, '');
  const isOnScreen = (position) =>
    position?.rows === rows && textOf(settingsOf(position).board) === textOf(board);
  comment.textContent = [editor.position, linked].find(isOnScreen)?.comment ?? '';
}

game.addEventListener('game-start', showComment);
addEventListener('hashchange', playLink);
playLink();
