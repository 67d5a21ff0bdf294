import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { TetrisGame, TetrisGameEventMap } from '../../element/index.js';
import type { Problem } from '../../kit/parsers.js';
import { Shell } from '../../kit/shell.js';
import type { Connection } from '../../kit/tag/connection.js';
import { Tag } from '../../kit/tag/tag.js';
import { languageOf, localized } from '../../kit/texts/language.js';
import { Numbers } from '../../kit/texts/numbers.js';
import { adoptStyles } from '../../kit/theme/adopt.js';
import { askFrameForHeight } from '../../kit/theme/frame-height.js';
import { isGame } from '../is-game.js';
import { frame, header, nameOf, verdictText } from './frame.js';
import type { Standing } from './frame.js';
import type { MatchProperties } from './properties.js';
import { writeMatch } from './record.js';
import type { Side } from './record.js';
import { Playback } from './replay/playback.js';
import { replayView } from './replay/view.js';
import { Rounds } from './rounds.js';
import { Seat } from './seat.js';
import { pickedLevel, pickedRules, recordOf, SETTINGS } from './settings.js';
import type { PickedRules, Values } from './settings.js';
import { ENGLISH } from './strings.js';
import { BOARD_STYLES, STYLES } from './styles.js';
import { areRulesOpen, shareTerms, termsOf } from './terms.js';

/** The match's own events, by name. */
export interface TetrisMatchEventMap {
  'match-over': CustomEvent<{ winner: Side; wins: [number, number]; replay: string }>;
  'config-error': CustomEvent<Problem>;
}

export interface TetrisMatch extends MatchProperties {}

/**
 * Two boards, round after round. The boards are its children, so each takes its own settings.
 *
 * @tagname tetris-match
 *
 * @fires {TetrisMatchEventMap['match-over']} match-over - `{winner, wins, replay}`. A board has
 *   won enough rounds. `winner` is 0 for the first board, and 1 for the second. `replay` has every
 *   round and both names. The next start begins a new match.
 * @fires {TetrisMatchEventMap['config-error']} config-error - `{setting, value, message}`. A setting
 *   was bad, or the match has other than two games in it.
 *
 * @csspart header - The bar over the boards.
 * @csspart tally - The rounds won.
 * @csspart level - The level picker.
 * @csspart rules - The choice of rules, against the bot.
 * @csspart timeline - The controls of a `replay`.
 * @csspart fullscreen - The button that lets the match fill the screen.
 */
export class TetrisMatch extends Tag<Values, TetrisMatchEventMap> {
  readonly #rounds = new Rounds();
  readonly #picked = pickedLevel();
  readonly #pickedRules = pickedRules();
  /** Undefined unless a person plays the bot, on a page that leaves the rules open. */
  #rules: PickedRules | undefined;
  #seats: Seat[] = [];
  #takeBackTerms: (() => void) | undefined;
  /** Who the tally is of. */
  #players: unknown[] = [];
  #shell: Shell | undefined;
  /** Whether the focus was on something that a replay has replaced, or in a replay that has gone. */
  #hasLostFocus = false;
  #shown: { replay: string; playback: Playback } | undefined;
  /** It stays on when the match is removed, so that a board which is then taken out is let go. */
  #children: MutationObserver | undefined;

  static {
    this.declare({ settings: SETTINGS, styles: STYLES });
  }

