import type { Cue } from './cues.js';
import { landingNote, SCORE } from './score.js';
import type { Note } from './score.js';

const ATTACK = 0.004;
/** The limiter rounds off a sum up to this many times full scale. */
const HEADROOM = 4;

/** Plays cues in one audio context, which may be an offline one. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #output: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    const { sampleRate, destination } = context;
    const curve = Float32Array.from(
      { length: 1025 },
      (_, index) => 0.95 * Math.tanh((index / 512 - 1) * HEADROOM),
    );
    this.#context = context;
    this.#output = new GainNode(context, { gain: 1 / HEADROOM });
    this.#output.connect(new WaveShaperNode(context, { curve })).connect(destination);
    this.#noise = new AudioBuffer({ length: Math.round(sampleRate / 2), sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /** `volume` is from 0 to 1. Resolves when the cue has ended. */
  play({ name, count, pan = 0, height }: Cue, volume: number): Promise<unknown> {
    const panner = new StereoPannerNode(this.#context, { pan });
    panner.connect(this.#output);
    // The ear hears loudness as about the square root of gain.
    const notes =
      height === undefined
        ? SCORE[name](count)
        : [...(name === 'shift' ? [] : SCORE[name](count)), ...landingNote(height)];
    const sources = notes.map((note) => this.#start(note, 2 * volume ** 2, panner));
    const ends = sources.map((source) => new Promise((resolve) => (source.onended = resolve)));
    return Promise.all(ends).then(() => panner.disconnect());
  }

  #start(
    { voice, from, to, at, length, gain }: Note,
    level: number,
    output: AudioNode,
  ): AudioScheduledSourceNode {
    const context = this.#context;
    const start = context.currentTime + at;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * level, start + ATTACK)
      .exponentialRampToValueAtTime(gain * level * 0.01, start + length);
    const pitched =
      voice === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: voice });
    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: this.#noise });
    if (source !== pitched) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    pitched.connect(envelope).connect(output);
    source.start(start);
    source.stop(start + length);
    return source;
  }
}
