import type { GameOptions } from '../../../engine/index.js';
import { parsePosition } from '../../../fumen/positions/index.js';
import type { WholePosition } from '../../../fumen/positions/index.js';
import { refuse } from '../../../kit/parsers.js';
import { playable } from '../drawing/edits.js';

const SCRIPT = 'tetris-game.min.js';
const IN_MARKUP = ['rows', 'cols', 'board', 'queue', 'held', 'goal', 'target', 'marks'];

/** The game settings that play a page. */
export function setupOf(page: WholePosition): GameOptions & { queue: string } {
  const { rows, cols, board, queue, held, goal, target } = playable(page);
  const mode = queue && goal ? 'puzzle' : 'practice';
  return {
    mode,
    rows,
    cols,
    board,
    queue,
    held: held ?? undefined,
    goal: goal ?? undefined,
    target,
  };
}

/** A blank file names no encoding, so all but plain ASCII is escaped. */
const escaped = (text: string): string =>
  text.replace(/[<>&"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

/** The page's own script of all tags, or else the game's, which lies beside any other of ours. */
function scriptFor({ scripts }: Document): string {
  const own = [...scripts].find(({ src }) => /\/tetris-(loader|\w+\.min)\.js(\?|$)/.test(src));
  if (!own) return SCRIPT;
  return own.src.includes('/tetris-all.') ? own.src : new URL(SCRIPT, own.src).href;
}

/** The puzzle of the first game in some markup. */
export function readMarkup(markup: string): WholePosition {
  const game = new DOMParser().parseFromString(markup, 'text/html').querySelector('tetris-game');
  if (!game) return refuse('It is cut short.');
  const before = game.previousElementSibling;
  const lines = before?.localName === 'p' ? [...before.childNodes] : [];
  return parsePosition({
    ...Object.fromEntries(IN_MARKUP.map((name) => [name, game.getAttribute(name)])),
    comment: lines.map((node) => (node.nodeName === 'BR' ? '\n' : node.textContent)).join(''),
  });
}

export function markupOf(page: WholePosition, document: Document): string {
  const attributes = Object.entries({ ...setupOf(page), marks: playable(page).marks })
    .map(([name, value]) => [name, [value as string | string[]].flat().join('/')])
    .filter(([, value]) => value)
    .map(([name, value]) => `\n  ${name}="${escaped(value)}"`);
  const comment =
    page.comment.trim() && `<p>${escaped(page.comment).replaceAll('&#10;', '<br>')}</p>\n`;
  const script = `<script src="${escaped(scriptFor(document))}"></script>\n`;
  return `${script}${comment}<tetris-game${attributes.join('')}\n></tetris-game>\n`;
}
