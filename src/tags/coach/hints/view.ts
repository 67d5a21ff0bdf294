import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { stepList } from '../presses.js';
import type { Hands } from '../presses.js';
import type { CoachStrings } from '../strings.js';
import { whereToPlay } from '../where.js';
import type { Hints } from './hints.js';

export interface HintCommands {
  /** Undefined while there is no piece to give a hint for. */
  ask: ((click: MouseEvent) => void) | undefined;
  /** A key that steers, pressed on the Hint button, goes to the game with the focus. */
  steer: (event: KeyboardEvent) => void;
  lookFurther: (click: MouseEvent) => void;
  goBack: () => void;
}

function messageOf({ advice, isThinking }: Hints, { game, words }: Hands): string {
  if (!advice) return isThinking ? words.thinking : words.stuck;
  if (advice.kind === 'move') {
    const where = whereToPlay(advice.move, game.snapshot().rows, words);
    const lead = { plan: '', 'all-clear': words.allClearInSight, guess: words.onlyAGuess }[
      advice.basis
    ];
    return `${lead} ${where}`.trim();
  }
  const { noSolutionLeft: lost, noSolution: unsolvable, notCovered, needsOtherKeys } = words;
  return {
    lost,
    unsolvable,
    'needs-other-keys': needsOtherKeys,
    'not-covered': notCovered,
    none: '',
  }[advice.kind];
}

function nextStep(
  { advice, isThinking, progress }: Hints,
  words: CoachStrings,
  commands: HintCommands,
): unknown {
  const button = (text: string, run: (click: MouseEvent) => void): TemplateResult =>
    html`<button part="button" @click=${run}>${text}</button>`;
  if (isThinking && progress > 0) {
    return html`<progress aria-label=${words.thinking} .value=${progress}></progress>`;
  }
  if (advice?.kind === 'lost' && advice.undos !== null) {
    return button(words.goBack, commands.goBack);
  }
  return advice?.kind === 'move' && advice.mayLookFurther
    ? button(words.keepLooking, commands.lookFurther)
    : nothing;
}

export function hintRow(hints: Hints, hands: Hands, commands: HintCommands): TemplateResult {
  const { words } = hands;
  const { advice, steps } = hints;
  const { ask } = commands;
  const message = ask ? messageOf(hints, hands) : words.beforeStart;
  return html`<div class="hints">
    <button
      part="button hint"
      class="primary"
      aria-disabled=${!ask}
      @click=${ask}
      @keydown=${commands.steer}
    >
      ${advice?.kind === 'move' ? words.showHow : words.hint}
    </button>
    <div part="message" role="status">
      ${steps ? stepList(steps, hands) : html`<p .textContent=${message}></p>`}
    </div>
    ${nextStep(hints, words, commands)}
  </div>`;
}
