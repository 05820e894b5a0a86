import { ENEMY_KINDS } from '../../game/kinds.ts';
import { isTrait, TRAIT_NAMES } from '../../game/upgrades/data/traits.ts';
import { KEYS } from '../header.ts';
import { MIN_SIDE } from '../limits.ts';
import { plainLine } from '../sanitise.ts';
import type { Conversion } from '../refusal.ts';
import { findGrid, isRow, tidyRow } from './find-grid.ts';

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
const WAVE = /^(\d+) ?[x*]? ?((?:[a-z]+ )?[a-z]+?)s?$/;
/** An elite's kind with its trait after it, as in `fast (burning)`. */
const TRAIT_LAST = new RegExp(`(${ENEMY_KINDS.join('|')})s?[ (/:-]+([a-z]+)\\)?$`);
/** Its trait joined to its kind, as in `burning-fast`, or with a word that adds nothing. */
const TRAIT_FIRST = new RegExp(`(?:elite )?(${TRAIT_NAMES.join('|')})(?: elite)?[ /:-]+`);
const STARTS_WITH_WAVE = new RegExp(
  `^(- )?\\d+ ?[x*]? ?(${[...ENEMY_KINDS, ...TRAIT_NAMES].join('|')}|armor|elite)`,
  'i',
);
const LOOKS_LIKE_SETTING = /[^:=] ?[:=] ?[^:=]/;
const WEB_ADDRESS = /[a-z]:\/\/|\bwww\./i;
/** What e-mail puts above a signature. */
const SIGNATURE_MARK = '--';

interface Entry {
  key: string;
  value: string;
  line: string;
  /** How many of the other lines come before it. */
  position: number;
}

/** Turns level text as people save and type it into clean level text. */
export function tidyLevelText(lines: readonly string[]): Conversion {
  const entries: Entry[] = [];
  const others: string[] = [];
  for (const typed of lines) {
    const line = fold(typed);
    if (!line || FENCE.test(line)) continue;
    const key = keyOf(line);
    const last = entries.at(-1);
    if (key) entries.push({ key, value: typed.slice(typed.search(/[:=：＝]/) + 1), line, position: others.length });
    else if (last?.key === 'enemies' && STARTS_WITH_WAVE.test(line)) last.value += `,${line.replace(/^- /, '')}`;
    else others.push(line);
  }

  const [first, end] = findGrid(others);
  const signature = others.indexOf(SIGNATURE_MARK, end);
  // Below the map, only our own keys are settings: `PS:` is not a misspelt one.
  const isSetting = ({ key, position }: Entry) =>
    position < end || (KEYS.includes(key) && (signature < 0 || position <= signature));
  const ignored = [
    ...others.slice(0, first),
    ...others.slice(end),
    ...entries.filter((entry) => !isSetting(entry)).map(({ line }) => line),
  ].find((line) => LOOKS_LIKE_SETTING.test(line) && !WEB_ADDRESS.test(line));
  return {
    header: entries.filter(isSetting).map(({ key, value }) => `${key}: ${tidyValue(key, value)}`),
    rows: others.slice(first, end).map(tidyRow),
    notes: ignored ? [{ code: 'lineIgnored', line: ignored }] : [],
  };
}

/** Plain forms of every character, single spaces, and no indent, e-mail quoting or Markdown escapes. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|\\(?=[*#~.-])/gu, '')
    .replace(/[^ -~]/g, (character) => LOOK_ALIKES[character] ?? character)
    .replace(/\s+/g, ' ')
    .replace(/^[> ]*> /, '')
    .trim();
}

function keyOf(line: string): string | undefined {
  const [, words = '', sign] = /^([a-z][a-z_ -]*)([:=])/i.exec(line) ?? [];
  const key = words.trim().toLowerCase().replace(/[_ ]/g, '-');
  if (KEYS.includes(key)) return key;
  if (line.startsWith('://', words.length)) return undefined;
  // A colon that slipped into a row makes it a damaged row, not a key.
  const isOneWord = sign === ':' && !words.trim().includes(' ');
  return isOneWord && !(isRow(line) && line.length >= MIN_SIDE && !line.includes(' ')) ? key : undefined;
}

function tidyValue(key: string, value: string): string {
  if (key.startsWith('name')) return plainLine(value);
  const folded = fold(plainLine(value)).toLowerCase();
  return (VALUE_TIDIERS[key] ?? tidyNumber)(folded);
}

const VALUE_TIDIERS: Record<string, (value: string) => string> = {
  enemies: tidyEnemies,
  goal: (goal) =>
    goal.replace(/^([a-z]+)(?: for |[ ,:(]*)(\d.*?)\)?$/, (_, name, time) => `${name} ${tidyNumber(time)}`),
  // As the game calls them: “The Iron King”.
  boss: (name) => name.replace(/^(the )?(iron[ -]?)?/, ''),
};

/** Without its unit, and a time such as 1:30 in seconds. */
function tidyNumber(value: string): string {
  const [, minutes, seconds = 0] = /^(\d+)(?::([0-5]\d)| ?min(?:utes?)?)$/.exec(value) ?? [];
  return minutes ? `${60 * Number(minutes) + Number(seconds)}` : value.replace(/^(\d+) ?(%|s|sec|seconds)$/, '$1');
}

/** Without brackets, only a known trait is taken for one: `fast tanks` is refused for its kind. */
const traitFirst = (found: string, kind: string, trait: string) =>
  isTrait(trait) || found.includes('(') ? `${trait} ${kind}` : found;

function tidyEnemies(list: string): string {
  return list
    .replace(/armou?r(ed)?/g, 'armour')
    .split(/[,;+]|\band\b|(?<=[a-z]{2}) (?=\d+ ?\*? ?[a-z])|\.$/)
    .map((wave) => wave.trim())
    .filter(Boolean)
    .map((wave) => wave.replace(TRAIT_LAST, traitFirst).replace(TRAIT_FIRST, '$1 '))
    .map((wave) => wave.replace(WAVE, '$1 $2'))
    .join(', ');
}
