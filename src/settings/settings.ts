import { isBlank, isWord } from '../engine/options/parsers.js';
import { dashed, resolve } from '../engine/options/resolve.js';
import type { Given, Problem } from '../engine/options/resolve.js';
import type { Setup } from '../engine/options/setup.js';
import type { KeyMap, Preset } from './key-map.js';
import { SETTING_NAMES, SETTINGS } from './table.js';
import type { SettingName, Values } from './table.js';

/** A player's choice, with the page's value that it overrode, as JSON. */
export interface Choice {
  value: unknown;
  over: string | null;
}

export type Choices = Partial<Record<string, Choice>>;

/** What the page alone comes to. */
interface PageResolution {
  page: Values;
  /** The settings that the page gives, rightly or wrongly. */
  given: Set<SettingName>;
  problems: Problem[];
}

interface Resolution extends PageResolution {
  /** What the page wrote, under the player's choices. */
  chosen: Given<Values>;
  values: Values;
  byGame: WeakMap<Setup, Values>;
}

const isUnset = (value: unknown): boolean => isBlank(value) || value === 0;

/** Plain data is copied, since the page may change it later. */
function copyOf(value: unknown): unknown {
  try {
    const plain = Array.isArray(value) || value?.constructor === Object;
    return plain ? JSON.parse(JSON.stringify(value)) : value;
  } catch {
    return value;
  }
}

/** Equal for equal contents. */
function fingerprint(value: unknown): unknown {
  try {
    return typeof value === 'object' && value ? `object ${JSON.stringify(value)}` : value;
  } catch {
    return value;
  }
}

/** What the page wrote and the player chose, judged together whenever they are next read. */
export class Settings {
  readonly #written: Given<Values> = {};
  readonly #fingerprints: Given<Values> = {};
  readonly #onChange: () => void;
  #choices: Choices = {};
  #seatKeys: Preset | null = null;
  #resolution: Resolution | undefined;
  #reported = new Set<string>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** A new object only after a change. */
  get values(): Values {
    return this.#resolved.values;
  }

  /** The same, except that the default keys and previews follow a game already dealt. */
  valuesIn(setup: Setup): Values {
    const { chosen, values, byGame } = this.#resolved;
    let inGame = byGame.get(setup);
    if (!inGame) {
      const { rules, mode, queue } = setup;
      const { keyMap, previews } = resolve<Values>(
        SETTINGS,
        { ...chosen, rules, mode, queue },
        () => undefined,
      );
      byGame.set(setup, (inGame = { ...values, keyMap, previews }));
    }
    return inGame;
  }

  /** The key map, if the page gives one. */
  get givenKeys(): KeyMap | undefined {
    return isUnset(this.#written.keyMap) ? undefined : this.#resolved.page.keyMap;
  }

  get choices(): Choices {
    return this.#choices;
  }

  set choices(choices: Choices) {
    if (fingerprint(choices) === fingerprint(this.#choices)) return;
    this.#choices = choices;
    this.#invalidate();
  }

  /** For one of two linked games: the keys that it gets if the page gives none. */
  set seatKeys(preset: Preset | null) {
    if (preset === this.#seatKeys) return;
    this.#seatKeys = preset;
    this.#invalidate();
  }

  write(name: SettingName, value: unknown): void {
    const print = fingerprint(value);
    if (Object.is(print, this.#fingerprints[name])) return;
    const present =
      SETTINGS[name].control?.type === 'checkbox' &&
      (isWord(value, '') || isWord(value, dashed(name)));
    this.#fingerprints[name] = print;
    this.#written[name] = present || copyOf(value);
    this.#invalidate();
  }

  /** Whether the page has settled a game setting, so that no choice or save may differ. */
  isFixed(name: SettingName, { given }: PageResolution = this.#resolved): boolean {
    return (
      SETTINGS[name].kind === 'game' &&
      [name, 'seed', 'board', 'queue'].some((fixer) => given.has(fixer as SettingName))
    );
  }

  /** Whether the player may choose a setting. */
  isOpen(name: SettingName, resolution: PageResolution = this.#resolved): boolean {
    const { kind } = SETTINGS[name];
    if (kind !== 'game') return kind !== 'page';
    return !this.isFixed(name, resolution) && !this.#seatKeys && !resolution.page.autoplay;
  }

  /** Applies a player's choice. Choosing what would hold anyway forgets the choice. */
  choose(name: SettingName, value: unknown): void {
    const others = { ...this.#choices };
    delete others[name];
    this.choices = others;
    if (JSON.stringify(value) === JSON.stringify(this.values[name])) return;
    this.choices = { ...others, [name]: { value, over: this.#pageText(name, this.#resolved) } };
  }

  /** The problems that have arisen since the last call. */
  takeProblems(): Problem[] {
    const { problems } = this.#resolved;
    const fresh = problems.filter(({ message }) => !this.#reported.has(message));
    this.#reported = new Set(problems.map(({ message }) => message));
    return fresh;
  }

  #invalidate(): void {
    this.#resolution = undefined;
    this.#onChange();
  }

  #pageText(name: SettingName, { page, given }: PageResolution): string | null {
    return given.has(name) ? JSON.stringify(page[name]) : null;
  }

  get #resolved(): Resolution {
    return (this.#resolution ??= this.#resolve());
  }

  #resolve(): Resolution {
    const written = { ...this.#written };
    if (isUnset(written.keyMap)) written.keyMap = this.#seatKeys;
    const problems: Problem[] = [];
    const page = resolve<Values>(SETTINGS, written, (problem) => problems.push(problem));
    // Vue writes 0 for null. Where 0 is out of range, it means the default.
    const isVuesNull = (name: SettingName): boolean =>
      problems.some(({ setting, value }) => setting === dashed(name) && value === 0);
    const given = new Set(
      SETTING_NAMES.filter((name) => !isBlank(written[name]) && !isVuesNull(name)),
    );
    const fromPage = { page, given, problems: problems.filter(({ value }) => value !== 0) };

    for (const name of SETTING_NAMES) {
      const choice = this.#choices[name];
      if (choice && this.isOpen(name, fromPage) && choice.over === this.#pageText(name, fromPage)) {
        written[name] = choice.value;
      }
    }
    const values = resolve<Values>(SETTINGS, written, () => undefined);
    return { ...fromPage, chosen: written, values, byGame: new WeakMap() };
  }
}
