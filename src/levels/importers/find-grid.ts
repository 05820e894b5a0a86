import { MIN_SIDE } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { MAP_CHARACTERS } from '../text.ts';

// Tells a map's rows from the words around them. A damaged row must count as a row, so that it is reported.

/** Terrain that writing seldom has much of. Ice and barrels are left out, since dashes and stars rule off titles and signatures. */
const PLAIN_TERRAIN = /[.#@~%]/g;
/** Other editors write their maps as rows of numbers, or as XML. */
const FOREIGN_ROW = /^[\d ,;[\]{}]{10,}$/;
const FOREIGN_OPENING = /^<(\?xml|map)\b/;
const RULE = /^[-=_* ]*$/;
/** Words, or a web or e-mail address. */
const WRITING = /[ :/]|\w\.[a-z]{2,}$/;

/** Letters in either case, and cells with or without a space after each. */
export function tidyRow(line: string): string {
  const cells = /^\S( \S)+$/.test(line) ? line.replaceAll(' ', '') : line;
  return [...cells].map((cell) => (MAP_CHARACTERS.includes(cell.toUpperCase()) ? cell.toUpperCase() : cell)).join('');
}

/** Mostly map characters. `Level 12` and `The Little Dell` are that too, so words and short lines must be mostly terrain. */
export function isRow(line: string): boolean {
  const cells = [...tidyRow(line)];
  const count = cells.filter((cell) => MAP_CHARACTERS.includes(cell)).length;
  const mayBeWords = count < MIN_SIDE - 2 || cells.includes(' ');
  return (mayBeWords ? (line.match(PLAIN_TERRAIN)?.length ?? 0) : count) > cells.length / 2;
}

/** From the first row to past the last. Whatever lies between them counts as a row. */
export function findGrid(lines: readonly string[]): [first: number, end: number] {
  const rows = lines.filter((line) => isRow(line) && !FOREIGN_ROW.test(line));
  const isForeign = lines.filter((line) => FOREIGN_ROW.test(line)).length > rows.length + 2;
  if (isForeign || FOREIGN_OPENING.test(lines[0] ?? '')) refuse({ code: 'unknownFormat' });

  const widths = rows.map((line) => tidyRow(line).length).sort((a, b) => a - b);
  const width = widths[widths.length >> 1] ?? refuse({ code: 'noMap' });
  const isWhole = lines.map((line) => tidyRow(line).length === width && isRow(line));

  function isDamagedRow(line = ''): boolean {
    // A rule is taken for a row of ice only if it is nearly as long as one.
    if (RULE.test(line)) return /^-+$/.test(line) && Math.abs(line.length - width) === 1;
    return isRow(line) || (line.length === width && !WRITING.test(line));
  }
  let [first, end] = [isWhole.indexOf(true), isWhole.lastIndexOf(true) + 1];
  while (isDamagedRow(lines[first - 1])) first -= 1;
  while (isDamagedRow(lines[end])) end += 1;
  // A line of stars above or below a square map that has no other barrels is a rule.
  const [above, below] = [first, end - 1].map((row) => Number(/^\*+$/.test(lines[row]!)));
  const inside = lines.slice(first + above!, end - below!);
  return inside.length === width && !inside.join('').includes('*') ? [first + above!, end - below!] : [first, end];
}
