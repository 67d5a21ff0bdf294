import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';

// react-tetris with the same things on screen as ours: well, hold, next, and three figures.
function layout({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, level, controller }) {
  window.controller = controller;
  const figures = [points, level, linesCleared].map((figure) => h('p', null, figure));
  return h('main', null, h('div', null, h(HeldPiece), ...figures), h(Gameboard), h(PieceQueue));
}

createRoot(document.querySelector('#rival')).render(h(Tetris, null, layout));
