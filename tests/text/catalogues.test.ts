import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { placeholdersIn, readCatalogue } from '../../scripts/catalogues.js';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/text/languages.ts';
import { loadMessages } from '../../src/text/load.ts';
import { nameOf } from '../../src/ui/text/names.ts';

type Flat = Record<string, string>;

const flatten = (entry: object, prefix = ''): Flat =>
  Object.assign(
    {},
    ...Object.entries(entry).map(([key, inner]) =>
      typeof inner === 'string' ? { [prefix + key]: inner } : flatten(inner, `${prefix}${key}.`),
    ),
  );
const ENGLISH = flatten(readCatalogue('en'));

const namesIn = (message: string) => [...new Set(placeholdersIn(message).map(({ arg }) => arg))].sort().join();
const numbersIn = (message: string) =>
  placeholdersIn(message).flatMap(({ type, arg }) => (type === 'argument' || type === 'select' ? [] : arg));

function faultsIn(catalogue: Flat, language: string, english = ENGLISH): string[] {
  const missing = Object.keys(english).filter((key) => !catalogue[key]);
  const faults = missing.map((key) => `${key} is missing`);
  for (const [key, message] of Object.entries(catalogue)) {
    if (!(key in english)) faults.push(`${key} is extra`);
    else if (namesIn(message) !== namesIn(english[key])) faults.push(`${key} must have {${namesIn(english[key])}}`);
    else if (numbersIn(message).some((name) => !numbersIn(english[key]).includes(name)))
      faults.push(`${key} counts something that is not a number`);
    for (const use of placeholdersIn(message)) {
      if (use.type !== 'plural' && use.type !== 'selectordinal') continue;
      const rules = new Intl.PluralRules(language, { type: use.type === 'plural' ? 'cardinal' : 'ordinal' });
      for (const category of rules.resolvedOptions().pluralCategories)
        if (!use.cases.some((each) => each.key === category)) faults.push(`${key} lacks the plural “${category}”`);
    }
  }
  return faults;
}

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

test.each(LANGUAGE_CODES)('the catalogue of %s has every message, placeholder and plural, and no more', (language) => {
  expect(faultsIn(flatten(readCatalogue(language)), language)).toEqual([]);
});

test.each([
  [{ who: '{name}' }, 'tanks is missing'],
  [{ who: '{name}', tanks: '{count, number}', old: 'да' }, 'old is extra'],
  [{ who: '{имя}', tanks: '{count, number}' }, 'who must have {name}'],
  [{ who: '{name, number}', tanks: '{count, number}' }, 'who counts something that is not a number'],
  [{ who: '{name}', tanks: '{count, plural, one {#} many {#} other {#}}' }, 'tanks lacks the plural “few”'],
])('the check of %j finds that %s', (catalogue, fault) => {
  expect(faultsIn(catalogue, 'ru', { who: '{name}', tanks: '{count, number}' })).toEqual([fault]);
});

test('every catalogue has its row', () => {
  const files = readdirSync('src/text').filter((name) => name.endsWith('.json'));
  expect(files.sort()).toEqual(LANGUAGE_CODES.map((code) => `${code}.json`).sort());
});

// Keys are often made from a kind's name, so this can only ask that the source has each word of a key somewhere.
test('no message has a key that the source never spells', () => {
  const source = filesIn('src', /(?<!messages)\.tsx?$/).join('\n');
  const words = new Set(source.match(/\w+/g));
  const isSpelt = (key: string) => key.split('.').every((part) => words.has(part) || /^\d+$/.test(part));
  expect(Object.keys(ENGLISH).filter((key) => !key.startsWith('levelNames.') && !isSpelt(key))).toEqual([]);
});

test('Chinese has one word for medals', () => {
  const words = JSON.stringify(readCatalogue('zh')).match(/[勋奖]章|奖牌/g);
  expect(new Set(words)).toEqual(new Set(['勋章']));
});

test('compiled messages count, group digits and leave a player’s text alone', async () => {
  const [en, zh] = await Promise.all([loadMessages('en'), loadMessages('zh')]);
  expect([0, 1, 1200].map(en.preview.enemies)).toEqual(['Practice', '1 enemy', '1,200 enemies']);
  expect(zh.preview.enemies(1)).toBe('1 辆敌军');
  expect(en.rooms.botCount({ count: 2, skill: "# {count} '\\u0041" })).toBe("Bots: 2 · # {count} '\\u0041");
});

describe('level names', () => {
  const NAMES = /name: '?([^;\n]+?)'?,?\s+name(?:-zh|Zh): '?([^'\n]+)/g;
  const builtIn = filesIn('src/levels', /\.txt$|generate\.ts$/).flatMap((file) => [...file.matchAll(NAMES)]);

  test('the catalogues name every stage, field and theme as its level does', () => {
    expect(readCatalogue('en').levelNames).toEqual(Object.fromEntries(builtIn.map(([, name]) => [name, name])));
    expect(readCatalogue('zh').levelNames).toEqual(Object.fromEntries(builtIn.map(([, name, zh]) => [name, zh])));
  });

  test('a player’s level keeps its own names', async () => {
    const zh = await loadMessages('zh');
    expect(nameOf({ name: 'Lake', nameZh: '我的湖' }, zh)).toBe('我的湖');
    expect(nameOf({ name: 'Lake', nameZh: '' }, zh)).toBe('Lake');
    expect(nameOf({ name: '', nameZh: '我的湖' }, await loadMessages('en'))).toBe('我的湖');
  });

  test('a language that level text has no field for takes built-in names from its catalogue', ({ onTestFinished }) => {
    Object.assign(LANGUAGES, { test: { name: 'Test', tag: 'ru' } });
    onTestFinished(() => void delete LANGUAGES.test);
    const text = { language: 'test', levelNames: { Lake: 'Озеро' } };
    expect(nameOf({ name: 'Lake', nameZh: '湖心岛' }, text)).toBe('Озеро');
    expect(nameOf({ name: 'Lake', nameZh: '' }, text)).toBe('Lake');
    expect(nameOf({ name: 'constructor', nameZh: '湖' }, text)).toBe('constructor');
  });
});
