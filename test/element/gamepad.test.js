import { expect, waitUntil } from '@open-wc/testing';
import { skippableTime } from './keyboard-support.js';
import { bottomRow, createGame, leftEdge, listen, mount, settle } from './support.js';

const [A, B, Y, SHOULDER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 3, 4, 9, 12, 13, 14, 15];
const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 10_000 });

describe('a simulated gamepad', () => {
  let pads;
  let polls;

  beforeEach(() => {
    pads = [];
    polls = 0;
    navigator.getGamepads = () => {
      polls++;
      return [null, ...pads];
    };
  });
  afterEach(() => delete navigator.getGamepads);

  function plugIn(mapping = 'standard') {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = {
      mapping,
      buttons,
      axes: [0, 0],
      async tap(...indexes) {
        for (const index of indexes) {
          for (const pressed of [true, false]) {
            buttons[index].pressed = pressed;
            await settle();
          }
        }
      },
    };
    pads.push(pad);
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  }

  it('plays a whole game alone', async () => {
    const skip = skippableTime();
    const game = await createGame(
      'key-scope="page" das="1000" rows="8" queue="TIT" board="XXX....XXX"',
    );
    const events = listen(game);
    const pad = plugIn();
    await pad.tap(START, SHOULDER, UP);
    expect(game.snapshot()).to.include({ held: 'T', lines: 1 });
    for (const [index, col] of [
      [LEFT, 2],
      [RIGHT, 3],
      [B, 4],
      [Y, 3],
      [A, 3],
      [A, 4],
    ]) {
      await pad.tap(index);
      expect(leftEdge(game), `button ${index}`).to.equal(col);
    }
    await pad.tap(START);
    expect(game.status).to.equal('paused');
    await pad.tap(START);
    while (game.status === 'playing') await pad.tap(UP);
    expect(events.of('game-over')[0]).to.include({ reason: 'top-out', source: 'player' });
    await pad.tap(START);
    expect(game.status, 'too soon after the end').to.equal('over');
    await skip(1100);
    await pad.tap(START);
    expect(game.status).to.equal('playing');
  }).timeout(60_000);

  it('repeats a held stick, soft drops, and ignores drift', async () => {
    const game = await createGame('queue="O" rows="60"');
    const pad = plugIn();
    game.start();
    pad.axes = [0.3, -0.3];
    await settle();
    expect([leftEdge(game), game.score]).to.eql([4, 0]);
    pad.axes = [-1, 0];
    await until(() => leftEdge(game) === 0);
    pad.buttons[DOWN].pressed = true;
    await until(() => game.score > 2 && bottomRow(game) > 2);
  });

  it('steers only the game that hears the keys, and only if it is standard', async () => {
    const { games } = await mount('<tetris-game></tetris-game><tetris-game></tetris-game>');
    const pad = plugIn();
    await pad.tap(START);
    games[1].focus();
    await plugIn('').tap(START);
    expect(games.map(({ status }) => status)).to.eql(['ready', 'ready']);
    await pad.tap(START);
    expect(games.map(({ status }) => status)).to.eql(['ready', 'playing']);
  });

  it('leaves a decorative game running at Start', async () => {
    const game = await createGame('autoplay bare key-scope="page"');
    await until(() => game.status === 'playing');
    await plugIn().tap(START);
    expect(game.status).to.equal('playing');
  });

  it('is polled only while it and the game are connected', async () => {
    const isPolled = async () => {
      await settle();
      polls = 0;
      await settle();
      return polls > 0;
    };
    const game = await createGame();
    expect(await isPolled()).to.equal(false);
    plugIn();
    expect(await isPolled()).to.equal(true);
    pads = [];
    expect(await isPolled()).to.equal(false);
    plugIn();
    game.remove();
    expect(await isPolled()).to.equal(false);
  });
});
