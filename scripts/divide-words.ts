// Works out from the page's source which words each part of a catalogue must hold.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PART_NAMES, PARTS, partsFor, type Part } from '../src/text/parts.ts';
import type { Entry } from './catalogues.js';

type Group = Record<string, Entry>;

const STATIC_IMPORT = /^(?:import|export) (?!type )[^;]*?'(\.[^']+\.tsx?)';/gm;
const DYNAMIC_IMPORT = /(?<!typeof )(withWords\(\s*)?import\('(\.[^']+\.tsx?)'\)(?:,\s*'(\w+)')?/g;

/** `text.rooms`, or `text.rooms.joining`. */
const READ = /\btext\s*[?!]?\.(\w+)(?:\s*\.(\w+))?/g;
const BRACES = /\{(?:[^{}]|\{[^{}]*\})*\}/.source;
/** `{ rooms } = app.text`, `{ rooms }: Messages` and `text: { rooms }`. */
const DESTRUCTURED = new RegExp(`${BRACES}(?= =\\s+[\\w.]*text\\b(?!\\.)|: Messages)|\\btext: ${BRACES}`, 'g');

/** The source of every module that can run once the words of `part` have come, and need not wait for more. */
function sourcesFor(part: Part, entry: string): string[] {
  const sources = new Map<string, string>([[entry, '']]);
  for (const [file] of sources) {
    const source = readFileSync(file, 'utf8');
    const hasWords = ([, waits, , needs = 'rest']: RegExpMatchArray) =>
      !waits || partsFor(part).includes(needs as Part);
    const paths = [
      ...[...source.matchAll(STATIC_IMPORT)].map(([, path]) => path!),
      ...[...source.matchAll(DYNAMIC_IMPORT)].filter(hasWords).map(([, , path]) => path!),
    ];
    sources.set(file, source);
    for (const next of paths.map((path) => resolve(dirname(file), path))) if (!sources.has(next)) sources.set(next, '');
  }
  return [...sources.values()];
}

/** Each name that may be a group which this source reads, with the key that it reads there, if it names one. */
export const readsIn = (source: string): [group: string, key?: string][] => [
  ...[...source.matchAll(READ)].map(([, group, key]): [string, string?] => [group!, key]),
  ...(source.match(DESTRUCTURED) ?? []).flatMap((pattern) => pattern.match(/\w+/g)!.map((name): [string] => [name])),
];

const isGroup = (entry: Entry | undefined): entry is Group => typeof entry === 'object' && !Array.isArray(entry);

/** Of a group, what these reads can reach, in the group's order. */
function keysRead(name: string, group: Group, reads: ReturnType<typeof readsIn>): string[] {
  const keys = reads.filter(([read]) => read === name).map(([, key]) => key);
  const takesWhole = keys.some((key) => !key || !(key in group));
  return Object.keys(group).filter((key) => takesWhole || keys.includes(key));
}

/**
 * Returns what cuts a part from any language's catalogue. A part that adds to a group holds all that the parts before
 * it have of that group, so that it can simply take its place. Messages outside any group are all in the first.
 */
export function divideWords(entry: string): (catalogue: Group, part: Part) => Group {
  const reads = new Map(PART_NAMES.map((part) => [part, sourcesFor(part, resolve(entry)).flatMap(readsIn)]));

  function keysFor(parts: readonly Part[], name: string, group: Group): string[] {
    const all = parts.flatMap((part) => reads.get(part)!);
    return parts.includes('rest') ? Object.keys(group) : keysRead(name, group, all);
  }

  return (catalogue, part) => {
    const entries = Object.entries(catalogue).flatMap(([name, group]): [string, Entry][] => {
      if (!isGroup(group)) return part === 'title' ? [[name, group]] : [];
      if (keysFor([part], name, group).length === keysFor(PARTS[part], name, group).length) return [];
      const keys = keysFor(PART_NAMES.slice(0, PART_NAMES.indexOf(part) + 1), name, group);
      return [[name, Object.fromEntries(keys.map((key) => [key, group[key]!]))]];
    });
    return Object.fromEntries(entries);
  };
}
