const [editor, game, comment] = ['puzzle', 'game', 'comment'].map((id) =>
  document.getElementById(id),
);

/** The editor opens a link by itself. This page then puts the game first, and deals the puzzle. */
async function playLink() {
  if (!location.hash.startsWith('#puzzle:')) return;
  document.body.classList.add('linked');
  await Promise.all([editor, game].map(({ localName }) => customElements.whenDefined(localName)));
  await new Promise(requestAnimationFrame);
  const { position } = editor;
  game.start({
    setup: { ...position, mode: position.queue && position.goal ? 'puzzle' : 'practice' },
  });
  game.marks = position.marks;
}

game.addEventListener('game-start', () => (comment.textContent = editor.position?.comment ?? ''));
addEventListener('hashchange', playLink);
playLink();
