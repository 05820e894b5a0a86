import type { Edition } from '../../game/editions.ts';
import type { SeatSetup } from '../../game/setup.ts';
import type { DamageCause, Seat } from '../../game/state.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Rank } from '../expedition/ranks.ts';
import { battlesWon, totalScore, totalTicks } from './results.ts';
import { isWon, type Run } from './run.ts';

export interface TankSummary extends Pick<SeatSetup, 'hull' | 'colour' | 'stars' | 'name' | 'wingman'> {
  upgrades: UpgradeName[];
  /** Empty for a run on a straight route, which counts none. */
  damage: Seat['damage'];
}

/** All that an ending shows. It is plain data, and needs nothing of its run. */
export interface RunSummary {
  edition: Edition;
  seed: number;
  rank: Rank;
  won: boolean;
  battles: number;
  /** The battles that win it. */
  length: number;
  score: number;
  ticks: number;
  tanks: TankSummary[];
}

export function summaryOf(run: Run): RunSummary {
  const { edition, seed, rank, length, results, members } = run;
  const tanks = members.map(({ seat: { hull, colour, stars, name, wingman, upgrades }, damage = {} }) => {
    return { hull, colour, stars, name, wingman, upgrades, damage };
  });
  const totals = { battles: battlesWon(results), score: totalScore(results), ticks: totalTicks(results) };
  return { edition, seed, rank, length, won: isWon(run), ...totals, tanks };
}

/** The causes that dealt most, each with its hits and its part of the greatest's. */
export function topDamage({ damage }: TankSummary, count: number) {
  const causes = (Object.entries(damage) as [DamageCause, number][]).filter(([, hits]) => hits > 0);
  causes.sort(([, one], [, other]) => other - one);
  return causes.slice(0, count).map(([cause, hits]) => ({ cause, hits, share: hits / causes[0]![1] }));
}
