import type { Change, GameEvents } from '../../engine/events.js';
import type { Texts } from '../../kit/texts/texts.js';
import type { Strings } from '../strings.js';

/** What has happened since the game was last drawn. Light, sound and words each tell of it. */
export interface Deed {
  lock?: GameEvents['piece-lock'];
  /** The rows that a hard drop fell. */
  drop?: number;
  clear?: GameEvents['line-clear'];
  /** The cells of the cleared rows, top first. Where they linger, nothing settles yet. */
  cleared?: { letters: string[]; linger: boolean };
  /** The level that it has risen to. */
  level?: number;
  /** Lines of garbage that have arrived, and that have come up. */
  garbage?: number;
  rise?: number;
}

/** Of several locks between two frames, only the last is shown. */
export function withChange(deed: Deed, change: Change): Deed {
  const { level, garbage } = deed;
  switch (change.type) {
    case 'hard-drop':
      return { level, garbage, drop: change.detail };
    case 'piece-lock':
      return { level, garbage, drop: deed.lock ? undefined : deed.drop, lock: change.detail };
    case 'rows-full':
      return { ...deed, cleared: change.detail };
    case 'line-clear':
      return { ...deed, clear: change.detail };
    case 'level-change':
      return { ...deed, level: change.detail.level };
    case 'garbage':
      return { ...deed, garbage: (garbage ?? 0) + change.detail };
    case 'rise':
      return { ...deed, rise: change.detail };
    default:
      return deed;
  }
}

function nameOfSpin({ type, spin }: GameEvents['piece-lock'], texts: Texts<Strings>): string {
  if (type !== 'T') return texts.fill('pieceSpin', type);
  return spin === 'mini' ? texts.words.miniSpin : texts.words.spin;
}

/** Each thing that is worth saying of a deed, or '' where it does not apply. */
export function wordsFor(
  { lock, clear, level }: Deed,
  texts: Texts<Strings>,
): Record<'spin' | 'lines' | 'backToBack' | 'combo' | 'perfect' | 'level', string> {
  const { words } = texts;
  return {
    spin: lock && lock.spin !== 'none' ? nameOfSpin(lock, texts) : '',
    lines: clear ? words[`clear${clear.count as 1 | 2 | 3 | 4}`] : '',
    backToBack: clear?.backToBack ? words.backToBack : '',
    combo: clear?.combo ? texts.fill('combo', clear.combo) : '',
    perfect: clear?.perfect ? words.perfect : '',
    level: level === undefined ? '' : texts.fill('levelUp', level),
  };
}
