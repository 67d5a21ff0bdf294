import { html, nothing } from 'lit';
import type { Rendered } from '../../element/view/buttons.js';
import type { Picture } from '../../element/view/picture.js';
import { begin } from '../../engine/play/loop.js';
import { leftOf } from '../../engine/play/progress.js';
import { openReplay, Playback } from '../../engine/records/playback.js';
import { listen } from '../../engine/state.js';
import { MILLISECOND } from '../../engine/time.js';

const PARTS = 4;

interface Split {
  /** How many of the goal's things had been made, and when, in milliseconds. */
  count: number;
  at: number;
}

/** A race at each quarter of its goal, as far as it got. */
function splitsOf(replay: string): Split[] {
  const playback = new Playback(openReplay(replay));
  const { game } = playback;
  const goal = game.goals.at(0);
  const splits: Split[] = [];
  if (!goal) return splits;
  const counts = new Set(
    Array.from({ length: PARTS }, (_, part) => Math.ceil((goal.count * (part + 1)) / PARTS)),
  );
  listen(game, () => {
    for (const count of counts) {
      if (goal.count - leftOf(game, 0) < count) break;
      splits.push({ count, at: Math.round(game.time / MILLISECOND) });
      counts.delete(count);
    }
  });
  begin(game);
  playback.advance(Infinity);
  return splits;
}

/** A result is drawn again and again, and a long replay takes a moment to play. */
let known: { replays: string; own: Split[]; best: Split[] } | undefined;

function compare(replay: string, rival = ''): { own: Split[]; best: Split[] } {
  if (known?.replays === replay + rival) return known;
  const read = (text: string): Split[] => {
    try {
      return splitsOf(text);
    } catch {
      return []; // There is no best yet, or a later release has stored it.
    }
  };
  known = { replays: replay + rival, own: read(replay), best: read(rival) };
  return known;
}

/** The times of a race, each with how far it was ahead of the best game or behind it. */
export function splits(
  { game, texts }: Picture,
  replay: string | null,
  rival: string | undefined,
): Rendered {
  if (game.mode.rankedBy !== 'time' || !replay) return nothing;
  const { own, best } = compare(replay, rival);
  const cells = own.map(({ count, at }, index) => {
    const gap = at - (best.at(index)?.at ?? NaN);
    const change = `${gap < 0 ? '−' : '+'}${texts.number(Math.abs(gap) / 1000, 2)}`;
    return html`<li>
      <small>${texts.number(count)}</small> ${texts.time(at, 1)}
      ${Number.isNaN(gap) ? nothing : html`<b class=${gap < 0 ? 'ahead' : ''}>${change}</b>`}
    </li>`;
  });
  return own.length > 1
    ? html`<ol class="splits" translate="no" aria-label=${texts.words.splits}>
        ${cells}
      </ol>`
    : nothing;
}
