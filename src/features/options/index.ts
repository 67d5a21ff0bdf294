import { nothing } from 'lit';
import type { Feature } from '../../element/feature.js';
import { formStyles } from '../../element/screens/form.styles.js';
import { namedButton } from '../../element/view/buttons.js';
import type { PieceType } from '../../engine/pieces.js';
import { OwnColors, parseColors } from './colors.js';
import { lengthRow } from './lengths.js';
import { ModePicker } from './modes.js';
import { modeStyles } from './modes.styles.js';
import { OptionsPanel } from './panel.js';
import { Preferences } from './preferences.js';
import { ENGLISH } from './strings.js';
import { styles } from './styles.js';

type Own = typeof ENGLISH;

declare module '../../element/strings.js' {
  interface Strings extends Own {}
}

declare module '../../element/settings/table.js' {
  interface PlayerSettings {
    colors: Partial<Record<PieceType, string>>;
    sprintLines: number;
    digRows: number;
  }
}

/** The Options dialog, the choice of mode, and the keeping of the player's choices in the browser. */
export const options: Feature = {
  name: 'options',
  settings: {
    colors: {
      kind: 'player',
      parse: parseColors,
      default: () => ({}),
      control: { type: 'colors' },
    },
    sprintLines: lengthRow('sprintLines'),
    digRows: lengthRow('digRows'),
  },
  texts: ENGLISH,
  styles: [formStyles, styles, modeStyles],
  attach(game) {
    const preferences = new Preferences(game);
    const modes = new ModePicker(game);
    const panel = new OptionsPanel(game, preferences);
    const showOptions = (): void => game.dialogs.open(panel);
    new OwnColors(game);
    return {
      choices: preferences,
      draws: {
        start: (picture) => modes.onStartScreen(picture),
        links: (picture) => [
          modes.link(picture),
          namedButton(picture, 'options', picture.texts.words.options, showOptions),
        ],
        flags: ({ values }) =>
          values.theme === game.settings.page.values.theme ? nothing : 'own-theme',
      },
      invoked: { command: '--options', panel },
      members: { showOptions },
    };
  },
};
