import type { FeatureMembers } from '../element/contributions.js';
import { editionOf } from '../element/edition.js';
import type { Feature } from '../element/feature.js';
import type { Row } from '../element/settings/table.js';
import { TetrisGame as CoreGame } from '../element/tetris-game.js';
import { isRecord, isWord, refuse } from '../engine/options/parsers.js';
import { toggle } from '../kit/tag/settings.js';
import { copyOf } from '../kit/tag/written.js';
import { CONTRACT } from './contract.js';

const needs = (name: string): string =>
  `needs the feature ${name}. Add it to defineGame({ features }).`;

/** It refuses every value but one that means "off", which asks for nothing. */
function standIn(feature: string, setting: string, value: unknown): Row<unknown> {
  const isOff = (given: unknown): boolean =>
    value === false ? !toggle.parse(given) : value === 'off' && isWord(given, value);
  return {
    kind: 'page',
    parse: (given) => (isOff(given) ? value : refuse(`It ${needs(feature)}`)),
    default: () => value,
    isSwitch: value === false,
    isPropertyOnly: setting === 'bot',
  };
}

const STAND_INS = Object.fromEntries(
  Object.entries(CONTRACT).flatMap(([feature, { settings = {} }]) =>
    Object.entries(settings).map(([name, value]) => [name, standIn(feature, name, value)]),
  ),
);

type Method = (...args: unknown[]) => unknown;

export function parseFeatures(value: unknown): Feature[] {
  const isFeature = (item: unknown): boolean => isRecord(item) && 'attach' in item;
  if (Array.isArray(value) && value.every(isFeature)) return value as Feature[];
  const names = Object.keys(CONTRACT).join(', ');
  refuse(`Use a list of what tetris-game-element/core exports as ${names}.`);
}

/** The class of a game with these features, in whatever order they are given. */
export function gameClass(features: readonly Feature[]): typeof CoreGame {
  const inOrder = Object.keys(CONTRACT).flatMap(
    (name) => features.find((feature) => feature.name === name) ?? [],
  );
  return class TetrisGame extends CoreGame {
    static {
      this.use(editionOf(inOrder, STAND_INS));
      // The game measures itself after a render and may draw again. Lit's development build warns of that.
      this.disableWarning?.('change-in-update');
      for (const [feature, { methods = [], readings = {} }] of Object.entries(CONTRACT)) {
        for (const name of methods) {
          const value = function (this: TetrisGame, ...args: unknown[]): unknown {
            const method = this.featureMember(name) as Method | undefined;
            if (!method) throw new Error(`${name}() ${needs(feature)}`);
            return method(...args);
          };
          Object.defineProperty(this.prototype, name, {
            configurable: true,
            writable: true,
            value,
          });
        }
        for (const [name, absent] of Object.entries(readings)) {
          Object.defineProperty(this.prototype, name, {
            configurable: true,
            get(this: TetrisGame): unknown {
              return this.featureMember(name as keyof FeatureMembers) ?? copyOf(absent);
            },
          });
        }
      }
    }
  };
}
