import type { Narrator } from '../../element/contributions.js';
import type { Feature } from '../../element/feature.js';
import { BUTTON_PRESS } from '../../element/session/origin.js';
import { parseKeyMap, QUESTIONS } from '../../element/settings/key-map.js';
import type { KeyMap, Question } from '../../element/settings/key-map.js';
import { keyword } from '../../element/settings/table.js';
import type { Values } from '../../element/settings/table.js';
import { Lesson } from './lesson.js';
import { ENGLISH } from './strings.js';
import { styles } from './styles.js';
import { opening, voiceControls } from './view.js';
import { Voice } from './voice.js';

type Own = typeof ENGLISH;

declare module '../../element/strings.js' {
  interface Strings extends Own {}
}

const LEVELS = ['off', 'brief', 'full'] as const;

/** The digits over the letters. No preset steers with them, and screen readers keep only those of the keypad. */
const QUESTION_KEYS = Object.fromEntries(
  QUESTIONS.map((question, index) => [question, [`Digit${index + 1}`]]),
) as Pick<KeyMap, Question>;

const keysUnder = (value: unknown, { mode, speech }: Values): KeyMap =>
  parseKeyMap(value, mode, speech === 'off' ? undefined : QUESTION_KEYS);

/** Play without sight: words for each piece and move, keys that ask, and a lesson. */
export const speech: Feature = {
  name: 'speech',
  settings: {
    speech: {
      kind: 'comfort',
      ...keyword(...LEVELS),
      control: { type: 'select', choices: LEVELS },
    },
    keyMap: {
      kind: 'comfort',
      parse: keysUnder,
      default: (values) => keysUnder('default', values),
    },
  },
  texts: ENGLISH,
  styles: [styles],
  attach(game) {
    const voice = new Voice(game);
    const lesson = new Lesson(game);
    const ask = (question: Question): unknown => voice.takes(question, BUTTON_PRESS);
    return {
      get narrator(): Narrator | undefined {
        return voice.isOn ? voice : undefined;
      },
      takesKey: (press) => voice.takesKey(press) || lesson.takesKey(press),
      describeResult: ({ game: { reason } }) => (reason === 'goal' ? voice.lastClear : ''),
      describeWell: ({ texts }) =>
        lesson.isOffered && lesson.key ? texts.fill('playByEarKey', '', texts.key(lesson.key)) : '',
      draws: {
        opening: () => opening(lesson),
        well: (picture) => voiceControls(picture, voice, lesson, ask),
      },
      members: { describe: (what) => voice.describe(what) },
    };
  },
};
