import type { LitElement } from 'lit';
import type { Given } from '../engine/options/resolve.js';
import type { Setup } from '../engine/options/setup.js';
import { newSeed } from '../engine/random.js';
import type { Connection } from '../kit/tag/connection.js';
import type { Messenger } from '../kit/tag/messenger.js';
import { Texts } from '../kit/texts/texts.js';
import type { Contributions, FeatureMembers, Narrator, Records } from './contributions.js';
import { NOBODY } from './session/company.js';
import type { Company } from './session/company.js';
import { nextGameOf } from './session/next-game.js';
import type { NextGame } from './session/next-game.js';
import { PAGE } from './session/origin.js';
import type { InputOrigin } from './session/origin.js';
import { Party } from './session/party.js';
import type { Board, Start } from './session/party.js';
import type { PauseReason } from './session/screen.js';
import { Session } from './session/session.js';
import type { OwnSetup } from './settings/own-setup.js';
import type { SettingsLayer } from './settings/page.js';
import type { PlayerChoices } from './settings/player.js';
import { Settings } from './settings/settings.js';
import type { Table, Values } from './settings/table.js';
import type { Strings } from './strings.js';

export interface Lifecycle {
  /** Listeners that are added with the connection's signal go by themselves. */
  connect?(connection: Connection): void;
  disconnect?(): void;
  /** Called after each render. */
  updated?(): void;
}

/** The tag, as its core sees it. */
export interface Host {
  element: LitElement;
  messenger: Messenger;
  written: Given<Values>;
  /** Renders now, if an update is waiting. */
  render: () => void;
}

/** What takes a laid-out page. */
interface Stage {
  focus(): void;
  reveal(): void;
  measureCols(): number;
}

/** What every controller of one game shares: its settings, its session, and what its features add. */
export class Core implements Board {
  readonly host: LitElement;
  readonly messenger: Messenger;
  readonly settings: Settings;
  readonly session: Session;
  /** A test's DOM may have none, or one that lacks some methods. */
  readonly internals: Partial<ElementInternals> | undefined;
  /** In the order in which they hear of a connection or a render. */
  readonly controllers: Lifecycle[] = [];
  readonly contributions: Contributions[] = [];
  stage: Stage | undefined;
  isConnected = false;
  /** Whether a `<fieldset>` around it is disabled, or the element itself. */
  isDisabledByForm = false;
  readonly #english: Strings;
  readonly #render: () => void;
  readonly #alone = new Party(this);

  constructor({ element, messenger, written, render }: Host, table: Table, english: Strings) {
    const session = (this.session = new Session({
      nextGame: (ownSetup): NextGame => this.nextGame(ownSetup),
      measureCols: (): number => this.stage?.measureCols() ?? 0,
    }));
    const settings = (this.settings = new Settings(table, written, {
      choices: (): PlayerChoices | undefined => this.choices,
      layers: (): SettingsLayer[] => this.contributions.flatMap(({ layer }) => layer ?? []),
      ownWell: (): Setup | undefined => session.shown.ownSetup && session.shown.setup,
    }));
    this.host = element;
    this.internals = element.attachInternals?.();
    this.messenger = messenger;
    this.#english = english;
    this.#render = render;
    settings.onChange(() => {
      session.settingsChanged();
      element.requestUpdate();
    });
    session.observe({
      screenChanged: ({ isOtherGame }) =>
        isOtherGame && session.shown.ownSetup && settings.invalidate(),
    });
  }

  /** The settings in force for the game on screen. */
  get values(): Values {
    return this.settings.valuesIn(this.session.shown.setup);
  }

  get isDisabled(): boolean {
    return this.isDisabledByForm || this.settings.values.disabled;
  }

  /** In the language around the element. */
  get texts(): Texts<Strings> {
    return new Texts(this.#english, this.host, this.settings.values.strings);
  }

  get party(): Party {
    return this.#ask('party') ?? this.#alone;
  }

  get company(): Company {
    return this.#ask('company') ?? NOBODY;
  }

  get choices(): PlayerChoices | undefined {
    return this.#ask('choices');
  }

  /** The same, unless the page has taken them away, so that they would not be remembered. */
  get keptChoices(): PlayerChoices | undefined {
    return this.settings.page.values.without.includes('options') ? undefined : this.choices;
  }

  get narrator(): Narrator | undefined {
    return this.#ask('narrator');
  }

  get records(): Records | undefined {
    return this.#ask('records');
  }

  /** One of the element's methods or properties that come from features, if this game has it. */
  member<Name extends keyof FeatureMembers>(name: Name): FeatureMembers[Name] | undefined {
    return this.contributions.find(({ members = {} }) => name in members)?.members?.[name];
  }

  /** The game that the latest settings ask for, also before they have reached the screen. */
  nextGame(ownSetup?: OwnSetup): NextGame {
    return this.contributions.reduce(
      (next, feature) => feature.shapeNextGame?.(next) ?? next,
      nextGameOf(this.settings, this.host.id, ownSetup),
    );
  }

  start(
    origin: InputOrigin,
    { seed = newSeed(), countdown = false, ownSetup }: Partial<Start> = {},
  ): void {
    for (const feature of this.contributions) feature.willStart?.(seed);
    this.party.start(origin, { seed, countdown, ownSetup });
  }

  /** Starts a game with any set-up of its own that the one on screen has. */
  startAgain(origin: InputOrigin, seed?: string): void {
    this.session.applySettings();
    this.start(origin, { seed, ownSetup: this.session.shown.ownSetup });
  }

  /** The player's hands or eyes are elsewhere, so a person's game pauses if it may. */
  playerLeft(reason?: PauseReason): void {
    const { session } = this;
    if (session.source === 'bot' || session.status !== 'playing') return;
    if (session.runsOn) session.releaseAll();
    else this.party.pause(PAGE, reason);
  }

  /** The player has scrolled, or moved the focus. A game that waits for its player need not pause. */
  playerLookedAway(reason?: PauseReason): void {
    if (this.session.waitsForPlayer) this.session.releaseAll();
    else this.playerLeft(reason);
  }

  prepare(): void {
    if (this.settings.values.cols === 'auto' && this.isConnected) this.#render();
  }

  focus(): void {
    this.stage?.focus();
  }

  reveal(): void {
    this.stage?.reveal();
  }

  /** The answer of the first feature that has one. */
  #ask<Name extends keyof Contributions>(name: Name): Contributions[Name] {
    return this.contributions.reduce<Contributions[Name]>(
      (answer, feature) => answer ?? feature[name],
      undefined,
    );
  }
}
