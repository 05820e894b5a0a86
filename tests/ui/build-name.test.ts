import { expect, test } from 'vitest';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { TAGS } from '../../src/game/upgrades/schema.ts';
import messages from '../../src/text/en.json?messages';
import { buildName } from '../../src/ui/upgrades/build-name.ts';

const catalogue = { ...LATEST_CATALOGUE, upgrades: Object.fromEntries(TAGS.map((tag) => [tag, { tags: [tag] }])) };
const nameOf = (...held: string[]) => buildName(messages, catalogue, held);

test('a build is named for its two chief tags, or for one that far outweighs the rest', () => {
  expect(nameOf('frost')).toBe('Odds and Ends');
  expect(nameOf('frost', 'frost', 'fire')).toBe('Baked Alaska');
  expect(nameOf('frost', 'frost', 'frost', 'fire')).toBe('The Deep Freezer');
});

test('every tag and every pair has a name of its own', () => {
  const names = new Set(TAGS.flatMap((one) => TAGS.map((other) => nameOf(one, one, other, other))));
  expect(names.has(undefined)).toBe(false);
  expect(names.size).toBe((TAGS.length * (TAGS.length + 1)) / 2);
});
