import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { GamePicture, GoalPicture } from '../../engine/picture.js';
import { goalInWords } from '../../kit/texts/goal.js';
import type { Texts } from '../../kit/texts/texts.js';
import type { Strings } from '../strings.js';
import type { Picture } from '../view/picture.js';

/** A game that is there to be solved. Its score is beside the point. */
export const isPuzzle = ({ mode, goals }: GamePicture): boolean => mode.puzzle && goals.length > 0;

/** One part of the goal in words, with a tick once it is met, and until then how far it has got. */
function progressInWords(goal: GoalPicture, texts: Texts<Strings>): string {
  const name = goalInWords(goal, texts.words, texts);
  if (goal.made === goal.count) return `✓ ${name}`;
  return goal.made > 0 ? `${name} (${texts.number(goal.made)})` : name;
}

export function goalList({ game, texts }: Picture): TemplateResult {
  return html`<div class="aims">
    <dt class="label" .textContent=${texts.words.target}></dt>
    ${game.goals.map((goal) => html`<dd .textContent=${progressInWords(goal, texts)}></dd>`)}
  </div>`;
}
