import { nothing } from 'lit';
import type { Feature } from '../../element/feature.js';
import { formStyles } from '../../element/screens/form.styles.js';
import { namedButton } from '../../element/view/buttons.js';
import type { HighScore, PastGame } from '../contract.js';
import type { WithId } from './history.js';
import { NameEntry } from './name-entry.js';
import { TopTenPanel } from './panel.js';
import { RecordsEvents } from './records-events.js';
import { newBest } from './result.js';
import { Scores } from './scores.js';
import { Solved } from './solved.js';
import { splits } from './splits.js';
import { ENGLISH } from './strings.js';
import { styles } from './styles.js';

type Own = typeof ENGLISH;

declare module '../../element/strings.js' {
  interface Strings extends Own {}
}

const withoutId = <Fields>(entry: WithId<Fields>): Fields =>
  Object.fromEntries(Object.entries(entry).filter(([name]) => name !== 'id')) as Fields;

/** A top ten and a history for each set-up, kept in the browser. */
export const scores: Feature = {
  name: 'scores',
  texts: ENGLISH,
  styles: [formStyles, styles],
  attach(game) {
    const scores = new Scores(game);
    const names = new NameEntry(game, scores);
    const panel = new TopTenPanel(game, scores, names);
    const showScores = (): void => game.dialogs.open(panel);
    const solved = new Solved(game, scores);
    new RecordsEvents(game, scores, solved);
    return {
      records: scores,
      takesKey: (press) => names.takesKey(press),
      describeResult: (picture) => names.inWords(picture),
      draws: {
        links: (picture) =>
          scores.isKept
            ? namedButton(picture, 'scores', picture.texts.words.topTen, showScores)
            : nothing,
        lead: (picture) => newBest(picture, scores),
        result: (picture) =>
          picture.source === 'replay'
            ? nothing
            : [splits(picture, game.session.shown.ownReplay, scores.rival), names.row(picture)],
        // After a reload the result is gone, but the game can still be named.
        start: (picture) => names.row(picture),
      },
      invoked: { command: '--scores', panel },
      members: {
        showScores,
        clearHighScores(): void {
          scores.next?.clear();
          solved.forget();
          scores.refresh();
        },
        get highScores(): HighScore[] {
          return scores.next?.read().map(withoutId) ?? [];
        },
        get solved(): boolean {
          return solved.isSolved;
        },
        get history(): PastGame[] {
          return scores.next?.history().map(withoutId) ?? [];
        },
      },
    };
  },
};
