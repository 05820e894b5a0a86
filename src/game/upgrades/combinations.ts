import { levelOf, type Catalogue, type UpgradeName } from './catalogue.ts';
import type { CombinationName } from './data/combinations.ts';
import type { Tag } from './schema.ts';

export type { CombinationName };

type Held = readonly UpgradeName[];

/** How many different upgrades have this tag. */
export const countTagged = ({ upgrades }: Catalogue, held: Held, tag: Tag) =>
  new Set(held.filter((name) => upgrades[name]?.tags.includes(tag))).size;

export const combinationsOf = (catalogue: Catalogue, held: Held) =>
  Object.entries(catalogue.combinations)
    .filter(
      ([, { of, tags = {} }]) =>
        of.every((name) => levelOf(held, name) >= levelOf(of, name)) &&
        Object.entries(tags).every(([tag, count]) => countTagged(catalogue, held, tag as Tag) >= count),
    )
    .map(([name]) => name as CombinationName);

/** The combinations that taking this upgrade would complete. */
export function completedBy(catalogue: Catalogue, held: Held, name: UpgradeName): CombinationName[] {
  const before = combinationsOf(catalogue, held);
  return combinationsOf(catalogue, [...held, name]).filter((combination) => !before.includes(combination));
}

export const isEvolution = ({ combinations }: Catalogue, name: CombinationName) => !!combinations[name]?.secret;
