import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { placements, solve, suggest } from '../../dist/bot/index.js';
import { placeOf, spinOf } from '../../dist/bot/moves/forms.js';
import { movesOf } from '../../dist/bot/moves/paths.js';
import { findLandings, MOST_LANDINGS } from '../../dist/bot/moves/reach.js';
import { positionOf } from '../../dist/bot/sight.js';
import { Game, stateOf } from '../../dist/engine/game.js';
import { check } from '../support/property.js';
import { games, nameOf, play } from './support.js';

const STEPS = ['left', 'right', 'softDrop', 'rotateRight', 'rotateLeft', 'rotate180'];

/** Every lock, by trying each of the engine's actions from each place. */
function slowly(game) {
  const held = game.clone();
  const queue = [game, ...(held.perform('hold') && !held.over ? [held] : [])];
  const [seen, locks] = [new Set(), new Set()];
  for (const from of queue) {
    const { steered, lastMove } = stateOf(from);
    const key = [
      steered.type,
      steered.x,
      steered.y,
      steered.turn,
      steered.type === 'T' && lastMove,
    ];
    if (seen.size === seen.add(key.join()).size) continue;
    locks.add(nameOf(play(from.clone(), { actions: ['hardDrop'] })[0]));
    for (const action of STEPS) {
      const copy = from.clone();
      if (copy.perform(action)) queue.push(copy);
    }
  }
  return [...locks].sort();
}

describe('placements', () => {
  it('each play as they say, and leave the game as it was', () =>
    check(
      fc.property(games, fc.constantFrom('practice', 'endless'), (options, mode) => {
        const game = new Game({ ...options, mode });
        const saved = game.save();
        for (const move of placements(game)) {
          assert.deepEqual(play(game.clone(), move).map(nameOf), [nameOf(move)]);
          assert.equal(move.hold, move.actions[0] === 'hold');
        }
        assert.equal(game.save(), saved);
      }),
      150,
    ));

  it('are all that the engine can reach, each once', () =>
    check(
      fc.property(games, (options) => {
        const game = new Game(options);
        assert.deepEqual(placements(game).map(nameOf).sort(), game.over ? [] : slowly(game));
      }),
      20,
    ));

  it('are the same as those that the search finds by bits, with their best spins', () =>
    check(
      fc.property(games, fc.boolean(), (options, halfTurns) => {
        const state = stateOf(new Game(options));
        const limits = { lacks: halfTurns ? [] : ['rotate180'] };
        const bestSpins = (landings) =>
          new Map(
            [...landings]
              .sort((a, b) => spinOf(a) - spinOf(b))
              .map((it) => [placeOf(it), spinOf(it)]),
          );
        const found = new Int32Array(MOST_LANDINGS);
        assert.deepEqual(
          bestSpins(found.subarray(0, findLandings(positionOf(state, limits), found))),
          bestSpins(movesOf(state, limits).keys()),
        );
      }),
      600,
    ));

  it('begin where the piece is, and keep within what is left of its lock delay', () => {
    const game = new Game({ queue: 'TI', board: 'XX......../X.........' });
    while (game.perform('softDrop'));
    for (let turn = 0; turn < 13; turn++) game.perform(turn % 2 ? 'left' : 'right');
    const moves = placements(game);
    assert.ok(moves.length > 17);
    for (const move of moves)
      assert.deepEqual(play(game.clone(), move).map(nameOf), [nameOf(move)]);
  });

  it('are refused for other rules and wider wells, with the reason', () => {
    for (const options of [{ rules: 'classic' }, { cols: 17 }]) {
      for (const ask of [placements, suggest, solve]) {
        assert.throws(() => ask(new Game(options)), { name: 'RangeError', message: /modern.*16/ });
      }
    }
  });
});
