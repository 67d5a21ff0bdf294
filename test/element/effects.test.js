import { expect, nextFrame } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { part, startGame, until } from './support.js';

const MOTIONS = ['transform', 'translate', 'scale', 'rotate'];
const isChromium = navigator.userAgent.includes('Chrome');

/** A piece's column is kept in an animation that has no speed. */
const animationsOf = (game) =>
  game.shadowRoot.getAnimations().filter(({ playbackRate }) => playbackRate > 0);

const movingIn = (game) =>
  animationsOf(game).filter(({ effect }) =>
    MOTIONS.some((name) => new Set(effect.getKeyframes().map((frame) => frame[name])).size > 1),
  );

/** An upright I goes into a well that is this deep. A cell on top keeps it from being an all clear. */
async function clear(lines, attributes = '', top = 'ZZ......../') {
  const board = top + Array(lines).fill('SSSJJJLLL.').join('/');
  const game = await startGame(`mode="practice" queue="IOO" board="${board}" ${attributes}`);
  for (const action of ['rotateRight', 'right', 'right', 'right', 'right', 'hardDrop']) {
    game.perform(action);
  }
  await game.updateComplete;
  return game;
}

describe('effects', () => {
  it('are in proportion to the deed', async () => {
    const sizes = [];
    for (const deed of [[1], [4], [4, '', '']]) {
      sizes.push(part(await clear(...deed), 'effects').childElementCount);
    }
    expect(sizes[0]).to.be.above(0);
    expect(sizes[1]).to.be.above(sizes[0]);
    expect(sizes[2]).to.be.above(sizes[1]);
  });

  it('break the cleared cells up in their own colours', async () => {
    const game = await clear(1);
    const colourOf = (element) => getComputedStyle(element).backgroundColor;
    const colours = new Set([...part(game, 'effects').children].map(colourOf));
    expect(colours.size).to.be.at.least(4);
  });

  it('take no input, and do not hold up the next piece', async () => {
    const game = await clear(4);
    expect(getComputedStyle(part(game, 'effects')).pointerEvents).to.equal('none');
    expect(game.perform('left')).to.equal(true);
  });

  it('all end by themselves', async () => {
    const game = await clear(4, '', '');
    expect(movingIn(game)).not.to.eql([]);
    await until(() => animationsOf(game).length === 0);
    expect(part(game, 'effects').childElementCount).to.equal(0);
  });

  it('neither shake nor fly when calm', async () => {
    const game = await clear(4, 'effects="calm"');
    expect(part(game, 'effects').childElementCount).to.be.above(0);
    expect(movingIn(game)).to.eql([]);
  });

  it('keep only the words when off', async () => {
    const game = await clear(4, 'effects="off"');
    expect(part(game, 'effects').childElementCount).to.equal(0);
    expect(movingIn(game)).to.eql([]);
    expect(part(game, 'callout').textContent).to.match(/\w/);
  });

  // Only Chromium's driver can emulate the preference.
  if (isChromium) {
    it('move nothing under reduced motion, even when full', async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      try {
        const game = await clear(4, 'effects="full"', '');
        expect(movingIn(game)).to.eql([]);
        expect(part(game, 'callout').textContent).to.match(/\w/);
      } finally {
        await emulateMedia({ reducedMotion: 'no-preference' });
      }
    });
  }

  it('are wiped by a new game', async () => {
    const game = await clear(4);
    game.start();
    await nextFrame();
    expect(part(game, 'effects').childElementCount).to.equal(0);
  });

  it('tint the frame for as long as a level lasts', async () => {
    const frames = [];
    for (const level of [1, 2, 3]) {
      const game = await startGame(`start-level="${level}"`);
      frames.push(getComputedStyle(game.shadowRoot.querySelector('.well'), '::after').borderColor);
    }
    expect(new Set(frames).size).to.equal(3);
  });
});
