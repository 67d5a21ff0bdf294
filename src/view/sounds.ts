/** A note: hertz at its start and end, then seconds until it starts and that it lasts. */
type Note = [from: number, to: number, delay: number, length: number];

const run = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, index * gap, length]);

export const SOUNDS = {
  shift: [[330, 300, 0, 0.035]],
  turn: [[480, 660, 0, 0.06]],
  drop: [[190, 55, 0, 0.14]],
  hold: run(0.05, 0.07, 520, 390),
  clear: run(0.055, 0.2, 587, 740, 880),
  level: run(0.09, 0.25, 440, 659, 880, 1319),
  over: run(0.17, 0.35, 370, 311, 247, 165),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** Low enough for a drop, a clear and a new level to sound together. */
const VOLUME = 0.14;

/** Returns the last note. */
export function playSound(context: BaseAudioContext, name: SoundName): OscillatorNode | undefined {
  let last;
  for (const [from, to, delay, length] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.004)
      .exponentialRampToValueAtTime(0.001, start + length);
    last = new OscillatorNode(context, { type: 'triangle' });
    last.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    last.connect(envelope).connect(context.destination);
    last.start(start);
    last.stop(start + length);
  }
  return last;
}
