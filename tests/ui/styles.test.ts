// Style sheets stay once their screen has loaded them, so a class that two use for different things reaches both.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.css'))
  .map((path) => ({ path, rules: readFileSync(`src/${path}`, 'utf8').replace(/\/\*.*?\*\//gs, '') }));

const classesIn = (rules: string, pattern: RegExp) => [...rules.matchAll(pattern)].map(([, name]) => name);
/** As `.ring` in `.ring {`. */
const BY_ITSELF = /^ *\.([\w-]+)(?:,| \{)$/gm;
/** As `.held` in `.fire.held`. */
const AS_A_STATE = /\.[a-z][\w-]*\.([a-z][\w-]*)/g;

test('a class that one style sheet styles by itself is not claimed by another', () => {
  const owners = sheets.flatMap(({ path, rules }) => classesIn(rules, BY_ITSELF).map((name) => ({ name, path })));
  const clashes = sheets.flatMap(({ path, rules }) => {
    const claimed = [...classesIn(rules, BY_ITSELF), ...classesIn(rules, AS_A_STATE)];
    return owners
      .filter((owner) => owner.path !== path && claimed.includes(owner.name))
      .map((owner) => `.${owner.name} of ${owner.path}, in ${path}`);
  });

  expect(owners.length).toBeGreaterThan(100);
  expect([...new Set(clashes)]).toEqual([]);
});

test('no flex box relies on `safe` alignment, which Safari before 17.6 lacks there', () => {
  const blocks = sheets.flatMap(({ rules }) => rules.split('}')).filter((block) => block.includes('display: flex'));
  expect(blocks.length).toBeGreaterThan(20);
  expect(blocks.filter((block) => block.includes(': safe '))).toEqual([]);
});
