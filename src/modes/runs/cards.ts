// Which cards a seat is offered. The Daily is dealt by this file, so a released run must get the same ones for ever.
import { TANKS } from '../../game/kinds.ts';
import { shuffled } from '../../game/random.ts';
import { offerable, UPGRADES, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { streamFor } from './briefing.ts';
import type { Member, Run } from './run.ts';

const CARDS = 3;

/** Those that it may still take, and that its hull does not already do the work of. */
function usefulTo({ hull, upgrades }: Member['seat'], among: readonly UpgradeName[]): UpgradeName[] {
  const { hovers, drills } = TANKS[hull];
  return offerable(upgrades, among).filter((name) => !(name === 'hover' && hovers) && !(name === 'drill' && drills));
}

export function canReroll({ members, pool }: Run, seat: number): boolean {
  const { rerolls, offer, seat: own } = members[seat]!;
  return rerolls > 0 && offer.length > 0 && usefulTo(own, pool).length > offer.length;
}

/** As far as the pool allows, the cards are of different groups, and none is one that has just been turned down. */
export function cardsFor({ seed, results, pool, members }: Run, seat: number): UpgradeName[] {
  const { seat: own, rerolls, offer: refused } = members[seat]!;
  // The whole pool is shuffled, so that two players of one Daily see much the same cards whatever they hold.
  const deck = usefulTo(own, shuffled(streamFor(seed, 'offer', results.length, seat, rerolls), pool));
  const unseen = deck.filter((name) => !refused.includes(name));
  const firstOfGroup = unseen.filter(
    (name) => name === unseen.find((other) => UPGRADES[other].group === UPGRADES[name].group),
  );
  return [...new Set([...firstOfGroup, ...unseen, ...deck])].slice(0, CARDS);
}
