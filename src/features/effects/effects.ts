import { html, nothing } from 'lit';
import type { Deed } from '../../element/board/deed.js';
import type { Contributions } from '../../element/contributions.js';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import type { Rendered } from '../../element/view/buttons.js';
import type { Picture } from '../../element/view/picture.js';
import type { Strength } from './callout.js';
import { hueOfLevel, Lights } from './lights.js';

const hasCurtain = ({ game, values }: Picture): boolean =>
  game.reason === 'top-out' && values.effects !== 'off';

/** Decides what is shown for each deed and for the end of a game. */
export class Effects extends Controller<Seam> implements Contributions {
  readonly draws = {
    flags: (picture: Picture): string => this.#flags(picture),
    stack: (picture: Picture): Rendered =>
      hasCurtain(picture) ? html`<div class="curtain"></div>` : nothing,
    well: ({ status }: Picture): Rendered =>
      status === 'over' ? html`<div class="cheers"></div>` : nothing,
  };
  /** Made for the first game, since a start screen has no use for it. */
  #lights: Lights | undefined;
  #hasMarkedEnd = false;

  tellOf(deed: Deed | undefined): void {
    if (!deed) return this.#lights?.clear();
    if (!this.host.hasUpdated) return;
    this.#lights ??= new Lights(this.core.well);
    this.#lights.show(
      deed,
      this.session.well,
      this.#strength,
      this.session.isDecoration ? undefined : this.core.texts,
    );
  }

  updated(): void {
    const { status } = this.session;
    if (status === 'ready' && !this.#lights) return;
    const lights = (this.#lights ??= new Lights(this.core.well));
    const frame = this.core.well.element.parentElement as HTMLElement;
    const hue = hueOfLevel(this.core.values.effects === 'off' ? 1 : this.session.upcoming.level);
    if (frame.dataset.hue !== hue) frame.dataset.hue = hue;
    if (status === 'over' && !this.#hasMarkedEnd && this.#strength === 'full') {
      this.#markEnd(lights);
    }
    this.#hasMarkedEnd = status === 'over';
  }

  disconnect(): void {
    this.#lights?.clear();
  }

  get #strength(): Strength {
    return this.core.visibility.prefersStill ? 'off' : this.core.values.effects;
  }

  #flags(picture: Picture): string {
    const hasMoment = this.#lights?.isCallingOut || hasCurtain(picture);
    const isLate = picture.status === 'over' && hasMoment;
    return `effects-${picture.values.effects}${isLate ? ' late' : ''}`;
  }

  #markEnd(lights: Lights): void {
    const { reason, goals, setup } = this.session.picture.game;
    const cheers = this.host.shadowRoot?.querySelector<HTMLElement>('.cheers');
    const isWin =
      this.session.source === 'player' &&
      (reason === 'won' || (reason === 'goal' && goals.length > 0));
    if (reason === 'top-out') lights.shake(1.4);
    if (cheers && (this.core.records?.isNewBest || isWin)) lights.celebrate(cheers, setup);
  }
}
