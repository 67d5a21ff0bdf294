import { ACTIONS, findAction, MOVES } from '../../engine/actions.js';
import { MODES } from '../../engine/modes/index.js';
import type { ModeName } from '../../engine/modes/index.js';
import {
  fromJson,
  isRecord,
  isWord,
  keysOf,
  quote,
  refuse,
  tidy,
} from '../../engine/options/parsers.js';
import type { GamePicture } from '../../engine/picture.js';
import { CHORD, findKeys, namesOf, parseKey, positionOf } from '../../kit/texts/keys.js';
import type { KeyPress } from '../../kit/texts/keys.js';

/** The actions that only ask about the game. They have keys while a feature answers them. */
export const QUESTIONS = [
  'sayPiece',
  'sayLanding',
  'saySurface',
  'sayHoles',
  'sayNext',
  'sayStatus',
  'explore',
] as const;
export type Question = (typeof QUESTIONS)[number];

export const isQuestion = (action: string): action is Question =>
  QUESTIONS.includes(action as Question);

export const ELEMENT_ACTIONS = [...ACTIONS, 'pause', 'restart', ...QUESTIONS] as const;

export type ElementAction = (typeof ELEMENT_ACTIONS)[number];

/** The actions that a game has any use for, with undo if the mode of the `next` game has it. */
export function actionsIn(
  { game, isSpoken }: { game: GamePicture; isSpoken: boolean },
  next = game.setup.mode,
): ElementAction[] {
  const { moves, mode } = game;
  const hasUndo = mode.puzzle || MODES[next].puzzle;
  return [
    ...moves,
    ...(hasUndo ? (['undo', 'redo'] as const) : []),
    'pause',
    'restart',
    ...(isSpoken ? QUESTIONS : []),
  ];
}

/** The keys of every action. */
export type KeyMap = Record<ElementAction, string[]>;

/** The keys of some actions. The others keep those of the `default` preset. */
export type KeyMapInit = { [Action in ElementAction]?: string | readonly string[] | null };

const MAX_TEXT = 4096;

const PRESETS = {
  default: {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    softDrop: 'ArrowDown',
    hardDrop: 'Space',
    rotateRight: 'ArrowUp KeyX',
    rotateLeft: 'KeyZ Shift+ArrowUp',
    rotate180: 'KeyA',
    hold: 'KeyC',
    pause: 'p Escape',
  },
  wasd: {
    left: 'KeyA',
    right: 'KeyD',
    softDrop: 'KeyS',
    hardDrop: 'Space',
    rotateRight: 'KeyW',
    rotateLeft: 'KeyQ',
    hold: 'KeyE',
    pause: 'p',
  },
  arrows: {
    left: 'ArrowLeft',
    right: 'ArrowRight',
    softDrop: 'ArrowDown',
    hardDrop: 'Enter',
    rotateRight: 'ArrowUp',
    rotateLeft: 'Period',
    hold: 'Slash',
    pause: 'p',
  },
};

export type Preset = keyof typeof PRESETS;

export function restartsAnyTime(mode: ModeName): boolean {
  return MODES[mode].race || MODES[mode].puzzle;
}

/** In this mode restart, undo and redo have their keys too. */
export const MODE_WITH_EVERY_KEY = 'practice';

export function presetKeys(preset: Preset, mode: ModeName): KeyMap {
  const keys: Partial<Record<ElementAction, string>> = {
    ...PRESETS[preset],
    ...(restartsAnyTime(mode) && { restart: 'r' }),
    ...(MODES[mode].puzzle && { undo: 'Backspace', redo: 'Shift+Backspace' }),
  };
  return Object.fromEntries(
    ELEMENT_ACTIONS.map((action) => [action, keys[action]?.split(' ') ?? []]),
  ) as KeyMap;
}

/** A separator counts only before an entry, so that `,` and `;` can also be keys. */
const BEFORE_ENTRY = /[;,\r\n]\s*(?=\w[\w -]*[:=]|(?:default|wasd|arrows)\s*(?:[;,\r\n]|$))/i;

function readList(list: string): { preset: Preset; entries: [string, unknown][] } {
  let preset: Preset = 'default';
  const entries: [string, unknown][] = [];
  // Tidying all of the text would turn keys such as ² and º into others.
  for (const part of list.replace(/[\u200b\u00ad\uff01-\uff5e]/g, tidy).split(BEFORE_ENTRY)) {
    const entry = /^([^:=]+)[:=](.*)$/s.exec(part);
    const word = part.replace(/[\s;,]+/g, ' ').trim();
    if (entry) entries.push([entry[1].trim(), entry[2].trim()]);
    else if (word) {
      preset =
        keysOf(PRESETS).find((name) => isWord(word, name)) ??
        refuse(
          `${quote(word)} is neither a preset (default, wasd, arrows) nor an entry such as "left: j".`,
        );
    }
  }
  return { preset, entries };
}

const unquote = (_: string, before: string, __: string, key: string): string =>
  before + (key === ' ' ? 'Space' : key);

