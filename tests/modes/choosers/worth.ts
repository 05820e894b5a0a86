// What a build is worth, as a sum over its features. The benchmark `worths` fits them, in units of an average card.
import { catalogueOf, levelOf, type UpgradeName } from '../../../src/game/upgrades/catalogue.ts';
import { combinationsOf } from '../../../src/game/upgrades/combinations.ts';
import type { Edition } from '../../../src/game/editions.ts';
import FITTED from './worths.json' with { type: 'json' };

/**
 * Each upgrade has a feature for being held and one for its further levels, and shares two more with its rarity, which
 * is all that is known of one that has not been fitted. `shows` says which combinations count.
 */
export function featuresOf(edition: Edition, held: readonly UpgradeName[], shows = (_name: string) => true) {
  const catalogue = catalogueOf({ edition });
  const features: Record<string, number> = {};
  const add = (name: string, amount: number) => amount > 0 && (features[name] = (features[name] ?? 0) + amount);
  for (const card of new Set(held)) {
    for (const name of [card, `any ${catalogue.upgrades[card]!.rarity}`]) {
      add(name, 1);
      add(`${name} level`, levelOf(held, card) - 1);
    }
  }
  for (const name of combinationsOf(catalogue, held).filter(shows))
    for (const each of [name, 'any combination']) add(each, 1);
  return features;
}

export const worthOf = (features: Record<string, number>) =>
  Object.entries(features).reduce(
    (sum, [name, amount]) => sum + amount * (FITTED[name] ?? (name.startsWith('any ') ? 1 : 0)),
    0,
  );
