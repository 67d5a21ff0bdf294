/** Either means the default. */
type Unset = null | undefined;

/** The match's settings as properties. The manifest, typings and reference are made from this. */
export interface MatchProperties {
  /** Rounds needed to win, 1 to 99. A draw counts for nobody. @default 3 */
  get firstTo(): number;
  set firstTo(value: number | `${number}` | Unset);
  /**
   * 1 to 10: how well and how fast an `autoplay` board plays, unless it has its own `bot` or
   * `bot-speed`.
   * @default the player picks, from 3
   */
  get level(): number;
  set level(value: number | `${number}` | Unset);
  /** The players' names, first board first, as `Ann, Bob` or an array. @default "You" and "Bot", or numbers */
  get names(): string[] | null;
  set names(value: string | readonly string[] | Unset);
  /** A `replay` from `match-over`, to show in place of the boards, paused at its start. @default none */
  get replay(): string | null;
  set replay(value: string | Unset);
}
