import { expect } from '@open-wc/testing';
import { playSound, SOUNDS } from '../../dist/view/sounds.js';

async function peakOf(...names) {
  const context = new OfflineAudioContext(1, 66_150, 44_100);
  for (const name of names) playSound(context, name);
  const samples = (await context.startRendering()).getChannelData(0);
  expect(samples.at(-1), 'silent again at the end').to.equal(0);
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

describe('sounds, rendered offline', () => {
  for (const name of ['shift', 'turn', 'drop', 'hold', 'clear', 'level', 'over'])
    it(`${name} is heard, and does not clip`, async () =>
      expect(await peakOf(name)).to.be.within(0.05, 0.99));

  it('do not clip all at once', async () =>
    expect(await peakOf(...Object.keys(SOUNDS))).to.be.below(1));
});
