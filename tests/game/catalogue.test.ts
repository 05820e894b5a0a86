import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildFrom } from '../../src/game/upgrades/builds.ts';
import { catalogueOf, CATALOGUES } from '../../src/game/upgrades/catalogue.ts';
import { combinationsOf } from '../../src/game/upgrades/combinations.ts';

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

// No replay holds every level of every upgrade. If this fails, put the old entry in the edition's file. Never update it.
test.each([2, 3] as const)('edition %i keeps its entries, in their order', (edition) => {
  const { upgrades, combinations } = catalogueOf({ edition });
  const entries = Object.entries({ ...upgrades, ...combinations }).map(([name, entry]) => {
    // No released battle or deal reads these.
    const { tags: _tags, rarity: _rarity, locked: _locked, ...rules } = entry as any;
    return `${name} ${digest(rules)}`;
  });
  expect(entries).toMatchSnapshot();
});

test('every number is whole and has a value for each level, and a device waits in one way', () => {
  for (const { upgrades, combinations, traits } of CATALOGUES) {
    const parts = [upgrades, combinations, traits].flatMap((table) => Object.entries<any>(table));
    expect(new Set(parts.map(([name]) => name)).size).toBe(parts.length);
    for (const [name, { figures = {}, devices = [], modifiers = [], most = 1 }] of parts) {
      const numbers = [figures, ...devices, ...modifiers].flatMap((each) => Object.values<any>(each));
      for (const value of numbers.filter((each) => typeof [each].flat()[0] === 'number')) {
        if (Array.isArray(value)) expect(value, name).toHaveLength(most);
        expect([value].flat().every(Number.isInteger), name).toBe(true);
      }
      expect(
        devices.filter(({ cooldown, every }) => cooldown && every),
        name,
      ).toEqual([]);
      expect(devices[0]?.on, name).not.toBe('previous');
    }
  }
});

const withCombination = (railgun: object): any => ({ ...catalogueOf({ edition: 3 }), combinations: { railgun } });

test('a combination may need a level, and may take an upgrade’s place', () => {
  const catalogue = withCombination({ of: ['twin', 'twin'], replaces: ['twin'], figures: { power: 5 } });
  expect(buildFrom(catalogue, ['twin'])).toMatchObject({ front: 1, power: 0 });
  expect(buildFrom(catalogue, ['twin', 'twin'])).toMatchObject({ front: 0, power: 5 });
});

test('a set bonus counts different upgrades with its tag', () => {
  const catalogue = withCombination({ of: [], tags: { fire: 2 } });
  expect(combinationsOf(catalogue, ['blast', 'blast', 'twin'])).toEqual([]);
  expect(combinationsOf(catalogue, ['blast', 'mines'])).toEqual(['railgun']);
});
