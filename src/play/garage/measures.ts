// The figures that feats are judged by. Their names are stored, so they never change.
import { baseDamageOf } from '../../game/base.ts';
import type { Seat, State } from '../../game/state.ts';
import { catalogueOf, lastLevel, levelOf, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { countTagged } from '../../game/upgrades/combinations.ts';
import { TAGS, type Tag } from '../../game/upgrades/schema.ts';
import { setsHeld } from './battle-stats.ts';
import { foundIn, ranksWonIn } from './collection.ts';
import { totalOf, type GarageRecord } from './record.ts';

/** One person's part in a run's decided battle. */
interface Fought {
  state: State;
  seat: Seat;
  won: boolean;
  catalogue: Catalogue;
  held: readonly UpgradeName[];
}

const countHeld = ({ held }: Fought, test: (name: UpgradeName) => boolean) => [...new Set(held)].filter(test).length;

/** The record keeps the best of each. */
const OF_A_BATTLE = {
  battles: ({ state, won }) => state.setup.run!.battle - (won ? 0 : 1),
  kills: ({ seat }) => seat.kills,
  dashHits: ({ seat }) => seat.damage.dash ?? 0,
  upgradeHits: ({ seat: { damage }, catalogue: { upgrades, combinations } }) =>
    Object.entries(damage).reduce(
      (sum, [cause, hits]) => sum + (cause in upgrades || cause in combinations ? hits : 0),
      0,
    ),
  scrap: ({ seat }) => seat.scrap,
  lives: ({ seat }) => seat.lives,
  sets: ({ catalogue, held }) => setsHeld(catalogue, held).length,
  largestSet: ({ catalogue, held }) => Math.max(...TAGS.map((tag) => countTagged(catalogue, held, tag))),
  relicsHeld: (fought) => countHeld(fought, (name) => fought.catalogue.upgrades[name]?.rarity === 'relic'),
  maxed: (fought) =>
    countHeld(fought, (name) => levelOf(fought.held, name) >= Math.max(lastLevel(fought.catalogue, name), 2)),
  cleanBoss: ({ state, seat, won }) =>
    +(
      won &&
      state.outcome!.cause === 'boss' &&
      seat.deaths === 0 &&
      baseDamageOf(state) <= (state.setup.run!.baseDamage ?? 0)
    ),
  lastHit: ({ state, won }) => +(won && state.baseHitsLeft === 1 && baseDamageOf(state) > 0),
  noShots: ({ seat, won }) => +(won && seat.shotsFired === 0 && seat.kills > 0),
} satisfies Record<string, (fought: Fought) => number>;

const OF_THE_COLLECTION = {
  upgrades: (garage) => foundIn(garage, 'upgrades').length,
  relics: (garage) => foundIn(garage, 'relics').length,
  evolutions: (garage) => foundIn(garage, 'evolutions').length,
  events: (garage) => foundIn(garage, 'events').length,
  elites: (garage) => foundIn(garage, 'elites').length,
  rank: (garage) => Math.max(0, ...ranksWonIn(garage).map(({ rank }) => rank)),
  tanksWon: (garage) => new Set(ranksWonIn(garage).map(({ hull }) => hull)).size,
  ranksWon: (garage) => ranksWonIn(garage).length,
} satisfies Record<string, (garage: GarageRecord) => number>;

export type Measure = keyof typeof OF_A_BATTLE | keyof typeof OF_THE_COLLECTION | `${Tag}Wins` | 'allDashHits';

export function measured(garage: GarageRecord, measure: Measure): number {
  const counts: Partial<Record<Measure, (garage: GarageRecord) => number>> = OF_THE_COLLECTION;
  return counts[measure]?.(garage) ?? garage.bests[measure] ?? 0;
}

/** For a run's decided battle, which `garage` already holds. Of two people, the better counts. */
export function bestsAfter(garage: GarageRecord, state: State, people: readonly number[]): GarageRecord['bests'] {
  const { setup, seats, outcome } = state;
  const shared = { state, won: outcome!.result === 'won', catalogue: catalogueOf(setup) };
  const fought = people.map((seat) => ({ ...shared, seat: seats[seat]!, held: setup.seats[seat]!.upgrades ?? [] }));
  return Object.fromEntries([
    ...Object.entries(OF_A_BATTLE).map(([name, measure]) => [name, Math.floor(Math.max(0, ...fought.map(measure)))]),
    // Totals are kept too, so that no screen walks through years of battles for them.
    ...TAGS.map((tag, bit) => [`${tag}Wins`, totalOf(garage, 'setsWonWith', (sets) => (sets >> bit) & 1)]),
    ['allDashHits', totalOf(garage, 'dashHits')],
  ]);
}
