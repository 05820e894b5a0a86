// Which cards a seat is offered on a straight route. Dailies are dealt by this file, so a released run must get the same ones for ever.
import { TANKS } from '../../game/kinds.ts';
import { shuffled } from '../../game/random.ts';
import { catalogueOf, offerable, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from './streams.ts';
import type { Member, Run } from './run.ts';

const CARDS = 3;

/** Those that it may still take, and that its hull does not already do the work of. */
function usefulTo(
  catalogue: Catalogue,
  { hull, upgrades }: Member['seat'],
  among: readonly UpgradeName[],
): UpgradeName[] {
  const { hovers, drills } = TANKS[hull];
  return offerable(upgrades, among, catalogue).filter(
    (name) => !(name === 'hover' && hovers) && !(name === 'drill' && drills),
  );
}

export function hasOtherCards({ edition, members, pool }: Run, seat: number): boolean {
  const { offer, seat: own } = members[seat]!;
  return usefulTo(catalogueOf({ edition }), own, pool).length > offer.length;
}

/** As far as the pool allows, the cards are of different groups, and none is one that has just been turned down. */
export function cardsFor({ edition, seed, results, pool, members }: Run, seat: number): UpgradeName[] {
  const catalogue = catalogueOf({ edition });
  const groupOf = (name: UpgradeName) => catalogue.upgrades[name]!.group;
  const { seat: own, rerolls, offer: refused } = members[seat]!;
  // The whole pool is shuffled, so that two players of one Daily see much the same cards whatever they hold.
  const deck = usefulTo(catalogue, own, shuffled(streamFor(seed, 'offer', results.length, seat, rerolls), pool));
  const unseen = deck.filter((name) => !refused.includes(name));
  const firstOfGroup = unseen.filter((name) => name === unseen.find((other) => groupOf(other) === groupOf(name)));
  return [...new Set([...firstOfGroup, ...unseen, ...deck])].slice(0, CARDS);
}
