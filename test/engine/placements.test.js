import assert from 'node:assert/strict';

import { test } from 'node:test';
import { kicksFor } from '../../dist/engine/super-rotation.js';
import { listen, newGame, play, readData, stack } from './support.js';

const placements = readData('placements');

test('there are 411 placements', () => assert.equal(placements.length, 411));

placements.forEach(({ board, piece, inputs, expect }, index) => {
  test(`placement ${index + 1}: ${piece} ${inputs}`, () => {
    const game = newGame({ board, queue: piece });
    const events = listen(game);
    play(game, `${inputs} hardDrop`);
    assert.deepEqual(
      { board: stack(game), lines: game.lines, spin: events.of('piece-lock')[0].spin },
      expect,
    );
  });
});

// Play cannot reach every half-turn offset, so this one test reads the table itself.
test('every kick offset is as published', () => {
  const { kicks, kicks180 } = readData('rotation');
  for (const [types, turns] of [...Object.entries(kicks), ...Object.entries(kicks180)]) {
    for (const [name, offsets] of Object.entries(turns)) {
      const [from, to] = name.split('>').map((state) => '0R2L'.indexOf(state));
      for (const type of types) {
        assert.deepEqual(
          kicksFor(true, type, from, (to - from + 4) % 4).map(({ x, y }) => [x, y]),
          offsets,
          `${type} ${name}`,
        );
      }
    }
  }
});
