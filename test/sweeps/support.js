/** Each screen, as the code that reaches it from the one before. */
export const SCREENS = {
  start: '',
  play: 'game.start(); game.perform("hardDrop")',
  pause: 'game.pause()',
  result: 'game.stop()',
  replay: 'game.shadowRoot.querySelector("[part~=replay]").click(); game.pause()',
  scores: 'game.stop(); game.showScores()',
  help: 'game.showHelp()',
  options: 'game.showOptions()',
  modes: 'game.shadowRoot.querySelector(".links [part=button]")?.click()',
  lesson: 'game.shadowRoot.querySelector(".by-ear").click()',
  'result of a race': `game.start({ setup: { mode: 'sprint', goal: '4 lines', queue: 'IIII',
 board: 'XXX....XXX/'.repeat(4) } });
 for (let piece = 0; piece < 4; piece++) game.perform('hardDrop')`,
  puzzle: `game.start({ setup: { rules: 'modern', mode: 'puzzle', goal: 'tsd and all clear', queue: 'T' } })`,
  'result of a puzzle': 'game.perform("hardDrop")',
};

/**
 * Runs in the page. Lists the controls that cannot be hit and the texts that are cut. Only a
 * dialog's body and a screen's message may need scrolling.
 */
export function faultsInLayout(game) {
  const root = game.shadowRoot;
  const area = root.querySelector('.dialog') ?? root.querySelector('.inset');
  const faults = [];
  const nameOf = (node) =>
    node.ariaLabel ?? (node.textContent.trim() || node.name || node.localName);
  // The strip over a narrow well leaves out, whole, the last figures that it has no room for.
  const isLeftOut = (node) => {
    const figure = node.closest('.compact [part=stats] > div:nth-child(n + 4)');
    return figure?.getBoundingClientRect().top >= figure?.parentNode.getBoundingClientRect().bottom;
  };
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !isLeftOut(node);
  const turnTo = (node) =>
    node.closest('.page')?.scrollIntoView({ block: 'nearest', inline: 'start' });
  const slotted = area.matches('.dialog') ? [] : [...game.querySelectorAll('*')];
  const nodes = [...area.querySelectorAll(':not(.field *, .mini *)'), ...slotted].filter(isShown);

  for (const control of nodes.filter((node) => node.matches('button, input, select'))) {
    if (control.matches('.unseen, .by-ear')) continue;
    if (control.closest('.touch-buttons') && game.status !== 'playing') continue;
    turnTo(control);
    if (control.closest('.body, .message, [slot], .tiny'))
      control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 20) faults.push(`${nameOf(control)} is ${width} × ${height}`);
    for (const [across, down] of [
      [0.15, 0.2],
      [0.85, 0.8],
    ]) {
      const hit = control.getRootNode().elementFromPoint(x + width * across, y + height * down);
      if (!control.contains(hit)) faults.push(`${nameOf(control)} cannot be hit`);
    }
  }

  const range = new Range();
  for (const node of nodes.filter((each) => !each.closest('.unseen, .by-ear, select'))) {
    turnTo(node);
    // On the start screen, a mode's description is under all of the buttons.
    const boxes = node.matches('.card .modes small')
      ? '.modes'
      : 'dd, button, .panel, .card, .dialog';
    const frame = node.closest(boxes) ?? game;
    const scrolls = node.closest('.body, .message, [slot], .tiny .card');
    const outer = [frame, ...(area.matches('.dialog') ? [] : [game])].map((box) =>
      box.getBoundingClientRect(),
    );
    for (const text of [...node.childNodes].filter(
      (child) => child.nodeType === 3 && child.data.trim(),
    )) {
      range.selectNodeContents(text);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const slack = 1 + height / 4;
      const isCut = (box) =>
        left < box.left - 1 ||
        right > box.right + 1 ||
        (!scrolls && (top < box.top - slack || bottom > box.bottom + slack));
      if (outer.some(isCut)) faults.push(`"${text.data.trim()}" is cut`);
      // Chinese, and Japanese outside its loan words, may break between any two characters.
      for (const { 0: word, index } of text.data.matchAll(
        /[\p{sc=Katakana}ー]+|[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hang}\p{sc=Arab}\p{sc=Hebr}]+/gu,
      )) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const tops = [...range.getClientRects()]
          .filter(({ width }) => width > 0)
          .map((rect) => rect.top);
        if (Math.max(...tops) - Math.min(...tops) > 4) faults.push(`"${word}" is broken`);
      }
    }
  }
  return [...new Set(faults)];
}

/** Runs in the page. For the other tags: whatever sticks out sideways, or is too small to press. */
export function faultsInPanels(hosts) {
  return hosts.flatMap((host) => {
    const outer = host.getBoundingClientRect();
    return [
      ...host.shadowRoot.querySelectorAll(
        'button, select, label, textarea, p, b, small, li, figure',
      ),
    ]
      .filter((node) => node.checkVisibility() && !node.matches('header [role=status], .unseen'))
      .filter((node) => {
        const { left, right, width, height } = node.getBoundingClientRect();
        const isSmall = node.matches('button, select') && Math.min(width, height) < 32;
        return isSmall || left < outer.left - 1 || right > outer.right + 1;
      })
      .map((node) => `${host.localName}: "${node.textContent.trim()}" does not fit`);
  });
}

/** Goes through every screen. With SHOTS set to a folder, it leaves a picture of each there. */
export async function sweep(page, name, frames, screens = SCREENS) {
  const faults = [];
  for (const [screen, step] of Object.entries(screens)) {
    await page.evaluate(step);
    await frames(page);
    if (process.env.SHOTS)
      await page.screenshot({
        path: `${process.env.SHOTS}/${name} ${screen}.png`,
        captureBeyondViewport: false,
      });
    for (const fault of await page.$eval('tetris-game', faultsInLayout))
      faults.push(`${screen}: ${fault}`);
  }
  return faults;
}