/** "Left Shift", "Page Up" and "Numpad 4" are each one key, where "j k" and "f 1" are two. */
function joinPhrases(words: string[], word: string): string[] {
  const last = words.at(-1) ?? '';
  const isOneKey = last.length > 1 && findKeys(last + word).length > 0;
  return isOneKey ? [...words.slice(0, -1), last + word] : [...words, word];
}

function keyNames(keys: unknown): string[] {
  if (keys === null) return [];
  const names: unknown[] = Array.isArray(keys) ? keys : [keys];
  return names.flatMap((name) => {
    if (typeof name !== 'string') refuse(`${quote(name)} is not a key. Write keys as text.`);
    if (name.length === 1) return [name];
    const plain = name
      .replace(/(^|[\s,])(["'“‘])( |[^\s"']+|[^"']{3,}?)["'”’](?=$|[\s,;])/g, unquote)
      .replace(/(shift|ctrl|control|alt|meta|cmd)\s*\+\s*/gi, '$1+');
    // A comma or semicolon that comes first is a key; after a name it is punctuation.
    return [...(plain.match(/shift\+[,;]|[^\s,;]+|[,;]/gi) ?? [])]
      .reduce(joinPhrases, [])
      .filter((word, index) => !isWord(word, 'none') && (index === 0 || !/^[,;]$/.test(word)));
  });
}

function readEntry(name: string, keys: unknown): [ElementAction, string[]] {
  const action = findAction(name, ELEMENT_ACTIONS);
  const names = keyNames(keys);
  const backwards =
    findKeys(name).length > 0 &&
    names.length > 0 &&
    names.every((key) => findAction(key, ELEMENT_ACTIONS) && !(action && findKeys(key).length > 0));
  if (backwards) refuse('It is the wrong way round. Write the action first, as in "left: j".');
  if (!action) refuse(`${quote(name)} is not an action. Use ${ELEMENT_ACTIONS.join(', ')}.`);
  return [action, names.flatMap(parseKey)];
}

/** `questionKeys` are the usual keys of the questions. Without them, no question has a key. */
export function parseKeyMap(
  value: unknown,
  mode: ModeName,
  questionKeys?: Pick<KeyMap, Question>,
): KeyMap {
  if ((typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).length > MAX_TEXT) {
    refuse('It is over 4 kB.');
  }
  const given = fromJson(value, 'keyMap');
  if (typeof given !== 'string' && !isRecord(given)) refuse('Use a preset, a list or an object.');
  const { preset, entries } =
    typeof given === 'string'
      ? readList(given)
      : { preset: 'default' as const, entries: Object.entries(given) };

  const named: Partial<KeyMap> = {};
  const extended = new Set<ElementAction>();
  const owners = new Map<string, ElementAction>();
  for (const [name, entry] of entries.filter(([, keys]) => keys !== undefined)) {
    // The options store `{also: keys}` for keys that join those which the mode gives.
    const isAddition = isRecord(entry) && 'also' in entry;
    const [action, keys] = readEntry(name, isAddition ? entry.also : entry);
    if (isAddition) extended.add(action);
    named[action] = [...new Set([...(named[action] ?? []), ...keys])];
    for (const key of keys) {
      const owner = owners.get(positionOf(key)) ?? action;
      if (owner !== action) refuse(`${quote(key)} is given to both ${owner} and ${action}.`);
      owners.set(positionOf(key), action);
    }
  }

  const shiftBound = owners.has('ShiftLeft') || owners.has('ShiftRight');
  const isFree = (key: string): boolean =>
    !owners.has(positionOf(key)) && !(shiftBound && key.startsWith(CHORD));
  const map = { ...presetKeys(preset, mode), ...questionKeys };
  for (const action of ELEMENT_ACTIONS) {
    const usual = !named[action] || extended.has(action) ? map[action].filter(isFree) : [];
    map[action] = isQuestion(action) && !questionKeys ? [] : [...usual, ...(named[action] ?? [])];
  }
  return map;
}

const findBound = (
  map: KeyMap,
  names: string[],
  actions: readonly ElementAction[],
): ElementAction | undefined =>
  names.flatMap((name) => actions.filter((action) => map[action].includes(name))).at(0);

/** `rival` is the key map of another person at the same keyboard. */
export function actionFor(map: KeyMap, press: KeyPress, rival?: KeyMap): ElementAction | undefined {
  const names = namesOf(press);
  const chords = names.filter((name) => name.startsWith(CHORD));
  // A place that steers outranks the letter that it types: on Colemak, the S of WASD types r.
  const steering = findBound(map, chords, ELEMENT_ACTIONS) ?? findBound(map, names, MOVES);
  if (steering || (rival && findBound(rival, names, MOVES))) return steering;
  // Where the layout is unknown, the help names a place by its US letter. That letter works too.
  return findBound(map, [...names, positionOf(names[chords.length])], ELEMENT_ACTIONS);
}
