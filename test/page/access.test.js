import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { frames, PHONE, useSite } from './support.js';

const site = useSite();
const AXE = '<script src="/node_modules/axe-core/axe.min.js"></script>';
const PIECES = [...'ijlostz'];
const CLEAR = 'queue="I" board="X/XXX....XXX"';

function openGame(attributes, { media, ...options } = {}) {
  return site.open(
    `<main><h1>Game</h1><tetris-game id="game" ${attributes}></tetris-game></main>${options.axe ? AXE : ''}`,
    {
      viewport: { width: 600, height: 740 },
      ...options,
      async prepare(page) {
        const session = await page.createCDPSession();
        if (media) await session.send('Emulation.setEmulatedMedia', { features: [media] });
      },
    },
  );
}

/** The luminance of each pixel on screen, for the first match of each selector in the game. */
async function luminances(page, selectors) {
  return page.evaluate(
    async (png, wanted) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const linear = (byte) =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
      return wanted.map((selector) => {
        const { x, y, width, height } = window.game.shadowRoot
          .querySelector(selector)
          .getBoundingClientRect();
        const { data } = context.getImageData(Math.round(x), Math.round(y), width, height);
        return Array.from({ length: data.length / 4 }, (_, pixel) =>
          [0.2126, 0.7152, 0.0722].reduce(
            (sum, weight, channel) => sum + weight * linear(data[pixel * 4 + channel]),
            0,
          ),
        );
      });
    },
    await page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    selectors,
  );
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const shareAt3 = (pixels, well) =>
  pixels.filter((pixel) => contrast(pixel, well) >= 3).length / pixels.length;
const EMPTY = '[part=board] > :nth-child(9) > [part=cell]';
const GHOST = '[part=ghost] > *';
const stacked = (names) => names.map((name) => `[part=board] [part~=${name}]`);

