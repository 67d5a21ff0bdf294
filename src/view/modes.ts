import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Strings } from '../settings/strings.js';
import { firstClick } from './buttons.js';
import { measureOf } from './figures.js';
import type { Picture } from './picture.js';

/** Each button starts a game in its mode. */
export function modeButtons({ modes, game, texts, commands }: Picture): TemplateResult {
  return html`<div class="modes">
    ${modes.map((offer) => {
      const { mode, best } = offer;
      const about = `about${mode[0].toUpperCase()}${mode.slice(1)}` as keyof Strings;
      return html`<button
        part="button"
        type="button"
        aria-current=${mode === game.setup.mode}
        @click=${firstClick(() => commands.playMode(mode))}
      >
        ${texts.words[mode]}
        <small>${texts.words[about]}</small>
        ${best ? html`<i>${texts.words.best} ${measureOf(texts, offer, best)}</i>` : nothing}
      </button>`;
    })}
  </div>`;
}
