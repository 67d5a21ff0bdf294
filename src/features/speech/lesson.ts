import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { Controller } from '../../element/controller.js';
import type { Seam } from '../../element/feature.js';
import { hasFocus } from '../../element/input/scope.js';
import { keyHelp } from '../../element/screens/help.js';
import { actionFor } from '../../element/settings/key-map.js';
import { isOpen } from '../../element/settings/page.js';
import { button } from '../../element/view/buttons.js';
import type { Panel, Picture } from '../../element/view/picture.js';
import { namesOf, pressOf } from '../../kit/texts/keys.js';
import type { KeyPress } from '../../kit/texts/keys.js';
import { SpeechChoice } from './choice.js';

/** The keys that can open the lesson. A board takes the first that no action has. */
const KEYS = ['b', 'v', 'F8'];
/** For so many milliseconds after a move, that key is taken for a slip of the finger. */
const SLIP = 1500;

/** The way in to play by ear: a button, its key, and a dialog that teaches the keys and the words. */
export class Lesson extends Controller<Seam> implements Panel {
  readonly name = 'lesson';
  readonly title = 'playByEar';
  readonly leadId = 'aim';
  readonly #choice = new SpeechChoice(this.core);
  #steeredAt = -Infinity;

  constructor(core: Seam) {
    super(core);
    this.session.observe({
      heard: (change) => {
        const isMove =
          change.type === 'piece-move'
            ? change.detail.action === 'softDrop'
            : ['action', 'hard-drop'].includes(change.type);
        if (isMove) this.#steeredAt = performance.now();
      },
    });
  }

  get key(): string | undefined {
    const { values, company } = this.core;
    const maps = [values.keyMap, company.keys ?? values.keyMap];
    return KEYS.find(
      (key) => !maps.some((map) => actionFor(map, pressOf({ key, code: '', shiftKey: false }))),
    );
  }

  get isOffered(): boolean {
    return !this.session.isSelfPlaying && !this.core.isDisabled;
  }

  begin(): void {
    if (this.core.values.speech === 'off') this.#choice.set(true);
    // A dialog would pause a game that the page does not let the player pause.
    if (this.session.runsOn && this.session.status === 'playing') this.core.focus();
    else this.core.dialogs.open(this);
  }

  takesKey(press: KeyPress): boolean {
    const { key } = this;
    if (!key || !this.isOffered || !hasFocus(this.host) || this.core.input.cooldown.blocks()) {
      return false;
    }
    // It lies beside keys that steer, so among their presses only someone who plays by ear can mean it.
    const isSteering =
      this.session.status === 'playing' && performance.now() - this.#steeredAt < SLIP;
    if (isSteering && !this.core.narrator) return false;
    if (!namesOf(press).includes(key.toLowerCase())) return false;
    this.begin();
    return true;
  }

  body(picture: Picture): TemplateResult {
    const { words } = picture.texts;
    const hasMoves = (['hardDrop', 'hold'] as const).every((move) =>
      picture.game.moves.includes(move),
    );
    const paragraphs = [
      words.lessonShapes,
      hasMoves ? `${words.lessonWords} ${words.lessonMoves}` : words.lessonWords,
      `${words.start}: ${words.keyEnter}. ${keyHelp(picture)}.`,
      words.lessonCursor,
    ];
    return html`<p
        id="aim"
        .textContent=${picture.texts.fill('lessonAim', picture.game.setup.cols)}
      ></p>
      ${paragraphs.map((text) => html`<p .textContent=${text}></p>`)}`;
  }

  buttons({ texts: { words }, commands }: Picture): unknown {
    const { core } = this;
    const turnOff = (): void => {
      this.#choice.set(false);
      commands.closeDialog();
    };
    const mayChoose = core.input.mayStart && isOpen(core.settings.page, 'mode');
    return [
      mayChoose ? button(words.playUntimed, () => commands.startIn('untimed')) : nothing,
      button(words.speechOff, turnOff),
    ];
  }
}
