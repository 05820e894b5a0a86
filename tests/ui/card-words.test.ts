import { expect, test } from 'vitest';
import type { BuildPart } from '../../src/game/upgrades/builds.ts';
import { catalogueOf, CATALOGUES } from '../../src/game/upgrades/catalogue.ts';
import en from '../../src/text/en.json?messages';
import zh from '../../src/text/zh.json?messages';
import { cardWords } from '../../src/ui/upgrades/words.ts';

test.each([
  [2, 'mason', 'Your base’s wall is rebuilt every 6 seconds.', 'Repairs every 3 seconds.'],
  [
    3,
    'mason',
    'Your base’s wall is rebuilt every 6 seconds. Each repair armours you.',
    'Repairs every 3 seconds, and 2 layers of armour.',
  ],
  [2, 'airStrike', 'Every 8th kill bombs every enemy.', 'Bombs on every 5th kill.'],
  [3, 'airStrike', 'Your first kill, then every 8th, bombs every enemy.', 'Bombs on every 5th kill.'],
  [3, 'twin', 'Fire 2 shots side by side.', 'A 3rd barrel.'],
] as const)('under edition %i, the card of %s says its own numbers', (edition, name, note, again) => {
  expect(cardWords(en, catalogueOf({ edition }), name, 2)).toMatchObject({ note, again });
});

test('no card shows a number that its upgrade lacks, and each further level has words', () => {
  for (const catalogue of CATALOGUES) {
    for (const [name, part] of Object.entries({ ...catalogue.upgrades, ...catalogue.combinations })) {
      for (let level = 1; level <= ('most' in part ? part.most : 1); level++) {
        for (const text of [en, zh]) {
          const { note, again } = cardWords(text, catalogue, name as BuildPart, level);
          expect(level > 1 ? again : note, name).toMatch(/\S/);
          expect(level > 1 ? again : note, name).not.toMatch(/NaN|undefined|(?<![\d.])0(?![\d.])/);
        }
      }
    }
  }
});
