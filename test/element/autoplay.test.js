import { expect } from '@open-wc/testing';
import { skippableTime } from './keyboard-support.js';
import { click, stored } from './memory-support.js';
import { createGame, drawnCells, listen, mount, part, settle, until } from './support.js';

describe('autoplay', () => {
  for (const rules of ['modern', 'classic', 'arcade', 'simple', 'timed', 'rain']) {
    it(`clears lines at the highest level of ${rules}`, async () => {
      const events = listen(document);
      await createGame(
        `autoplay bot-speed="60" rules="${rules}" start-level="99" cols="10" seed="bot"`,
      );
      await until(() => events.of('line-clear').at(-1)?.lines >= 4);
      expect(events.of('game-over')).to.eql([]);
      expect(events.of('line-clear')[0].source).to.equal('bot');
    });
  }

  it('shows each step of a piece, takes no focus and stores nothing', async () => {
    const game = await createGame('autoplay bot-speed="0.5" queue="OOOOOOO"');
    const columns = new Set();
    await until(() => columns.add(drawnCells(game, 'piece')[0]?.col).size >= 3);
    expect(document.activeElement === game).to.equal(false);
    game.botSpeed = 60;
    await until(() => game.score > 0);
    game.stop();
    expect([stored(), game.highScores]).to.eql([[], []]);
  });

  it('starts again after it loses', async () => {
    const skip = skippableTime();
    const events = listen(document);
    await createGame(`autoplay bot-speed="60" rows="4" cols="5" queue="${'SZO'.repeat(20)}"`);
    await until(() => events.of('game-over').length === 1);
    await skip(2500);
    await until(() => events.of('game-over').length >= 2);
    expect(events.of('game-over')[0]).to.include({ reason: 'top-out', replay: null });
  });

  it('waits to start again until an open dialog is closed', async () => {
    const skip = skippableTime();
    const game = await createGame(`bot-speed="60" rows="4" cols="5" queue="${'SZO'.repeat(20)}"`);
    game.addEventListener('game-over', () => game.showHelp(), { once: true });
    game.autoplay = true;
    await until(() => part(game, 'dialog'));
    const events = listen(game);
    await skip(2500);
    expect(events).to.have.length(0);
    await click(game, 'Close');
    await skip(2500);
    expect(events).not.to.have.length(0);
  });

  it('stops only while it cannot be seen, or when the page says so', async () => {
    const game = await createGame('autoplay');
    await until(() => game.status === 'playing');
    window.dispatchEvent(new Event('blur'));
    expect(game.status).to.equal('playing');
    game.hidden = true;
    await until(() => game.status === 'paused');
    game.hidden = false;
    await until(() => game.status === 'playing');
    game.pause();
    await settle();
    expect(game.status).to.equal('paused');
  });

  it('hands the well to a person when it is switched off', async () => {
    const game = await createGame('autoplay');
    game.autoplay = false;
    expect(game.status).to.equal('ready');
    game.start();
    expect(game.perform('left')).to.equal(true);
  });

  it("is the source of its events from the first, and its save enters no person's top ten", async () => {
    const events = listen(document);
    const bot = await createGame('autoplay bot-speed="60" start-level="3"');
    await until(() => bot.score > 0);
    expect(new Set(events.map(({ detail }) => detail.source))).to.eql(new Set(['bot']));
    const game = await createGame();
    game.load(bot.save());
    game.resume();
    game.perform('hardDrop');
    game.stop();
    expect(stored('scores')).to.eql([]);
  });

  it('is pure decoration with bare', async () => {
    const game = await createGame('autoplay bare');
    await until(() => game.status === 'playing');
    game.showHelp();
    await click(game, 'Close');
    expect(game.status).to.equal('playing');
    game.pause();
    await game.updateComplete;
    const extras = 'button, [tabindex], [role=status], [part~=overlay], [part~=stats]';
    expect(game.shadowRoot.querySelectorAll(extras)).to.have.length(0);
  });
});

describe('cols="auto"', () => {
  it('is measured by a start before the first render', async () => {
    const { page } = await mount('');
    page.innerHTML = '<tetris-game cols="auto" bare style="width: 600px; height: 220px">';
    page.firstChild.start();
    expect(page.firstChild.snapshot().cols).to.equal(60);
  });
  it('fills the width, measured at each start', async () => {
    const game = await createGame('cols="auto" bare autoplay style="width: 600px; height: 220px"');
    const filled = () => part(game, 'board').offsetWidth;
    await until(() => game.status === 'playing' && filled() > 585);
    const { cols } = game.snapshot();
    game.style.width = '300px';
    await settle();
    expect(game.snapshot().cols).to.equal(cols);
    game.start();
    await settle();
    expect(game.snapshot().cols).to.be.closeTo(cols / 2, 1);
    expect(filled()).to.be.within(285, 300);
  });
});
