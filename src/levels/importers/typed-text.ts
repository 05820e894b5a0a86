import { ENEMY_KINDS } from '../../game/kinds.ts';
import { KEYS } from '../header.ts';
import { MIN_SIDE } from '../limits.ts';
import { plainLine } from '../sanitise.ts';
import { refuse, type Conversion, type Note } from '../refusal.ts';
import { MAP_CHARACTERS } from '../text.ts';

/** What Chinese keyboards and smart punctuation type in place of ours, beyond the full-width forms. */
const LOOK_ALIKES: Record<string, string> = {
  '。': '.',
  '、': ',',
  '〜': '~',
  '‐': '-',
  '–': '-',
  '−': '-',
  '—': '--',
  '×': '*',
};

const FENCE = /^(`{3,}|~{3}) ?([a-z]\w*)?$/i;
const WAVE = /^(\d+) ?[x*]? ?([a-z]+)$/;
const STARTS_WITH_WAVE = new RegExp(`^(- )?\\d+ ?[x*]? ?(${ENEMY_KINDS.join('|')}|armor)`, 'i');
const LOOKS_LIKE_SETTING = /[^:=] ?[:=] ?[^:=]/;

/** Turns level text as people save and type it into clean level text. */
export function tidyLevelText(lines: readonly string[]): Conversion {
  const entries: [key: string, value: string][] = [];
  const others: string[] = [];
  for (const line of lines) {
    const folded = fold(line);
    if (!folded || FENCE.test(folded)) continue;
    const key = keyOf(folded);
    const last = entries.at(-1);
    if (key) entries.push([key, line.slice(line.search(/[:=：＝]/) + 1)]);
    else if (last?.[0] === 'enemies' && STARTS_WITH_WAVE.test(folded)) last[1] += `,${folded.replace(/^- /, '')}`;
    else others.push(folded);
  }

  const [first, end] = findGrid(others);
  const header = entries.map(([key, value]) => `${key}: ${tidyValue(key, value)}`);
  const rows = others.slice(first, end).map(tidyRow);
  const ignored = [...others.slice(0, first), ...others.slice(end)].find((line) => LOOKS_LIKE_SETTING.test(line));
  const notes: Note[] = ignored ? [{ code: 'lineIgnored', line: ignored }] : [];
  return { text: [...header, ...rows].join('\n'), notes };
}

/** Plain forms of every character, single spaces, and no indent or e-mail quoting. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[^ -~]/g, (character) => LOOK_ALIKES[character] ?? character)
    .replace(/\s+/g, ' ')
    .replace(/^[> ]*> /, '')
    .trim();
}

function keyOf(line: string): string | undefined {
  const [, words = '', sign] = /^([a-z][a-z_ -]*)([:=])/i.exec(line) ?? [];
  const key = words.trim().toLowerCase().replace(/[_ ]/g, '-');
  if (KEYS.includes(key)) return key;
  // A colon that slipped into a row makes it a damaged row, not a key.
  const isOneWord = sign === ':' && !words.trim().includes(' ');
  return isOneWord && !(isRow(line) && line.length >= MIN_SIDE && !line.includes(' ')) ? key : undefined;
}

function tidyValue(key: string, value: string): string {
  if (key.startsWith('name')) return plainLine(value);
  const folded = fold(plainLine(value)).toLowerCase();
  return key === 'enemies' ? tidyEnemies(folded) : folded.replace(/^(\d+) ?(%|s|sec|seconds)$/, '$1');
}

function tidyEnemies(list: string): string {
  return list
    .replace(/armou?r(ed)?/g, 'armour')
    .split(/[,;+]|\band\b|(?<=[a-z]{2}) (?=\d+ ?\*? ?[a-z])|\.$/)
    .map((wave) => wave.trim())
    .filter(Boolean)
    .map((wave) => wave.replace(WAVE, '$1 $2'))
    .join(', ');
}

/** Letters in either case, and cells with or without a space after each. */
function tidyRow(line: string): string {
  const cells = /^\S( \S)+$/.test(line) ? line.replaceAll(' ', '') : line;
  return cells.replace(/[eht]/g, (letter) => letter.toUpperCase());
}

const countMapCharacters = (line: string) => [...tidyRow(line)].filter((cell) => MAP_CHARACTERS.includes(cell)).length;

/** Mostly map characters. `Level 12` is that too, so a short line with other letters must be mostly terrain. */
function isRow(line: string): boolean {
  const half = line.replaceAll(' ', '').length / 2;
  const count = countMapCharacters(line);
  const isWording = count < MIN_SIDE - 2 && /[^\P{L}eht]/iu.test(line);
  return (isWording ? line.replace(/[^.#@~%-]/g, '').length : count) > half;
}

/** From the first row to past the last. Whatever lies between them counts as a row, so that damage is reported. */
function findGrid(lines: readonly string[]): [first: number, end: number] {
  const rowFlags = lines.map(isRow);
  let first = rowFlags.indexOf(true);
  let end = rowFlags.lastIndexOf(true) + 1;
  if (first < 0) refuse({ code: 'noMap' });

  const width = lines[(first + end) >> 1]?.length;
  const isRuinedRow = (line = '') => line.length === width && !line.includes(' ') && !/^[=_*]+$/.test(line);
  while (isRuinedRow(lines[first - 1])) first -= 1;
  while (isRuinedRow(lines[end])) end += 1;
  return [first, end];
}
