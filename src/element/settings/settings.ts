import { isRecord, quote, refuse } from '../../engine/options/parsers.js';
import type { Given } from '../../engine/options/resolve.js';
import type { Setup } from '../../engine/options/setup.js';
import { judge } from '../../kit/tag/settings.js';
import { Written } from '../../kit/tag/written.js';
import type { KeyMap } from './key-map.js';
import type { OwnSetup } from './own-setup.js';
import { isUnset, resolvePage, valuesOf } from './page.js';
import type { Loan, Page, SettingsLayer } from './page.js';
import type { PlayerChoices } from './player.js';
import type { SettingName, Table, Values } from './table.js';

interface Resolution {
  page: Page;
  /** What `values` is parsed from. */
  shown: Given<Values>;
  saved: Values;
  values: Values;
  byGame: WeakMap<Setup, Values>;
  byOwnSetup: WeakMap<OwnSetup, Values>;
}

export interface SettingsHost {
  choices(): PlayerChoices | undefined;

  layers(): SettingsLayer[];
  /** The well on screen, if it is of a set-up of its own. */
  ownWell(): Pick<Setup, 'rows' | 'cols'> | undefined;
}

/** What the page wrote and the player chose, judged together whenever they are next read. */
export class Settings {
  readonly #table: Table;
  readonly #written: Given<Values>;
  readonly #host: SettingsHost;
  readonly #loans = new Set<Loan>();
  readonly #listeners = new Set<() => void>();
  #resolution: Resolution | undefined;

  constructor(table: Table, written: Given<Values>, host: SettingsHost) {
    // Marks lie over the game on screen, which may be larger than the page's.
    const parse: Table['marks']['parse'] = (value, values) => {
      const { rows = 0, cols = 0 } = host.ownWell() ?? {};
      const widest = values.cols === 'auto' ? 'auto' : Math.max(values.cols, cols);
      return table.marks.parse(value, {
        ...values,
        rows: Math.max(values.rows, rows),
        cols: widest,
      });
    };
    this.#table = { ...table, marks: { ...table.marks, parse } };
    this.#written = written;
    this.#host = host;
  }

  /** What the page itself has written, with no loan over it. */
  get written(): Readonly<Given<Values>> {
    return this.#written;
  }

  get page(): Page {
    return this.#resolved.page;
  }

  /** What games are played with: the page's settings under the player's saved choices. */
  get saved(): Values {
    return this.#resolved.saved;
  }

  /** What is shown: the same, with any unsaved draft. A new object only after a change. */
  get values(): Values {
    return this.#resolved.values;
  }

  /** As `values`, except that the default keys and previews follow a game already dealt. */
  valuesIn(setup: Setup): Values {
    const { page, shown, values, byGame } = this.#resolved;
    const { rules, mode, queue } = setup;
    if (rules === values.rules && mode === values.mode) return values;
    let inGame = byGame.get(setup);
    if (!inGame) {
      const { keyMap, previews } = valuesOf(page, { ...shown, rules, mode, queue });
      byGame.set(setup, (inGame = { ...values, keyMap, previews }));
    }
    return inGame;
  }

  /** As `saved`, for a game with a set-up of its own, which counts as the page's. */
  savedWith(own: OwnSetup | undefined): Values {
    const { page, saved, byOwnSetup } = this.#resolved;
    if (!own) return saved;
    let values = byOwnSetup.get(own);
    if (!values) {
      const written = { ...page.written, ...own };
      const withOwn = { ...page, written, ...judge<Values>(page.table, written) };
      values = valuesOf(withOwn, this.#host.choices()?.over(withOwn).saved ?? written);
      byOwnSetup.set(own, values);
    }
    return values;
  }

  /**
   * Returns a function that takes the settings back. Their values are judged with the page's.
   * @throws RangeError if a name is no setting.
   */
  lend(settings: unknown, isForced: boolean): () => void {
    if (!isRecord(settings)) refuse(`Cannot lend ${quote(settings)}. Use an object of settings.`);
    const written = new Written<Values>(this.#table);
    for (const [name, value] of Object.entries(settings) as [SettingName, unknown][]) {
      if (!Object.hasOwn(this.#table, name) || this.#table[name].kind === 'player') {
        refuse(
          `Cannot lend ${quote(name)}. Use the name of a setting's property, such as startLevel.`,
        );
      }
      written.write(name, value);
    }
    const loan = { values: written.values, isForced };
    this.#loans.add(loan);
    this.invalidate();
    return () => void (this.#loans.delete(loan) && this.invalidate());
  }

  /** The key map, if the page gives one. */
  get givenKeys(): KeyMap | undefined {
    const { lent, values } = this.page;
    return isUnset(this.#written.keyMap) && !lent.has('keyMap') ? undefined : values.keyMap;
  }

  /** Returns a function that stops the listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  invalidate(): void {
    this.#resolution = undefined;
    for (const listener of this.#listeners) listener();
  }

  get #resolved(): Resolution {
    return (this.#resolution ??= this.#resolve());
  }

  #resolve(): Resolution {
    const page = resolvePage(
      this.#table,
      this.#written,

      this.#host.layers(),
      [...this.#loans],
    );
    const given = this.#host.choices()?.over(page) ?? { saved: page.written, shown: page.written };
    const saved = valuesOf(page, given.saved);
    const values = given.shown === given.saved ? saved : valuesOf(page, given.shown);
    return {
      page,
      shown: given.shown,
      saved,
      values,
      byGame: new WeakMap(),
      byOwnSetup: new WeakMap(),
    };
  }
}
