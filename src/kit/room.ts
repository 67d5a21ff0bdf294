import { refuse } from '../engine/options/parsers.js';

// How much of `localStorage` the tags may take, and what gives way when that is used up.

export const PREFIX = 'tetris-game:';
/** Browsers count two bytes a character, so this keeps all our data under 1 MB. */
const BUDGET = 490_000;
/** Histories that together take more than this give way before any top ten or game does. */
const HISTORIES_SHARE = 100_000;

/** What is kept of one set-up, in the order in which it gives way. */
const RECORDS = ['best-replay', 'history', 'one-off-scores', 'scores', 'solved'];

export function textAt(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** When a value was written. 0 if it is corrupt, or of a later version, and so not ours to remove. */
export const stampAt = (key: string): number =>
  Number(/^\{"version":1,"at":(\d+)/.exec(textAt(key) ?? '')?.[1] ?? 0);

const kindOf = (key: string): string => key.split(':', 2)[1];

const ofKind = (keys: string[], ...kinds: string[]): string[] =>
  keys.filter((key) => kinds.includes(kindOf(key)));

/** The records of one set-up have the same subject. */
const subjectOf = (key: string): string =>
  RECORDS.includes(kindOf(key))
    ? key.slice(PREFIX.length + kindOf(key).length).replace(/~+$/, '')
    : key;

const sizeOf = (keys: string[]): number =>
  keys.reduce((sum, key) => sum + key.length + (textAt(key) ?? '').length, 0);

export const isSpare = (key: string): boolean => ['best-replay', 'history'].includes(kindOf(key));

/** The characters that can still be written without the loss of a top ten or a game. */
export function room(): number {
  const keys = storedKeys();
  const histories = Math.min(HISTORIES_SHARE, sizeOf(ofKind(keys, 'history')));
  return BUDGET - histories - sizeOf(keys.filter((key) => !isSpare(key)));
}

/** Used longest ago first. A set-up's records were all last used when any of them was written. */
function byLastUse(keys: string[]): string[] {
  const used = new Map<string, number>();
  for (const key of keys) {
    used.set(subjectOf(key), Math.max(stampAt(key), used.get(subjectOf(key)) ?? 0));
  }
  const usedAt = (key: string): number => used.get(subjectOf(key)) ?? 0;
  const rank = (key: string): number => RECORDS.indexOf(kindOf(key));
  return [...keys].sort((a, b) => usedAt(a) - usedAt(b) || rank(a) - rank(b));
}

/** The keys that may go for the sake of another, in order. Options and names never do. */
function* givingWay(forKey: string): Generator<string> {
  const others = byLastUse(storedKeys()).filter((key) => key !== forKey && stampAt(key) > 0);
  yield* ofKind(others, 'best-replay');
  if (kindOf(forKey) === 'best-replay') return;
  for (const key of ofKind(others, 'history')) {
    if (sizeOf(ofKind(storedKeys(), 'history')) > HISTORIES_SHARE) yield key;
  }
  const isOwnTopTen = (key: string): boolean =>
    !isSpare(key) && subjectOf(key) === subjectOf(forKey);
  yield* ofKind(others, ...RECORDS, 'game', 'draft').filter(
    (key) => textAt(key) !== null && !isOwnTopTen(key),
  );
}

/** Writes a value, and removes others if it must. If even that is not enough, it puts them back and throws. */
export function put(key: string, text: string): void {
  const removed = new Map<string, string>();
  const victims = givingWay(key);
  let free = BUDGET - key.length - sizeOf(storedKeys().filter((other) => other !== key));
  for (;;) {
    try {
      return localStorage.setItem(key, text.length <= free ? text : refuse(''));
    } catch (error) {
      const victim = victims.next();
      if (victim.done) {
        for (const item of removed) localStorage.setItem(...item);
        throw error;
      }
      free += sizeOf([victim.value]);
      removed.set(victim.value, textAt(victim.value) ?? '');
      localStorage.removeItem(victim.value);
    }
  }
}

const roomMakers = new Set<() => void>();

/** Registers a way to free space, for a kind of data that can shrink. */
export function onShortage(makeRoom: () => void): void {
  roomMakers.add(makeRoom);
}

/** Call before writing something small that must not be lost, such as a score. */
export function askForRoom(): void {
  for (const makeRoom of roomMakers) makeRoom();
}