describe('seeing', () => {
  for (const theme of ['light', 'dark', 'retro']) {
    it(`axe finds nothing on any screen or panel in ${theme}`, async () => {
      const page = await openGame(`theme="${theme}" sound`, {
        axe: true,
        viewport: theme === 'dark' ? PHONE : undefined,
      });
      for (const step of [
        '',
        'game.start(); game.perform("hardDrop")',
        'game.pause()',
        'game.stop()',
        'game.showScores()',
        'game.showHelp()',
        'game.showOptions()',
      ]) {
        await page.evaluate(`${step}; game.updateComplete`);
        const faults = await page.evaluate(async () =>
          (
            await window.axe.run({
              rules: { 'target-size': { enabled: true } },
              resultTypes: ['violations'],
            })
          ).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        );
        assert.deepEqual(faults, [], step);
      }
    });

    it(`${theme} has text of 4.5:1, and cells and a ghost of 3:1`, async () => {
      const page = await openGame(`theme="${theme}" board="IJLOSTZX" queue="O"`);
      const colors = await page.evaluate(
        (cells) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          const luminanceOf = (selector, property = 'color') => {
            context.fillStyle = getComputedStyle(window.game.shadowRoot.querySelector(selector))[
              property
            ];
            context.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map((byte) =>
              byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
            );
            return 0.2126 * r + 0.7152 * g + 0.0722 * b;
          };
          return {
            well: luminanceOf('[part=board]', 'backgroundColor'),
            cells: cells.map((cell) => luminanceOf(cell, 'backgroundColor')),
            texts: [
              luminanceOf('dt'),
              luminanceOf('dd'),
              luminanceOf('.primary', 'backgroundColor'),
            ],
          };
        },
        stacked([...PIECES, 'garbage']),
      );
      for (const cell of colors.cells)
        assert.ok(contrast(cell, colors.well) >= 3, `A cell of ${cell}`);
      for (const text of colors.texts)
        assert.ok(contrast(text, colors.well) >= 4.5, `A text of ${text}`);

      // Shading lightens parts of a cell, so on screen at least an outline's worth must remain.
      for (const skin of ['gradient', 'flat', 'bevel', 'cubes', 'patterns']) {
        await page.evaluate(`game.skin = '${skin}'; game.start(); game.updateComplete`);
        const selectors = [GHOST, ...stacked([...PIECES, 'garbage'])];
        const [well, ...cells] = await luminances(page, [EMPTY, ...selectors]);
        cells.forEach((cell, index) =>
          assert.ok(
            shareAt3(cell, median(well)) > 0.1,
            `${skin} ${selectors[index]} ${shareAt3(cell, median(well))}`,
          ),
        );
      }
    });
  }

  it('keeps cells, the ghost and the focus ring in forced colours', async () => {
    const page = await openGame('board="IJLOSTZX" theme="dark"', {
      media: { name: 'forced-colors', value: 'active' },
    });
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await frames(page);
    const [well, ghost, ...cells] = await luminances(page, [EMPTY, GHOST, ...stacked(PIECES)]);
    assert.ok(shareAt3(ghost, median(well)) > 0.1 && shareAt3(ghost, median(well)) < 0.6);
    for (const cell of cells) assert.ok(shareAt3(cell, median(well)) > 0.7);
    const ring = await page.$eval('#game >>> [role=application]', (node) => {
      const { borderTopWidth, borderTopColor } = getComputedStyle(node, '::after');
      return [
        borderTopWidth,
        borderTopColor !== getComputedStyle(node.querySelector('[part=board]')).backgroundColor,
      ];
    });
    assert.deepEqual(ring, ['2px', true]);
  });

  it('tells seven pieces apart by pattern, even when all are one grey', async () => {
    const grey = PIECES.map((name) => `--tetris-${name}: #888`).join(';');
    const page = await openGame(`skin="patterns" board="IJLOSTZ" style="${grey}"`);
    const cells = await luminances(page, stacked(PIECES));
    cells.forEach((cell, index) => {
      for (const other of cells.slice(0, index)) {
        const unlike = cell.filter((pixel, at) => contrast(pixel, other[at]) >= 3).length;
        assert.ok(unlike / cell.length > 0.05, `${PIECES[index]} differs by ${unlike} pixels`);
      }
    });
  });

  for (const [value, wanted] of [
    ['reduce', false],
    ['no-preference', true],
  ]) {
    it(`${wanted ? 'glides and glows' : 'neither glides nor flashes'} with reduced motion: ${value}`, async () => {
      const page = await openGame(`smooth queue="I" board="XXX....XXX"`, {
        media: { name: 'prefers-reduced-motion', value },
      });
      const moves = await page.evaluate(async () => {
        const { game } = window;
        const changes = (animation) =>
          animation.playbackRate > 0 &&
          ['opacity', 'scale', 'translate', 'transform'].some(
            (name) => new Set(animation.effect.getKeyframes().map((frame) => frame[name])).size > 1,
          );
        game.start();
        await game.updateComplete;
        return ['softDrop', 'hardDrop'].map((action) => {
          game.shadowRoot.getAnimations();
          game.perform(action);
          const glows = game.shadowRoot.querySelector('[part=effects]').childElementCount > 0;
          return [game.shadowRoot.getAnimations().some(changes), glows];
        });
      });
      assert.deepEqual(moves, [
        [wanted, false],
        [wanted, wanted],
      ]);
    });
  }
});

