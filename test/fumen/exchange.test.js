import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { decoder, encoder } from 'tetris-fumen';
import { solve } from 'tetris-game-element/bot';
import { Game } from 'tetris-game-element/engine';
import { fromFumen, toFumen } from 'tetris-game-element/fumen';
import { pieceAround } from '../../dist/tags/editor/drawing/cells.js';
import { playBot } from '../engine/support.js';
import { check } from '../support/property.js';

const letter = fc.constantFrom(...'IJLOSTZ');
const row = fc
  .string({ unit: fc.constantFrom(...'...IJLOSTZX'), minLength: 9, maxLength: 9 })
  .map((cells) => `X${cells}`);
const piece = fc.tuple(letter, fc.nat(3), fc.nat(9), fc.nat(9)).map(([type, turn, row, col]) => ({
  type,
  cells: pieceAround(type, turn, { row, col }, { rows: 10, cols: 10 }),
}));
const comment = fc
  .oneof(
    fc.string({ unit: 'grapheme', maxLength: 40 }),
    fc.string({ minLength: 600, maxLength: 1200 }),
    fc.constant('二段 目は T · عربي 😀 '.repeat(25)),
  )
  .map((text) => text.replace(/^[\s#;]+/, ''));
const position = fc.record({
  board: fc.array(row, { maxLength: 8 }),
  piece: fc.option(piece),
  queue: fc.string({ unit: letter, minLength: 1, maxLength: 8 }),
  held: fc.option(letter),
  comment,
});
const spots = (cells) => cells.map(({ row, col }) => `${row},${col}`).sort();

it('tetris-fumen decodes each export to the same cells, pieces and comments, and so do we', () =>
  check(
    fc.property(fc.array(position, { minLength: 1, maxLength: 5 }), (positions) => {
      const fumen = toFumen(positions);
      const [theirs, ours] = [decoder.decode(fumen), fromFumen(fumen)];
      assert.equal(theirs.length, positions.length);
      positions.forEach(({ board, piece, queue, held, comment }, at) => {
        const page = theirs[at];
        const cells =
          page.operation &&
          page
            .mino()
            .positions()
            .map(({ x, y }) => ({ row: 19 - y, col: x }));
        const quiz = `#Q=[${held ?? ''}](${queue[0]})${queue.slice(1)}`;
        assert.equal(page.field.str({ garbage: false }), board.join('\n').replaceAll('.', '_'));
        assert.deepEqual(
          [page.operation?.type, cells && spots(cells)],
          [piece?.type, piece ? spots(piece.cells) : undefined],
        );
        assert.equal(page.comment, comment ? `${quiz};${comment}` : quiz);
        assert.deepEqual(
          [ours[at].board, ours[at].queue, ours[at].held, ours[at].comment],
          [board, queue, held, comment],
        );
        assert.deepEqual(spots(ours[at].piece?.cells ?? []), spots(piece?.cells ?? []));
      });
    }),
    150,
  ));

it('writes a replay, and a game with moves, a page for each piece', () => {
  const played = playBot(new Game({ seed: 'a' }), 12);
  const pages = fromFumen(toFumen(played.replay()));
  assert.equal(pages.length, 12);
  assert.deepEqual(pages[0].board, []);

  const game = new Game({
    mode: 'puzzle',
    board: 'XXX...XXXX/XXXX.XXXXX',
    queue: 'OT',
    goal: 'tsd',
  });
  const solution = fromFumen(toFumen({ game, moves: solve(game).moves }));
  assert.deepEqual(
    solution.map(({ piece, queue }) => [piece.type, queue]),
    [
      ['O', 'OT'],
      ['T', 'T'],
    ],
  );
  assert.equal(game.snapshot().pieces, 0);
});

it('refuses what a fumen cannot hold', () => {
  assert.throws(() => toFumen({ cols: 8 }), { name: 'RangeError', message: /10 columns/ });
  assert.throws(() => toFumen({ comment: 'あ'.repeat(700) }), /comment is too long/);
  assert.throws(() => toFumen({ piece: { type: 'T', cells: [] } }), /piece cannot be/);
});

it('keeps the spaces of a quiz comment after its first page', () => {
  const drop = (type, x) => ({ operation: { type, rotation: 'spawn', x, y: 0 } });
  const fumen = encoder.encode([
    { ...drop('T', 1), comment: '#Q=[](T)IO;Build it flat' },
    drop('I', 5),
  ]);
  assert.deepEqual(
    fromFumen(fumen).map(({ comment, queue }) => [comment, queue]),
    [
      ['Build it flat', 'TIO'],
      ['Build it flat', 'IO'],
    ],
  );
});

it('reads two fumens on two lines, and one that a word follows', () => {
  const [first, second] = ['X', 'XX'].map((board) => toFumen({ board }));
  const boards = (text) => fromFumen(text).map(({ board }) => board[0]);
  assert.deepEqual(boards(`${first}\n${second}`), ['X.........', 'XX........']);
  assert.deepEqual(boards(`See ${first} thanks`), ['X.........']);
});
