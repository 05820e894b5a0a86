import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCatalogue } from '../../scripts/catalogues.js';
import { divideWords, readsIn } from '../../scripts/divide-words.ts';
import { PART_NAMES, partsFor, type Part } from '../../src/text/parts.ts';

const english = readCatalogue('en');
const cut = divideWords('src/main.ts');
const joined = (parts: Part[]) => Object.assign({}, ...parts.map((part) => cut(english, part)));

test('the parts make the whole catalogue, with each group in its order', () => {
  const whole = joined(PART_NAMES);
  expect(whole).toEqual(english);
  for (const name in english) expect(JSON.stringify(whole[name])).toBe(JSON.stringify(english[name]));
});

test('a part holds what its screens say, and not what only others say', () => {
  const [title, runs, rooms] = (['title', 'runs', 'rooms'] as const).map((part) => joined(partsFor(part)));
  expect(title.encounters).toEqual(english.encounters);
  expect(Object.keys(title.settings)).toEqual(['title']);
  expect(runs.upgrades).toEqual(english.upgrades);
  expect(rooms.rooms).toEqual(english.rooms);
  expect([title.upgrades, title.rooms, runs.rooms, rooms.refusals]).toEqual(Array(4).fill(undefined));
});

test.each([
  ['app.text.rooms.joining', ['rooms', 'joining']],
  ['app.text\n  .rooms[kind]', ['rooms', undefined]],
  ['const { daily, rooms: words } = app.text;', ['rooms']],
  ['function say({ rooms }: Messages) {}', ['rooms']],
  ['({ text: { rooms } }) => rooms', ['rooms']],
])('%j reads a group', (source, read) => {
  expect(readsIn(source)).toContainEqual(read);
});

test('no screen gives the whole catalogue a name that the build cannot follow', () => {
  const otherName = /\b(?!text\b)\w+(?:: Messages\b(?!\[)| = (?:\w+\.)*text;)/;
  const files = readdirSync('src/ui', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  expect(files.filter((file) => otherName.test(readFileSync(`src/ui/${file}`, 'utf8')))).toEqual([]);
});
