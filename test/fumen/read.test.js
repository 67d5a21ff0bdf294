import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { decodePages } from '../../dist/fumen/reading/decode.js';
import { readFumen } from '../../dist/fumen/reading/read.js';
import { check } from '../support/property.js';

const row = fc.string({ unit: fc.constantFrom(...'__IJLOSTZX'), minLength: 10, maxLength: 10 });
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const page = fc.record({
  field: sometimes(
    fc
      .tuple(fc.array(row, { maxLength: 6 }), row)
      .map(([rows, garbage]) => Field.create(rows.join(''), garbage)),
  ),
  operation: sometimes(
    fc.record({
      type: fc.constantFrom(...'IJLOSTZ'),
      rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
      x: fc.integer({ min: 2, max: 7 }),
      y: fc.integer({ min: 8, max: 18 }),
    }),
  ),
  comment: sometimes(
    fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('#Q=[](T)IJLOSZ', '#Q=[O](S)Z;Then')),
  ),
  flags: fc.record({ lock: fc.boolean(), rise: fc.boolean(), mirror: fc.boolean() }),
});

const plain = ({ field, operation, comment, flags }, mino) => ({
  board: field.str({ garbage: false }).replaceAll('_', '.').split('\n').filter(Boolean),
  piece: operation ? { type: operation.type, cells: mino().positions() } : null,
  locks: flags.lock,
  comment,
});

const inOrder = (cells) => cells.sort((a, b) => a.y - b.y || a.x - b.x);

it("gives the same pages as the library's own decoder", () =>
  check(
    fc.property(fc.array(page, { minLength: 1, maxLength: 12 }), (pages) => {
      const fumen = encoder.encode(pages);
      const found = [...decodePages(fumen.slice('v115@'.length), 23)];
      for (const { piece } of found) if (piece) inOrder(piece.cells);
      const joined = ({ board, piece, locks, quiz, comment }) => ({
        board,
        piece,
        locks,
        comment: quiz + comment,
      });
      assert.deepEqual(
        found.map(joined),
        decoder.decode(fumen).map((each) => plain(each, () => each.mino())),
      );
    }),
    200,
  ));

it('reads up to 10,000 pages', () => {
  const pagesOf = (count) => `v115@${'vhAAgH'.repeat(count)}`;
  assert.equal(readFumen(pagesOf(10_000)).length, 10_000);
  assert.throws(() => readFumen(pagesOf(10_001)), /limit is 10,000 pages/);
});