describe('the accessibility tree', () => {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  const treeOf = async (page) =>
    flatten(await page.accessibility.snapshot({ interestingOnly: false }));

  it('has one named application with key help, no cells, and buttons outside it', async () => {
    const page = await openGame('key-map="left: j" sound');
    for (const [step, label] of [
      ['', 'Start'],
      ['game.start()', 'Pause'],
      ['game.stop()', 'Play again'],
    ]) {
      await page.evaluate(`${step}; game.updateComplete`);
      const tree = await treeOf(page);
      const regions = tree.filter(({ role }) => role === 'application');
      assert.deepEqual(
        regions.map(({ name }) => name),
        ['Falling-block game'],
      );
      assert.match(regions[0].description, /Left: J\. .*Hard drop: Space/);
      // The focus rests on one child, since Orca says nothing for a focused application.
      const inside = flatten(regions[0]).slice(1);
      assert.deepEqual(
        inside.map(({ role }) => role).filter((role) => !['generic', 'none'].includes(role)),
        ['toolbar'],
      );
      assert.ok(inside.length < 4);
      assert.ok(tree.some(({ role, name }) => role === 'button' && name === label));
    }
  });

  it('announces clears, levels, a pause and the end, and nothing else', async () => {
    const page = await openGame(`queue="IIIO" board="X/${'XXXXX.XXXX/'.repeat(11)}XXXXX.XXXX"`);
    const said = await page.evaluate(async () => {
      const { game } = window;
      const status = game.shadowRoot.querySelector('[role=status]');
      const texts = [];
      new MutationObserver(() => status.textContent && texts.push(status.textContent)).observe(
        status,
        { subtree: true, childList: true, characterData: true },
      );
      const four = ['rotateRight', 'hardDrop'];
      for (const action of [
        'restart',
        ...four,
        ...four,
        ...four,
        'left',
        'hold',
        'hardDrop',
        'pause',
      ]) {
        game.perform(action);
        await new Promise(requestAnimationFrame);
      }
      game.stop();
      await new Promise(requestAnimationFrame);
      return texts;
    });
    assert.match(
      said.join('|'),
      /^Four lines\|Four lines, [^|]*Combo 1\|Four lines, [^|]*Level 2\|Paused\|Game over\. Score [\d,]+$/,
    );
  });

  it('has nothing of a decorative game, which is no tab stop either', async () => {
    const page = await openGame('bare autoplay');
    await page.keyboard.press('Tab');
    assert.notEqual(await page.evaluate('document.activeElement.id'), 'game');
    assert.deepEqual(
      (await treeOf(page)).filter(({ role }) => ['application', 'status', 'button'].includes(role)),
      [],
    );
  });
});

it('Resume can be read in forced colours', async () => {
  const page = await openGame('', { media: { name: 'forced-colors', value: 'active' } });
  await page.evaluate('game.start(); game.pause(); game.updateComplete');
  await page.$eval('#game >>> .primary', (button) => {
    const label = Object.assign(document.createElement('span'), { textContent: button.innerText });
    button.replaceChildren(label);
  });
  const [label] = await luminances(page, ['.primary span']);
  const share = shareAt3(label, median(label));
  assert.ok(share > 0.1 && share < 0.5, `${share} of the label is letters`);
});

describe('the keyboard alone', () => {
  it('reaches help, play, pause, a name and a new game, with focus always on show', async () => {
    const page = await openGame(CLEAR);
    const focused = () =>
      page.evaluate(() => {
        const node = window.game.shadowRoot.activeElement;
        const ring =
          node &&
          (getComputedStyle(node).outlineStyle === 'solid' ||
            getComputedStyle(node, '::after').borderTopWidth === '2px');
        return ring ? (node.ariaLabel ?? (node.textContent.trim() || node.localName)) : 'nothing';
      });
    async function expectFocus(wanted, ...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await page.evaluate('game.updateComplete');
      }
      assert.equal(await focused(), wanted);
    }
    const WELL = 'Falling-block game';
    await expectFocus(WELL, 'Tab');
    await expectFocus('Help', ...Array(11).fill('Tab'));
    await expectFocus('Close', 'Enter', 'Tab');
    await expectFocus('Help', 'Escape');
    await page.keyboard.down('Shift');
    await expectFocus('Start', 'Tab', 'Tab', 'Tab');
    await page.keyboard.up('Shift');
    await expectFocus(WELL, 'Enter', 'Space');
    await expectFocus('Pause', 'Tab');
    await expectFocus('Resume', 'Enter', 'Tab');
    await expectFocus(WELL, 'Enter');
    while (await page.evaluate('game.status === "playing"')) await page.keyboard.press('Space');
    await expectFocus('Add your name', 'Tab');
    await expectFocus('input', 'Enter');
    await expectFocus('Play again', 'J', 'o', 'Enter');
    await expectFocus(WELL, 'Enter');
    assert.deepEqual(await page.evaluate('[game.status, game.highScores[0].name]'), [
      'playing',
      'Jo',
    ]);
  });
});
