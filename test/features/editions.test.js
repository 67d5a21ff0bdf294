import { describe, it } from 'node:test';
import { expect } from 'chai';
import { button, dump, labels, listen, part, replayOf } from '../support/game.js';
import { captureWarnings, mount, pass, settle } from '../support/in-node.js';

const { defineGame, ...FEATURES } = await import('../../dist/core.js');
const NAMES = Object.keys(FEATURES);

/** What each feature brings: buttons, stored kinds, settings with a value that needs it, and methods. */
const BRINGS = {
  options: { buttons: ['Options', 'Modes'], kinds: ['options'], methods: ['showOptions'] },
  scores: {
    buttons: ['Top ten'],
    kinds: ['one-off-scores', 'history'],
    methods: ['showScores', 'clearHighScores'],
  },
  savedGame: { kinds: ['game'] },
  replays: {
    buttons: ['Watch replay'],
    settings: { replay: replayOf(100) },
    methods: ['watch', 'seek'],
  },
  effects: { settings: { effects: 'calm' } },
  sound: { buttons: ['Mute'], settings: { sound: true, volume: 30 } },
  gamepad: {},
  speech: { buttons: ['Play by ear'], settings: { speech: 'brief' }, methods: ['describe'] },
  autoplay: { settings: { autoplay: true, botSpeed: 5, bot: () => [] } },
  twoBoards: { settings: { opponent: 'other' } },
};

const EDITIONS = [
  ['the core alone', []],
  ...NAMES.map((name) => [`${name} alone`, [name]]),
  ...NAMES.map((name) => [`all but ${name}`, NAMES.filter((other) => other !== name)]),
];

/** The ways to each screen. */
const SCREENS = {
  start: () => {},
  play: (game) => (game.start(), game.perform('hardDrop')),
  pause: (game) => (SCREENS.play(game), game.pause()),
  result: (game) => (SCREENS.play(game), game.stop()),
};

const warnings = captureWarnings();

it('every feature is listed here', () => expect(NAMES).to.have.members(Object.keys(BRINGS)));

for (const [index, [title, names]] of EDITIONS.entries()) {
  describe(title, () => {
    const tag = `edition-${index}`;
    defineGame({ name: tag, features: names.map((name) => FEATURES[name]).reverse() });
    const brought = (what, has = true) =>
      NAMES.filter((name) => names.includes(name) === has).flatMap(
        (name) => BRINGS[name][what] ?? [],
      );
    const create = async (attributes = '') =>
      (await mount(`<${tag} ${names.includes('sound') ? 'sound' : ''} ${attributes}></${tag}>`))
        .page.firstChild;

    it('plays, saves and loads, with the same events, and stores only what its features keep', async () => {
      const game = await create('queue="IO" board="X/XXX....XXX"');
      const events = listen(game);
      part(game, 'start').click();
      game.perform('hardDrop');
      await pass(1000);
      game.load(game.save());
      const kinds = Object.keys(dump());
      game.stop();
      await settle();
      expect(events.types.join(' ')).to.equal(
        'status-change game-start piece-spawn piece-lock line-clear score-change piece-spawn piece-move ' +
          'status-change status-change game-over',
      );
      const kept = new Set([...kinds, ...Object.keys(dump())].map((key) => key.split(':')[1]));
      kept.delete('best-replay');
      expect([...kept]).to.have.members(brought('kinds').filter((kind) => kind !== 'options'));
      expect(warnings).to.eql([]);
    });

    it('has the buttons of its features and no others, and each one leads somewhere', async () => {
      const seen = new Set();
      for (const [screen, reach] of Object.entries(SCREENS)) {
        const at = async () => {
          document.body.replaceChildren();
          localStorage.clear();
          const game = await create('touch-controls="off"');
          reach(game);
          await settle();
          return game;
        };
        const all = [...(await at()).shadowRoot.querySelectorAll('button')];
        for (const place of all.keys()) {
          const game = await at();
          const state = () => [game.shadowRoot.innerHTML, game.snapshot()];
          const [before, label] = [state(), labels(game.shadowRoot)[place]];
          game.shadowRoot.querySelectorAll('button')[place].click();
          await settle();
          seen.add(label);
          expect(state(), `${label} on ${screen}`).not.to.eql(before);
          expect(game.shadowRoot.innerHTML, `${label} on ${screen}`).not.to.match(/undefined/);
          if (label === 'Top ten' && screen === 'result')
            expect(Boolean(button(game, 'Watch the best game'))).to.equal(
              names.includes('replays'),
            );
        }
      }
      expect([...seen]).to.include.members([
        'Start',
        'Pause',
        'Resume',
        'Play again',
        'Help',
        ...brought('buttons'),
      ]);
      expect(brought('buttons', false).filter((label) => seen.has(label))).to.eql([]);
    });

    it('names the feature that a setting or a method needs, and only if it is absent', async () => {
      for (const name of NAMES) {
        const { settings = {}, methods = [] } = BRINGS[name];
        const game = await create();
        const events = listen(game);
        const isAbsent = !names.includes(name);
        Object.assign(game, settings);
        await settle();
        const messages = events.of('config-error').map(({ message }) => message);
        expect(messages).to.have.length(isAbsent ? Object.keys(settings).length : 0);
        for (const message of messages) expect(message).to.include(`needs the feature ${name}.`);
        for (const method of methods) {
          const call = () =>
            game[method]({ watch: settings.replay, describe: 'piece' }[method] ?? 0);
          if (isAbsent) expect(call).to.throw(`${method}() needs the feature ${name}.`);
          else call();
        }
        game.remove();
      }
    });
  });
}

describe('defineGame()', () => {
  it('returns the class, whose absent features read as off and may be set so', async () => {
    const Game = defineGame({ name: 'plain-game' });
    const { page } = await mount('<plain-game sound="false" effects="off"></plain-game>');
    const game = Object.assign(page.firstChild, { autoplay: false, opponent: null });
    await settle();
    expect(game)
      .to.be.instanceOf(Game)
      .and.include({ sound: false, effects: 'off', autoplay: false });
    expect([game.highScores, game.history, warnings]).to.eql([[], [], []]);
  });

  it('leaves a name that is taken as it is, and says so', () => {
    expect(defineGame()).to.equal(customElements.get('tetris-game'));
    expect(warnings.join()).to.include('<tetris-game> is defined already');
  });

  it('refuses what is no feature, and an unknown option', () => {
    for (const features of [['sound'], FEATURES.sound, [undefined]])
      expect(() => defineGame({ name: 'bad-game', features })).to.throw(
        RangeError,
        'features cannot be',
      );
    expect(() => defineGame({ feature: [] })).to.throw(RangeError, '"feature" is not an option');
  });
});
