import type { CueName } from '../contract.js';

// Every cue is made of three voices: a bell, a thud and a breath of noise. Good news is in C major
// pentatonic, so that whatever sounds together is a chord, and bad news is low and outside it.

export interface Note {
  voice: OscillatorType | 'noise';
  /** Hertz at its start and end. For noise, the middle of its band. */
  from: number;
  to: number;
  /** Seconds until it starts, and that it lasts. */
  at: number;
  length: number;
  gain: number;
}

const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/** Step 0 is middle C, and 5 the octave above. */
const pitch = (step: number): number =>
  261.63 * 2 ** Math.floor(step / 5) * SCALE[((step % 5) + 5) % 5];

const glide = (
  voice: Note['voice'],
  from: number,
  to: number,
  length: number,
  gain: number,
  at = 0,
): Note[] => [{ voice, from, to, at, length, gain }];

const bell = (hertz: number, length: number, gain: number, at = 0): Note[] => [
  ...glide('triangle', hertz, hertz, length, gain, at),
  ...glide('sine', hertz * 3, hertz * 3, length / 3, gain / 4, at),
];

/** A phone's speaker has no bass, so the knock of noise carries it there. */
const thud = (hertz: number, length: number, gain: number, at = 0): Note[] => [
  ...glide('sine', hertz, hertz / 3, length, gain, at),
  ...glide('noise', hertz * 7, hertz * 3, length / 3, gain * 0.9, at),
];

const run = (steps: number[], gap: number, length: number, gain: number, at = 0): Note[] =>
  steps.flatMap((step, index) => bell(pitch(step), length, gain, at + index * gap));

const times = (count: number, notes: (index: number) => Note[]): Note[] =>
  Array.from({ length: count }, (_, index) => notes(index)).flat();

const CLEAR_STEPS = [5, 8, 10, 12, 15];

export const SCORE: Record<CueName, (count: number) => Note[]> = {
  shift: () => glide('triangle', 740, 620, 0.035, 0.055),
  turn: () => glide('triangle', pitch(5), pitch(8), 0.06, 0.075),
  hold: () => [...glide('noise', 900, 2600, 0.11, 0.12), ...run([7, 4], 0.045, 0.08, 0.08)],
  lock: () => thud(190, 0.08, 0.17),
  drop: () => [...thud(170, 0.17, 0.36), ...glide('noise', 3200, 700, 0.06, 0.12)],
  clear: (lines) => [
    ...run(CLEAR_STEPS.slice(0, lines + 1), 0.048, 0.16 + lines * 0.11, 0.11 + lines * 0.025),
    ...glide('noise', 2500, 7000, 0.08 + lines * 0.07, 0.04 * lines),
    ...(lines === 4 ? [...thud(130, 0.45, 0.25), ...bell(pitch(0), 0.7, 0.12)] : []),
  ],
  spin: (lines) => [
    ...glide('sine', pitch(1), pitch(13), 0.16, 0.16),
    ...glide('noise', 600, 5000, 0.18, 0.12),
    ...run([9, 11, 13, 14].slice(0, lines && lines + 1), 0.055, 0.3 + lines * 0.12, 0.17, 0.09),
  ],
  combo: (length) => bell(pitch(6 + Math.min(length, 11)), 0.34, 0.17, 0.11),
  'back-to-back': (length) =>
    times(2, (index) =>
      bell(pitch(11 + Math.min(length, 5) + index), 0.22, 0.08, 0.24 + index * 0.07),
    ),
  'all-clear': () => [
    ...run([5, 7, 8, 10, 12, 13], 0.06, 0.4, 0.14, 0.15),
    ...run([5, 10, 12, 15], 0, 1.1, 0.11, 0.55),
  ],
  garbage: (lines) =>
    times(Math.min(3, Math.ceil(lines / 2)), (index) =>
      glide('square', 466, 440, 0.1, 0.07, index * 0.13),
    ),
  rise: (lines) => [
    ...glide('sawtooth', 62, 104, 0.16 + Math.min(lines, 8) * 0.03, 0.16),
    ...times(Math.min(lines, 4), (index) => thud(110 + index * 15, 0.1, 0.2, index * 0.05)),
  ],
  danger: () =>
    times(2, (index) => [
      ...bell(233, 0.2, 0.13, index * 0.24),
      ...bell(247, 0.2, 0.13, index * 0.24),
    ]),
  level: () => [...run([3, 5, 8], 0.09, 0.2, 0.14, 0.3), ...run([10, 13], 0, 0.6, 0.11, 0.57)],
  countdown: (beat) => (beat > 0 ? bell(pitch(5), 0.18, 0.18) : run([5, 10], 0, 0.5, 0.16)),
  best: () => [
    ...run([10, 12, 13, 15, 13, 15], 0.085, 0.25, 0.13, 0.8),
    ...run([10, 12, 17], 0, 0.9, 0.09, 1.31),
  ],
  won: () => [...run([3, 5, 7, 8], 0.11, 0.22, 0.16, 0.1), ...run([0, 5, 7, 10], 0, 1, 0.11, 0.56)],
  over: () => [
    ...thud(120, 0.5, 0.3),
    ...[392, 311, 262, 196].flatMap((hertz, index) =>
      bell(hertz, index < 3 ? 0.3 : 0.8, 0.16, 0.1 + index * 0.15),
    ),
  ],
};

/** One step of the scale for each row, up to where it would be shrill. */
export const landingNote = (height: number): Note[] =>
  bell(pitch(Math.min(height, 20) - 3), 0.14, 0.16);
