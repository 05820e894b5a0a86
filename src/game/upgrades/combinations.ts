import { oncePer } from '../once-per.ts';
import { levelOf, type Catalogue, type UpgradeName } from './catalogue.ts';
import type { CombinationName } from './data/combinations.ts';
import type { Tag } from './schema.ts';

export type { CombinationName };

type Held = readonly UpgradeName[];

/** How many different upgrades have this tag. */
export const countTagged = ({ upgrades }: Catalogue, held: Held, tag: Tag) =>
  new Set(held.filter((name) => upgrades[name]?.tags.includes(tag))).size;

const recipesIn = oncePer(({ combinations }: Catalogue) =>
  Object.entries(combinations).map(([name, { of, tags = {} }]) => ({
    name: name as CombinationName,
    of,
    tags: Object.entries(tags) as [Tag, number][],
  })),
);

export const combinationsOf = (catalogue: Catalogue, held: Held) =>
  recipesIn(catalogue)
    .filter(
      ({ of, tags }) =>
        of.every((name) => held.includes(name) && levelOf(held, name) >= levelOf(of, name)) &&
        tags.every(([tag, count]) => countTagged(catalogue, held, tag) >= count),
    )
    .map(({ name }) => name);

/** The combinations that taking this upgrade would complete. */
export function completedBy(catalogue: Catalogue, held: Held, name: UpgradeName): CombinationName[] {
  const before = combinationsOf(catalogue, held);
  return combinationsOf(catalogue, [...held, name]).filter((combination) => !before.includes(combination));
}

export const isEvolution = ({ combinations }: Catalogue, name: CombinationName) => !!combinations[name]?.secret;