  constructor() {
    super();
    // As events come down, so that the tally is up to date for the page's listeners on a board.
    for (const type of ['game-start', 'game-over', 'status-change', 'settings-change']) {
      this.addEventListener(type, (event) => this.#hear(event), true);
    }
  }

  /** The rounds that each board has won, as `[0, 2]`. */
  get wins(): [number, number] {
    return [...(this.#shown?.playback ?? this.#rounds).wins];
  }

  /** @internal */
  protected override readSetting(name: keyof Values): unknown {
    return name === 'level' ? this.#level : super.readSetting(name);
  }

  /** @internal */
  protected override otherProblems(): Problem[] {
    const value = [...this.children].filter(isGame).length;
    const message = `It needs two <tetris-game> elements as its children, and has ${value}.`;
    return value === 2 || (value === 0 && this.written.replay)
      ? []
      : [{ setting: 'children', value, message }];
  }

  /** @internal */
  protected override connect({ window, hasLayout }: Connection): void {
    if (hasLayout) adoptStyles(this.getRootNode() as ShadowRoot, window, BOARD_STYLES);

    this.#children ??= new MutationObserver(() => this.requestUpdate());
    this.#children.observe(this, { childList: true });
    // A script may start a board at once, before the first update.
    for (const child of this.children) customElements.upgrade(child);
    this.#seatBoards();
  }

  /** @internal */
  protected override connectRoot(root: HTMLElement, connection: Connection): void {
    super.connectRoot(root, connection);
    askFrameForHeight(this, root, connection);
  }

  /** @internal */
  protected override disconnect(): void {
    this.#shown?.playback.pause();
    this.#leaveFullScreen();
  }

  protected override willUpdate(): void {
    this.#followReplay();
    if (this.#shown) return;
    this.#seatBoards();
    this.#rounds.aimAt(this.firstTo);
    const standing = this.#standing;
    this.#seats.forEach((seat, side) => {
      seat.labelButton(this.#rounds.isMidMatch ? standing.words.nextRound : undefined);
      seat.name(nameOf(standing, side));
    });
  }

  protected override render(): TemplateResult {
    const standing = this.#standing;
    if (this.#shown) {
      return replayView(this.#shown.playback, standing, new Numbers(languageOf(this)));
    }
    const [first, second] = standing.bots;
    const layout = first === second ? '' : first ? 'bot-first' : 'bot-second';
    const isLinked = this.#seats.length > 0;
    return frame(
      isLinked ? `linked ${this.#person.theme} ${layout}` : '',
      html`<div class="inset">${isLinked ? header(standing) : nothing}<slot></slot></div>`,
    );
  }

  protected override updated(): void {
    super.updated();
    if (this.#hasLostFocus) {
      this.#hasLostFocus = false;
      const playButton = this.renderRoot.querySelector<HTMLElement>('footer button');
      (playButton ?? this.#person)?.focus({ preventScroll: true });
    }
    if (this.#shown) return;
    const standing = this.#standing;
    this.#seats.forEach((seat, side) =>
      seat.say(standing.verdict ? [verdictText(standing, side), standing.wins.join(' – ')] : []),
    );
  }

  get #boards(): TetrisGame[] {
    return this.#seats.map(({ board }) => board);
  }

  /** The board whose theme and storage the match uses. */
  get #person(): TetrisGame {
    return this.#boards.find(({ autoplay }) => !autoplay) ?? this.#boards[0];
  }

  get #level(): number {
    return this.judged.values.level ?? this.#picked.read(this.#person);
  }

  get #standing(): Standing {
    const { firstTo, level, names } = this.judged.values;
    return {
      words: localized(ENGLISH, this).words,
      names,
      bots: this.#boards.map(({ autoplay }) => autoplay),
      wins: this.wins,
      firstTo,
      verdict: this.#rounds.verdict,
      level: this.#seats.some(({ followsLevel }) => followsLevel) ? this.#level : undefined,
      pick: level === null ? (picked): void => this.#pick(picked) : undefined,
      rules: this.#rules,
      pickRules: (rules): void => {
        this.#pickedRules.write(this.#person, rules);
        this.#seatBoards();
        this.requestUpdate();
      },
      isFullScreen: this.#shell !== undefined,
      toggleFullScreen:
        this.#boards.some(({ without }) => without.includes('fullscreen')) && !this.#shell
          ? undefined
          : (): void => this.#toggleFullScreen(),
      isPlaying: this.#boards.some(({ status, autoplay }) => status === 'playing' && !autoplay),
    };
  }

  #followReplay(): void {
    const { replay } = this;
    if (replay === (this.#shown?.replay ?? null)) return;
    this.#hasLostFocus = this.matches(':focus-within');
    this.#shown?.playback.pause();
    this.#leaveFullScreen();
    for (const board of this.#boards) board.pause();
    const changed = (): void => this.requestUpdate();
    // The page's own boards, if it has any, give the looks.
    const { theme, skin } = this.#boards.at(0) ?? {};
    this.#shown = replay
      ? {
          replay,
          playback: new Playback(recordOf(replay), this.ownerDocument, { theme, skin }, changed),
        }
      : undefined;
  }

  #seatBoards(): void {
    const games = [...this.children].filter(isGame);
    const boards = games.length === 2 ? games : [];
    if (
      boards.length !== this.#seats.length ||
      boards.some((it, side) => it !== this.#boards[side])
    ) {
      for (const seat of this.#seats) seat.leave();
      this.#seats = boards.map((board) => new Seat(board));
      this.#seats.forEach((seat, side) => seat.face(this.#seats[1 - side]));
      this.#rounds.reset();
      this.#leaveFullScreen();
    }
    const seats = this.#seats;
    this.#takeBackTerms?.();
    const isAgainstBot = boards.filter(({ autoplay }) => autoplay).length === 1;
    this.#rules =
      isAgainstBot && areRulesOpen(boards) ? this.#pickedRules.read(this.#person) : undefined;
    this.#takeBackTerms = boards.length > 0 ? shareTerms(boards, this.#rules) : undefined;
    seats.forEach((seat, side) => seat.offerLevel(this.#level, !seats[1 - side].board.autoplay));
    this.#followPlayers();
  }

  /** Rounds against one opponent say nothing about another, and nor does a round begun against the first. */
  #followPlayers(): void {
    const players = [
      this.#rules === 'league',
      ...this.#seats.flatMap(({ player }) => [player.length, ...player]),
    ];
    if (players.every((each, at) => each === this.#players[at])) return;
    const isUnderWay = this.#rounds.isPlaying;
    this.#players = players;
    this.#rounds.reset();
    if (isUnderWay) for (const board of this.#boards) board.stop();
  }

  #toggleFullScreen(): void {
    // The players need a moment to find their boards again.
    for (const board of this.#boards) {
      if (!board.autoplay && !board.without.includes('pause')) board.pause();
    }
    const inset = this.renderRoot.querySelector('.inset');
    if (this.#shell || !inset) this.#leaveFullScreen();
    else this.#shell = new Shell(inset, 'tally', () => this.#toggleFullScreen());
    this.#person.focus({ preventScroll: true });
    this.requestUpdate();
  }

  #leaveFullScreen(): void {
    this.#shell?.remove();
    this.#shell = undefined;
  }

  #pick(level: number): void {
    this.#picked.write(this.#person, level);
    this.#seatBoards();
    this.requestUpdate();
  }

  /** A script may have changed a setting and started a board, with no update between the two. */
  #begin(board: TetrisGame): void {
    const terms = termsOf(this.#boards);
    this.#rounds.abandon();
    this.#seatBoards();
    this.#rounds.aimAt(this.firstTo);
    if (termsOf(this.#boards) === terms) this.#rounds.begin(this.#boards);
    else board.start();
  }

  #hear(event: Event): void {
    const side = this.#boards.indexOf(event.target as TetrisGame);
    if (side < 0) return;
    this.requestUpdate();
    if (event.type === 'game-start') this.#begin(this.#boards[side]);
    if (event.type !== 'game-over') return;
    const { detail } = event as TetrisGameEventMap['game-over'];
    const hasEnded = this.#rounds.end(this.#boards, side as Side, detail);
    const { verdict } = this.#rounds;
    if (!hasEnded || !verdict?.isMatchOver) return;
    const names = [0, 1].map((each) => nameOf(this.#standing, each));
    const replay = writeMatch({ names, firstTo: this.firstTo, rounds: this.#rounds.played });
    const result = { winner: verdict.winner, wins: this.wins, replay };
    queueMicrotask(() => this.messenger.fire('match-over', result));
  }
}
