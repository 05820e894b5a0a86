// What a decided battle does to its run.
import { baseDamageOf } from '../../game/base.ts';
import type { DamageCause, Seat, State } from '../../game/state.ts';
import { withAct } from '../expedition/map.ts';
import { scrapReward } from '../expedition/prices.ts';
import { baseHitsOf, withBaseHits } from '../expedition/rules.ts';
import { deal, dealHands } from './offers.ts';
import type { BattleResult } from './results.ts';
import { withBattles, type BattleStop, type Hand, type Stop } from './route.ts';
import { hasEnded, hasMap, isInBattle, isLost, stopOf, withScrap, type Member, type Run } from './run.ts';

/** A fallen partner returns with one life, and destroying a boss earns everyone a reroll. */
export function fought<Data extends Run>(run: Data, decided: State): Data {
  const { setup, outcome, seats } = decided;
  if (!outcome || !isInBattle(run) || setup.run?.battle !== stopOf(run).battle) return run;
  const people = seats.filter((_, seat) => !setup.seats[seat]!.wingman);
  const result: BattleResult = {
    won: outcome.result === 'won',
    ticks: outcome.tick,
    deaths: people.reduce((sum, { deaths }) => sum + deaths, 0),
    score: people.reduce((sum, { score }) => sum + score, 0),
  };
  const members = seats.map(({ lives, stars, score, scrap, damage }, seat): Member => {
    const member = run.members[seat]!;
    return {
      ...member,
      rerolls: member.rerolls + (outcome.cause === 'boss' ? 1 : 0),
      seat: {
        ...member.seat,
        ...setup.seats[seat],
        lives: Math.max(lives, 1),
        stars,
        score,
        ...(hasMap(run) && { scrap }),
      },
      ...(hasMap(run) && { damage: addDamage(member.damage, damage) }),
    };
  });
  let after: Data = { ...run, members, results: [...run.results, result] };
  if (hasMap(run)) after = withBaseHits({ ...after, omens: [], baseDamage: 0 }, -baseDamageOf(decided));
  after = { ...after, route: routeOnward(after) };
  return hasEnded(after) ? after : [...members.keys()].reduce(hasMap(run) ? reward : deal, after);
}

export function addDamage(before: Seat['damage'] = {}, dealt: Seat['damage']): Seat['damage'] {
  const total = { ...before };
  for (const [cause, hits] of Object.entries(dealt) as [DamageCause, number][])
    total[cause] = (total[cause] ?? 0) + hits;
  return total;
}

function routeOnward(run: Run): Stop[] {
  if (!run.isEndless || isLost(run) || stopOf(run).doors.length > 0) return run.route;
  if (!hasMap(run)) return withBattles(run.route, run.length);
  return baseHitsOf(run) > 0 ? withAct(run) : run.route;
}

/** The hands that winning at a stop earns, in the order in which they are dealt. */
export function handsFor({ kind, reward = 'any' }: BattleStop): Hand[] {
  if (reward === 'bounty') return ['any'];
  return kind === 'boss' ? [reward, 'level'] : [reward];
}

/** Relics and scrap are for people. A wingman gets one ordinary card. */
function reward<Data extends Run>(run: Data, seat: number): Data {
  const stop = stopOf(run) as BattleStop;
  if (run.members[seat]!.seat.wingman) return dealHands(run, seat, ['any']);
  return dealHands(withScrap(run, seat, stop.reward === 'bounty' ? scrapReward(stop.battle) : 0), seat, handsFor(stop));
}
