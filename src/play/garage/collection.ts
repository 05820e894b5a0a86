// What has been met in runs, and the ranks that each tank has won.
import type { Setup } from '../../game/setup.ts';
import { catalogueOf } from '../../game/upgrades/catalogue.ts';
import { combinationsOf, isEvolution } from '../../game/upgrades/combinations.ts';
import type { Run } from '../../modes/runs/run.ts';
import type { GarageRecord } from './record.ts';

export type Shelf = 'upgrades' | 'relics' | 'evolutions' | 'sets' | 'tanks' | 'events' | 'elites';

export const foundIn = ({ found }: GarageRecord, shelf: Shelf) =>
  found.filter((key) => key.startsWith(`${shelf} `)).map((key) => key.slice(shelf.length + 1));

/** What these people take into a run's battle or meet in it, and the events on their way there. */
export function foundBy(setup: Setup, people: readonly number[], run: Run | null): string[] {
  const catalogue = catalogueOf(setup);
  const keyOf = (shelf: Shelf, name: string) => `${shelf} ${name}`;
  const own = people.flatMap((seat) => {
    const { hull, upgrades = [] } = setup.seats[seat]!;
    return [
      keyOf('tanks', hull),
      ...upgrades.map((name) => keyOf(catalogue.upgrades[name]?.rarity === 'relic' ? 'relics' : 'upgrades', name)),
      ...combinationsOf(catalogue, upgrades).map((name) =>
        keyOf(isEvolution(catalogue, name) ? 'evolutions' : 'sets', name),
      ),
    ];
  });
  const stops = run?.path.map((place) => run.route[place]!) ?? [];
  return [
    ...own,
    ...setup.level.enemies.flatMap(({ trait }) => (trait ? keyOf('elites', trait) : [])),
    ...stops.flatMap((stop) => (stop.kind === 'event' ? keyOf('events', stop.event) : [])),
  ];
}

export const ranksWonIn = ({ wins }: GarageRecord) =>
  wins.map((win) => win.split(' ')).map(([hull, rank]) => ({ hull: hull!, rank: Number(rank) }));

export const hasWonRank = ({ wins }: GarageRecord, hull: string, rank: number) => wins.includes(`${hull} ${rank}`);

/** For a battle that was won. A Daily or a Weekly has rules of its own, and so wins no rank. */
export function ranksWonBy(setup: Setup, people: readonly number[], run: Run | null): string[] {
  if (!run || run.day !== undefined || run.twists?.length || setup.run!.battle < run.length) return [];
  return people.map((seat) => `${setup.seats[seat]!.hull} ${run.rank}`);
}
