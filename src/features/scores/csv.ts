import type { PastGame } from '../contract.js';

/** The name is first, so that its quotes hold in a spreadsheet that splits at semicolons too. */
const COLUMNS = [
  'name',
  'date',
  'score',
  'lines',
  'level',
  'duration',
  'pieces',
  'finesseFaults',
  'keys',
  'attack',
] as const;

/** A spreadsheet would work these out as a formula, a number, a date or a truth value. */
const IS_NO_TEXT =
  /^[\s\p{N}\p{P}\p{Sm}\p{Sc}]|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|^(true|false)$/iu;

const quoted = (text: string): string =>
  `"${IS_NO_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

/** Oldest first. The byte order mark tells Excel that it is UTF-8. */
export function csvOf(history: PastGame[]): string {
  const rows = [...history]
    .reverse()
    .map((game) =>
      COLUMNS.map((name) =>
        name === 'name'
          ? quoted(game.name)
          : name === 'date'
            ? game.date.replace(/[^\w:.-]|^-+/g, '')
            : game[name],
      ),
    );
  return `\ufeff${[COLUMNS, ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}

export function saveAsCsv(history: PastGame[], mode: string): void {
  const href = URL.createObjectURL(new Blob([csvOf(history)], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: `tetris-${mode}.csv` }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
